//! The automap's shapes for players and mobjs. Each faces east.

use crate::math::Fixed;

/// A list of polylines.
pub type Shape = &'static [&'static [(i32, i32)]];

/// Half the arrow's length, which is slightly more than a player's radius.
const R: i32 = Fixed::from_int(16).0 * 8 / 7;
const TAIL: i32 = R / 8 - R;
const FIN: i32 = 3 * R / 8 - R;

/// Builds an arrow whose head and two tail fins extend `$spread` to each side of the shaft.
macro_rules! arrow {
    ($spread:expr $(, $extra:expr)*) => {
        &[
            &[(TAIL, 0), (R, 0), (R - R / 2, $spread)],
            &[(R, 0), (R - R / 2, -$spread)],
            &[(TAIL, 0), (-R - R / 8, $spread)],
            &[(TAIL, 0), (-R - R / 8, -$spread)],
            &[(FIN, 0), (TAIL, $spread)],
            &[(FIN, 0), (TAIL, -$spread)],
            $($extra,)*
        ]
    };
}

pub const ARROW: Shape = arrow!(R / 4);

/// The arrow that is drawn while `iddt` is active, with the letters "ddt".
pub const CHEAT_ARROW: Shape = arrow!(
    R / 6,
    &[(-R / 2, 0), (-R / 2, -R / 6), (R / 6 - R / 2, -R / 6), (R / 6 - R / 2, R / 4)],
    &[(-R / 6, 0), (-R / 6, -R / 6), (0, -R / 6), (0, R / 4)],
    &[(R / 6, R / 4), (R / 6, -R / 7), (R / 6 + R / 32, -R / 7 - R / 32), (R / 6 + R / 10, -R / 7)]
);

const TRIANGLE_LENGTH: i32 = Fixed::from_int(16).0;
/// 0.7 times [`TRIANGLE_LENGTH`].
const TRIANGLE_HALF_WIDTH: i32 = 16 * 45_875;

pub const TRIANGLE: Shape = &[&[
    (-TRIANGLE_LENGTH / 2, -TRIANGLE_HALF_WIDTH),
    (TRIANGLE_LENGTH, 0),
    (-TRIANGLE_LENGTH / 2, TRIANGLE_HALF_WIDTH),
    (-TRIANGLE_LENGTH / 2, -TRIANGLE_HALF_WIDTH),
]];
