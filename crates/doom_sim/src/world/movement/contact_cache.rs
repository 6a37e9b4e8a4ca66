//! Caches the sector and the linedefs at positions that monsters have checked.
//!
//! All steps of a monster have the same length, so a pacing or cornered monster checks the same positions
//! repeatedly. Only static geometry is cached, so moving floors never invalidate an entry.

use alloc::vec::Vec;

use crate::map::{LinedefId, SectorId};
use crate::math::{Fixed, Vec2};

/// The capacity of an entry. It is below the number of special linedefs that causes a spechit overflow.
const MAX_LINEDEFS: usize = 7;
const CACHE_ENTRY_COUNT: usize = 1024;

/// The sector at the center of a square, and the linedefs that cross the square.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct LinedefContacts {
    center: Vec2,
    /// 0 in an unused entry.
    radius: Fixed,
    pub sector: SectorId,
    count: u16,
    /// Linedef indices. A map has at most 65,535 linedefs.
    linedefs: [u16; MAX_LINEDEFS],
}

impl LinedefContacts {
    /// Iterates over the linedefs in the order of contact, up to the first that blocks monsters.
    #[inline]
    pub fn iter_linedefs(&self) -> impl Iterator<Item = LinedefId> {
        self.linedefs.iter().take(self.count.into()).map(|&linedef| LinedefId(linedef.into()))
    }
}

/// A direct-mapped cache, keyed by position and radius.
#[derive(Default)]
pub struct LinedefContactCache(Vec<LinedefContacts>);

impl LinedefContactCache {
    #[inline]
    pub fn get(&self, center: Vec2, radius: Fixed) -> Option<LinedefContacts> {
        let entry = self.0.get(compute_cache_index(center))?;
        let offset = entry.center - center;
        (offset.x.0 | offset.y.0 | (entry.radius - radius).0 == 0).then_some(*entry)
    }

    #[inline]
    pub fn insert(&mut self, center: Vec2, radius: Fixed, sector: SectorId, touched: &[LinedefId]) {
        if touched.len() <= MAX_LINEDEFS {
            if self.0.is_empty() {
                self.0.resize(CACHE_ENTRY_COUNT, LinedefContacts::default());
            }
            let entry = &mut self.0[compute_cache_index(center)];
            *entry =
                LinedefContacts { center, radius, sector, count: touched.len() as u16, linedefs: [0; _] };
            entry.linedefs.iter_mut().zip(touched).for_each(|(stored, linedef)| *stored = linedef.0 as u16);
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

#[inline]
fn compute_cache_index(Vec2 { x, y }: Vec2) -> usize {
    let key = u64::from(x.0 as u32) << 32 | u64::from(y.0 as u32);
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - CACHE_ENTRY_COUNT.ilog2())) as usize
}
