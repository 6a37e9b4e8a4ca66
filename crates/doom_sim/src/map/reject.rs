//! The `REJECT` table, which marks pairs of sectors that have no line of sight.

use alloc::vec::Vec;

use super::SectorId;

/// A bit matrix with one bit for each ordered pair of sectors.
pub struct Reject {
    /// Bits past the end are treated as 0.
    pub bits: Vec<u8>,
    pub sector_count: usize,
}

impl Reject {
    #[inline]
    pub fn is_rejected(&self, from: SectorId, to: SectorId) -> bool {
        let bit = usize::from(from).wrapping_mul(self.sector_count).wrapping_add(to.into());
        self.bits.get(bit / 8).is_some_and(|byte| byte >> (bit % 8) & 1 != 0)
    }
}
