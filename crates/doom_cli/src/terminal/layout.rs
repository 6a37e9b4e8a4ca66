//! Positions the frame within the terminal.

use super::LANES;

const FRAME_ASPECT: f32 = 4.0 / 3.0;
/// One line of text above the frame and one below.
const CAPTION_ROWS: usize = 2;
/// At this width, even a charset with one pixel per cell has three cells for each of DOOM's 320 columns.
const MAX_COLUMNS: usize = 1000;

/// A terminal's size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TerminalSize {
    /// Width in cells.
    pub columns: usize,
    /// Height in cells.
    pub rows: usize,
    /// A cell's height divided by its width.
    pub cell_aspect: f32,
}

impl TerminalSize {
    /// Creates a size with the typical `cell_aspect` of 2.0.
    pub const fn new(columns: usize, rows: usize) -> Self {
        Self { columns, rows, cell_aspect: 2.0 }
    }
}

/// The rectangle that the frame occupies, in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The size of the whole terminal.
    pub terminal_size: TerminalSize,
    /// Zero-based index of the frame's first column.
    pub left: usize,
    /// Zero-based index of the frame's first row. The row above it holds the top caption.
    pub top: usize,
    /// Width of the frame in cells.
    pub columns: usize,
    /// Height of the frame in cells.
    pub rows: usize,
}

impl Layout {
    /// Centers the largest 4:3 rectangle that fits `terminal_size`. Its width is at least 1, and at most
    /// `max_columns` and 1,000.
    pub fn fit_to_terminal(terminal_size: TerminalSize, max_columns: Option<usize>) -> Self {
        let columns_per_row = FRAME_ASPECT * terminal_size.cell_aspect;
        let max_rows = terminal_size.rows.saturating_sub(CAPTION_ROWS).max(1);
        let columns = ((max_rows as f32 * columns_per_row).round() as usize)
            .min(terminal_size.columns)
            .min(max_columns.unwrap_or(MAX_COLUMNS))
            .clamp(1, MAX_COLUMNS);
        let rows = ((columns as f32 / columns_per_row).round() as usize).clamp(1, max_rows);
        let left = terminal_size.columns.saturating_sub(columns) / 2;
        Self { terminal_size, left, top: 1 + (max_rows - rows) / 2, columns, rows }
    }

    /// Number of cells per row in memory, including padding.
    pub(super) const fn stride(&self) -> usize {
        self.columns.next_multiple_of(LANES)
    }

    pub(super) const fn padded_cell_count(&self) -> usize {
        self.stride() * self.rows
    }
}
