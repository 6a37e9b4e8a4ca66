//! Decodes a game's graphics to RGBA images, for hosts that draw them outside the game's frame.

use alloc::vec::Vec;
use alloc::{format, vec};

use crate::art::{Flat, FlatId, Palette, PatchImage, TextureId};
use crate::content::Content;
use crate::rules::{StateId, ThingKind};
use crate::wad::{LumpId, LumpName};

/// Maximum width and height of a text image, in pixels.
const MAX_TEXT_DIMENSION: usize = 4096;
/// Width of a space, and of any other character that the font lacks, in pixels.
const SPACE_WIDTH: usize = 4;
/// Distance between two lines of text, in pixels.
const LINE_GAP: usize = 1;

/// Selects one of the images in a game's files, for [`Content::find_graphic`].
///
/// A `rotation` is from 0 to 7. Rotation 0 shows a mobj's front, and each further one is seen from 45°
/// counterclockwise around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Graphic {
    /// A lump in the patch format or PNG, such as `TITLEPIC`, the key icon `STKEYS0` or the face `STFST01`.
    Patch(LumpName),
    /// A floor or ceiling image, such as `FLOOR4_8`.
    Flat(LumpName),
    /// A wall texture, such as `STARTAN3`.
    Texture(LumpName),
    /// A kind of mobj as it looks when it is spawned.
    Thing {
        /// The kind of mobj.
        kind: ThingKind,
        /// The side from which it is seen.
        rotation: u8,
    },
    /// Any frame of the sprite that a kind of mobj is spawned with.
    SpriteFrame {
        /// The kind of mobj.
        kind: ThingKind,
        /// The frame's index, which is 0 for the letter `A` in the lump's name.
        frame: u8,
        /// The side from which it is seen.
        rotation: u8,
    },
    /// The sprite frame of an animation state, such as a live mobj's or a weapon's.
    State {
        /// The state.
        state: StateId,
        /// The side from which it is seen.
        rotation: u8,
    },
    /// One character of the message font, which has the ASCII characters from `!` to `_`. Lower case selects
    /// upper case.
    Glyph(char),
}

/// Why an image cannot be created.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GraphicError {
    /// The files do not contain the graphic.
    #[error("the loaded files do not contain {0:?}")]
    Missing(Graphic),
    /// The graphic's data is damaged, is not an image, or has no pixels.
    #[error("{0:?} is empty or is not a valid image")]
    Invalid(Graphic),
    /// The text does not fit in an image.
    #[error("the text is {width}x{height} pixels, over the limit of {MAX_TEXT_DIMENSION} a side")]
    TextTooLarge {
        /// The width that it needs.
        width: usize,
        /// The height that it needs.
        height: usize,
    },
}

/// Identifies an image within one [`Content`]. Every [`Graphic`] that selects the same image has the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GraphicId(Source);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Source {
    Patch { lump: LumpId, is_mirrored: bool },
    Flat(FlatId),
    Texture(TextureId),
}

/// A graphic that has been found in a [`Content`], and not decoded yet.
#[derive(Clone, Copy, Debug)]
pub struct GraphicRef<'a> {
    content: &'a Content,
    graphic: Graphic,
    id: GraphicId,
}

/// A decoded image. Its pixels are meant to be shown 1.2 times as tall as they are wide.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RgbaImage {
    /// The number of columns, at least 1.
    pub width: u32,
    /// The number of rows, at least 1.
    pub height: u32,
    /// The position of the origin, in pixels right of and below the top left corner. A sprite's origin is at
    /// the mobj's feet.
    pub origin: [i32; 2],
    /// sRGB pixels of four bytes, row by row. A transparent pixel is all zeros.
    pub rgba: Vec<u8>,
}

