//! Checkpoints: in-memory copies of a game.

use alloc::boxed::Box;
use alloc::sync::Arc;

use super::Doom;
use super::recording::Recorders;
use crate::Screen;
use crate::client::state::ClientState;
use crate::event::{Rewound, ScreenChanged, Warned};
use crate::save::ReplayPlayback;
use crate::simulation::Simulation;
use crate::world::World;

/// A copy of a game at one tick, kept in memory. It is much faster to make than a save.
#[derive(Clone)]
pub struct Checkpoint(Box<CheckpointData>);

#[derive(Clone)]
struct CheckpointData {
    tic: u64,
    simulation: Simulation,
    client: ClientState,
    recorders: Recorders,
    replay_playback: Option<ReplayPlayback>,
}

impl Checkpoint {
    /// The value of [`Status::tic`](crate::Status::tic) when the checkpoint was made.
    pub fn tic(&self) -> u64 {
        self.0.tic
    }

    /// The approximate memory that the checkpoint holds, in bytes.
    pub fn size_in_bytes(&self) -> usize {
        let seen_size: usize = self.0.client.huds.iter().map(|hud| hud.seen_linedefs.heap_size()).sum();
        size_of::<CheckpointData>() + seen_size + self.0.simulation.world.as_ref().map_or(0, World::heap_size)
    }
}

impl core::fmt::Debug for Checkpoint {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        formatter.debug_struct("Checkpoint").field("tic", &self.tic()).finish_non_exhaustive()
    }
}

impl Doom {
    /// Copies the game as it is now.
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint(Box::new(CheckpointData {
            tic: self.tic,
            simulation: self.simulation.clone(),
            client: self.client.capture_state(),
            recorders: self.recorders.clone(),
            replay_playback: self.replay_playback.clone(),
        }))
    }

    /// Returns the game and its recordings to `checkpoint`, which may be earlier or later. From there, the same
    /// input gives the same game.
    ///
    /// Sound effects stop, and the song restarts only if it differs. The settings, the menu, the save slots, held
    /// controls and queued commands are kept. A checkpoint of other WADs is refused with a [`Warned`].
    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        let CheckpointData { tic, simulation, client, recorders, replay_playback } = &*checkpoint.0;
        let (content, other_content) = (&self.simulation.content, &simulation.content);
        if Arc::ptr_eq(content, other_content) || content.fingerprint() == other_content.fingerprint() {
            let previous_screen = self.simulation.screen();
            self.client.report_event(Rewound { from: core::mem::replace(&mut self.tic, *tic), to: *tic });
            self.simulation.clone_from(simulation);
            (self.recorders, self.replay_playback) = (recorders.clone(), replay_playback.clone());
            self.restore_client(previous_screen, client);
        } else {
            self.client.report_event(Warned { text: "a checkpoint of other WADs cannot be restored".into() });
        }
        self.finish_change();
    }

    /// Brings the client in line with a simulation that has been replaced while `previous_screen` showed.
    pub(super) fn restore_client(&mut self, previous_screen: Screen, state: &ClientState) {
        if previous_screen != self.simulation.screen() {
            self.client.report_event(ScreenChanged { from: previous_screen, to: self.simulation.screen() });
        }
        self.client.restore_state(state);
    }

    /// The [checksum of the simulation](Simulation::compute_checksum), for hosts that compare games.
    ///
    /// It does not depend on the settings, the console player, drawing or recording.
    pub fn checksum(&self) -> u32 {
        self.simulation.compute_checksum()
    }
}
