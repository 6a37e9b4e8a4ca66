//! The eight directions in which a monster walks.

use strum::VariantArray;

use crate::math::{Angle, Fixed, Vec2};

/// One of the eight directions in which a monster walks, counterclockwise from east.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
#[doc(alias = "dirtype_t", alias = "movedir")]
pub enum MoveDirection {
    East,
    NorthEast,
    North,
    NorthWest,
    West,
    SouthWest,
    South,
    SouthEast,
}

impl MoveDirection {
    #[inline]
    pub fn angle(self) -> Angle {
        Angle::from_eighths(self as i32)
    }

    pub fn opposite(self) -> Self {
        Self::VARIANTS[(self as usize + 4) % 8]
    }

    #[inline]
    pub fn compute_step(self, speed: i32) -> Vec2 {
        const STRAIGHT: i32 = Fixed::ONE.0;
        const DIAGONAL: i32 = 47_000;
        const X_COMPONENTS: [i32; 8] = [STRAIGHT, DIAGONAL, 0, -DIAGONAL, -STRAIGHT, -DIAGONAL, 0, DIAGONAL];
        let compute_component = |direction: usize| Fixed(X_COMPONENTS[direction % 8]) * speed;
        Vec2::new(compute_component(self as usize), compute_component(self as usize + 6))
    }
}