impl Content {
    /// Looks up `graphic`, with any replacements by add-ons and DeHackEd patches.
    ///
    /// # Errors
    ///
    /// [`GraphicError::Missing`] if the files do not contain it, or if its `rotation` is over 7.
    pub fn find_graphic(&self, graphic: Graphic) -> Result<GraphicRef<'_>, GraphicError> {
        let (art, rules) = (&self.art, self.rules(false));
        let find_patch = |lump: Option<LumpId>| lump.map(|lump| Source::Patch { lump, is_mirrored: false });
        let find_sprite = |state: StateId, frame: Option<u8>, rotation: u8| {
            let state = &rules[state];
            let frame = art.get_sprite_frame(state.sprite as usize, frame.unwrap_or(state.frame).into())?;
            let &(lump, is_mirrored) = frame.rotations.get(usize::from(rotation))?;
            Some(Source::Patch { lump, is_mirrored })
        };
        let source = match graphic {
            Graphic::Patch(name) => find_patch(self.wad.find_lump(name)),
            Graphic::Flat(name) => art.find_flat(name).map(Source::Flat),
            Graphic::Texture(name) => art.find_texture_image(name).map(Source::Texture),
            Graphic::Thing { kind, rotation } => find_sprite(rules[kind].spawn_state, None, rotation),
            Graphic::SpriteFrame { kind, frame, rotation } => {
                find_sprite(rules[kind].spawn_state, Some(frame), rotation)
            }
            Graphic::State { state, rotation } => find_sprite(state, None, rotation),
            Graphic::Glyph(character) => find_patch(self.find_glyph_lump(character)),
        };
        let id = GraphicId(source.ok_or(GraphicError::Missing(graphic))?);
        Ok(GraphicRef { content: self, graphic, id })
    }

    /// Draws `text` in the message font, with a new line at each `\n`. A character that the font lacks is drawn
    /// as a space.
    ///
    /// # Errors
    ///
    /// [`GraphicError::TextTooLarge`] if the image would be over 4,096 pixels wide or tall.
    pub fn render_text(&self, text: &str) -> Result<RgbaImage, GraphicError> {
        let glyphs: Vec<_> = ('!'..='_')
            .map(|character| self.find_glyph_lump(character).map(|lump| self.art.get_interface_patch(lump)))
            .collect();
        let find_glyph = |character: char| {
            *glyphs.get((character.to_ascii_uppercase() as usize).wrapping_sub('!' as usize))?
        };
        let get_advance = |character| find_glyph(character).map_or(SPACE_WIDTH, |glyph| glyph.width as usize);
        let glyph_height =
            glyphs.iter().flatten().map(|glyph| glyph.height - glyph.top).fold(1, i32::max) as usize;
        let line_height = glyph_height + LINE_GAP;

        let lines = text.split('\n');
        let get_width = |line: &str| line.chars().map(get_advance).fold(0, usize::saturating_add);
        let width = lines.clone().map(get_width).fold(1, usize::max);
        let height = lines.clone().count().saturating_mul(line_height) - LINE_GAP;
        if width.max(height) > MAX_TEXT_DIMENSION {
            return Err(GraphicError::TextTooLarge { width, height });
        }
        let mut image = RgbaImage::new(width as u32, height as u32);
        for (y, line) in (0..).step_by(line_height).zip(lines) {
            let mut x = 0;
            for character in line.chars() {
                if let Some(glyph) = find_glyph(character) {
                    image.draw_patch(
                        glyph,
                        x - glyph.left,
                        y - glyph.top,
                        self.art.color_tables.base_palette(),
                    );
                }
                x += get_advance(character) as i32;
            }
        }
        Ok(image)
    }

    fn find_glyph_lump(&self, character: char) -> Option<LumpId> {
        let character = Some(character.to_ascii_uppercase()).filter(|upper| ('!'..='_').contains(upper))?;
        self.wad.find_lump(self.rules(false).resolve_lump_name(&format!("STCFN{:03}", character as u32)))
    }
}

impl GraphicRef<'_> {
    /// A key under which a host can cache the decoded image.
    pub fn id(self) -> GraphicId {
        self.id
    }

    /// Decodes the image at full brightness, without gamma correction. The result is not cached.
    ///
    /// # Errors
    ///
    /// [`GraphicError::Invalid`] if the data is not an image, or has no rows or no columns.
    pub fn decode_image(self) -> Result<RgbaImage, GraphicError> {
        let (art, palette) = (&self.content.art, self.content.art.color_tables.base_palette());
        let image = match self.id.0 {
            Source::Patch { lump, is_mirrored: false } => {
                RgbaImage::from_patch(&art.decode_patch(lump), palette)
            }
            Source::Patch { lump, is_mirrored: true } => {
                RgbaImage::from_patch(&art.decode_patch(lump), palette).into_mirrored()
            }
            Source::Texture(id) => RgbaImage::from_patch(&art.compose_whole_texture(id), palette),
            Source::Flat(id) => RgbaImage {
                rgba: art.get_flat(id).0.iter().flat_map(|&index| get_opaque_color(palette, index)).collect(),
                ..RgbaImage::new(Flat::SIDE as u32, Flat::SIDE as u32)
            },
        };
        if image.rgba.is_empty() { Err(GraphicError::Invalid(self.graphic)) } else { Ok(image) }
    }
}

impl RgbaImage {
    /// Creates a transparent image.
    fn new(width: u32, height: u32) -> Self {
        Self { width, height, origin: [0; 2], rgba: vec![0; 4 * width as usize * height as usize] }
    }

    fn from_patch(patch: &PatchImage, palette: &Palette) -> Self {
        let mut image =
            Self { origin: [patch.left, patch.top], ..Self::new(patch.width as u32, patch.height as u32) };
        image.draw_patch(patch, 0, 0, palette);
        image
    }

    /// Reverses each row. The origin is kept, as it is when the game draws a mirrored sprite.
    fn into_mirrored(mut self) -> Self {
        self.rgba.as_chunks_mut::<4>().0.chunks_mut(self.width.max(1) as usize).for_each(<[_]>::reverse);
        self
    }

    /// Draws `patch` with its top left corner at (`left`, `top`), clipped to the image.
    fn draw_patch(&mut self, patch: &PatchImage, left: i32, top: i32, palette: &Palette) {
        let (width, height, pixels) = (self.width as i32, self.height as i32, self.rgba.as_chunks_mut().0);
        for x in left.max(0)..(left + patch.width).min(width) {
            for &post in patch.get_posts(x - left) {
                let texels = (top + i32::from(post.top)..height).zip(patch.get_texels(post));
                for (y, &index) in texels.filter(|&(y, _)| y >= 0) {
                    pixels[(y * width + x) as usize] = get_opaque_color(palette, index);
                }
            }
        }
    }
}

fn get_opaque_color(palette: &Palette, index: u8) -> [u8; 4] {
    let [red, green, blue] = palette[usize::from(index)];
    [red, green, blue, u8::MAX]
}
