//! Binary angles, which represent a full turn as 2³².

use core::fmt;
use core::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::tables::ARCTANGENT;
use super::{Fixed, fine_cosine, fine_sine};

/// A direction, measured counterclockwise from east. A full turn is 2³², so arithmetic wraps modulo 360°.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[serde(transparent)]
#[doc(alias = "angle_t")]
pub struct Angle(pub u32);

impl Angle {
    /// 0°, which points east.
    pub const ZERO: Self = Self(0);
    /// 45°.
    pub const DEG_45: Self = Self(1 << 29);
    /// 90°.
    pub const DEG_90: Self = Self(1 << 30);
    /// 180°.
    pub const DEG_180: Self = Self(1 << 31);
    /// 270°.
    pub const DEG_270: Self = Self(3 << 30);

    /// Converts `degrees` to an angle. Values outside 0 to 360 wrap.
    pub fn from_degrees(degrees: f32) -> Self {
        Self((f64::from(degrees) / 360.0 * 4_294_967_296.0) as i64 as u32)
    }

    /// Converts the angle to degrees, from 0 to 360.
    pub fn to_degrees(self) -> f32 {
        self.0 as f32 * (360.0 / 4_294_967_296.0)
    }

    /// Returns `count` × 45°.
    #[inline]
    pub(crate) const fn from_eighths(count: i32) -> Self {
        Self((count as u32) << 29)
    }

    /// The index into the trigonometric tables, which divide a turn into 8,192 steps.
    #[inline]
    pub(crate) const fn fine_index(self) -> usize {
        (self.0 >> 19) as usize
    }

    /// Returns the sine, from a table with 8,192 steps per turn.
    #[inline]
    pub fn sin(self) -> Fixed {
        fine_sine(self.fine_index())
    }

    /// Returns the cosine, from a table with 8,192 steps per turn.
    #[inline]
    pub fn cos(self) -> Fixed {
        fine_cosine(self.fine_index())
    }

    /// Interpolates along the shorter arc from `self` (`fraction` 0) to `end` (`fraction` 1).
    pub fn lerp(self, end: Self, fraction: Fixed) -> Self {
        self + Self((Fixed((end - self).0 as i32) * fraction).0 as u32)
    }
}

/// Returns the angle whose tangent is `slope` / 2,048, clamped to 45°.
#[inline]
pub fn arctangent(slope: u32) -> Angle {
    Angle(ARCTANGENT[slope.min(2048) as usize])
}

impl fmt::Debug for Angle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}°", self.to_degrees())
    }
}

impl Add for Angle {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl Neg for Angle {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}

impl AddAssign for Angle {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Angle {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
