//! Draws text in the interface's font.

use super::font::SPACE_WIDTH;
use super::painter::Painter;
use super::{HEIGHT, WIDTH};

impl Painter<'_> {
    /// Draws `line` at (`x`, `y`), cut off at one screen width from `left`. Returns whether all of it fit.
    pub fn draw_text_from(&mut self, left: i32, mut x: i32, y: i32, line: &str) -> bool {
        for glyph in self.font.iter_glyphs(self.content, line) {
            match glyph {
                Some(glyph) if x + glyph.width > left + WIDTH => return false,
                Some(glyph) => {
                    self.framebuffer.draw_patch(x, y, glyph);
                    x += glyph.width;
                }
                None => x = (x + SPACE_WIDTH).min(left + WIDTH),
            }
        }
        true
    }

    #[doc(alias = "M_WriteText")]
    pub fn draw_text(&mut self, x: i32, y: i32, line: &str) -> bool {
        self.draw_text_from(0, x, y, line)
    }

    pub fn draw_centered_text(&mut self, y: i32, line: &str) {
        self.draw_text(WIDTH / 2 - self.font.measure_width(self.content, line).min(2 * WIDTH) / 2, y, line);
    }

    /// Draws the lines of `text` centered on the screen.
    pub fn draw_text_block(&mut self, text: &str) {
        let height = self.font.get_line_height(self.content);
        let lines = text.split('\n').take(HEIGHT as usize);
        let top = HEIGHT / 2 - lines.clone().count() as i32 * height / 2;
        (0..).zip(lines).for_each(|(row, line)| self.draw_centered_text(top + row * height, line));
    }
}
