//! The game and video settings that are stored in `settings.ron`.

mod file;
mod original_config;

use doom_sim::Settings;
pub(crate) use file::PreferencesFile;
use serde::{Deserialize, Deserializer, Serialize, de};

/// A player's persistent settings, apart from the [`Bindings`](crate::Bindings).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    /// The settings that the in-game menus change.
    #[serde(deserialize_with = "CheckedSettings::deserialize")]
    pub game: Settings,
    /// The video settings.
    pub picture: VideoSettings,
}

impl Preferences {
    /// Copies only the fields that differ between `old` and `new`, which preserves edits that were made to
    /// the file while the game was running.
    pub(crate) fn merge_changes(&mut self, old: Settings, new: Settings) {
        macro_rules! merge_fields {
            ($($field:ident),*) => {
                Settings { $($field: if old.$field == new.$field { self.game.$field } else { new.$field }),* }
            };
        }
        self.game = merge_fields! {
            sound_volume, music_volume, mouse_sensitivity, messages, screen_size, low_detail, gamma, always_run
        };
    }
}

/// Deserializes [`Settings`] with range checks. The engine clamps out-of-range values, but in a file they are
/// reported as errors with a line number.
#[derive(Deserialize)]
#[serde(remote = "Settings", rename = "Settings", default = "Settings::default", deny_unknown_fields)]
struct CheckedSettings {
    #[serde(deserialize_with = "deserialize_in_range::<_, 0, 15>")]
    sound_volume: u8,
    #[serde(deserialize_with = "deserialize_in_range::<_, 0, 15>")]
    music_volume: u8,
    #[serde(deserialize_with = "deserialize_in_range::<_, 0, 9>")]
    mouse_sensitivity: u8,
    messages: bool,
    #[serde(deserialize_with = "deserialize_in_range::<_, 3, 11>")]
    screen_size: u8,
    low_detail: bool,
    #[serde(deserialize_with = "deserialize_in_range::<_, 0, 4>")]
    gamma: u8,
    always_run: bool,
}

fn deserialize_in_range<'de, D: Deserializer<'de>, const MIN: u8, const MAX: u8>(
    deserializer: D,
) -> Result<u8, D::Error> {
    let number = i64::deserialize(deserializer)?;
    let checked_number = u8::try_from(number).ok().filter(|number| (MIN..=MAX).contains(number));
    checked_number
        .ok_or_else(|| de::Error::custom(format_args!("{number} is outside the range {MIN} to {MAX}")))
}

/// The settings that control how frames are displayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Picture")]
pub struct VideoSettings {
    /// The resolution and aspect ratio of the frames in a window.
    pub style: PictureStyle,
    /// Whether the window is in full-screen mode.
    pub full_screen: bool,
    /// Whether [`PictureStyle::Sharp`] draws interpolated frames between tics.
    pub smooth: bool,
    /// Whether screen transitions use the melt wipe.
    pub melt: bool,
}

impl Default for VideoSettings {
    fn default() -> Self {
        Self { style: PictureStyle::Sharp, full_screen: false, smooth: true, melt: true }
    }
}

/// The resolution and aspect ratio of the frames in a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PictureStyle {
    /// The window's own resolution and aspect ratio.
    Sharp,
    /// 320×200 pixels at an aspect ratio of 4:3, and 35 frames per second.
    Classic,
}
