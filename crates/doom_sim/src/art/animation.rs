//! Flat and texture animations, from Boom's `ANIMATED` lump or else the built-in list.

use alloc::vec::Vec;
use core::num::NonZeroU32;

use super::flat::FlatSource;
use super::image_table::{Animation, ImageTable};
use super::texture::Texture;
use super::{FlatId, TextureId, read_u32};
use crate::rules::Rules;
use crate::wad::{LumpId, LumpName, Wad, Warnings};

const ANIMATED_LUMP: LumpName = LumpName::new("ANIMATED");
const RECORD_SIZE: usize = 23;
const FLAT_KIND: u8 = 0;
const END_KIND: u8 = 0xff;
/// Maximum number of records in `ANIMATED`.
const MAX_ANIMATIONS: usize = 4096;
/// Maximum number of frames in all animations together. Animations may overlap.
const MAX_TOTAL_FRAMES: usize = 1 << 20;
const BUILT_IN_TICS_PER_FRAME: NonZeroU32 = NonZeroU32::new(8).unwrap();

/// The first and last frame of each built-in animation. Every image between them in the WAD is a frame too.
const FLAT_ANIMATIONS: [[&str; 2]; 9] = [
    ["NUKAGE1", "NUKAGE3"],
    ["FWATER1", "FWATER4"],
    ["SWATER1", "SWATER4"],
    ["LAVA1", "LAVA4"],
    ["BLOOD1", "BLOOD3"],
    ["RROCK05", "RROCK08"],
    ["SLIME01", "SLIME04"],
    ["SLIME05", "SLIME08"],
    ["SLIME09", "SLIME12"],
];
const TEXTURE_ANIMATIONS: [[&str; 2]; 13] = [
    ["BLODGR1", "BLODGR4"],
    ["SLADRIP1", "SLADRIP3"],
    ["BLODRIP1", "BLODRIP4"],
    ["FIREWALA", "FIREWALL"],
    ["GSTFONT1", "GSTFONT3"],
    ["FIRELAV3", "FIRELAVA"],
    ["FIREMAG1", "FIREMAG3"],
    ["FIREBLU1", "FIREBLU2"],
    ["ROCKRED1", "ROCKRED3"],
    ["BFALL1", "BFALL4"],
    ["SFALL1", "SFALL4"],
    ["WFALL1", "WFALL4"],
    ["DBRAIN1", "DBRAIN4"],
];

/// Marker lumps among the flats. The original numbers them as flats, which shifts the phase of later
/// animations.
const FLAT_MARKERS: [&str; 6] = ["F1_START", "F1_END", "F2_START", "F2_END", "F3_START", "F3_END"];

/// An animation whose names are not resolved yet.
#[doc(alias = "animdef_t")]
struct Definition {
    is_flat: bool,
    /// The names of the first and last frame.
    end_names: [LumpName; 2],
    tics_per_frame: NonZeroU32,
}

/// Registers each animation whose frames are in the WADs.
#[doc(alias = "P_InitPicAnims")]
pub(super) fn register_animations(
    wad: &Wad,
    rules: &Rules,
    textures: &mut ImageTable<TextureId, Texture>,
    flats: &mut ImageTable<FlatId, FlatSource>,
    warnings: &mut Warnings,
) {
    let lump = wad.find_lump(ANIMATED_LUMP);
    let definitions =
        lump.map_or_else(|| list_built_in_animations(rules), |lump| parse_animated(wad, lump, warnings));
    let file = lump.map(|lump| wad.lump_file(lump)).or(wad.files().last()).map_or("", |file| file.name());
    let markers = FLAT_MARKERS.map(|name| wad.find_lump(name.into()));
    let mut frame_count = 0;
    for Definition { is_flat, end_names: end_names @ [start, end], tics_per_frame } in definitions {
        let found = if is_flat {
            find_flat_frames(wad, flats, &markers, end_names)
        } else {
            find_texture_frames(textures, end_names)
        };
        let Some((frames, phase)) = found else { continue };
        frame_count += frames.len();
        if frame_count > MAX_TOTAL_FRAMES {
            let message = format_args!(
                "animations are over the limit of {MAX_TOTAL_FRAMES} frames; it and later ones are ignored"
            );
            return warnings.add_warning(file, Some(start), message);
        } else if frames.is_empty() {
            warnings.add_warning(
                file,
                Some(start),
                format_args!("{end} does not follow it, so it is not animated"),
            );
        } else if is_flat {
            flats.add_animation(Animation { frames, tics_per_frame, phase });
        } else {
            textures.add_animation(Animation { frames, tics_per_frame, phase });
        }
    }
}

