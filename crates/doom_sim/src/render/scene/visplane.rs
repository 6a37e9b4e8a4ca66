//! Merges visible floor and ceiling fragments into visplanes, which have one row range in each column.
//!
//! A visplane is drawn in horizontal spans, and the original's texels depend on where each span starts.
//! Fragments are therefore merged and split exactly as in the original.

use alloc::vec::Vec;
use core::iter;
use core::num::NonZeroU32;
use core::ops::Range;

use super::sector_appearance::PlaneStyle;
use super::sky::Sky;
use super::{RowRangeBuffer, RowRangeOffset, intersect_ranges};
use crate::art::{AnimationClock, Art, FlatId};
use crate::math::Fixed;

const BUCKET_COUNT: usize = 256;

/// A visplane's position in drawing order, starting at 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct VisplaneId(NonZeroU32);

/// The properties that fragments must share to be merged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::render) enum VisplaneKey {
    Flat { height: Fixed, flat: FlatId, style: PlaneStyle },
    Sky(Sky),
}

#[derive(Clone)]
#[doc(alias = "visplane_t")]
pub(in crate::render) struct Visplane {
    pub key: VisplaneKey,
    /// The current animation frame of the key's flat.
    pub flat: FlatId,
    /// The columns that span all of its fragments.
    pub columns: Range<i32>,
    last_fragment: u32,
    next_in_bucket: Option<VisplaneId>,
}

/// The part of a visplane that one wall bounds. Where the columns of two fragments overlap, the earlier
/// fragment has no rows.
struct VisplaneFragment {
    columns: Range<i32>,
    rows: RowRangeOffset,
    previous: u32,
}

const NO_FRAGMENT: u32 = u32::MAX;

pub(in crate::render) struct VisplaneList {
    visplanes: Vec<Visplane>,
    fragments: Vec<VisplaneFragment>,
    /// Hash table of the first visplane with each key.
    buckets: [Option<VisplaneId>; BUCKET_COUNT],
}

impl Default for VisplaneList {
    fn default() -> Self {
        Self { visplanes: Vec::new(), fragments: Vec::new(), buckets: [None; BUCKET_COUNT] }
    }
}

impl VisplaneList {
    pub(super) fn clear(&mut self) {
        self.visplanes.clear();
        self.fragments.clear();
        self.buckets = [None; BUCKET_COUNT];
    }

    /// Iterates over the visplanes in drawing order.
    pub fn iter(&self) -> impl Iterator<Item = &Visplane> {
        self.visplanes.iter()
    }

    /// Iterates over the columns and row ranges of the fragments of `visplane`.
    #[inline]
    pub fn fragments(&self, visplane: &Visplane) -> impl Iterator<Item = (&Range<i32>, RowRangeOffset)> {
        let get = |index: u32| self.fragments.get(index as usize);
        iter::successors(get(visplane.last_fragment), move |fragment| get(fragment.previous))
            .map(|fragment| (&fragment.columns, fragment.rows))
    }

    #[inline]
    pub(super) fn get(&self, id: VisplaneId) -> &Visplane {
        &self.visplanes[id.0.get() as usize - 1]
    }

    /// Returns the first visplane with `key`, and creates it if there is none.
    #[inline(always)]
    #[doc(alias = "R_FindPlane")]
    pub(super) fn find_or_insert(
        &mut self,
        key: VisplaneKey,
        art: &Art,
        clock: AnimationClock,
    ) -> VisplaneId {
        let hash = match key {
            VisplaneKey::Flat { height, flat, style } => height.0 as u32 ^ flat.0 << 8 ^ style.light as u32,
            VisplaneKey::Sky(sky) => sky.texture.0,
        };
        let bucket = (hash.wrapping_mul(0x9e37_79b1) >> (32 - BUCKET_COUNT.ilog2())) as usize;
        let mut chain = iter::successors(self.buckets[bucket], |&id| self.get(id).next_in_bucket);
        chain.find(|&id| self.get(id).key == key).unwrap_or_else(|| {
            let flat = match key {
                VisplaneKey::Flat { flat, .. } => art.animated_flat(flat, clock),
                VisplaneKey::Sky(_) => art.sky_flat(),
            };
            let id = self.push_visplane(key, flat, self.buckets[bucket]);
            *self.buckets[bucket].insert(id)
        })
    }

    #[inline]
    fn push_visplane(
        &mut self,
        key: VisplaneKey,
        flat: FlatId,
        next_in_bucket: Option<VisplaneId>,
    ) -> VisplaneId {
        let id = VisplaneId(NonZeroU32::MIN.saturating_add(self.visplanes.len() as u32));
        let columns = Range { start: i32::MAX, end: 0 };
        self.visplanes.push(Visplane { key, flat, columns, last_fragment: NO_FRAGMENT, next_in_bucket });
        id
    }

    /// Returns `id` if that visplane has no rows in `columns`, or else a new visplane with the same key.
    #[inline]
    #[doc(alias = "R_CheckPlane")]
    pub(super) fn find_or_split(
        &mut self,
        id: VisplaneId,
        columns: &Range<i32>,
        row_ranges: &RowRangeBuffer,
    ) -> VisplaneId {
        let visplane = self.get(id);
        let is_occupied = |(fragment_columns, rows): (&Range<i32>, RowRangeOffset)| {
            let shared = intersect_ranges(fragment_columns, columns);
            !shared.is_empty() && row_ranges.get(rows, &shared).iter().any(|&packed_range| packed_range != 0)
        };
        if !intersect_ranges(&visplane.columns, columns).is_empty()
            && self.fragments(visplane).any(is_occupied)
        {
            self.push_visplane(visplane.key, visplane.flat, None)
        } else {
            id
        }
    }

    #[inline]
    pub(super) fn add_fragment(&mut self, id: VisplaneId, columns: Range<i32>, rows: RowRangeOffset) {
        let visplane = &mut self.visplanes[id.0.get() as usize - 1];
        visplane.columns = visplane.columns.start.min(columns.start)..visplane.columns.end.max(columns.end);
        let previous = core::mem::replace(&mut visplane.last_fragment, self.fragments.len() as u32);
        self.fragments.push(VisplaneFragment { columns, rows, previous });
    }
}
