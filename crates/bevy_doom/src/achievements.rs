//! Achievements and statistics that persist between runs of the app.
//!
//! ```
//! use bevy::prelude::*;
//! use bevy_doom::achievements::{AchievementUnlocked, AchievementsPlugin};
//! use bevy_doom::prelude::*;
//!
//! fn add_doom(app: &mut App) {
//!     app.add_plugins((DoomPlugin::default(), AchievementsPlugin::named("my_game")))
//!         .add_observer(|unlocked: On<AchievementUnlocked>| info!("{}", unlocked.achievement.name));
//! }
//! ```
//!
//! Nothing is counted in a demo, or in a game that has been cheated in. The app's edits are not cheats, unless
//! it also queues `HostCommand::MarkCheated`. An action that is repeated after a rewind counts once.
//!
//! This module uses only the crate's public API: [`DoomEvent`] and the engine's
//! status.

mod board;
mod deduplicator;
mod goal;
mod list;
mod profile;
mod request;
mod statistic_event;
mod statistics;
mod storage;
mod theme;
mod toast;
mod tracker;
mod updater;

use std::path::PathBuf;

use bevy::asset::AssetPath;
use bevy::prelude::*;
pub use board::AchievementBoard;
use doom_host::UserDirectories;
use doom_sim::PlayerId;
pub use goal::{Condition, Goal, Percent};
pub use list::{Achievement, Achievements};
pub use profile::{Profile, Progress};
pub use request::{IncrementCounter, UnlockAchievement};
pub use statistic_event::Feat;
pub use statistics::{LevelKey, LevelStatistics, Statistics, Tally, WeaponTally};

#[cfg(doc)]
use crate::DoomEvent;

/// Updates the [`Profile`] from the events of every game, and unlocks [`Achievements`].
#[derive(Clone, Debug)]
pub struct AchievementsPlugin {
    location: StorageLocation,
    list_path: Option<AssetPath<'static>>,
    shows_toasts: bool,
}

/// Where the profile is stored.
#[derive(Clone, Debug)]
enum StorageLocation {
    Memory,
    File(PathBuf),
    /// A file with this stem in the user's data directory.
    Named(String),
}

impl AchievementsPlugin {
    /// Stores the profile in `profiles/NAME.ron` in the user's [data directory](UserDirectories). Pass your app's name.
    pub fn named(name: impl Into<String>) -> Self {
        Self { location: StorageLocation::Named(name.into()), ..Self::in_memory() }
    }

    /// Stores the profile in the file at `path`.
    pub fn in_file(path: impl Into<PathBuf>) -> Self {
        Self { location: StorageLocation::File(path.into()), ..Self::in_memory() }
    }

    /// Writes no file. The app may serialize or replace the [`Profile`] resource itself.
    pub fn in_memory() -> Self {
        Self { location: StorageLocation::Memory, list_path: None, shows_toasts: true }
    }

    /// Loads the achievements from the RON asset at `path`, instead of using the [standard
    /// list](Achievements::standard).
    pub fn with_list(self, path: impl Into<AssetPath<'static>>) -> Self {
        Self { list_path: Some(path.into()), ..self }
    }

    /// Disables the built-in notifications, for an app that presents [`AchievementUnlocked`] itself.
    pub fn without_toasts(self) -> Self {
        Self { shows_toasts: false, ..self }
    }
}

impl Plugin for AchievementsPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<AchievementUnlocked>()
            .add_message::<AchievementsFailed>()
            .init_resource::<Profile>()
            .register_type::<(Profile, Achievements, AchievementBoard, Earner)>()
            .register_type::<(AchievementUnlocked, AchievementsFailed)>()
            .add_plugins((
                list::ListPlugin(self.list_path.clone()),
                tracker::plugin,
                request::plugin,
                board::plugin,
            ));
        let file = match &self.location {
            StorageLocation::Memory => None,
            StorageLocation::File(path) => Some(Ok(path.clone())),
            StorageLocation::Named(name) => {
                let home = UserDirectories::from_environment().ok_or(doom_host::Error::NoHomeDirectory);
                Some(home.map(|home| home.data.join("profiles").join(format!("{name}.ron"))))
            }
        };
        if let Some(file) = file {
            storage::open_profile(app, file);
        }
        if self.shows_toasts {
            app.add_plugins(toast::plugin);
        }
    }
}

/// Selects the player whose actions are counted in a game. Without this component, player one is credited.
/// `Earner(None)` credits nobody, which suits a game played by a bot.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
pub struct Earner(pub Option<PlayerId>);

/// Sent when an achievement is unlocked, once per achievement and profile.
#[derive(EntityEvent, Message, Clone, Debug, PartialEq, Reflect)]
#[non_exhaustive]
pub struct AchievementUnlocked {
    /// The game in which the achievement was unlocked, or the `entity` of the app's request.
    pub entity: Entity,
    /// The unlocked achievement.
    pub achievement: Achievement,
}

/// Sent when the achievement list cannot be read, or the profile cannot be read or written. The error is also
/// logged.
#[derive(Event, Message, Clone, Debug, PartialEq, Eq, Reflect)]
#[non_exhaustive]
pub struct AchievementsFailed {
    /// The error message, with the file's path and, for a syntax error, the line number.
    pub reason: String,
}

fn report_failure(commands: &mut Commands, reason: String) {
    error!("{reason}");
    let failure = AchievementsFailed { reason };
    commands.trigger(failure.clone());
    commands.write_message(failure);
}
