//! Vectors, bounding boxes and directed lines, with the same rounding as the original.

use core::ops::{Add, AddAssign, Mul, Shr, Sub};

use serde::{Deserialize, Serialize};

use super::{Angle, Fixed, arctangent};

/// A 2D point or displacement, in map units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub struct Vec2 {
    /// Increases to the east.
    pub x: Fixed,
    /// Increases to the north.
    pub y: Fixed,
}

/// A 3D point or displacement, in map units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub struct Vec3 {
    /// Increases to the east.
    pub x: Fixed,
    /// Increases to the north.
    pub y: Fixed,
    /// Increases upward.
    pub z: Fixed,
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = Self::from_ints(0, 0);

    /// Creates a vector from its components.
    #[inline]
    pub const fn new(x: Fixed, y: Fixed) -> Self {
        Self { x, y }
    }

    /// Creates a vector from integer map units.
    #[inline]
    pub const fn from_ints(x: i32, y: i32) -> Self {
        Self::new(Fixed::from_int(x), Fixed::from_int(y))
    }

    /// Extends the vector to 3D with the height `z`.
    #[inline]
    pub const fn with_z(self, z: Fixed) -> Vec3 {
        Vec3 { x: self.x, y: self.y, z }
    }

    /// Approximates the length as the simulation does: the larger absolute component plus half the smaller.
    #[inline]
    #[doc(alias = "P_AproxDistance")]
    pub fn approximate_length(self) -> Fixed {
        let (x, y) = (self.x.abs(), self.y.abs());
        x + y - (x.min(y) >> 1)
    }

    /// Returns the direction of the vector, or [`Angle::ZERO`] for the zero vector.
    #[inline]
    #[doc(alias = "R_PointToAngle2")]
    pub fn to_angle(self) -> Angle {
        /// For each octant, the angle of its reference axis, and whether the arctangent is subtracted from
        /// it. Three axis angles are too small by 1, as in the original.
        const OCTANTS: [(u32, bool); 8] = [
            (0x3fff_ffff, true),
            (0x0000_0000, false),
            (0xc000_0000, false),
            (0x0000_0000, true),
            (0x4000_0000, false),
            (0x7fff_ffff, true),
            (0xbfff_ffff, true),
            (0x8000_0000, false),
        ];
        if self == Self::ZERO {
            return Angle::ZERO;
        }
        let (x, y) = (self.x.abs(), self.y.abs());
        let (rise, run) = (x.min(y).0 as u32, x.max(y).0 as u32);
        let octant_angle = arctangent(if run < 512 { 2048 } else { (rise << 3) / (run >> 8) });
        let octant = usize::from(self.x.0 < 0) * 4 + usize::from(self.y.0 < 0) * 2 + usize::from(x > y);
        let (axis, is_subtracted) = OCTANTS[octant];
        Angle(axis) + if is_subtracted { -octant_angle } else { octant_angle }
    }
}

impl Angle {
    /// Returns the vector that points in this direction and is `length` long.
    #[inline]
    pub fn to_vector(self, length: Fixed) -> Vec2 {
        Vec2::new(length * self.cos(), length * self.sin())
    }
}

impl Vec3 {
    /// Returns the `x` and `y` components.
    #[inline]
    pub const fn xy(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }
}

impl Add for Vec2 {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vec2 {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec2 {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<Fixed> for Vec2 {
    type Output = Self;

    #[inline]
    fn mul(self, scale: Fixed) -> Self {
        Self::new(self.x * scale, self.y * scale)
    }
}

impl Shr<u32> for Vec2 {
    type Output = Self;

    #[inline]
    fn shr(self, bits: u32) -> Self {
        Self::new(self.x >> bits, self.y >> bits)
    }
}

/// An axis-aligned bounding box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub left: Fixed,
    pub right: Fixed,
    pub bottom: Fixed,
    pub top: Fixed,
}

impl Bounds {
    /// Returns the square whose edges are `radius` away from `center`.
    #[inline]
    pub fn from_center(center: Vec2, radius: Fixed) -> Self {
        let Vec2 { x, y } = center;
        Self { left: x, right: x, bottom: y, top: y }.expanded_by(radius)
    }

    /// Returns the box with each edge moved outward by `margin`.
    #[inline]
    pub fn expanded_by(self, margin: Fixed) -> Self {
        let Self { left, right, bottom, top } = self;
        Self { left: left - margin, right: right + margin, bottom: bottom - margin, top: top + margin }
    }

    /// Returns the box whose opposite corners are `a` and `b`.
    pub fn from_corners(a: Vec2, b: Vec2) -> Self {
        Self { left: a.x.min(b.x), right: a.x.max(b.x), bottom: a.y.min(b.y), top: a.y.max(b.y) }
    }
}

/// A side of a directed line. The front is on its right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Front,
    Back,
}

impl Side {
    #[inline]
    pub fn from_is_back(is_back: bool) -> Self {
        if is_back { Self::Back } else { Self::Front }
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self::from_is_back(self == Self::Front)
    }
}

/// A directed line from `start` to `start + delta`.
///
/// The original has several point-on-side tests that round differently. Demo playback depends on each caller
/// using the same test as the original.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(alias = "divline_t")]
pub struct Ray {
    pub start: Vec2,
    pub delta: Vec2,
}

impl Ray {
    #[inline]
    pub fn from_points(start: Vec2, end: Vec2) -> Self {
        Self { start, delta: end - start }
    }

