//! The types that the sections of a save store.
//!
//! Postcard encodes fields and variants by position, so the order of each list here is the file format. Never
//! change a record that has been released: raise its section's version, keep the old record, and convert it to
//! the new one. `tests/saves` fails if a committed save stops loading.
//!
//! A length or a position is an `i32` in 16.16 fixed point. A reference to a mobj is a `u32`: 1 for the blank
//! mobj, then the live mobjs in thinker order, then the removed ones.

mod client;
mod mobj;
mod player;
mod progression;
mod sector;
mod setup;

pub use client::*;
pub use mobj::*;
pub use player::*;
pub use progression::*;
pub use sector::*;
pub use setup::*;

/// The reference to the blank mobj.
pub const BLANK_MOBJ: u32 = 1;
