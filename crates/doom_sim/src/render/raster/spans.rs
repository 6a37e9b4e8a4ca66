//! Converts a visplane's per-column row ranges into horizontal spans.

use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use crate::render::scene::{Scene, Visplane, intersect_ranges, unpack_rows};

/// A horizontal run of pixels, in columns relative to the strip.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub y: u16,
    pub start: u16,
    pub end: u16,
}

#[derive(Default)]
pub(super) struct SpanBuilder {
    /// The packed row range of one visplane in each column. It is all 0 between visplanes.
    outline: Vec<i32>,
    /// Each column whose row range differs from the previous column's, with that range.
    changes: Vec<(u16, i32)>,
    /// The start column of the open span in each row.
    starts: Vec<u16>,
    spans: Vec<Span>,
}

impl SpanBuilder {
    /// Resizes the buffers for `width` columns and `bottom` rows.
    pub fn resize_buffers(&mut self, width: usize, bottom: usize) {
        self.outline.resize(width + 1, 0);
        self.changes.resize(width + 1, (0, 0));
        self.starts.resize(bottom + 2, 0);
    }

    /// Returns the spans of the part of `visplane` that is in `strip_columns`.
    ///
    /// The outline usually moves by zero rows or one, in a pattern that defeats branch prediction. The first
    /// row of each change is therefore handled without branches, whether or not it exists.
    #[doc(alias = "R_MakeSpans")]
    pub fn build_spans(&mut self, scene: &Scene, visplane: &Visplane, strip_columns: &Range<i32>) -> &[Span] {
        let changes = self.find_changes(scene, visplane, strip_columns);
        let (starts, spans) = (&mut self.starts[..], &mut self.spans);
        let spare_row = starts.len() - 1;
        spans.clear();
        let mut old = 0..0;
        for &(x, packed_range) in &self.changes[..changes] {
            let new = unpack_rows(packed_range);
            let (ending, starting) = (subtract_ranges(&old, &new), subtract_ranges(&new, &old));
            let mut longest = 0;
            for (ending, starting) in ending.iter().zip(&starting) {
                let span_count = spans.len() + usize::from(!ending.is_empty());
                spans.push(Span { y: ending.start as u16, start: starts[ending.start as usize], end: x });
                spans.truncate(span_count);
                starts[core::hint::select_unpredictable(
                    starting.is_empty(),
                    spare_row,
                    starting.start as usize,
                )] = x;
                longest = longest.max(ending.end - ending.start).max(starting.end - starting.start);
            }
            if longest > 1 {
                for (ending, starting) in ending.into_iter().zip(starting) {
                    spans.extend(ending.skip(1).map(|y| Span {
                        y: y as u16,
                        start: starts[y as usize],
                        end: x,
                    }));
                    starting.skip(1).for_each(|y| starts[y as usize] = x);
                }
            }
            old = new;
        }
        spans
    }

    /// Fills `changes` from the outline of `visplane`, and returns the number of changes.
    #[inline]
    fn find_changes(&mut self, scene: &Scene, visplane: &Visplane, strip_columns: &Range<i32>) -> usize {
        let to_relative = |columns: Range<i32>| {
            (columns.start - strip_columns.start) as usize..(columns.end - strip_columns.start) as usize
        };
        for (columns, rows) in scene.visplanes.fragments(visplane) {
            let columns = intersect_ranges(columns, strip_columns);
            if !columns.is_empty() {
                let packed_ranges = scene.row_ranges.get(rows, &columns);
                self.outline[to_relative(columns)]
                    .iter_mut()
                    .zip(packed_ranges)
                    .for_each(|(outline, packed_range)| *outline |= packed_range);
            }
        }
        let (columns, changes) =
            (to_relative(intersect_ranges(&visplane.columns, strip_columns)), &mut self.changes[..]);
        let (mut count, mut last) = (0, 0);
        for (x, packed_range) in (columns.start as u16..).zip(&mut self.outline[columns.start..=columns.end])
        {
            let packed_range = mem::take(packed_range);
            changes[count] = (x, packed_range);
            count += usize::from(packed_range != mem::replace(&mut last, packed_range));
        }
        count
    }
}

/// Returns the parts of `rows` that are above and below `others`.
#[inline]
fn subtract_ranges(rows: &Range<i32>, others: &Range<i32>) -> [Range<i32>; 2] {
    [rows.start..rows.end.min(others.start), rows.start.max(others.end)..rows.end]
}
