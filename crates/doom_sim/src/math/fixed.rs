//! 16.16 fixed-point numbers.

use core::fmt;
use core::ops::{Add, AddAssign, Div, Mul, Neg, Shl, Shr, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// A 16.16 fixed-point number, usually in map units. The field is the value multiplied by 65,536. Addition,
/// subtraction and multiplication wrap on overflow.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[serde(transparent)]
#[doc(alias = "fixed_t")]
pub struct Fixed(pub i32);

impl Fixed {
    /// Zero.
    pub const ZERO: Self = Self(0);
    /// One map unit.
    pub const ONE: Self = Self(1 << 16);
    /// The minimum value, -32,768.
    pub const MIN: Self = Self(i32::MIN);
    /// The maximum value, 32,768 - 1/65,536.
    pub const MAX: Self = Self(i32::MAX);

    /// Converts an integer. Values of `units` outside -32,768 to 32,767 wrap.
    #[inline]
    pub const fn from_int(units: i32) -> Self {
        Self(units << 16)
    }

    /// Returns the largest integer that is not greater than the value.
    #[inline]
    pub const fn floor(self) -> i32 {
        self.0 >> 16
    }

    /// Returns the absolute value. [`Fixed::MIN`] is returned unchanged.
    #[inline]
    pub const fn abs(self) -> Self {
        Self(self.0.wrapping_abs())
    }

    /// Converts `units`, rounding toward zero and saturating at [`Fixed::MIN`] and [`Fixed::MAX`].
    pub fn from_f32(units: f32) -> Self {
        Self((units * 65536.0) as i32)
    }

    /// Converts the value to floating point.
    pub fn to_f32(self) -> f32 {
        self.0 as f32 / 65536.0
    }

    /// Interpolates linearly from `self` (`fraction` 0) to `end` (`fraction` 1).
    #[inline]
    pub fn lerp(self, end: Self, fraction: Self) -> Self {
        self + (end - self) * fraction
    }
}

impl fmt::Debug for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f32().fmt(f)
    }
}

impl Mul for Fixed {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self(((i64::from(self.0) * i64::from(other.0)) >> 16) as i32)
    }
}

/// Saturates when the quotient's magnitude would be about 16,384 or more, which includes division by zero.
impl Div for Fixed {
    type Output = Self;

    #[inline]
    fn div(self, divisor: Self) -> Self {
        if self.abs() >> 14 >= divisor.abs() || divisor == Self::ZERO {
            if (self.0 ^ divisor.0) < 0 { Self::MIN } else { Self::MAX }
        } else {
            Self(((i64::from(self.0) << 16) / i64::from(divisor.0)) as i32)
        }
    }
}

macro_rules! operators {
    ($($trait:ident<$other:ty>::$method:ident = |$a:ident, $b:ident| $raw:expr;)*) => {$(
        impl $trait<$other> for Fixed {
            type Output = Self;

            #[inline]
            fn $method(self, $b: $other) -> Self {
                let $a = self.0;
                Self($raw)
            }
        }
    )*};
}

operators! {
    Add<Fixed>::add = |a, b| a.wrapping_add(b.0);
    Sub<Fixed>::sub = |a, b| a.wrapping_sub(b.0);
    Mul<i32>::mul = |a, b| a.wrapping_mul(b);
    Div<i32>::div = |a, b| if b == 0 { 0 } else { a.wrapping_div(b) };
    Shl<u32>::shl = |a, b| a << b;
    Shr<u32>::shr = |a, b| a >> b;
}

impl Neg for Fixed {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}

impl AddAssign for Fixed {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Fixed {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn multiplication_rounds_down_and_division_rounds_toward_zero() {
        assert_eq!(Fixed(-1) * Fixed(1), Fixed(-1));
        assert_eq!(Fixed::from_int(-1) / Fixed::from_int(3), Fixed(-21845));
    }

    #[test]
    fn division_saturates_with_sign_of_quotient() {
        assert_eq!(Fixed::from_int(20_000) / Fixed::ONE, Fixed::MAX);
        assert_eq!(Fixed::from_int(-1) / Fixed::ZERO, Fixed::MIN);
        assert_eq!(Fixed::MIN / Fixed::ZERO, Fixed::MIN);
    }
}
