//! The features that a host allows its player to use.

use serde::{Deserialize, Serialize};

/// The features that a game's keys, mouse buttons and actions can reach. By default, all are allowed.
///
/// They do not restrict the host, which can still call [`Doom::save`](crate::Doom::save), queue a cheat, or send
/// a ticcmd with the pause button.
///
/// ```
/// # use doom_sim::Permissions;
/// let arcade = Permissions { automap: true, ..Permissions::NONE };
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[serde(default)]
pub struct Permissions {
    /// The main menu, and the keys for its help, options and End Game: F1, F4, F5, F7, F8, F11, `-` and `=`.
    ///
    /// Without it, input in the title loop reports [`TitleInputReceived`](crate::event::TitleInputReceived).
    pub menu: bool,
    /// The Save Game and Load Game items, and the keys F2, F3, F6 and F9. The keys do not require `menu`.
    pub save_and_load: bool,
    /// The Quit Game item, and the key F10. The key does not require `menu`.
    pub quit: bool,
    /// Typed cheat codes.
    pub cheats: bool,
    /// Pausing with the pause key. The key can always resume a game that is paused.
    pub pause: bool,
    /// The automap.
    pub automap: bool,
}

impl Permissions {
    /// Allows every feature.
    pub const ALL: Self =
        Self { menu: true, save_and_load: true, quit: true, cheats: true, pause: true, automap: true };
    /// Allows only playing.
    pub const NONE: Self =
        Self { menu: false, save_and_load: false, quit: false, cheats: false, pause: false, automap: false };
}

impl Default for Permissions {
    fn default() -> Self {
        Self::ALL
    }
}
