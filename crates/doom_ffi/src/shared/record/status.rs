//! The record of a game's status.

use doom_sim::Doom;

use crate::shared::encoding;

/// A summary of a game's current state.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Status {
    /// The number of tics run since the game was created.
    pub tic: u32,
    /// The current screen: 0 is a level, 1 an intermission, 2 a finale and 3 the title.
    pub state: i32,
    /// The episode, from 1. It is always 1 in DOOM II, and 0 when no game is in progress.
    pub episode: i32,
    /// The map number, from 1, or 0 when no game is in progress.
    pub map: i32,
    /// The skill level, from 0 to 4.
    pub skill: i32,
    /// The time spent in the level, in tics.
    pub level_time: i32,
    /// A bit mask of `DoomStatusFlag` values.
    pub flags: u32,
    /// A hash of the loaded files. Two games can load each other's saves only if it is equal.
    pub fingerprint: u32,
}

/// A bit of `DoomStatus.flags`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
#[repr(u32)]
pub enum StatusFlag {
    /// A menu or a prompt is showing.
    Menu = 1,
    /// A prompt is waiting for `y`, `n` or any key.
    Prompt = 2,
    /// The name of a save is being typed.
    Typing = 4,
    /// A player is in control of a level, so the host should capture the mouse.
    Playing = 8,
    /// The pause key has stopped the game.
    Paused = 16,
    /// A demo is playing.
    Demo = 32,
    /// The automap is open.
    Automap = 64,
    /// The host has edited this game.
    Edited = 128,
    /// A cheat code was used in this game, or the host marked it as cheated.
    Cheated = 256,
}

impl Status {
    pub(crate) fn from_game(doom: &Doom) -> Self {
        let status = doom.status();
        let [episode, map] = status.level.map_or([0; 2], encoding::encode_level);
        let mask_flag = |flag: StatusFlag, is_set: bool| flag as u32 * u32::from(is_set);
        Self {
            tic: status.tic as u32,
            state: encoding::encode_game_state(status.screen),
            episode,
            map,
            skill: status.skill as i32,
            level_time: status.level_time,
            flags: mask_flag(StatusFlag::Menu, status.menu_open)
                | mask_flag(StatusFlag::Prompt, status.prompt_open)
                | mask_flag(StatusFlag::Typing, status.typing)
                | mask_flag(StatusFlag::Playing, status.wants_mouse)
                | mask_flag(StatusFlag::Paused, status.paused)
                | mask_flag(StatusFlag::Demo, status.demo.is_some())
                | mask_flag(StatusFlag::Automap, status.automap)
                | mask_flag(StatusFlag::Edited, status.edited)
                | mask_flag(StatusFlag::Cheated, status.cheated),
            fingerprint: doom.content().fingerprint(),
        }
    }
}
