//! The blockmap: a grid of 128×128-unit cells, each with a list of the linedefs that touch it.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::ops::Range;

use fearless_simd::{Level, dispatch, i16x32, prelude::*};

use super::{Linedef, LinedefId};
use crate::math::{Bounds, Fixed, Vec2};

/// With more columns or rows, the distance from the origin to the end of a hitscan can exceed 32,767 units.
const MAX_NARROW_CELLS: i32 = 240;

/// The position and dimensions of the blockmap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlockmapGrid {
    pub origin: Vec2,
    pub column_count: i32,
    pub row_count: i32,
    /// Whether differences of coordinates are computed in 64 bits, because they can overflow on this map. A game
    /// that emulates the overflow clears it in its copy of the grid.
    pub is_wide: bool,
}

/// `is_wide` is left out, so that a game has the same checksum whether or not it is being recorded.
impl Hash for BlockmapGrid {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.origin, self.column_count, self.row_count).hash(hasher);
    }
}

impl BlockmapGrid {
    /// The right shift that converts a raw fixed-point distance to a number of cells.
    pub const CELL_SHIFT: u32 = 23;

    pub fn new(origin: Vec2, column_count: i32, row_count: i32) -> Self {
        Self { origin, column_count, row_count, is_wide: column_count.max(row_count) > MAX_NARROW_CELLS }
    }

    /// Returns the column that contains `x`. It may be outside the grid.
    #[inline]
    pub fn get_column(&self, x: Fixed) -> i32 {
        self.count_cells(self.origin.x, x)
    }

    /// Returns the row that contains `y`. It may be outside the grid.
    #[inline]
    pub fn get_row(&self, y: Fixed) -> i32 {
        self.count_cells(self.origin.y, y)
    }

    #[inline]
    fn count_cells(&self, origin: Fixed, coordinate: Fixed) -> i32 {
        match coordinate.0.overflowing_sub(origin.0) {
            (offset, false) => offset >> Self::CELL_SHIFT,
            (offset, true) => self.count_distant_cells(offset),
        }
    }

    /// Returns the number of cells in a distance that has overflowed to `wrapped_offset`.
    #[cold]
    fn count_distant_cells(&self, wrapped_offset: i32) -> i32 {
        const CELLS_PER_WRAP: i32 = 1 << (32 - BlockmapGrid::CELL_SHIFT);
        let count = wrapped_offset >> Self::CELL_SHIFT;
        match count {
            _ if !self.is_wide => count,
            ..0 => count + CELLS_PER_WRAP,
            _ => count - CELLS_PER_WRAP,
        }
    }

    /// Returns the column and row ranges of the cells that `area` touches, clamped to the grid.
    #[inline]
    pub fn get_cell_ranges(&self, area: &Bounds) -> (Range<i32>, Range<i32>) {
        (
            self.get_column(area.left).max(0)..self.column_count.min(self.get_column(area.right) + 1),
            self.get_row(area.bottom).max(0)..self.row_count.min(self.get_row(area.top) + 1),
        )
    }

    /// Returns an origin, and its column and row, from which the offsets of points near `center` do not overflow
    /// unless the grid emulates that.
    #[inline]
    pub fn get_local_origin(&self, center: Vec2) -> (Vec2, [i32; 2]) {
        if !self.is_wide {
            return (self.origin, [0, 0]);
        }
        let cell = [self.get_column(center.x), self.get_row(center.y)];
        let [x, y] = cell.map(|count| Fixed(count << Self::CELL_SHIFT));
        (self.origin + Vec2::new(x, y), cell)
    }

    /// Returns the index of the cell at `column` and `row`, which must be inside the grid.
    #[inline]
    pub fn get_cell_index(&self, column: i32, row: i32) -> usize {
        row.wrapping_mul(self.column_count).wrapping_add(column) as usize
    }

    /// Returns the index of the cell at `column` and `row`, or `None` if it is outside the grid.
    #[inline]
    pub fn find_cell(&self, column: i32, row: i32) -> Option<usize> {
        ((0..self.column_count).contains(&column) && (0..self.row_count).contains(&row))
            .then(|| self.get_cell_index(column, row))
    }
}

