//! Changing a game from outside: queued host commands, and those that a local game applies at once.

use alloc::string::ToString;

use super::Doom;
use crate::command::{Edit, HostCommand};
use crate::event::Faulted;
use crate::id::{MobjId, PlayerId};
use crate::setup::Skill;
use crate::simulation::CommandError;
use crate::wad::{LevelId, LoadError};
use crate::world::EditError;

impl Doom {
    /// Queues `command` on behalf of `player`. Each tic applies one queued command for each player, and reports
    /// [`HostCommandApplied`](crate::event::HostCommandApplied) or
    /// [`HostCommandRejected`](crate::event::HostCommandRejected).
    ///
    /// Commands wait during a screen wipe and while a replay plays. One that changes play ends the recording of
    /// an `.lmp` demo.
    pub fn queue_host_command(&mut self, player: PlayerId, command: HostCommand) {
        self.queued_commands[player].push_back(command);
    }

    /// Applies `edit` to the level at once, and returns the id of the mobj that it spawned, if any. It ends the
    /// recording of an `.lmp` demo.
    ///
    /// # Errors
    ///
    /// If no level is in play, an id is stale or a value is out of range. The game is then unchanged.
    pub fn edit(&mut self, edit: &Edit) -> Result<Option<MobjId>, EditError> {
        let spawned = self.simulation.apply_edit(edit, &mut self.output)?;
        self.record_command(HostCommand::Edit(*edit));
        self.finish_change();
        Ok(spawned)
    }

    /// Abandons the current game at once, and starts a new one with the rest of the initial
    /// [`Options`](crate::Options). It closes the menu.
    ///
    /// With [`Options::melt`](crate::Options::melt), frames keep showing the previous screen until the next tick
    /// starts the screen wipe from it.
    ///
    /// # Errors
    ///
    /// If `level` is missing or damaged. The game is then unchanged.
    pub fn new_game(&mut self, level: LevelId, skill: Skill) -> Result<(), LoadError> {
        self.write_pending_save();
        self.simulation.start_new_game(level, skill, &mut self.output)?;
        self.record_command(HostCommand::StartGame { level, skill });
        self.finish_game_change();
        Ok(())
    }

    /// Abandons the current game or demo at once, closes the menu, and starts the title loop from its first page.
    /// The settings, save slots and permissions are kept.
    pub fn return_to_title(&mut self) {
        self.write_pending_save();
        self.apply_client_command(HostCommand::EndGame);
        self.finish_game_change();
    }

    /// Updates the client after the game has been replaced between two tics.
    fn finish_game_change(&mut self) {
        self.finish_change();
        self.client.menu.close_menu();
        self.client.hold_frame();
    }

    /// Applies a command from the menu or a cheat code. If a new game's level does not load, a prompt says why.
    pub(super) fn apply_client_command(&mut self, command: HostCommand) {
        let player = self.client.get_console_player(&self.simulation);
        self.publish_events();
        match self.simulation.apply_host_command(player, command, &mut self.output) {
            Ok(_) => self.record_command(command),
            Err(CommandError::Load(error)) => {
                let text = error.to_string();
                self.client.show_error(&self.simulation, &text);
                self.client.report_event(Faulted { text });
            }
            // The client sends its other commands only where they are valid.
            Err(_) => {}
        }
        self.apply_output();
    }
}
