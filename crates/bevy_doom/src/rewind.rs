//! Rewinding and seeking through a history of checkpoints.

mod history;

use std::ops::RangeInclusive;

use bevy::prelude::*;
use doom_sim::{Doom, TICS_PER_SECOND};
use history::History;

use crate::DoomEngine;

const DEFAULT_BUDGET: usize = 64 << 20;

/// Enables rewinding for a game, including the rewind key of its [`DoomControls`](crate::DoomControls).
///
/// A checkpoint is stored on every tic. When they exceed the memory budget, some are deleted, so that older
/// checkpoints are spaced further apart. The oldest and newest are deleted last. Rewinding therefore speeds up
/// as it goes further back.
#[derive(Component, Reflect)]
#[reflect(Component, Default)]
pub struct DoomRewind {
    /// While `true`, each tic restores the previous checkpoint instead of advancing the game.
    pub rewinding: bool,
    budget: usize,
    target: Option<u64>,
    /// The id of the engine that `history` belongs to.
    engine_id: Option<u64>,
    #[reflect(ignore)]
    history: History,
}

impl DoomRewind {
    /// Creates an empty history that is limited to approximately `budget` bytes. The default is 64 MiB.
    pub fn with_budget(budget: usize) -> Self {
        Self { rewinding: false, budget, target: None, engine_id: None, history: default() }
    }

    /// Returns the approximate memory used by the checkpoints.
    pub fn size_in_bytes(&self) -> usize {
        self.history.size_in_bytes()
    }

    /// Returns the tics of the first and last checkpoints. Checkpoints after the current tic are kept until the
    /// game advances again.
    pub fn range(&self) -> Option<RangeInclusive<u64>> {
        self.history.range()
    }

    /// Requests a seek to `tic`, which is applied on the next frame even if the game is paused.
    ///
    /// The game moves to the last checkpoint at or before `tic`. During demo playback it moves to exactly
    /// `tic`, even one that has not been played yet. The only event sent is [`Rewound`](crate::event::Rewound).
    pub fn seek(&mut self, tic: u64) {
        self.target = Some(tic);
    }

    /// Runs one tic and stores its checkpoint or, while rewinding, restores the previous checkpoint.
    pub(crate) fn run_tic(&mut self, doom: &mut Doom, engine_id: u64) {
        self.reset_if_engine_changed(doom, engine_id);
        let now = doom.status().tic;
        if self.rewinding {
            if let Some(earlier) =
                self.history.find_nearest(now.saturating_sub(1)).filter(|found| found.tic() < now)
            {
                doom.restore(earlier);
            }
            return;
        }
        self.history.truncate_after(now);
        doom.tick();
        // No checkpoint is stored while the world is paused.
        let status = doom.status();
        if !(status.paused || status.menu_open && status.demo.is_none()) {
            self.history.insert(doom.checkpoint(), self.budget);
        }
    }

    /// Starts a new history if the game has a new engine.
    fn reset_if_engine_changed(&mut self, doom: &Doom, engine_id: u64) {
        if self.engine_id.replace(engine_id) != Some(engine_id) {
            self.history = default();
            self.history.insert(doom.checkpoint(), self.budget);
        }
    }

    fn seek_to_tic(&mut self, doom: &mut Doom, target: u64) {
        let current = doom.checkpoint();
        self.history.insert(current.clone(), self.budget);
        doom.restore(self.history.find_nearest(target).unwrap_or(&current));
        while doom.status().tic < target && doom.status().has_demo_left() {
            doom.tick();
            doom.events().for_each(drop);
            if doom.status().tic.is_multiple_of(TICS_PER_SECOND as u64) {
                self.history.insert(doom.checkpoint(), self.budget);
            }
        }
        // Restoring `current` first makes the engine send a single `Rewound`, from the original tic.
        let destination = doom.checkpoint();
        doom.restore(&current);
        doom.events().for_each(drop);
        doom.restore(&destination);
        self.history.insert(destination, self.budget);
    }
}

impl Default for DoomRewind {
    fn default() -> Self {
        Self::with_budget(DEFAULT_BUDGET)
    }
}

pub(crate) fn apply_seeks(mut games: Query<(&mut DoomEngine, &mut DoomRewind)>) {
    for (mut engine, mut rewind) in &mut games {
        let Some(target) = rewind.bypass_change_detection().target.take() else { continue };
        let engine = &mut *engine;
        engine.pending_events.extend(engine.doom.events());
        let id = engine.id();
        engine.run_guarded(|doom| {
            rewind.reset_if_engine_changed(doom, id);
            rewind.seek_to_tic(doom, target);
        });
    }
}
