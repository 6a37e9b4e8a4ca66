//! Each player's heads-up display: the status bar face, the message line and the automap.

use alloc::format;

use super::Client;
use super::automap::Automap;
use super::face::Face;
use super::messages::Messages;
use crate::event::{EventKind, FaceChanged, MessageShown, PlayerDied};
use crate::id::{MAX_PLAYERS, PlayerId};
use crate::render::SeenLinedefs;
use crate::rules::StringId;
use crate::simulation::Simulation;

const PLAYER_COLOR_NAMES: [&str; MAX_PLAYERS] = ["Green", "Indigo", "Brown", "Red"];

#[derive(Clone, Default)]
pub struct Hud {
    pub face: Face,
    pub messages: Messages,
    pub automap: Automap,
    /// The linedefs that have been drawn, which the automap shows.
    pub seen_linedefs: SeenLinedefs,
}

impl Hud {
    /// Resets the face and the messages for a player who has spawned with `weapons`.
    pub(super) fn reset_for_spawn(&mut self, weapons: [bool; 9]) {
        self.face.reset_for_spawn(weapons);
        self.messages = Messages::default();
    }

    pub(super) fn post_turbo_warning(&mut self, player: PlayerId) {
        self.messages.post_message(&format!("{}:  is turbo!", PLAYER_COLOR_NAMES[player]));
    }

    pub fn post_save_message(&mut self, simulation: &Simulation) {
        self.messages.post_message(simulation.get_text(StringId::GameSaved));
    }
}

impl Client {
    /// Closes automaps and forgets seen linedefs, as `event` requires.
    #[inline]
    pub(super) fn update_huds(&mut self, event: &EventKind) {
        match *event {
            EventKind::PlayerDied(PlayerDied { player, .. }) => self.huds[player].automap.is_open = false,
            EventKind::GameStarted(_) | EventKind::LevelCompleted(_) => {
                self.huds.iter_mut().for_each(|hud| hud.automap.is_open = false);
            }
            EventKind::LevelLoaded(_) => {
                self.huds.iter_mut().for_each(|hud| hud.seen_linedefs = SeenLinedefs::default())
            }
            _ => {}
        }
    }

    pub(super) fn close_forbidden_automaps(&mut self) {
        self.huds.iter_mut().for_each(|hud| hud.automap.is_open &= self.permissions.automap);
    }

    #[doc(alias = "ST_Ticker")]
    pub(super) fn run_hud_tic(&mut self, simulation: &Simulation) {
        let Some(world) = simulation.level_world() else { return };
        let (random, console_player) = (self.audio.random.next_byte(), self.get_console_player(simulation));
        for player in PlayerId::ALL.into_iter().filter(|&id| world.players[id].in_game) {
            let Hud { face, messages, automap, .. } = &mut self.huds[player];
            let previous_expression = face.expression;
            // The offset makes the players' faces glance in different directions.
            face.run_tic(world, player, random + (player as i32 - console_player as i32).abs());
            if face.expression != previous_expression {
                let event =
                    FaceChanged { player, face: face.expression.to_index(), priority: face.priority as u8 };
                self.events.push(event.into());
            }
            if automap.is_open {
                automap.run_tic(world, player);
            }
            if let Some(text) = messages.run_tic(self.settings.messages) {
                self.events.push(MessageShown { player, text: text.into() }.into());
            }
        }
    }
}
