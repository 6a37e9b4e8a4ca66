//! What the game knows about a level besides its map: its name, sky, music, par time, boss actions and exits.
//!
//! `built_in` has the original executables' values, `add_on` those of the add-ons that need a port's support, and
//! `umapinfo` parses the lumps that override both. `table` combines them.

mod add_on;
mod built_in;
mod entry;
mod table;
mod types;
mod umapinfo;

pub use add_on::is_chex_quest;
pub use built_in::BaseGame;
pub use table::MapInfoTable;
pub use types::{Ending, Episode, LevelExit, MapInfo, Story};
