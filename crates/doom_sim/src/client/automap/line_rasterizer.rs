//! Clips and draws straight lines, with the original's rounding.

use core::hint::select_unpredictable;
use core::mem;

use crate::render::Framebuffer;

/// A framebuffer position, which may be far outside the frame.
pub type Point = (i64, i64);

/// The maximum number of clipping steps for one line. Each end needs at most two, and rounding can add more.
const MAX_CLIP_STEPS: usize = 8;

/// Draws lines of `line_width` pixels into the top `height` rows of a framebuffer.
pub struct LineRasterizer<'a> {
    pub framebuffer: &'a mut Framebuffer,
    pub width: i64,
    pub height: i64,
    pub line_width: i64,
}

impl LineRasterizer<'_> {
    /// Returns whether a point is above, below, right of and left of the drawing area.
    fn compute_outcode(&self, (x, y): Point) -> [bool; 4] {
        [y < 0, y >= self.height, x >= self.width, x < 0]
    }

    #[doc(alias = "AM_clipMline")]
    fn clip_line(&self, mut ends: [Point; 2]) -> Option<[Point; 2]> {
        for _ in 0..=MAX_CLIP_STEPS {
            let outcodes = ends.map(|end| self.compute_outcode(end));
            if (0..4).any(|side| outcodes[0][side] && outcodes[1][side]) {
                return None;
            }
            let Some(end) = outcodes.iter().position(|outcodes| outcodes.contains(&true)) else {
                return Some(ends);
            };
            let [(x, y), (to_x, to_y)] = ends;
            let x_at = |row: i64| x + (to_x - x) * (row - y) / (to_y - y);
            let y_at = |column: i64| y + (to_y - y) * (column - x) / (to_x - x);
            ends[end] = match outcodes[end] {
                [true, ..] => (x_at(0), 0),
                [_, true, ..] => (x_at(self.height), self.height - 1),
                [_, _, true, _] => (self.width - 1, y_at(self.width - 1)),
                _ => (0, y_at(0)),
            };
        }
        None
    }

    #[doc(alias = "AM_drawFline")]
    pub fn draw_line(&mut self, ends: [Point; 2], color: u8) {
        let Some([(x, y), (to_x, to_y)]) = self.clip_line(ends) else { return };
        let (step_x, step_y) = ((to_x - x).signum(), (to_y - y).signum());
        let (delta_x, delta_y) = ((to_x - x).abs(), (to_y - y).abs());
        let (major, minor, major_step) =
            if delta_x > delta_y { (delta_x, delta_y, (step_x, 0)) } else { (delta_y, delta_x, (0, step_y)) };
        let (mut point, mut error) = ((x, y), 2 * minor - major);
        let points = (0..major + 1).map(|_| {
            let (step, change) =
                select_unpredictable(error >= 0, ((step_x, step_y), minor - major), (major_step, minor));
            error += 2 * change;
            let next = (point.0 + step.0, point.1 + step.1);
            mem::replace(&mut point, next)
        });
        self.draw_points(points, color);
    }

    /// Draws a square of `line_width` pixels at each of `points`, which must be inside the drawing area.
    #[inline]
    pub fn draw_points(&mut self, points: impl IntoIterator<Item = Point>, color: u8) {
        let (line_width, width, height) =
            (self.line_width as usize, self.width as usize, self.height as usize);
        let (stride, pixels) = (self.framebuffer.stride(), self.framebuffer.columns_mut());
        for (x, y) in points.into_iter().map(|(x, y)| (x as usize, y as usize)) {
            pixels[x * stride + y] = color;
            if line_width > 1 {
                // Filling by column would call `memset` for every two or three bytes.
                for y in y..height.min(y + line_width) {
                    (x..width.min(x + line_width)).for_each(|x| pixels[x * stride + y] = color);
                }
            }
        }
    }
}
