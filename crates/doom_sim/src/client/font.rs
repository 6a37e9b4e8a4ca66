//! The font of messages, prompts and finale text, which has only uppercase ASCII.

use alloc::string::String;
use core::mem::take;

use super::WIDTH;
use super::lump_name::find_lump;
use super::transliteration::transliterate_text;
use crate::art::PatchImage;
use crate::content::Content;
use crate::wad::LumpId;

const FIRST_CHARACTER: char = '!';
const LAST_CHARACTER: char = '_';
pub const SPACE_WIDTH: i32 = 4;

pub struct Font([Option<LumpId>; LAST_CHARACTER as usize - FIRST_CHARACTER as usize + 1]);

impl Font {
    #[doc(alias = "HU_Init")]
    pub fn new(content: &Content) -> Self {
        Self(core::array::from_fn(|index| {
            find_lump(content, &format_args!("STCFN{:03}", FIRST_CHARACTER as usize + index))
        }))
    }

    /// Returns whether the font has a glyph for `character`, or it is a space.
    pub fn has_glyph(character: char) -> bool {
        (' '..=LAST_CHARACTER).contains(&character.to_ascii_uppercase())
    }

    /// Iterates over the glyphs of `text` after transliteration. `None` is drawn as a space.
    pub fn iter_glyphs<'a>(
        &'a self,
        content: &'a Content,
        text: &'a str,
    ) -> impl Iterator<Item = Option<&'a PatchImage>> {
        transliterate_text(text).map(|byte| self.get_glyph(content, byte.into()))
    }

    fn get_glyph<'a>(&self, content: &'a Content, character: char) -> Option<&'a PatchImage> {
        let lump =
            self.0.get((character.to_ascii_uppercase() as usize).wrapping_sub(FIRST_CHARACTER as usize))?;
        Some(content.art.get_interface_patch((*lump)?))
    }

    pub fn measure_width(&self, content: &Content, line: &str) -> i32 {
        let widths =
            self.iter_glyphs(content, line).map(|glyph| glyph.map_or(SPACE_WIDTH, |glyph| glyph.width));
        widths.fold(0, i32::saturating_add)
    }

    /// Inserts line breaks into `text`, so that every line fits the screen's width. It breaks after a space or a
    /// path separator, and inside a word only if that word is wider than the screen.
    pub fn wrap_text(&self, content: &Content, text: &str) -> String {
        let (mut wrapped, mut line_width) = (String::new(), 0_i32);
        for word in text.split_inclusive([' ', '/', '\\', '\n']) {
            let word_width = self.measure_width(content, word.trim_end());
            let mut required_width = if word_width <= WIDTH { word_width } else { 0 };
            for character in word.chars() {
                let width = self.measure_width(content, character.encode_utf8(&mut [0; 4]));
                let right_edge = line_width.saturating_add(width.max(take(&mut required_width)));
                if line_width > 0 && right_edge > WIDTH && !character.is_whitespace() {
                    wrapped.push('\n');
                    line_width = 0;
                }
                wrapped.push(character);
                line_width = if character == '\n' { 0 } else { line_width.saturating_add(width) };
            }
        }
        wrapped
    }

    pub fn get_line_height(&self, content: &Content) -> i32 {
        self.get_glyph(content, FIRST_CHARACTER).map_or(0, |glyph| glyph.height)
    }
}
