//! The settings that a player can change in the menus.

use serde::{Deserialize, Serialize};

use crate::art::GAMMA_LEVELS;

/// The settings that a player can change in the menus. A value that is out of range is clamped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The volume of sound effects, from 0 to 15.
    pub sound_volume: u8,
    /// The volume of the music, from 0 to 15.
    pub music_volume: u8,
    /// The mouse sensitivity, from 0 to 9.
    pub mouse_sensitivity: u8,
    /// Whether messages, such as those of pickups, are shown at the top of the frame.
    pub messages: bool,
    /// The size of the 3D view, from 3 to 11. At 10 it has the full width and a status bar, and at 11 it fills
    /// the frame.
    pub screen_size: u8,
    /// Whether the pixels of the 3D view are twice as wide.
    pub low_detail: bool,
    /// The gamma correction level, from 0 (none) to 4 (brightest).
    pub gamma: u8,
    /// Whether players run unless they hold the run key.
    pub always_run: bool,
}

impl Settings {
    pub(crate) const MAX_VOLUME: u8 = 15;
    pub(crate) const MAX_SENSITIVITY: u8 = 9;
    pub(crate) const MIN_SCREEN_SIZE: u8 = 3;
    pub(crate) const MAX_SCREEN_SIZE: u8 = 11;

    pub(crate) fn clamp_values(self) -> Self {
        Self {
            sound_volume: self.sound_volume.min(Self::MAX_VOLUME),
            music_volume: self.music_volume.min(Self::MAX_VOLUME),
            mouse_sensitivity: self.mouse_sensitivity.min(Self::MAX_SENSITIVITY),
            screen_size: self.screen_size.clamp(Self::MIN_SCREEN_SIZE, Self::MAX_SCREEN_SIZE),
            gamma: self.gamma.min(GAMMA_LEVELS as u8 - 1),
            ..self
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound_volume: 8,
            music_volume: 8,
            mouse_sensitivity: 5,
            messages: true,
            screen_size: 10,
            low_detail: false,
            gamma: 0,
            always_run: false,
        }
    }
}
