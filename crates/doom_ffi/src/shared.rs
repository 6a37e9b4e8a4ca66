//! The ABI that the C library and the WebAssembly modules share: numbers, records, events and launch flags.
//!
//! This is the only definition. `include/doom.h` and `web/src/protocol.ts` are generated from it.

mod action;
pub mod constants;
pub(crate) mod encoding;
mod event_encoder;
pub(crate) mod launch_flags;
mod record;
mod tag;

pub use action::Action;
pub(crate) use event_encoder::{EncodedEvent, EventEncoder, Payload};
pub use launch_flags::LaunchFlag;
pub(crate) use record::ObjectRecords;
pub use record::{Object, Player, Settings, Status, StatusFlag};
pub use tag::Tag;
