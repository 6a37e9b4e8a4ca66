//! The input of a simulation: each tic's ticcmds and host commands.

mod edit;
mod ticcmd;

pub use edit::{Edit, InventoryEdit, ObjectEdit, Plane};
use serde::{Deserialize, Serialize};
pub use ticcmd::{Buttons, TicCommand};

use crate::id::MAX_PLAYERS;
use crate::inventory::Power;
use crate::setup::Skill;
use crate::wad::LevelId;

/// Everything that a [`Simulation`](crate::Simulation) receives for one tic.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TicInput {
    /// Each player's input, indexed by [`PlayerId`](crate::PlayerId). The ticcmd of a player who is not in the
    /// game is ignored, as are all ticcmds while a demo plays.
    pub players: [PlayerInput; MAX_PLAYERS],
    /// Whether a local menu pauses the level. It does not pause a demo, an intermission or a finale.
    pub is_world_paused: bool,
}

/// One player's input for one tic.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlayerInput {
    /// The player's movement and buttons.
    pub ticcmd: TicCommand,
    /// A command to apply at the start of the tic.
    pub host_command: Option<HostCommand>,
}

/// A change to a game that does not come from a ticcmd, but from the host, a cheat code or a menu.
// Replay files store this enum by variant index, so add new variants last.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub enum HostCommand {
    /// Changes the level in play.
    Edit(Edit),
    /// Applies a cheat to the player who sends the command.
    Cheat(CheatCommand),
    /// Abandons the current game or demo, and starts a new game with the rest of the initial setup.
    StartGame {
        /// The first level.
        level: LevelId,
        /// The skill level.
        skill: Skill,
    },
    /// Abandons the current game or demo, and starts the title loop.
    EndGame,
    /// Kills the monster on display in the cast call that ends DOOM II.
    KillCastMember,
    /// Removes the player who sends the command from a multiplayer game. The last player cannot leave.
    LeaveGame,
    /// Marks the game as cheated, as a cheat code does. An [`Edit`] alone marks it only as edited.
    MarkCheated,
}

/// A cheat that changes the simulation.
// Replay files store this enum by variant index, so add new variants last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub enum CheatCommand {
    /// `iddqd`: turns god mode on or off.
    ToggleGodMode,
    /// `idfa`: gives every weapon, full ammunition and armor.
    GiveAmmo,
    /// `idkfa`: gives every weapon and key, full ammunition and armor.
    GiveAmmoAndKeys,
    /// `idclip` or `idspispopd`: turns collision with walls off or on.
    ToggleNoClip,
    /// `idbehold` and a letter: gives or ends a power-up.
    TogglePower(Power),
    /// `idchoppers`: gives the chainsaw.
    GiveChainsaw,
    /// `iddt`: only marks the game as cheated, because the automap belongs to the client.
    RevealMap,
}

impl HostCommand {
    /// Whether an `.lmp` demo, which cannot store the command, would desync after it.
    pub(crate) fn desyncs_demo(self) -> bool {
        !matches!(self, Self::KillCastMember | Self::MarkCheated | Self::Cheat(CheatCommand::RevealMap))
    }
}
