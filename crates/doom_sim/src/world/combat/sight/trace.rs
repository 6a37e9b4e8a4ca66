//! A line of sight, and how crossing a seg narrows its vertical range.

use core::ops::Range;

use crate::map::{Map, SectorId, Seg, find_distant_side};
use crate::math::{Bounds, Fixed, IndexVec, Ray, Vec2};
use crate::world::opening::Opening;
use crate::world::sector::Sector;

/// The side of a line that a point is on: front (0), back (1) or on the line (2). Sight checks compute it in
/// whole map units.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DivlineSide(u8);

impl DivlineSide {
    const ON: Self = Self(2);

    #[inline]
    #[doc(alias = "P_DivlineSide")]
    fn from_point(point: Vec2, ray: &Ray, is_wide: bool) -> Self {
        let (offset, delta) = ((point - ray.start) >> 16, ray.delta >> 16);
        let halves = [delta.y * offset.x.0, offset.y * delta.x.0];
        match ray.try_point_on_side(point, halves) {
            Some(side) if point.x != ray.start.y => Self(side as u8),
            _ => Self::from_borderline_point(point, ray, halves, is_wide),
        }
    }

    #[cold]
    fn from_borderline_point(point: Vec2, ray: &Ray, [left, right]: [Fixed; 2], is_wide: bool) -> Self {
        if is_wide && let Some(side) = find_distant_side(ray, point) {
            return Self(side as u8);
        }
        let Ray { start, delta } = *ray;
        let (on, behind) = match (delta.x.0, delta.y.0) {
            (0, dy) => (point.x == start.x, if point.x <= start.x { dy > 0 } else { dy < 0 }),
            // Vanilla compares x with y here, and demos depend on that bug.
            (dx, 0) => (point.x == start.y, (point.y <= start.y) == (dx < 0)),
            _ => (left == right, right > left),
        };
        if on { Self::ON } else { Self(behind.into()) }
    }

    /// Returns the side to traverse first. A point on the line counts as in front.
    #[inline]
    pub fn or_front(self) -> Self {
        Self(self.0 & 1)
    }

    #[inline]
    pub fn is_side(self, index: u32) -> bool {
        u32::from(self.0) == index
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 & 1)
    }
}

/// The effect of one seg on a line of sight.
#[derive(Clone, Copy)]
pub enum SegCrossing {
    Clear,
    Narrowed { from_below: bool, from_above: bool },
    Blocked,
}

/// A line of sight, with the vertical range of the target that is still visible.
#[derive(Clone, Copy)]
pub struct SightTrace<'a> {
    pub map: &'a Map,
    sectors: &'a IndexVec<SectorId, Sector>,
    pub ray: Ray,
    eye_z: Fixed,
    /// The lowest and highest visible heights at the target, relative to `eye_z`.
    low: Fixed,
    high: Fixed,
    /// Whether side tests must not overflow. See `BlockmapGrid::is_wide`.
    is_wide: bool,
    /// Whether a linedef outside the ray's bounding box is clear, even if the rounded side tests say otherwise.
    culls_linedefs: bool,
}

impl<'a> SightTrace<'a> {
    #[inline]
    pub fn new(
        map: &'a Map,
        sectors: &'a IndexVec<SectorId, Sector>,
        ray: Ray,
        eye_z: Fixed,
        target: Range<Fixed>,
        is_wide: bool,
        culls_linedefs: bool,
    ) -> Self {
        Self {
            map,
            sectors,
            ray,
            eye_z,
            low: target.start - eye_z,
            high: target.end - eye_z,
            is_wide,
            culls_linedefs,
        }
    }

    /// Returns the side of `ray` that `point` is on.
    #[inline]
    pub fn find_side(&self, point: Vec2, ray: &Ray) -> DivlineSide {
        DivlineSide::from_point(point, ray, self.is_wide)
    }

    #[inline]
    pub fn is_blocked(&self) -> bool {
        self.high <= self.low
    }

    /// Whether `bounds` and the ray's bounding box have no point in common.
    #[inline]
    fn is_outside_bounds(&self, bounds: &Bounds) -> bool {
        let Bounds { left, right, bottom, top } = Bounds::from_corners(self.ray.start, self.ray.end());
        bounds.left > right || bounds.right < left || bounds.bottom > top || bounds.top < bottom
    }

    /// Narrows the visible range by `seg`. The result does not depend on the order of the segs, or on
    /// repeats.
    #[inline(always)]
    #[doc(alias = "P_CrossSubsector")]
    pub fn cross_seg(&mut self, seg: &Seg) -> SegCrossing {
        let (trace, linedef) = (&self.ray, &self.map.linedefs[seg.linedef].ray);
        if self.find_side(linedef.start, trace) == self.find_side(linedef.end(), trace)
            || self.find_side(trace.start, linedef) == self.find_side(trace.end(), linedef)
            || self.culls_linedefs && self.is_outside_bounds(&self.map.linedefs[seg.linedef].bounds)
        {
            return SegCrossing::Clear;
        }
        let Some(back) = seg.back_sector else { return SegCrossing::Blocked };
        let (front, back) = (&self.sectors[seg.front_sector], &self.sectors[back]);
        let (floor_steps, ceiling_steps) =
            (front.floor_height != back.floor_height, front.ceiling_height != back.ceiling_height);
        if !floor_steps && !ceiling_steps {
            return SegCrossing::Clear;
        }
        let opening = Opening::from_sectors(front, back);
        if opening.bottom >= opening.top {
            return SegCrossing::Blocked;
        }
        let (fraction, low, high) = (trace.compute_intercept_fraction(linedef), self.low, self.high);
        if floor_steps {
            self.low = low.max((opening.bottom - self.eye_z) / fraction);
        }
        if ceiling_steps {
            self.high = high.min((opening.top - self.eye_z) / fraction);
        }
        SegCrossing::Narrowed { from_below: self.low != low, from_above: self.high != high }
    }
}
