//! The facade over one [`Simulation`] and one client: input in, events and frames out.

mod frame;
mod host_command;
mod inspect;
mod interface;
mod recording;
mod rewind;
mod save;
mod screen_query;

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::sync::Arc;
use alloc::vec::Vec;

pub use frame::{Frame, View};
pub use inspect::Status;
pub use rewind::Checkpoint;

use self::recording::Recorders;
use crate::client::{Client, Compositor, SaveRequest};
use crate::command::{HostCommand, TicCommand, TicInput};
use crate::content::Content;
use crate::event::{DemoStarted, GameEvent};
use crate::id::{MAX_PLAYERS, PlayerId};
use crate::output::TicOutput;
use crate::save::{Replay, ReplayPlayback};
use crate::simulation::{Simulation, StartError};
use crate::{Input, Options, Settings, Start};

/// The maximum number of events that wait for the host. Beyond it, the older half is dropped.
const MAX_QUEUED_EVENTS: usize = 1 << 16;

/// One game of DOOM, with its title loop, menus, levels and endings.
///
/// Send it [`input`](Self::input), call [`tick`](Self::tick) 35 times a second, take its
/// [`events`](Self::events), and call [`draw`](Self::draw) as often as you like, or never.
pub struct Doom {
    simulation: Simulation,
    client: Client,
    /// The simulation's output, until the client takes it.
    output: TicOutput,
    compositors: [Option<Box<Compositor>>; MAX_PLAYERS],
    events: Vec<GameEvent>,
    queued_commands: [VecDeque<HostCommand>; MAX_PLAYERS],
    /// A save from the menu, which is made at the start of the next tic.
    pending_save: Option<SaveRequest>,
    recorders: Recorders,
    replay_playback: Option<ReplayPlayback>,
    /// The number of calls to `tick` so far, including those during screen wipes.
    tic: u64,
    /// Increases whenever a frame may have changed.
    revision: u64,
}

impl Doom {
    /// Starts a game. Any number of games can share one [`Content`].
    ///
    /// # Errors
    ///
    /// If the level, demo or replay of `options.start` is missing or cannot be played, or `options` ask for a
    /// recording that is not possible.
    pub fn new(content: Arc<Content>, options: Options) -> Result<Self, StartError> {
        let (mut output, mut replay_playback) = (TicOutput::default(), None);
        let setup = options.build_setup(&content);
        let simulation = match &options.start {
            Start::Title if !options.record => Simulation::start_title_loop(content, setup, &mut output)?,
            Start::Title | Start::Level(_) => Simulation::start_game(content, setup, &mut output)?,
            _ if options.record || options.record_replay => {
                return Err(StartError::CannotRecord("while a demo plays"));
            }
            Start::DemoLump(name) => {
                let demo = content
                    .wad
                    .get_bytes(content.wad.require_lump(content.rules(false).resolve_lump_name(name))?)
                    .into();
                Simulation::start_demo(content, setup, demo, &mut output)?
            }
            Start::Demo(bytes) if Replay::has_signature(bytes) => {
                let Replay { setup, starts_at_title, playback } = Replay::decode_file(bytes, &content)?;
                let start =
                    if starts_at_title { Simulation::start_title_loop } else { Simulation::start_game };
                let simulation = start(content, setup, &mut output)?;
                output.report_event(DemoStarted { length: playback.progress.length });
                replay_playback = Some(playback);
                simulation
            }
            Start::Demo(bytes) => Simulation::start_demo(content, setup, bytes.clone(), &mut output)?,
        };
        let client = Client::new(&simulation, &options);
        let mut doom = Self {
            recorders: Recorders::new(&options, setup, &simulation, client.get_console_player(&simulation))?,
            simulation,
            client,
            output,
            compositors: Default::default(),
            events: Vec::new(),
            queued_commands: Default::default(),
            pending_save: None,
            replay_playback,
            tic: 0,
            revision: 0,
        };
        doom.publish_events();
        Ok(doom)
    }

    /// Sends one input, which takes effect on the next tick.
    pub fn input(&mut self, input: Input) {
        // The view shows a mouse turn before its tic runs, which a replay's view must not.
        if self.replay_playback.is_none() || !matches!(input, Input::Turn { .. }) {
            self.client.queue_input(input, &self.simulation);
        }
    }

