//! The options that a game starts with, most of which the original takes on its command line.

use alloc::string::String;
use alloc::sync::Arc;

use crate::Settings;
use crate::compatibility::{Compatibility, CompatibilityChoice, CompatibilityLevel};
use crate::content::Content;
use crate::id::PlayerId;
use crate::inventory::StartingInventory;
use crate::math::Tics;
use crate::setup::{GameMode, GameSetup, Skill};
use crate::wad::LevelId;

/// The options that a [`Doom`](crate::Doom) starts with. The default is the title loop, for one player.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// What the game starts with.
    pub start: Start,
    /// The skill of [`Start::Level`].
    pub skill: Skill,
    /// Whether monsters are as fast as on Nightmare.
    pub fast: bool,
    /// Whether monsters respawn as on Nightmare.
    pub respawn: bool,
    /// Whether monsters are left out.
    pub no_monsters: bool,
    /// What players start with, in place of the pistol start that the DeHackEd patches define.
    pub starting_inventory: Option<StartingInventory>,
    /// The seed of each new game's random numbers. The original uses 0.
    pub random_seed: u8,
    /// Whether a dead player respawns where they died, with their keys, and the level continues even in single
    /// player. If there is no room there, they respawn at a player start.
    pub respawn_in_place: bool,
    /// The number of tics after which each level ends by its normal exit.
    pub time_limit: Option<Tics>,
    /// The players' speed in percent, from 10 to 400.
    pub turbo: u16,
    /// The number of players, from 1 to 4. With several, [`GameMode::Single`] means [`GameMode::Cooperative`].
    pub players: u8,
    /// The player who has the keyboard and whose view is drawn by default. If that player is not in the game,
    /// it is the first who is.
    pub console_player: PlayerId,
    /// Whether players cooperate or compete.
    pub mode: GameMode,
    /// Which engine's rules new games follow. A demo or a save has its own.
    pub compatibility: CompatibilityChoice,
    /// Whether to record a demo, from [`Start::Level`] or else the first level.
    pub record: bool,
    /// Whether to record a replay, which [`Doom::replay`](crate::Doom::replay) returns. Unlike a demo, it also
    /// holds cheats, edits, loads and new games.
    pub record_replay: bool,
    /// Whether the demo stores 16-bit turns, which DOOM 1.9 itself cannot play back.
    pub long_tics: bool,
    /// Whether a screen wipe (the "melt") leads from one screen to the next. It pauses the game for about a second.
    pub melt: bool,
    /// The initial settings.
    pub settings: Settings,
}

impl Options {
    /// The setup of the simulation that these options start.
    pub(crate) fn build_setup(&self, content: &Content) -> GameSetup {
        let &Self { skill, fast, respawn, no_monsters, players, mode, .. } = self;
        let &Self { starting_inventory, random_seed, respawn_in_place, time_limit, .. } = self;
        let compatibility_level = match self.compatibility {
            CompatibilityChoice::Automatic => content.compatibility_level(),
            CompatibilityChoice::Vanilla => CompatibilityLevel::Vanilla(content.version()),
            CompatibilityChoice::Level(level) => level,
        };
        GameSetup {
            level: if let Start::Level(level) = self.start { level } else { content.edition.first_level(1) },
            skill,
            mode: if players > 1 && mode == GameMode::Single { GameMode::Cooperative } else { mode },
            players: PlayerId::ALL.map(|id| id.index() < players.max(1).into()),
            fast,
            respawn,
            no_monsters,
            starting_inventory,
            random_seed: random_seed.into(),
            respawn_in_place,
            time_limit,
            compatibility: Compatibility::new(compatibility_level).with_overflows(self.record),
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            start: Start::Title,
            skill: Skill::Medium,
            fast: false,
            respawn: false,
            no_monsters: false,
            starting_inventory: None,
            random_seed: 0,
            respawn_in_place: false,
            time_limit: None,
            turbo: 100,
            players: 1,
            console_player: PlayerId::One,
            mode: GameMode::Single,
            compatibility: CompatibilityChoice::Automatic,
            record: false,
            record_replay: false,
            long_tics: false,
            melt: true,
            settings: Settings::default(),
        }
    }
}

/// What a game starts with. The title loop follows a demo.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Start {
    /// The title page, the credits and the demos in turn.
    #[default]
    Title,
    /// A new game on a level.
    Level(LevelId),
    /// A demo in the WADs, such as `DEMO1`.
    DemoLump(String),
    /// The bytes of an `.lmp` file, or of a replay file.
    Demo(Arc<[u8]>),
}
