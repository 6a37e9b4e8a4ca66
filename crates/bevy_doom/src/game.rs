//! The component that makes an entity a game, and the event that restarts it.

use std::sync::Arc;

use bevy::prelude::*;
use doom_sim::{Content, GameVersion, LevelId, Options, Start};

use crate::{DoomClock, DoomFile, DoomScreen, DoomState, DoomTimings};

/// Makes an entity a game of DOOM. The default finds an installed IWAD (the game's main data file) and plays
/// its title loop.
///
/// Insert a new value to restart with other files or options. Despawning the entity ends the game and frees the
/// data that no other game uses.
#[derive(Component, Clone, Debug, Default, Reflect)]
#[component(immutable)]
#[reflect(Component, Default)]
#[require(DoomState, DoomClock, DoomScreen, DoomTimings)]
pub struct DoomGame {
    /// WADs, DeHackEd patches and zips. Later files override earlier ones. If none is an IWAD, an installed
    /// IWAD that matches their map names is used. Games with the same files share the decoded data.
    pub files: Vec<Handle<DoomFile>>,
    /// The original executable to emulate. `None` selects the one that shipped with the IWAD.
    #[reflect(ignore)]
    pub version: Option<GameVersion>,
    /// Content that the app has already loaded. If it is set, `files` and `version` are ignored.
    #[reflect(ignore)]
    pub content: Option<Arc<Content>>,
    /// The starting level, skill, player count and other options.
    #[reflect(ignore)]
    pub options: Options,
}

impl DoomGame {
    /// Creates a game that loads the given [`files`](Self::files).
    pub fn new(files: impl IntoIterator<Item = Handle<DoomFile>>) -> Self {
        Self { files: files.into_iter().collect(), ..default() }
    }

    /// Creates a game that uses the given [`content`](Self::content).
    pub fn from_content(content: Arc<Content>) -> Self {
        Self { content: Some(content), ..default() }
    }

    /// Replaces all [`options`](Self::options).
    pub fn with_options(self, options: Options) -> Self {
        Self { options, ..self }
    }

    /// Starts on `level` instead of the title screen.
    pub fn starting_at(mut self, level: LevelId) -> Self {
        self.options.start = Start::Level(level);
        self
    }

    /// Starts by playing the demo in `lump`, such as `"DEMO1"`. The title loop follows it.
    pub fn playing_demo(mut self, lump: impl Into<String>) -> Self {
        self.options.start = Start::DemoLump(lump.into());
        self
    }
}

/// Trigger this event to restart a game from its [`DoomGame`].
#[derive(EntityEvent, Clone, Debug, PartialEq, Eq, Reflect)]
pub struct RestartGame {
    /// The game's entity.
    pub entity: Entity,
}
