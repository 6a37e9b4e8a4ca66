//! Read access to a running game.

use alloc::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Doom;
use crate::Screen;
use crate::client::MusicStatus;
use crate::compatibility::CompatibilityLevel;
use crate::content::Content;
use crate::id::{MAX_PLAYERS, PlayerId};
use crate::math::Tics;
use crate::setup::{GameMode, Skill};
use crate::simulation::{DemoProgress, Level, Simulation};
use crate::wad::{LevelId, LumpName};

/// A summary of a game's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub struct Status {
    /// The number of ticks that the game has run, including those during screen wipes.
    pub tic: u64,
    /// The kind of screen that is showing.
    pub screen: Screen,
    /// The level in play, or the one just completed. It is `None` on a title page and after a load failure.
    pub level: Option<LevelId>,
    /// The skill level of `level`.
    pub skill: Skill,
    /// The game mode of `level`.
    pub mode: GameMode,
    /// The engine whose rules `level` follows, or else the one that a new game would.
    pub compatibility: CompatibilityLevel,
    /// The number of tics that `level` has run.
    pub level_time: Tics,
    /// The player who has the keyboard, or who recorded the demo.
    pub console_player: PlayerId,
    /// Whether each player is in the game.
    pub players: [bool; MAX_PLAYERS],
    /// The progress of the demo or replay in playback, if any.
    pub demo: Option<DemoProgress>,
    /// Whether a demo is being recorded.
    pub recording: bool,
    /// Whether the game is paused with the pause key.
    pub paused: bool,
    /// Whether a menu or a prompt is showing.
    pub menu_open: bool,
    /// Whether a prompt is waiting for `y`, `n` or any key.
    pub prompt_open: bool,
    /// Whether the name of a save is being typed.
    pub typing: bool,
    /// Whether the console player's automap is showing.
    pub automap: bool,
    /// Whether a screen wipe is in progress.
    pub melting: bool,
    /// Whether a user is playing a level with no menu or pause, so that the host should capture the mouse.
    pub wants_mouse: bool,
    /// Whether an edit has been applied since the game started.
    pub edited: bool,
    /// Whether a cheat has been applied since the game started.
    pub cheated: bool,
    /// The simulation's index in the random table.
    pub game_random: u8,
    /// The client's index in the random table.
    pub ui_random: u8,
}

impl Status {
    /// Whether a demo is playing and has tics left.
    pub fn has_demo_left(&self) -> bool {
        self.demo.is_some_and(|demo| demo.tic < demo.length)
    }
}

impl Doom {
    /// The WADs and DeHackEd patches that the game uses.
    pub fn content(&self) -> &Arc<Content> {
        &self.simulation.content
    }

    /// The simulation that the game runs.
    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    /// The bytes of the lump called `name`, such as `GENMIDI` or the one in a sound event, if it exists.
    pub fn lump(&self, name: impl Into<LumpName>) -> Option<&[u8]> {
        self.simulation.content.find_lump(name)
    }

    /// A summary of the game's state.
    #[inline]
    pub fn status(&self) -> Status {
        let (simulation, menu, world) = (&self.simulation, &self.client.menu, self.simulation.active_world());
        let (console_player, in_level) =
            (self.client.get_console_player(simulation), simulation.level_world().is_some());
        Status {
            tic: self.tic,
            screen: simulation.screen(),
            level: world.map(|world| world.setup.level),
            skill: world.map_or(Skill::Medium, |world| world.setup.skill),
            mode: world.map_or(GameMode::Single, |world| world.setup.mode),
            compatibility: world.map_or(&simulation.new_game_setup, |world| &world.setup).compatibility.level,
            level_time: world.map_or(0, |world| world.time),
            console_player,
            players: PlayerId::ALL.map(|id| world.is_some_and(|world| world.players[id].in_game)),
            demo: self.get_demo_progress(),
            recording: self.recorders.get_demo_format().is_some(),
            paused: simulation.progression.is_paused,
            menu_open: menu.is_open,
            prompt_open: menu.prompt().is_some(),
            typing: menu.is_editing_name(),
            automap: in_level && self.client.huds[console_player].automap.is_open,
            melting: self.client.wipe.is_some(),
            wants_mouse: in_level
                && simulation.is_user_game()
                && self.replay_playback.is_none()
                && !menu.is_open
                && !simulation.progression.is_paused,
            edited: simulation.progression.has_edited,
            cheated: simulation.progression.has_cheated,
            game_random: simulation.world.as_ref().map_or(0, |world| world.random.table.0),
            ui_random: self.client.audio.random.0,
        }
    }

    /// The message at the top of `player`'s frame, if one is showing.
    pub fn message(&self, player: PlayerId) -> Option<&str> {
        self.client.get_message(&self.simulation, player)
    }

    /// The text of the prompt that is showing.
    pub fn prompt(&self) -> Option<&str> {
        self.client.menu.prompt()
    }

    /// The label of the selected menu item, or `None` if the menu is closed or a prompt is showing.
    pub fn menu_item(&self) -> Option<&str> {
        self.client.menu.get_item_label(&self.simulation, &self.client.slots, self.client.permissions())
    }

    /// The song that should be playing, for a host that has missed the events.
    pub fn music(&self) -> Option<MusicStatus> {
        self.client.audio.get_music_status()
    }

    /// The level in play, or `None` on any other screen.
    pub fn level(&self) -> Option<Level<'_>> {
        self.simulation.level()
    }
}
