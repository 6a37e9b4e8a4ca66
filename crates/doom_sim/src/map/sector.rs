//! Sectors: the regions of a map that have one floor and one ceiling.

use alloc::vec::Vec;

use super::LinedefId;
use crate::art::FlatId;
use crate::math::{Bounds, Fixed, Vec2};

/// A sector's properties at the start of the level.
#[derive(Clone, Debug)]
#[doc(alias = "sector_t")]
pub struct SectorDef {
    pub floor_height: Fixed,
    pub ceiling_height: Fixed,
    pub floor_flat: FlatId,
    pub ceiling_flat: FlatId,
    pub light_level: i16,
    pub special: i16,
    pub tag: i16,
    /// The linedefs that border this sector, in index order and without duplicates.
    pub linedefs: Vec<LinedefId>,
    /// The bounding box of its linedefs, computed as in the original: a vertex that lowers the minimum of an
    /// axis cannot also raise the maximum.
    pub bounds: Bounds,
    pub(super) center: Vec2,
}

impl SectorDef {
    /// The center of `bounds`, which is the origin of the sector's sounds.
    pub fn center(&self) -> Vec2 {
        self.center
    }

    /// Sets the center from `bounds`. Unless `is_wide`, it overflows beyond 16,384 units, as in the original.
    pub(super) fn compute_center(&mut self, is_wide: bool) {
        let Bounds { left, right, bottom, top } = self.bounds;
        let average =
            |low: Fixed, high: Fixed| if is_wide { Fixed(low.0.midpoint(high.0)) } else { (low + high) / 2 };
        self.center = Vec2::new(average(left, right), average(bottom, top));
    }
}