fn list_built_in_animations(rules: &Rules) -> Vec<Definition> {
    let build_definition = |is_flat, end_names: [&str; 2]| Definition {
        is_flat,
        end_names: end_names.map(|name| rules.resolve_lump_name(name)),
        tics_per_frame: BUILT_IN_TICS_PER_FRAME,
    };
    let textures = TEXTURE_ANIMATIONS.map(|end_names| build_definition(false, end_names));
    textures.into_iter().chain(FLAT_ANIMATIONS.map(|end_names| build_definition(true, end_names))).collect()
}

/// Parses the records of `ANIMATED`: a kind byte, the last and the first name in 9 bytes each, and the tics per frame.
fn parse_animated(wad: &Wad, lump: LumpId, warnings: &mut Warnings) -> Vec<Definition> {
    let records = wad.get_bytes(lump).as_chunks::<RECORD_SIZE>().0.iter();
    let mut records = records.take_while(|record| record[0] != END_KIND);
    let mut definitions = Vec::new();
    for record in records.by_ref().take(MAX_ANIMATIONS) {
        let end_names = [&record[10..], &record[1..]].map(LumpName::from_bytes);
        match read_u32(record, 19).and_then(|tics| NonZeroU32::new(tics as u32)) {
            Some(tics_per_frame) => {
                definitions.push(Definition { is_flat: record[0] == FLAT_KIND, end_names, tics_per_frame })
            }
            None => warnings.add_lump_warning(
                wad,
                lump,
                format_args!("{} has 0 tics per frame, so it is not animated", end_names[0]),
            ),
        }
    }
    if records.next().is_some() {
        warnings.add_lump_warning(
            wad,
            lump,
            format_args!("records over the limit of {MAX_ANIMATIONS} are ignored"),
        );
    }
    definitions
}

/// Returns the frames and the phase of an animation, or `None` if its first frame is missing. There are no
/// frames if the last one is missing or precedes the first.
fn find_texture_frames(
    textures: &ImageTable<TextureId, Texture>,
    [start, end]: [LumpName; 2],
) -> Option<(Vec<u32>, u32)> {
    let first = textures.find_by_name(start)?.0;
    Some((textures.find_by_name(end).into_iter().flat_map(|last| first..=last.0).collect(), first))
}

/// Like [`find_texture_frames`], for flats. `markers` are the lumps of [`FLAT_MARKERS`].
fn find_flat_frames(
    wad: &Wad,
    flats: &ImageTable<FlatId, FlatSource>,
    markers: &[Option<LumpId>],
    end_names: [LumpName; 2],
) -> Option<(Vec<u32>, u32)> {
    let get_file = |lump: Option<LumpId>| lump.map(|lump| wad.file_index(lump));
    match end_names.map(|name| flats.find_by_name(name).map(|id| (id.0, flats.get(id).lump))) {
        // A PWAD that replaces only the first or last frame separates the two in lump order, so the frames are
        // selected by name instead.
        [Some((_, start)), Some((_, end))] if get_file(start) != get_file(end) => {
            Some((flats.find_name_range(end_names), 0))
        }
        [Some((first, start)), Some((last, _))] => {
            let marker_count = markers.iter().filter(|&&marker| marker.is_some() && marker < start).count();
            Some(((first..=last).collect(), first + marker_count as u32))
        }
        [Some(_), None] => Some((Vec::new(), 0)),
        [None, _] => None,
    }
}