    #[inline]
    pub fn end(&self) -> Vec2 {
        self.start + self.delta
    }

    /// Returns `start + delta * fraction`.
    #[inline]
    pub fn point_at(&self, fraction: Fixed) -> Vec2 {
        self.start + self.delta * fraction
    }

    /// Returns the side that `point` is on, with the rounding used for linedefs.
    #[inline]
    #[doc(alias = "P_PointOnLineSide")]
    pub fn point_on_linedef_side(&self, point: Vec2) -> Side {
        let cross_terms = self.compute_cross_terms(point);
        self.try_point_on_side(point, cross_terms)
            .unwrap_or_else(|| self.find_ambiguous_side(point, cross_terms, false))
    }

    /// Returns the side that `point` is on, with the rounding used for BSP partition lines and segs.
    #[inline]
    #[doc(alias = "R_PointOnSide", alias = "R_PointOnSegSide")]
    pub fn point_on_partition_side(&self, point: Vec2) -> Side {
        let cross_terms = self.compute_cross_terms(point);
        self.try_point_on_side(point, cross_terms)
            .unwrap_or_else(|| self.find_ambiguous_side(point, cross_terms, true))
    }

    /// Returns the side that `point` is on, with the rounding used for traces, which may be shorter than one
    /// map unit.
    #[inline]
    #[doc(alias = "P_PointOnDivlineSide")]
    pub fn point_on_trace_side(&self, point: Vec2) -> Side {
        let (offset, delta) = ((point - self.start) >> 8, self.delta >> 8);
        let cross_terms = [delta.y * offset.x, offset.y * delta.x];
        self.try_point_on_side(point, cross_terms)
            .unwrap_or_else(|| self.find_ambiguous_side(point, cross_terms, true))
    }

    /// Returns the fraction of `self.delta` at which `other` intersects this ray, or zero if they are
    /// parallel.
    #[inline]
    #[doc(alias = "P_InterceptVector")]
    pub fn compute_intercept_fraction(&self, other: &Self) -> Fixed {
        let denominator = (other.delta.y >> 8) * self.delta.x - (other.delta.x >> 8) * self.delta.y;
        if denominator == Fixed::ZERO {
            return Fixed::ZERO;
        }
        let (dx, dy) = (other.start.x - self.start.x, self.start.y - other.start.y);
        ((dx >> 8) * other.delta.y + (dy >> 8) * other.delta.x) / denominator
    }

    /// Returns the side that `point` is on, given the two rounded terms of the cross product. If the terms
    /// differ and `point - start` does not overflow, all of the original's special cases give this result, so
    /// no branch on the direction is needed. Otherwise returns `None`.
    #[inline]
    pub fn try_point_on_side(&self, point: Vec2, [left, right]: [Fixed; 2]) -> Option<Side> {
        point.x.0.checked_sub(self.start.x.0)?;
        point.y.0.checked_sub(self.start.y.0)?;
        (left != right).then_some(Side::from_is_back(right > left))
    }

    /// Applies the original's special cases: axis-aligned lines and, if `compares_signs`, cross product terms
    /// whose signs differ before rounding.
    #[cold]
    fn find_ambiguous_side(&self, point: Vec2, [left, right]: [Fixed; 2], compares_signs: bool) -> Side {
        let (Vec2 { x: Fixed(dx), y: Fixed(dy) }, offset) = (self.delta, point - self.start);
        let (left_sign, right_sign) = (dy ^ offset.x.0, dx ^ offset.y.0);
        Side::from_is_back(match (dx, dy) {
            (0, _) if point.x <= self.start.x => dy > 0,
            (0, _) => dy < 0,
            (_, 0) => (point.y <= self.start.y) == (dx < 0),
            _ if compares_signs && (left_sign ^ right_sign) < 0 => left_sign < 0,
            _ => right >= left,
        })
    }

    #[inline]
    fn compute_cross_terms(&self, point: Vec2) -> [Fixed; 2] {
        let (offset, delta) = (point - self.start, self.delta >> 16);
        [delta.y * offset.x, offset.y * delta.x]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fast_side_tests_match_the_special_cases() {
        let values = [i32::MIN, -5 << 16, -0x8000, -1, 0, 1, 0xffff, 1 << 16, 300 << 16, i32::MAX].map(Fixed);
        let points = || values.into_iter().flat_map(|x| values.map(|y| Vec2::new(x, y)));
        for ray in points().flat_map(|start| points().map(move |delta| Ray { start, delta })) {
            for point in points() {
                let cross_terms = ray.compute_cross_terms(point);
                assert_eq!(
                    ray.point_on_linedef_side(point),
                    ray.find_ambiguous_side(point, cross_terms, false),
                    "{ray:?} {point:?}"
                );
                assert_eq!(
                    ray.point_on_partition_side(point),
                    ray.find_ambiguous_side(point, cross_terms, true),
                    "{ray:?} {point:?}"
                );
            }
        }
    }
}
