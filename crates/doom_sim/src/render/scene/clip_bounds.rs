//! Vertical clipping: the unoccluded rows of each column, and how a wall divides them.

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::{i32x8, prelude::*};

use crate::render::Projection;
use crate::render::camera::ScreenEdge;

/// Number of columns that are clipped at a time.
const BATCH_SIZE: usize = 8;

/// Unpacks a row range: its start is in the low 16 bits, and its end in the high 16 bits. An empty range of a
/// wall or visplane is always stored as 0.
#[inline]
pub(in crate::render) fn unpack_rows(packed_range: i32) -> Range<i32> {
    packed_range & 0xffff..packed_range >> 16
}

/// The index in a [`RowRangeBuffer`] at which a list would store column 0. It may be negative.
#[derive(Clone, Copy, Default)]
pub(in crate::render) struct RowRangeOffset(i32);

/// Storage for lists of packed row ranges, each with one range for each of some consecutive columns.
#[derive(Default)]
#[doc(alias = "openings")]
pub(in crate::render) struct RowRangeBuffer {
    packed_ranges: Vec<i32>,
    used_length: usize,
}

impl RowRangeBuffer {
    pub fn clear(&mut self) {
        self.used_length = 0;
    }

    /// Returns the packed row ranges of `list` for `columns`. See [`unpack_rows`].
    #[inline]
    pub fn get(&self, list: RowRangeOffset, columns: &Range<i32>) -> &[i32] {
        &self.packed_ranges[(list.0 + columns.start) as usize..][..columns.len()]
    }
}

/// The parts that a wall divides a column into, from the top down.
#[derive(Clone, Copy)]
pub(super) enum WallPart {
    Ceiling,
    /// The upper texture, or the whole of a one-sided wall.
    Upper,
    /// The opening of a two-sided wall, through which farther geometry is visible.
    Opening,
    Lower,
    Floor,
}

const PART_COUNT: usize = 5;

/// The screen edges between the parts of a wall.
pub(super) struct WallEdges {
    pub ceiling: ScreenEdge,
    pub floor: ScreenEdge,
    /// The bottom of the upper texture, if there is one.
    pub upper: Option<ScreenEdge>,
    /// The top of the lower texture, if there is one.
    pub lower: Option<ScreenEdge>,
    /// Whether the ceiling visplane ends at this wall, and so receives the rows above it.
    pub ends_ceiling: bool,
    pub ends_floor: bool,
    /// Whether the floor takes precedence where it overlaps the ceiling.
    pub floor_hides_ceiling: bool,
}

/// The row ranges of each [`WallPart`] of one wall.
pub(super) struct WallPartRows {
    row_ranges: [RowRangeOffset; PART_COUNT],
    is_visible: [bool; PART_COUNT],
}

impl WallPartRows {
    #[inline]
    pub fn get_rows(&self, part: WallPart) -> RowRangeOffset {
        self.row_ranges[part as usize]
    }

    /// Returns the row ranges of `part`, or `None` if they are empty in every column.
    #[inline]
    pub fn get_visible_rows(&self, part: WallPart) -> Option<RowRangeOffset> {
        self.is_visible[part as usize].then_some(self.get_rows(part))
    }
}

/// The packed range of unoccluded rows in each column. A range's start may exceed its end.
#[derive(Default)]
#[doc(alias = "ceilingclip", alias = "floorclip")]
pub(super) struct ColumnClipBounds {
    packed_ranges: Vec<i32>,
    bottom: i32,
}

impl ColumnClipBounds {
    pub fn reset_for_view(&mut self, projection: &Projection) {
        self.packed_ranges.clear();
        self.packed_ranges.resize(
            projection.width as usize + BATCH_SIZE,
            projection.rows.start | projection.rows.end << 16,
        );
        self.bottom = projection.rows.end;
    }

