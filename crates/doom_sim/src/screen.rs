//! The kinds of screen that a game shows.

use serde::{Deserialize, Serialize};

/// The kind of screen that a game is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[doc(alias = "gamestate_t")]
pub enum Screen {
    /// A full-screen page of the title loop. While the loop plays a demo, the screen is [`Self::Level`].
    Title,
    /// A level.
    Level,
    /// The scores between levels.
    Intermission,
    /// A text screen, an episode's ending or the cast call.
    Finale,
    /// The error message of a level that failed to load.
    Fault,
}
