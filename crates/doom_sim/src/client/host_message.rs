//! The host's message, which is drawn over any screen.
//!
//! Unlike a player's message, it is not part of the game: it appears without a tic, and is neither saved nor
//! cleared by a level change or a rewind.

use alloc::string::String;

use super::messages::MESSAGE_DURATION_TICS;
use super::painter::Painter;
use super::{Client, HEIGHT};
use crate::event::MessageShown;
use crate::id::PlayerId;
use crate::math::Tics;
use crate::simulation::Simulation;

/// The maximum number of characters that are drawn, which is about as many as fit on the screen.
const MAX_DRAWN_CHARACTERS: usize = 1000;
/// A long message is shown for this many tics per character.
const TICS_PER_CHARACTER: Tics = 2;

pub struct HostMessage {
    text: String,
    /// The drawn part of `text`, with line breaks.
    wrapped_text: String,
    tics_left: Tics,
}

impl HostMessage {
    /// Advances the timer, and returns whether the message has expired.
    pub fn run_tic(&mut self) -> bool {
        self.tics_left -= 1;
        self.tics_left < 0
    }

    pub fn draw_lines(&self, painter: &mut Painter<'_>) {
        let (left, line_height) =
            (painter.framebuffer.bounds().x, painter.font.get_line_height(painter.content));
        for (y, line) in (0..HEIGHT).step_by(line_height.max(0) as usize + 1).zip(self.wrapped_text.lines()) {
            painter.draw_text_from(left, left, y, line);
        }
    }
}

impl Client {
    /// Replaces the host's message with `text`. An empty `text` removes it.
    pub fn show_host_message(&mut self, simulation: &Simulation, text: &str) {
        let drawn_text: String = text.chars().take(MAX_DRAWN_CHARACTERS).collect();
        self.host_message = (!text.is_empty()).then(|| HostMessage {
            text: text.into(),
            wrapped_text: self.font.wrap_text(&simulation.content, &drawn_text),
            tics_left: MESSAGE_DURATION_TICS.max(TICS_PER_CHARACTER * drawn_text.chars().count() as Tics),
        });
        self.report_event(MessageShown { player: self.get_console_player(simulation), text: text.into() });
    }

    /// Returns the host's message, if one is showing and `player` is the console player.
    pub(super) fn get_host_message(&self, simulation: &Simulation, player: PlayerId) -> Option<&HostMessage> {
        self.host_message.as_ref().filter(|_| player == self.get_console_player(simulation))
    }

    /// Returns the message that `player` sees: the host's, or else their own while a level is showing.
    pub fn get_message(&self, simulation: &Simulation, player: PlayerId) -> Option<&str> {
        let host_text = self.get_host_message(simulation, player).map(|message| message.text.as_str());
        host_text.or(simulation.level_world().and(self.huds[player].messages.visible_text()))
    }
}
