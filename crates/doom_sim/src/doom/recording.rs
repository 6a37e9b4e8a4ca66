//! Recording demos and replays, and playing replays.

use alloc::vec::Vec;

use super::Doom;
use crate::Options;
use crate::command::{HostCommand, TicInput};
use crate::event::{DemoFinished, EventKind, RecordingFinished};
use crate::id::PlayerId;
use crate::save::{DemoRecorder, ReplayEntry, ReplayRecorder};
use crate::setup::GameSetup;
use crate::simulation::{DemoFormat, DemoProgress, Simulation, StartError};

/// The recordings that the options asked for.
#[derive(Clone)]
pub(super) struct Recorders {
    demo: Option<DemoRecorder>,
    replay: Option<ReplayRecorder>,
}

impl Recorders {
    pub fn new(
        options: &Options,
        setup: GameSetup,
        simulation: &Simulation,
        console_player: PlayerId,
    ) -> Result<Self, StartError> {
        let format = if options.long_tics { DemoFormat::LongTics } else { DemoFormat::Classic };
        Ok(Self {
            demo: options.record.then(|| DemoRecorder::new(&setup, console_player, format)).transpose()?,
            replay: options.record_replay.then(|| ReplayRecorder::new(setup, simulation.is_attract_mode())),
        })
    }

    /// The format of the demo that is being recorded, if one is.
    #[inline]
    pub fn get_demo_format(&self) -> Option<DemoFormat> {
        self.demo.as_ref().filter(|recorder| !recorder.is_stopped).map(|recorder| recorder.format)
    }

    /// Tells the replay of each level that `events` say was loaded.
    #[inline]
    pub fn record_loaded_levels(&mut self, events: &[EventKind]) {
        let Some(replay) = &mut self.replay else { return };
        for event in events {
            if let EventKind::LevelLoaded(loaded) = event {
                replay.add_level(loaded.level);
            }
        }
    }
}

impl Doom {
    /// The `.lmp` demo recorded so far, or `None` without [`Options::record`].
    pub fn recording(&self) -> Option<Vec<u8>> {
        self.recorders.demo.as_ref().map(DemoRecorder::encode_file)
    }

    /// The replay file recorded so far, or `None` without [`Options::record_replay`]. Play it with
    /// [`Start::Demo`](crate::Start::Demo).
    pub fn replay(&self) -> Option<Vec<u8>> {
        self.recorders.replay.as_ref().map(|recorder| recorder.encode_file(&self.simulation.content))
    }

    /// The progress of the replay or the demo in playback.
    #[inline]
    pub(super) fn get_demo_progress(&self) -> Option<DemoProgress> {
        let replay_progress = self.replay_playback.as_ref().map(|playback| playback.progress);
        replay_progress.or(self.simulation.progression.playback.as_ref().map(|playback| playback.progress))
    }

    /// Returns whether to run the tic of `input`. An `.lmp` cannot store a tic that the menu pauses, so while one
    /// is recorded, such a tic is left out of the stream, or else runs unpaused if a level starts or ends on it.
    #[inline]
    pub(super) fn prepare_demo_tic(&mut self, input: &mut TicInput) -> bool {
        if !input.is_world_paused || self.recorders.get_demo_format().is_none() {
            return true;
        }
        input.is_world_paused = false;
        if !self.simulation.can_pause_world() {
            return true;
        }
        // Its host commands wait for the next tic that runs.
        for id in PlayerId::ALL {
            input.players[id]
                .host_command
                .into_iter()
                .for_each(|command| self.queued_commands[id].push_front(command));
        }
        self.simulation.has_world_advanced = false;
        false
    }

    /// Records a tic that the simulation has just run.
    #[inline]
    pub(super) fn record_tic(&mut self, input: &TicInput) {
        self.record_replay_entry(&ReplayEntry::Tic(*input));
        let Some(recorder) = self.recorders.demo.as_mut().filter(|recorder| !recorder.is_stopped) else {
            return;
        };
        let ends_demo = |event: &EventKind| match event {
            EventKind::HostCommandApplied(applied) => applied.command.desyncs_demo(),
            _ => matches!(event, EventKind::Faulted(_)),
        };
        if self.output.events.iter().any(ends_demo) {
            self.stop_demo_recording()
        } else {
            recorder.write_tic(input)
        }
    }

    /// Records a command of the console player that was applied between tics. It ends a replay's playback.
    pub(super) fn record_command(&mut self, command: HostCommand) {
        self.record_replay_entry(&ReplayEntry::Command(
            self.client.get_console_player(&self.simulation),
            command,
        ));
        self.replay_playback = None;
        if command.desyncs_demo() {
            self.stop_demo_recording();
        }
    }

    /// Records that `save` was loaded. It ends a replay's playback.
    pub(super) fn record_load(&mut self, save: &[u8]) {
        self.record_replay_entry(&ReplayEntry::Load(save));
        self.replay_playback = None;
        self.stop_demo_recording();
    }

    #[inline]
    fn record_replay_entry(&mut self, entry: &ReplayEntry<'_>) {
        if let Some(recorder) = &mut self.recorders.replay {
            recorder.write_entry(entry, &self.simulation.content);
        }
    }

    fn stop_demo_recording(&mut self) {
        if let Some(recorder) = self.recorders.demo.as_mut().filter(|recorder| !recorder.is_stopped) {
            recorder.is_stopped = true;
            self.client.report_event(RecordingFinished { tics: recorder.tic_count });
        }
    }

    /// Applies the replay's entries up to its next tic, and returns that tic's input. After the last entry, it
    /// starts the title loop.
    pub(super) fn read_replay_tic(&mut self) -> TicInput {
        let Some(mut playback) = self.replay_playback.clone() else { return TicInput::default() };
        let content = self.simulation.content.clone();
        // Only commands and loads that succeeded were recorded. One that fails here changes nothing.
        while let Some(entry) = playback.read_entry(&content) {
            match entry {
                ReplayEntry::Tic(input) => {
                    self.replay_playback = Some(playback);
                    return input;
                }
                ReplayEntry::Command(player, command) => {
                    _ = self.simulation.apply_host_command(player, command, &mut self.output)
                }
                ReplayEntry::Load(save) => _ = self.restore_save(save),
            }
            self.apply_output();
        }
        self.client.report_event(DemoFinished { tics: playback.progress.length });
        self.apply_client_command(HostCommand::EndGame);
        TicInput::default()
    }
}
