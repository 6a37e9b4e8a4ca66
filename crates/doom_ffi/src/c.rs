//! The C library. `include/doom.h` is generated from it.

#![allow(unsafe_code, reason = "C passes raw pointers")]
#![expect(
    clippy::missing_safety_doc,
    reason = "every function has the same contract: each pointer is null, or valid as documented"
)]

mod arguments;
mod boundary;
mod content;
mod edits;
mod events;
mod game;
mod input;
mod interface;
mod level_queries;
mod output;
mod rules;
mod saves;
mod screen_queries;
mod state;

pub use boundary::doom_last_error;
pub use content::*;
pub use edits::*;
pub use events::*;
pub use game::*;
pub use input::*;
pub use interface::*;
pub use level_queries::*;
pub use output::*;
pub use rules::*;
pub use saves::*;
pub use screen_queries::*;
pub use state::*;