    /// Divides the unoccluded rows of `columns` among a wall's parts, and narrows them to the wall's opening.
    #[inline(always)]
    #[doc(alias = "R_RenderSegLoop")]
    pub fn clip_wall<S: Simd>(
        &mut self,
        simd: S,
        edges: &WallEdges,
        columns: Range<i32>,
        row_ranges: &mut RowRangeBuffer,
    ) -> WallPartRows {
        let batch_count = columns.len().div_ceil(BATCH_SIZE);
        let (first, length) = (row_ranges.used_length, batch_count * BATCH_SIZE);
        row_ranges.used_length += PART_COUNT * length;
        if row_ranges.packed_ranges.len() < row_ranges.used_length {
            row_ranges.packed_ranges.resize(row_ranges.used_length, 0);
        }
        let output = row_ranges.packed_ranges[first..row_ranges.used_length].as_chunks_mut::<BATCH_SIZE>().0;
        let bounds = self.packed_ranges[columns.start as usize..][..length].as_chunks_mut::<BATCH_SIZE>().0;

        let zero = i32x8::splat(simd, 0);
        let mut x = i32x8::simd_from(simd, [0, 1, 2, 3, 4, 5, 6, 7]);
        let mut row_unions = [zero; PART_COUNT];
        for (batch, bounds) in bounds.iter_mut().enumerate() {
            let before = i32x8::simd_from(simd, *bounds);
            let (top, end) = (before & 0xffff, before >> 16);
            let wall_top = (compute_last_row(x, edges.ceiling, 1) + 1).max(top).min(self.bottom);
            let wall_end = (compute_last_row(x, edges.floor, 0) + 1).min(end).max(0);
            let floor_top = if edges.ends_floor { wall_end.max(top) } else { end };
            let ceiling_end = if edges.floor_hides_ceiling { floor_top } else { end };
            let ceiling_end = if edges.ends_ceiling { wall_top.min(ceiling_end) } else { top };

            let (mut opening_top, mut upper_end) = (if edges.ends_ceiling { wall_top } else { top }, zero);
            if let Some(edge) = edges.upper {
                opening_top = (compute_last_row(x, edge, 0) + 1).min(end).max(wall_top);
                // The upper texture can extend below the floor, which the original draws over it.
                upper_end = opening_top.min(floor_top);
            }
            let (mut opening_end, mut lower_top) = (if edges.ends_floor { wall_end } else { end }, wall_end);
            if let Some(edge) = edges.lower {
                lower_top = (compute_last_row(x, edge, 1) + 1).max(opening_top).min(wall_end);
                opening_end = lower_top;
            }

            let is_in_range = x.simd_lt(columns.len() as i32);
            let opening = opening_top | opening_end << 16;
            is_in_range.select(opening, before).store_array(bounds);
            opening.store_array(&mut output[WallPart::Opening as usize * batch_count + batch]);
            for (part, top, end) in [
                (WallPart::Ceiling, top, ceiling_end),
                (WallPart::Upper, wall_top, upper_end),
                (WallPart::Lower, lower_top, wall_end),
                (WallPart::Floor, floor_top, end),
            ] {
                let rows = (is_in_range & top.simd_lt(end)).select(top | end << 16, zero);
                rows.store_array(&mut output[part as usize * batch_count + batch]);
                row_unions[part as usize] |= rows;
            }
            x += BATCH_SIZE as i32;
        }
        let mut parts =
            WallPartRows { row_ranges: [RowRangeOffset(0); PART_COUNT], is_visible: [false; PART_COUNT] };
        for (part, row_union) in row_unions.into_iter().enumerate() {
            parts.row_ranges[part] = RowRangeOffset((first + part * length) as i32 - columns.start);
            parts.is_visible[part] = row_union.simd_gt(zero).any_true();
        }
        parts
    }
}

/// Returns the last row at or above `edge` in each column `x`. With a `bias` of 1, a row exactly on the edge
/// is excluded.
#[inline(always)]
fn compute_last_row<S: Simd>(x: i32x8<S>, edge: ScreenEdge, bias: i32) -> i32x8<S> {
    (x * edge.step + edge.start.wrapping_sub(bias)) >> edge.shift
}
