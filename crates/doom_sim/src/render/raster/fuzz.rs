//! The fuzz effect of partial invisibility: each pixel becomes a darker copy of the one above or below it.

use core::ops::Range;

use crate::art::Colormap;
use crate::math::Tics;
use crate::render::Projection;

/// Index of the colormap that darkens the background.
pub(super) const COLORMAP_INDEX: usize = 6;

/// Whether each successive pixel copies the one below it (`v`) or above it (`^`).
#[doc(alias = "fuzzoffset")]
const PATTERN: &[u8; 50] = b"v^v^vv^vv^vvv^vvv^^^^v^^vvvv^v^vv^^vv^^^^vvvv^vv^v";
/// Pattern offsets per tic and per cell column, above 320×200. Any values coprime with the pattern's length
/// would work.
const TIC_SHIFT: usize = 13;
const COLUMN_SHIFT: usize = 29;

/// An index into [`PATTERN`].
#[derive(Clone, Copy, Default)]
pub(super) struct Fuzz(usize);

impl Fuzz {
    /// Returns the position for a frame above 320×200. It depends only on `time`, so that all strips agree.
    pub fn from_time(time: Tics) -> Self {
        Self(time as usize % PATTERN.len() * TIC_SHIFT)
    }

    /// Applies the effect to `rows` of column `x`.
    #[doc(alias = "R_DrawFuzzColumn")]
    pub fn draw_fuzz_column(
        &mut self,
        projection: &Projection,
        x: i32,
        column: &mut [u8],
        rows: Range<i32>,
        colormap: &Colormap,
    ) {
        if rows.is_empty() {
            return;
        }
        let (top, bottom) = (projection.rows.start as usize, projection.rows.end as usize - 1);
        let rows = rows.start as usize..rows.end as usize;
        if projection.is_classic {
            // The position carries over between columns and between frames.
            for y in rows.start.max(top + 1)..rows.end.min(bottom) {
                column[y] =
                    colormap.0[usize::from(column[if PATTERN[self.0] == b'v' { y + 1 } else { y - 1 }])];
                self.0 = if self.0 + 1 == PATTERN.len() { 0 } else { self.0 + 1 };
            }
            return;
        }
        // Cells the size of a 320×200 pixel keep a spectre as hard to see as in the original.
        let cell_size = projection.pixel_scale;
        let start = self.0 + x as usize / cell_size * COLUMN_SHIFT;
        for cell in rows.start / cell_size..rows.end.div_ceil(cell_size) {
            let cell_rows = rows.start.max(cell * cell_size)..rows.end.min((cell + 1) * cell_size);
            let is_below = PATTERN[(start + cell) % PATTERN.len()] == b'v';
            let source_row =
                if is_below { cell_rows.end.min(bottom) } else { cell_rows.start.max(top + 1) - 1 };
            let color = colormap.0[usize::from(column[source_row])];
            column.get_mut(cell_rows).unwrap_or_default().fill(color);
        }
    }
}
