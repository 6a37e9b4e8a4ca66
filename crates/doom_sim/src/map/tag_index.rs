//! Finds the sectors that have a tag, without scanning the others.

use alloc::vec::Vec;

use super::{SectorDef, SectorId};

/// A sorted key for each sector: its tag in the high 16 bits, and its index in the low 16 bits.
pub struct TagIndex(Vec<u32>);

impl TagIndex {
    pub fn new(sectors: &[SectorDef]) -> Self {
        let mut keys =
            Vec::from_iter((0..).zip(sectors).map(|(index, sector)| encode_key(sector.tag, index)));
        keys.sort_unstable();
        Self(keys)
    }

    /// Iterates over the sectors that have `tag` and an index of at least `first`, in index order.
    pub fn find_sectors(&self, tag: i16, first: SectorId) -> impl Iterator<Item = SectorId> {
        let start = self.0.partition_point(|&key| key < encode_key(tag, first.0));
        let keys = self.0[start..].iter().take_while(move |&&key| (key >> 16) as i16 == tag);
        keys.map(|key| SectorId(key & 0xffff))
    }
}

fn encode_key(tag: i16, index: u32) -> u32 {
    u32::from(tag as u16) << 16 | index
}
