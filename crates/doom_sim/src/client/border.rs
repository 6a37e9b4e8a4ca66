//! Draws the border around a 3D view that is smaller than the screen.

use core::ops::Range;

use super::STATUS_BAR_TOP;
use super::painter::Painter;
use crate::render::Rect;

/// The width and height of one patch of the bevel.
const BEVEL_SIZE: i32 = 8;

impl Painter<'_> {
    pub fn fill_border(&mut self, area: Rect) {
        self.tile_flat(area, &if self.content.edition.has_episodes() { "FLOOR7_2" } else { "GRNROCK" });
    }

    /// Draws a horizontal edge of the bevel by repeating the patch `name` over `columns`.
    pub fn draw_border_edge(&mut self, y: i32, columns: Range<i32>, name: &str) {
        if let Some(patch) = self.find_patch(&name) {
            columns.step_by(BEVEL_SIZE as usize).for_each(|x| self.framebuffer.draw_patch(x, y, patch));
        }
    }

    /// Fills the area above the status bar, and draws the bevel around `view`. The 3D view is drawn afterward.
    #[doc(alias = "R_FillBackScreen")]
    pub fn draw_border(&mut self, view: Rect) {
        self.fill_border(Rect { height: STATUS_BAR_TOP, ..self.framebuffer.bounds() });
        let (left, top, right, bottom) =
            (view.x - BEVEL_SIZE, view.y - BEVEL_SIZE, view.x + view.width, view.y + view.height);
        self.draw_border_edge(top, view.x..right, "BRDR_T");
        self.draw_border_edge(bottom, view.x..right, "BRDR_B");
        for (x, name) in [(left, "BRDR_L"), (right, "BRDR_R")] {
            if let Some(patch) = self.find_patch(&name) {
                (view.y..bottom)
                    .step_by(BEVEL_SIZE as usize)
                    .for_each(|y| self.framebuffer.draw_patch(x, y, patch));
            }
        }
        for (x, y, name) in [
            (left, top, "BRDR_TL"),
            (right, top, "BRDR_TR"),
            (left, bottom, "BRDR_BL"),
            (right, bottom, "BRDR_BR"),
        ] {
            self.draw_patch(x, y, &name);
        }
    }
}
