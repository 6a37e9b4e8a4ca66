//! Drawsegs: the wall ranges that clip sprites or have a masked texture to sort among them.

use alloc::vec::Vec;
use core::ops::Range;

use super::{RowRangeOffset, WallSurface};
use crate::art::Translucency;
use crate::math::{Fixed, Ray, Side, Vec2};

/// Number of vertical zones in the spatial index of drawsegs.
const ZONE_COUNT: usize = 32;

#[doc(alias = "drawseg_t")]
pub(in crate::render) struct Drawseg {
    pub columns: Range<i32>,
    /// The scales at the far end and the near end.
    pub scales: [Fixed; 2],
    pub ray: Ray,
    /// The drawseg clips the bottom of sprites whose base is below this height.
    pub bottom_silhouette_height: Fixed,
    /// The drawseg clips the top of sprites whose top is above this height.
    pub top_silhouette_height: Fixed,
    /// The rows that are visible through the drawseg, or `None` if it is solid.
    pub opening: Option<RowRangeOffset>,
    /// Index into [`DrawsegList::masked_textures`], if the drawseg has a masked texture.
    pub masked_texture_index: Option<u32>,
}

impl Drawseg {
    /// Whether the drawseg is behind a sprite at `position` with `scale`.
    #[inline]
    pub fn is_behind(&self, position: Vec2, scale: Fixed) -> bool {
        let [far, near] = self.scales;
        near < scale || (far < scale && self.ray.point_on_partition_side(position) == Side::Front)
    }
}

#[derive(Default)]
pub(in crate::render) struct DrawsegList {
    drawsegs: Vec<Drawseg>,
    /// The middle textures of two-sided walls, each with its table if it is translucent.
    pub masked_textures: Vec<(WallSurface, Option<Translucency>)>,
    /// For each group of 64 drawsegs and each zone, a mask of the drawsegs that overlap the zone.
    zone_masks: Vec<[u64; ZONE_COUNT]>,
    zone_shift: u32,
}

impl DrawsegList {
    pub(super) fn clear(&mut self, width: i32) {
        self.drawsegs.clear();
        self.masked_textures.clear();
        self.zone_masks.clear();
        self.zone_shift = (width as u32).div_ceil(ZONE_COUNT as u32).next_power_of_two().ilog2();
    }

    #[inline]
    fn get_zones(&self, columns: &Range<i32>) -> Range<usize> {
        (columns.start >> self.zone_shift) as usize..((columns.end - 1) >> self.zone_shift) as usize + 1
    }

    #[inline]
    pub(super) fn push(&mut self, drawseg: Drawseg) {
        let (zones, count) = (self.get_zones(&drawseg.columns), self.drawsegs.len());
        self.zone_masks.resize(count / 64 + 1, [0; ZONE_COUNT]);
        self.zone_masks[count / 64][zones].iter_mut().for_each(|zone| *zone |= 1 << (count % 64));
        self.drawsegs.push(drawseg);
    }

    /// The number of groups of 64 drawsegs. Groups are numbered from near to far.
    pub fn group_count(&self) -> usize {
        self.zone_masks.len()
    }

    /// Returns a mask of the drawsegs in `group` that overlap the zones of `columns`.
    #[inline]
    pub fn find_candidates(&self, group: usize, columns: &Range<i32>) -> u64 {
        self.zone_masks[group][self.get_zones(columns)].iter().fold(0, |all, zone| all | zone)
    }

    /// Iterates from far to near over the drawsegs of `group` that `mask` selects, each with its bit.
    #[inline]
    pub fn iter_selected(&self, group: usize, mut mask: u64) -> impl Iterator<Item = (u64, &Drawseg)> {
        core::iter::from_fn(move || {
            let bit_index = mask.checked_ilog2()?;
            mask ^= 1 << bit_index;
            Some((1 << bit_index, &self.drawsegs[group * 64 + bit_index as usize]))
        })
    }

    /// Iterates over the drawsegs from far to near.
    pub fn iter(&self) -> impl Iterator<Item = &Drawseg> {
        self.drawsegs.iter().rev()
    }
}
