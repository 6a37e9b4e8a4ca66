//! Validates and applies host commands.

use alloc::string::ToString;

use super::{Finale, FinaleScene, GameState, Simulation};
use crate::command::{CheatCommand, Edit, HostCommand, TicInput};
use crate::event::{HostCommandApplied, HostCommandRejected};
use crate::id::{MobjId, PlayerId};
use crate::output::TicOutput;
use crate::wad::LoadError;
use crate::world::{EditError, World};

/// Why a [`HostCommand`] was rejected. The game is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CommandError {
    /// The command needs a level in play, or names a player, a mobj or a value that is invalid there.
    #[error(transparent)]
    Edit(#[from] EditError),
    /// The level of a new game is missing or damaged.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// [`HostCommand::KillCastMember`] was sent outside the cast call.
    #[error("cannot kill a cast member: the cast call is not showing")]
    NoCastCall,
    /// [`HostCommand::LeaveGame`] was sent for the only player, or during a demo.
    #[error("player {} cannot leave: no other player is in a game that is not a demo", .0.index() + 1)]
    CannotLeave(PlayerId),
}

impl Simulation {
    /// Applies the host commands of `input`, and reports each result as an event.
    #[inline]
    pub(super) fn apply_host_commands(&mut self, input: &TicInput, output: &mut TicOutput) {
        for player in PlayerId::ALL {
            let Some(&command) = input.players[player].host_command.as_ref() else { continue };
            match self.apply_host_command(player, command, output) {
                Ok(spawned) => output.report_event(HostCommandApplied { player, command, spawned }),
                Err(error) => {
                    output.report_event(HostCommandRejected { player, command, reason: error.to_string() })
                }
            }
        }
    }

    /// Applies `command` on behalf of `player`, and returns the id of the mobj that it spawned, if any.
    #[cold]
    pub(crate) fn apply_host_command(
        &mut self,
        player: PlayerId,
        command: HostCommand,
        output: &mut TicOutput,
    ) -> Result<Option<MobjId>, CommandError> {
        match command {
            HostCommand::Edit(edit) => return Ok(self.apply_edit(&edit, output)?),
            HostCommand::Cheat(cheat) => self.apply_cheat(player, cheat, output)?,
            HostCommand::StartGame { level, skill } => self.start_new_game(level, skill, output)?,
            HostCommand::EndGame => self.show_title_step(0, output),
            HostCommand::KillCastMember => self.kill_cast_member(output)?,
            HostCommand::LeaveGame => self.remove_player(player, output)?,
            HostCommand::MarkCheated => self.progression.has_cheated = true,
        }
        Ok(None)
    }

    pub(crate) fn apply_edit(
        &mut self,
        edit: &Edit,
        output: &mut TicOutput,
    ) -> Result<Option<MobjId>, EditError> {
        let spawned = self.require_level()?.apply_edit(edit, output)?;
        self.progression.has_edited = true;
        self.end_demo_compatibility();
        Ok(spawned)
    }

    fn apply_cheat(
        &mut self,
        player: PlayerId,
        cheat: CheatCommand,
        output: &mut TicOutput,
    ) -> Result<(), EditError> {
        let world = self.require_level()?;
        if !world.players[player].in_game {
            return Err(EditError::NoSuchPlayer(player));
        }
        world.apply_cheat(player, cheat, output);
        self.progression.has_cheated = true;
        if HostCommand::Cheat(cheat).desyncs_demo() {
            self.end_demo_compatibility();
        }
        Ok(())
    }

    #[doc(alias = "F_CastResponder")]
    fn kill_cast_member(&mut self, output: &mut TicOutput) -> Result<(), CommandError> {
        let GameState::Finale(Finale { scene: FinaleScene::Cast(cast), .. }) =
            &mut self.progression.game_state
        else {
            return Err(CommandError::NoCastCall);
        };
        if let Some(death_sound) = cast.kill_member(self.content.rules(false)) {
            output.play_sound(death_sound);
        }
        Ok(())
    }

    fn remove_player(&mut self, player: PlayerId, output: &mut TicOutput) -> Result<(), CommandError> {
        let is_user_game = self.is_user_game();
        let has_others =
            |world: &World| PlayerId::ALL.iter().any(|&id| id != player && world.players[id].in_game);
        let world = self.world.as_mut().filter(|world| is_user_game && has_others(world));
        let world = world.ok_or(CommandError::CannotLeave(player))?;
        if !world.players[player].in_game {
            return Err(EditError::NoSuchPlayer(player).into());
        }
        world.remove_player(player, output);
        self.new_game_setup.players = world.setup.players;
        self.end_demo_compatibility();
        Ok(())
    }

    pub(crate) fn is_cast_call(&self) -> bool {
        matches!(self.progression.game_state, GameState::Finale(Finale { scene: FinaleScene::Cast(_), .. }))
    }

    fn require_level(&mut self) -> Result<&mut World, EditError> {
        let is_level = matches!(self.progression.game_state, GameState::Level);
        self.world.as_mut().filter(|_| is_level).ok_or(EditError::NoLevel)
    }

    /// Turns the overflow flags off after a command that no `.lmp` can hold, unless a demo is in playback.
    fn end_demo_compatibility(&mut self) {
        if let (Some(world), None) = (&mut self.world, &self.progression.playback) {
            world.disable_overflows();
        }
    }
}
