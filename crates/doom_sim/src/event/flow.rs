//! The events outside a level's play: screens, messages, cheats, demos and saves.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::command::HostCommand;
use crate::compatibility::CompatibilityLevel;
use crate::id::{MobjId, PlayerId};
use crate::math::Tics;
use crate::setup::{GameMode, Skill};
use crate::wad::LevelId;
use crate::{Input, Screen, Settings};

/// The number of monsters, items and secrets on a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub struct Totals {
    /// The number of monsters that count as kills.
    pub kills: i32,
    /// The number of items that count toward the item score.
    pub items: i32,
    /// The number of secret sectors.
    pub secrets: i32,
}

/// One player's results on a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub struct Score {
    /// The player.
    pub player: PlayerId,
    /// The number of monsters killed.
    pub kills: i32,
    /// The number of counted items picked up.
    pub items: i32,
    /// The number of secrets found.
    pub secrets: i32,
    /// The number of other players killed, minus the number of suicides.
    pub frags: i32,
}

/// A cheat code, as [`CheatEntered`] reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub enum Cheat {
    /// `iddqd`. The parameter is 1 if it is now on.
    God,
    /// `idfa`.
    Ammo,
    /// `idkfa`.
    AmmoAndKeys,
    /// `idmus`. The parameter is its two digits as a number.
    Music,
    /// `idclip` or `idspispopd`. The parameter is 1 if it is now on.
    NoClip,
    /// `idbehold` with a letter. The parameter is the [`Power`](crate::Power)'s number.
    Power,
    /// `idbehold`.
    PowerMenu,
    /// `idchoppers`.
    Chainsaw,
    /// `idmypos`.
    Position,
    /// `idclev`. The parameter is its two digits as a number.
    Warp,
    /// `iddt`. The parameter is 1 if the automap shows every linedef, 2 if it also shows mobjs, and otherwise 0.
    RevealMap,
}

super::events! {
    /// The kind of screen changed.
    ScreenChanged {
        /// The previous screen.
        from: Screen,
        /// The new screen.
        to: Screen,
    }

    /// A new game or a demo began. A [`LevelLoaded`] follows.
    GameStarted {
        /// The first level.
        level: LevelId,
        /// The skill level.
        skill: Skill,
        /// The game mode.
        mode: GameMode,
    }

    /// A level was loaded, either on entering it or to restart it after a death.
    LevelLoaded {
        /// The level.
        level: LevelId,
        /// The level's name, as the automap shows it.
        name: String,
        /// The skill level.
        skill: Skill,
        /// The number of monsters, items and secrets.
        totals: Totals,
        /// The engine whose rules the level follows.
        compatibility: CompatibilityLevel,
    }

    /// A level was completed through an exit.
    LevelCompleted {
        /// The level.
        level: LevelId,
        /// The next level, or `None` if this was the last.
        next: Option<LevelId>,
        /// The skill level.
        skill: Skill,
        /// Whether the exit was the secret one.
        secret_exit: bool,
        /// The time spent on the level, in tics.
        time: Tics,
        /// The level's par time in tics, if it has one.
        par: Option<Tics>,
        /// The number of monsters, items and secrets.
        totals: Totals,
        /// Each player's results.
        players: Vec<Score>,
        /// Whether a cheat or an edit has been applied since the game started.
        tainted: bool,
    }

    /// A message appeared at the top of a player's frame.
    MessageShown {
        /// The player who sees it.
        player: PlayerId,
        /// The text of the message.
        text: String,
    }

    /// The face on a player's status bar changed.
    FaceChanged {
        /// The player.
        player: PlayerId,
        /// The index of the face. Each of the five pain levels has eight: three forward faces, right, left, ouch,
        /// grin and rampage. 40 is the invulnerable face and 41 the dead face.
        face: u8,
        /// The face's priority, from 0 (idle) to 9 (dead). A face with a lower priority does not interrupt it.
        priority: u8,
    }

    /// A cheat code was entered.
    CheatEntered {
        /// The cheat.
        cheat: Cheat,
        /// The value that the [`Cheat`] variant describes, or 0.
        parameter: i32,
    }

    /// A queued [`HostCommand`] was applied.
    HostCommandApplied {
        /// The player who sent it.
        player: PlayerId,
        /// The command.
        command: HostCommand,
        /// The id of the mobj that the command spawned, if any.
        spawned: Option<MobjId>,
    }

    /// A queued [`HostCommand`] was invalid, and changed nothing.
    HostCommandRejected {
        /// The player who sent it.
        player: PlayerId,
        /// The command.
        command: HostCommand,
        /// The text of the [`CommandError`](crate::CommandError).
        reason: String,
    }

    /// The settings changed, from the menus or by the host.
    SettingsChanged {
        /// The previous settings.
        old: Settings,
        /// The new settings.
        new: Settings,
    }

    /// A key, mouse button or action was pressed in the title loop or on the screen of a load failure, and did not
    /// open the menu because [`Permissions::menu`](crate::Permissions::menu) is off.
    ///
    /// A host that sends one key as both [`Input::UiKeyDown`] and [`Input::Action`] gets an event for each.
    TitleInputReceived {
        /// The player of an action, and otherwise the player who has the keyboard.
        player: PlayerId,
        /// The input.
        input: Input,
    }

    /// The player confirmed the quit prompt. The game keeps running until its host stops it.
    QuitRequested {}

    /// A demo began to play.
    DemoStarted {
        /// The demo's length in tics.
        length: u32,
    }

    /// A demo played to its end.
    DemoFinished {
        /// The demo's length in tics.
        tics: u32,
    }

    /// The demo recording stopped, because an `.lmp` file cannot store a cheat, an edit, a load or a new game.
    RecordingFinished {
        /// The recording's length in tics.
        tics: u32,
    }

    /// A checkpoint was restored.
    Rewound {
        /// The tick count before the restore.
        from: u64,
        /// The tick count after the restore, which may be greater than `from`.
        to: u64,
    }

    /// The player saved from the menu. The host is responsible for storing `bytes`.
    SaveWritten {
        /// The index of the menu's slot, from 0.
        slot: usize,
        /// The name that the player entered.
        name: String,
        /// The encoded save.
        bytes: Vec<u8>,
    }

    /// A save was loaded, and replaced the running game.
    SaveLoaded {
        /// The save's name.
        name: String,
        /// The level that the save is on, or has just completed.
        level: LevelId,
    }

    /// Saving or loading from the menu failed. The running game is unchanged.
    SaveFailed {
        /// The index of the menu's slot, from 0.
        slot: Option<usize>,
        /// The error message.
        reason: String,
    }

    /// The engine worked around a problem, such as an error in a map.
    Warned {
        /// The warning message.
        text: String,
    }

    /// A level could not be loaded. The frame shows the error, and the menus still work.
    Faulted {
        /// The error message.
        text: String,
    }
}