/// The number of bounding boxes that one SIMD comparison tests.
const BATCH_SIZE: usize = 8;

/// The linedefs in each cell.
pub struct Blockmap {
    pub grid: BlockmapGrid,
    /// Whether the loader built it, because the `BLOCKMAP` lump was not usable.
    pub is_built: bool,
    /// Each cell's range of `lists`, in row-major order. Ranges may overlap.
    cells: Vec<Range<u32>>,
    /// As in the lump, each list starts with linedef 0. Vanilla demos depend on it being visited.
    lists: Vec<LinedefId>,
    /// The left, right, bottom and top of each linedef in `lists`, in integer map units, followed by
    /// `BATCH_SIZE` entries of padding. Right and top are bitwise inverted, so that one less-than comparison
    /// tests all four.
    boxes: Vec<[i16; 4]>,
}

/// A bounding box, encoded for SIMD comparison with the bounding boxes of linedefs.
#[derive(Clone, Copy)]
pub struct BoundsQuery([i16; 4 * BATCH_SIZE]);

impl BoundsQuery {
    /// Rounds `area` outward to integers. That changes no result, because vertices have integer coordinates.
    #[inline]
    pub fn new(area: &Bounds) -> Self {
        let round_up = |edge: Fixed| (-(-edge).floor()).min(i16::MAX.into());
        let limits = [round_up(area.right), !area.left.floor(), round_up(area.top), !area.bottom.floor()];
        let limits = limits.map(|units| units as i16);
        Self(bytemuck::cast([limits; BATCH_SIZE]))
    }
}

impl Blockmap {
    pub fn new(
        grid: BlockmapGrid,
        cells: Vec<Range<u32>>,
        lists: Vec<LinedefId>,
        linedefs: &[Linedef],
    ) -> Self {
        let boxes = lists.iter().map(|&id| {
            let Bounds { left, right, bottom, top } = linedefs[usize::from(id)].bounds;
            [left.floor(), !right.floor(), bottom.floor(), !top.floor()].map(|units| units as i16)
        });
        Self { grid, is_built: false, cells, boxes: boxes.chain([[0; 4]; BATCH_SIZE]).collect(), lists }
    }

    /// Returns the grid that a game starts with, which does not avoid overflows if it `emulates_overflow`.
    pub fn get_initial_grid(&self, emulates_overflow: bool) -> BlockmapGrid {
        BlockmapGrid { is_wide: self.grid.is_wide && !emulates_overflow, ..self.grid }
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    /// Returns the range of list entries for `cell`, which is empty if `cell` is out of range.
    #[inline]
    pub fn get_cell_range(&self, cell: usize) -> Range<usize> {
        self.cells.get(cell).map_or(0..0, |range| range.start as usize..range.end as usize)
    }

    #[inline]
    pub fn get_linedefs(&self, cell: usize) -> &[LinedefId] {
        &self.lists[self.get_cell_range(cell)]
    }

    /// Advances `range` past the next linedef whose bounding box overlaps the interior of `query`, and
    /// returns that linedef.
    #[inline]
    pub fn next_overlapping_linedef(
        &self,
        range: &mut Range<usize>,
        query: &BoundsQuery,
    ) -> Option<LinedefId> {
        while range.start < range.end {
            let boxes = self.boxes[range.start..range.start + BATCH_SIZE].as_flattened();
            let comparison_mask = dispatch!(Level::baseline(), simd => {
                i16x32::from_slice(simd, boxes).simd_lt(i16x32::from_slice(simd, &query.0)).to_bitmask() as u32
            });
            let pairs = comparison_mask & comparison_mask >> 1;
            let first_match = (pairs & pairs >> 2 & 0x1111_1111).trailing_zeros() as usize / 4;
            range.start += first_match;
            if first_match < BATCH_SIZE {
                return range.next().map(|index| self.lists[index]);
            }
        }
        None
    }
}
