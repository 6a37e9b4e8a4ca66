//! Horizontal clipping: the columns that solid walls occlude completely.

use alloc::vec::Vec;
use core::ops::Range;

/// One bit for each column, set if a solid wall covers it.
#[derive(Default)]
#[doc(alias = "solidsegs")]
pub(super) struct SolidColumnMask(Vec<u64>);

impl SolidColumnMask {
    pub fn reset_for_view(&mut self, width: i32) {
        self.0.clear();
        self.0.resize(width as usize / 64 + 1, 0);
    }

    /// Returns the first column in `columns` whose bit equals `is_solid`. If there is none, the result is at
    /// least `columns.end`.
    #[inline]
    fn find_column(&self, columns: Range<i32>, is_solid: bool) -> i32 {
        let inversion = if is_solid { 0 } else { u64::MAX };
        let mut word = columns.start as usize / 64;
        let mut bits = (self.0[word] ^ inversion) & u64::MAX << (columns.start & 63);
        while bits == 0 && (word as i32 + 1) * 64 < columns.end {
            word += 1;
            bits = self.0[word] ^ inversion;
        }
        word as i32 * 64 + bits.trailing_zeros() as i32
    }

    #[inline]
    pub fn has_open_column(&self, columns: Range<i32>) -> bool {
        self.find_column(columns.clone(), false) < columns.end
    }

    /// Returns the first range of unoccluded columns within `columns`.
    #[inline]
    pub fn find_open_range(&self, columns: Range<i32>) -> Option<Range<i32>> {
        let start = self.find_column(columns.clone(), false);
        (start < columns.end).then(|| start..self.find_column(start..columns.end, true).min(columns.end))
    }

    #[inline]
    pub fn mark_solid(&mut self, columns: Range<i32>) {
        let (first, last) = (columns.start as usize, columns.end as usize - 1);
        let mut bits = u64::MAX << (first % 64);
        for word in &mut self.0[first / 64..last / 64] {
            *word |= bits;
            bits = u64::MAX;
        }
        self.0[last / 64] |= bits & u64::MAX >> (63 - last % 64);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn open_ranges_are_maximal_across_word_boundaries() {
        let mut mask = SolidColumnMask::default();
        mask.reset_for_view(320);
        mask.mark_solid(0..10);
        mask.mark_solid(130..256);
        assert_eq!(mask.find_open_range(5..320), Some(10..130));
        assert_eq!(mask.find_open_range(130..320), Some(256..320));
        assert_eq!(mask.find_open_range(320..320), None);
        assert!(!mask.has_open_column(130..256) && mask.has_open_column(130..257));
    }
}
