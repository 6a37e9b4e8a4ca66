//! Groups sprite lumps into frames and rotations by their names, such as `TROOA2A8`.

use alloc::vec::Vec;

use super::PatchImage;
use super::png_image::is_png;
use crate::wad::{LumpId, LumpName, Wad, Warnings};

/// Frames are lettered from `A` to `]`.
const MAX_FRAMES: usize = 29;
const ROTATION_COUNT: usize = 8;

/// One frame of a sprite in 8 rotations, 45° apart and starting from the front.
#[derive(Clone, Copy)]
#[doc(alias = "spriteframe_t")]
pub struct SpriteFrame {
    /// The patch of each rotation, and whether it is mirrored.
    pub rotations: [(LumpId, bool); ROTATION_COUNT],
    /// Whether the rotations differ.
    pub has_rotations: bool,
}

pub(super) struct SpriteTable(Vec<Vec<Option<SpriteFrame>>>);

impl SpriteTable {
    #[doc(alias = "R_InitSpriteDefs")]
    pub fn new(wad: &Wad, names: &[[u8; 4]], warnings: &mut Warnings) -> Self {
        let prefix = |name: LumpName| LumpName::from_bytes(&name.to_padded_bytes()[..4]);
        let mut by_prefix: Vec<_> =
            wad.sprites().iter().map(|&lump| prefix(wad.get_name(lump))).zip(0u32..).collect();
        by_prefix.sort_unstable();
        let sprites = names.iter().map(|name| LumpName::from_bytes(name)).map(|name| {
            let rest = &by_prefix[by_prefix.partition_point(|&(prefix, _)| prefix < name)..];
            let matches = rest.iter().take_while(|&&(prefix, _)| prefix == name);
            build_frames(wad, matches.map(|&(_, index)| wad.sprites()[index as usize]), warnings)
        });
        Self(sprites.collect())
    }

    #[inline]
    pub fn get_frame(&self, sprite: usize, frame: usize) -> Option<&SpriteFrame> {
        self.0.get(sprite)?.get(frame)?.as_ref()
    }
}

/// Builds a sprite's frames from its `lumps`. A later lump overrides an earlier one.
fn build_frames(
    wad: &Wad,
    lumps: impl Iterator<Item = LumpId>,
    warnings: &mut Warnings,
) -> Vec<Option<SpriteFrame>> {
    let mut frames = [[None; ROTATION_COUNT]; MAX_FRAMES];
    let mut frame_count = 0;
    for lump in lumps {
        // The IWAD's sprites are not validated, so that startup does not read them all from disk. PNG lumps
        // are validated separately.
        if wad.file_index(lump) > 0
            && !is_png(wad.get_bytes(lump))
            && let Err(cause) = PatchImage::validate_header(wad.get_bytes(lump))
        {
            warnings.add_lump_warning(wad, lump, format_args!("{cause}; the sprite is not drawn"));
        }
        let [.., letter, digit, mirror_letter, mirror_digit] = wad.get_name(lump).to_padded_bytes();
        for (letter, digit, is_mirrored) in [(letter, digit, false), (mirror_letter, mirror_digit, true)] {
            let frame = usize::from(letter.wrapping_sub(b'A'));
            match (frames.get_mut(frame), digit) {
                (Some(rotations), b'0') => *rotations = [Some((lump, is_mirrored)); ROTATION_COUNT],
                (Some(rotations), b'1'..=b'8') => {
                    rotations[usize::from(digit - b'1')] = Some((lump, is_mirrored))
                }
                _ => continue,
            }
            frame_count = frame_count.max(frame + 1);
        }
    }
    let complete_frame = |rotations: &[Option<(LumpId, bool)>; ROTATION_COUNT]| {
        let fallback = *rotations.iter().flatten().next()?;
        if rotations.contains(&None) {
            warnings.add_lump_warning(
                wad,
                fallback.0,
                format_args!("its frame lacks some rotations; this lump is drawn for them"),
            );
        }
        let rotations = rotations.map(|rotation| rotation.unwrap_or(fallback));
        Some(SpriteFrame { rotations, has_rotations: rotations != [fallback; ROTATION_COUNT] })
    };
    frames[..frame_count].iter().map(complete_frame).collect()
}
