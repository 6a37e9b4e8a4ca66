//! The parts of the heads-up display that a host can hide.

use serde::{Deserialize, Serialize};

/// The parts of the heads-up display that frames include. By default, all are drawn.
///
/// Hiding a part changes neither the simulation nor the events, so a host can draw its own replacement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[serde(default)]
pub struct HudVisibility {
    /// The status bar. Without it, the 3D view fills the frame, whatever the screen size setting is.
    pub status_bar: bool,
    /// The player's weapon and its muzzle flash.
    pub weapon: bool,
    /// The message at the top of the frame, including that of [`Doom::show_message`](crate::Doom::show_message).
    pub messages: bool,
}

impl HudVisibility {
    /// Draws every part.
    pub const ALL: Self = Self { status_bar: true, weapon: true, messages: true };
    /// Draws only the 3D view.
    pub const NONE: Self = Self { status_bar: false, weapon: false, messages: false };
}

impl Default for HudVisibility {
    fn default() -> Self {
        Self::ALL
    }
}
