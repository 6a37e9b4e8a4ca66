//! Fixed-point numbers, angles, geometry and typed indices. Arithmetic that wraps in the original also wraps
//! here, including in debug builds.

mod angle;
mod fixed;
mod game_random;
mod geometry;
mod index_vec;
mod random;
mod tables;

pub use angle::Angle;
pub(crate) use angle::arctangent;
pub use fixed::Fixed;
pub(crate) use game_random::{GameRandom, RandomClass, RandomStreams};
pub(crate) use geometry::{Bounds, Ray, Side};
pub use geometry::{Vec2, Vec3};
pub(crate) use index_vec::{IndexVec, index_type};
pub(crate) use random::Random;
pub(crate) use tables::{fine_cosine, fine_sine, fine_tangent};

/// A duration in tics. A tic is one simulation step, and a second has [`TICS_PER_SECOND`] of them.
pub type Tics = i32;

/// The number of simulation steps in one second.
pub const TICS_PER_SECOND: Tics = 35;

/// The duration of one tic, rounded down to a whole nanosecond.
pub const TIC: core::time::Duration =
    core::time::Duration::from_nanos(1_000_000_000 / TICS_PER_SECOND as u64);