    /// Consumes the input so far, and returns the ticcmd that the next tic would build for `player`, without running
    /// that tic. Keys for the menu, the automap and the cheat codes take effect now.
    ///
    /// Call it once per player and tic, and pass the result on, for example as [`Input::Command`]. Held controls
    /// stay held, but a tap or a mouse movement is in only one ticcmd.
    ///
    /// Returns `None` if the next tic would not use local input from `player`: if they are not in the game, and in
    /// the title loop, a demo, a replay or a screen wipe. During a wipe, the input stays queued.
    pub fn sample_ticcmd(&mut self, player: PlayerId) -> Option<TicCommand> {
        if self.client.wipe.is_some_and(|wipe| !wipe.is_over()) {
            return None;
        }
        if self.client.controls.has_queued_input() {
            if let Some(command) = self.process_inputs() {
                self.apply_client_command(command);
            }
            self.finish_change();
            self.client.hold_frame();
        }
        let world = self.simulation.active_world().filter(|_| self.get_demo_progress().is_none())?;
        let snapshot = world.get_player_snapshot(player)?;
        Some(self.client.sample_ticcmd(&self.simulation, &snapshot, self.recorders.get_demo_format()))
    }

    /// Advances the game by 1/35 of a second: one step of a screen wipe, or else one tic of the simulation.
    pub fn tick(&mut self) {
        self.tic += 1;
        self.revision += 1;
        if !self.client.advance_wipe() {
            self.run_tic();
        }
        self.client.update_sounds(&self.simulation);
        self.publish_events();
    }

    fn run_tic(&mut self) {
        self.write_pending_save();
        let game_change = self.process_inputs();
        let mut input = TicInput::default();
        self.fill_tic_input(&mut input);
        // The ticcmds are built first, so a key that was held in the title loop does not reach a new game.
        if let Some(command) = game_change {
            self.apply_client_command(command);
        }
        if self.replay_playback.is_some() {
            input = self.read_replay_tic();
        }
        if self.prepare_demo_tic(&mut input) {
            self.simulation.run_tic(&input, &mut self.output);
            self.record_tic(&input);
            self.apply_output();
        }
        self.client.finish_tic(&self.simulation);
    }

    /// Passes the queued inputs to the client, and carries out its requests after each. Returns the last command
    /// to start or end a game, which is not applied yet.
    #[inline]
    fn process_inputs(&mut self) -> Option<HostCommand> {
        let (old_settings, mut game_change) = (self.client.settings, None);
        while self.client.controls.has_queued_input() {
            self.client.process_next_input(&self.simulation);
            for command in core::mem::take(&mut self.client.host_commands) {
                match command {
                    HostCommand::StartGame { .. } | HostCommand::EndGame => game_change = Some(command),
                    _ if self.replay_playback.is_some() => {}
                    _ => self.apply_client_command(command),
                }
            }
            match self.client.menu.request.take() {
                save @ Some(SaveRequest::Save { .. }) => self.pending_save = save,
                Some(load) => {
                    self.handle_save_request(load);
                    game_change = None;
                }
                None => {}
            }
        }
        self.client.report_settings_change(old_settings);
        game_change
    }

    /// Fills in the default `input`. Returning a new `TicInput` instead costs 2% of an undrawn tic.
    #[inline]
    fn fill_tic_input(&mut self, input: &mut TicInput) {
        if self.replay_playback.is_some() {
            self.client.controls.discard_ticcmds();
            return;
        }
        let ticcmds = self.client.build_ticcmds(&self.simulation, self.recorders.get_demo_format());
        for id in PlayerId::ALL {
            input.players[id].ticcmd = ticcmds[id];
            if let Some(command) = self.queued_commands[id].pop_front() {
                input.players[id].host_command = Some(command);
            }
        }
        input.is_world_paused = self.client.menu.is_open;
    }

    /// Hands the simulation's output to the client.
    #[inline]
    fn apply_output(&mut self) {
        if !self.output.is_empty() {
            self.recorders.record_loaded_levels(&self.output.events);
            self.client.apply_output(&self.simulation, &mut self.output);
        }
    }

    /// Moves the events of the simulation and the client to the host's queue.
    #[inline]
    fn publish_events(&mut self) {
        self.apply_output();
        if self.client.events.is_empty() {
            return;
        }
        if self.events.len() > MAX_QUEUED_EVENTS {
            self.events.drain(..self.events.len() - MAX_QUEUED_EVENTS / 2);
        }
        let (tic, demo) = (self.tic, self.get_demo_progress().is_some());
        self.events.extend(self.client.events.drain(..).map(|kind| GameEvent { tic, demo, kind }));
    }

    /// Publishes the events of a change that the host made between ticks, and invalidates the frames.
    fn finish_change(&mut self) {
        self.revision += 1;
        self.publish_events();
    }

    /// Takes the events since the last call, in order. If more than 65,536 are waiting, the oldest are dropped.
    pub fn events(&mut self) -> impl Iterator<Item = GameEvent> + '_ {
        self.events.drain(..)
    }

    /// The current settings.
    pub fn settings(&self) -> &Settings {
        &self.client.settings
    }

    /// Replaces the settings, as the menus would. Each value is clamped to its range.
    pub fn set_settings(&mut self, settings: Settings) {
        self.client.set_settings(settings);
        self.finish_change();
    }
}

impl core::fmt::Debug for Doom {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        formatter.debug_tuple("Doom").field(&self.status()).finish()
    }
}
