//! The parameters that a game starts with.

use serde::{Deserialize, Serialize};
use strum::{FromRepr, VariantArray};

use crate::compatibility::Compatibility;
use crate::content::Content;
use crate::id::MAX_PLAYERS;
use crate::inventory::StartingInventory;
use crate::math::{GameRandom, Random, RandomStreams, Tics};
use crate::wad::LevelId;

/// The skill level, which sets the difficulty.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    FromRepr,
    VariantArray,
)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub enum Skill {
    /// "I'm too young to die": half damage and double ammunition.
    Baby,
    /// "Hey, not too rough".
    Easy,
    /// "Hurt me plenty".
    #[default]
    Medium,
    /// "Ultra-Violence".
    Hard,
    /// "Nightmare!": fast monsters that respawn, and double ammunition.
    Nightmare,
}

/// Whether players cooperate or compete.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub enum GameMode {
    /// One player; dying restarts the level.
    #[default]
    Single,
    /// Together against the monsters. Keys and weapons stay for the others.
    Cooperative,
    /// Against each other. Weapons stay.
    Deathmatch,
    /// Against each other. Items come back after 30 seconds.
    AltDeath,
}

impl GameMode {
    /// Whether it follows the rules for several players.
    pub fn is_multiplayer(self) -> bool {
        self != Self::Single
    }

    /// Whether it is either kind of deathmatch.
    pub fn is_deathmatch(self) -> bool {
        matches!(self, Self::Deathmatch | Self::AltDeath)
    }
}

/// The parameters that a [`Simulation`](crate::Simulation) starts with. Peers that simulate the same game
/// need equal setups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameSetup {
    /// The level to play.
    pub level: LevelId,
    /// The skill level.
    pub skill: Skill,
    /// Whether players cooperate or compete.
    pub mode: GameMode,
    /// Which players are in the game, indexed by [`PlayerId`](crate::PlayerId).
    pub players: [bool; MAX_PLAYERS],
    /// Whether monsters are as fast as on [`Skill::Nightmare`].
    pub fast: bool,
    /// Whether monsters respawn as on [`Skill::Nightmare`].
    pub respawn: bool,
    /// Whether levels start without their monsters.
    pub no_monsters: bool,
    /// What players start with, in place of the pistol start that the DeHackEd patches define.
    pub starting_inventory: Option<StartingInventory>,
    /// The seed of each new game's random numbers. At a vanilla level its low 8 bits are the first index in the
    /// table, and the original uses 0.
    pub random_seed: u32,
    /// Whether a dead player respawns where they died, with their keys, and the level continues even in single
    /// player. If there is no room there, they respawn at a player start.
    pub respawn_in_place: bool,
    /// The number of tics after which each level ends by its normal exit.
    pub time_limit: Option<Tics>,
    /// Which behaviors of the original executables apply.
    pub compatibility: Compatibility,
}

impl GameSetup {
    /// A single-player game on `level`, at medium skill and at the compatibility level of `content`.
    pub fn new(content: &Content, level: LevelId) -> Self {
        Self {
            level,
            skill: Skill::default(),
            mode: GameMode::Single,
            players: [true, false, false, false],
            fast: false,
            respawn: false,
            no_monsters: false,
            starting_inventory: None,
            random_seed: 0,
            respawn_in_place: false,
            time_limit: None,
            compatibility: Compatibility::new(content.compatibility_level()),
        }
    }

    /// Returns the random number generator of a new game.
    pub(crate) fn create_random(&self) -> GameRandom {
        let Compatibility { has_random_streams, options, .. } = self.compatibility;
        GameRandom {
            table: Random(self.random_seed as u8),
            streams: has_random_streams
                .then(|| RandomStreams::from_seed(self.random_seed, options.demo_insurance)),
        }
    }

    pub(crate) fn is_fast(&self) -> bool {
        self.fast || self.skill == Skill::Nightmare
    }

    pub(crate) fn respawns_monsters(&self) -> bool {
        self.respawn || self.skill == Skill::Nightmare
    }
}
