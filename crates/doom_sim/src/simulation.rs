//! The simulation: a game as a function of its content, its setup and its tic stream.
//!
//! It covers the level in play, the progression between levels, the timing of intermissions and finales, the
//! title loop and demo playback. It does not depend on who is watching, or on any setting.

mod cast_call;
mod checksum;
mod demo;
mod finale;
mod host_command;
mod intermission;
mod level;
mod progression;
mod title;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;
use core::mem::take;

pub use cast_call::CastCall;
pub use demo::{DemoError, DemoFormat, DemoHeader, DemoPlayback, DemoProgress, END_MARKER, encode_footer};
pub use finale::{Finale, FinaleScene, get_taken_exit};
pub use host_command::CommandError;
pub use intermission::{
    Intermission, IntermissionCarryover, IntermissionPhase, ScoreColumn, ScoreCounter, Scoreboard,
    compute_frag_score,
};
pub use level::Level;
pub use progression::StartError;
pub use title::TitlePage;

use crate::Screen;
use crate::command::{Buttons, TicCommand, TicInput};
use crate::content::Content;
use crate::event::{DemoFinished, ExitTriggered, ScreenChanged};
use crate::id::{MAX_PLAYERS, PlayerId};
use crate::math::Tics;
use crate::output::{ClientRequest, SoundRequest, TicOutput};
use crate::rules::special::Exit;
use crate::rules::{Rules, StringId};
use crate::setup::GameSetup;
use crate::wad::LevelId;
use crate::world::{Player, World};

/// A ticcmd with more forward thrust than this triggers the turbo warning.
const MAX_RUNNING_THRUST: i8 = 50;
/// The interval at which one player, in rotation, is checked for the turbo warning.
const TURBO_CHECK_TICS: u64 = 32;

/// A [`Screen`] with its state.
#[derive(Clone, Debug, Hash)]
pub enum GameState {
    Title {
        page: TitlePage,
        tics_left: Tics,
    },
    Level,
    Intermission(Box<Intermission>),
    Finale(Finale),
    /// A level failed to load, with this error message.
    Fault(String),
}

/// A transition that happens at the start of the next tic.
#[derive(Clone, Copy, Debug, Hash)]
#[doc(alias = "gameaction_t")]
pub enum GameAction {
    NextLevel,
    /// Shows the step of the title loop that has this index.
    Title(u8),
    /// Starts the story of the completed level.
    StartFinale,
}

/// The state of a simulation outside its world.
#[derive(Clone, Debug)]
pub struct Progression {
    pub game_state: GameState,
    /// The number of tics run so far.
    pub tic: u64,
    pub is_paused: bool,
    pub has_cheated: bool,
    pub has_edited: bool,
    pub action: Option<GameAction>,
    pub playback: Option<DemoPlayback>,
    /// The index of the title loop's current step, while the loop runs.
    pub title_step: Option<u8>,
    /// The level that the last exit led to. A secret exit with no destination reuses it, as in the original.
    pub next_level: LevelId,
    /// Whether each player has exceeded [`MAX_RUNNING_THRUST`] since their last turbo check.
    pub is_speeding: [bool; MAX_PLAYERS],
    /// Whether the demo's player saved on the previous tic.
    pub has_demo_saved: bool,
    pub intermission_carryover: IntermissionCarryover,
}

/// A game without its menus, status bar, sound channels or picture.
///
/// Simulations with the same [`Content`] and [`GameSetup`] that receive the same [`TicInput`]s stay equal. A
/// clone is a complete snapshot. Most hosts use [`Doom`](crate::Doom), which adds the interface.
///
/// ```no_run
/// # use doom_sim::*;
/// # fn run(content: std::sync::Arc<Content>) -> Result<(), StartError> {
/// let (setup, mut output) = (GameSetup::new(&content, LevelId::new(1, 1)), TicOutput::default());
/// let mut simulation = Simulation::start_game(content, setup, &mut output)?;
/// let mut input = TicInput::default();
/// input.players[PlayerId::One].ticcmd.forward = 25;
/// for _ in 0..TICS_PER_SECOND {
///     output.clear();
///     simulation.run_tic(&input, &mut output);
/// }
/// println!("{:08x}", simulation.compute_checksum());
/// # Ok(())
/// # }
/// ```
#[derive(Clone)]
pub struct Simulation {
    pub(crate) content: Arc<Content>,
    pub(crate) progression: Progression,
    /// The level in play, or else the last one played.
    pub(crate) world: Option<World>,
    /// Whether the world ran on the last tic.
    pub(crate) has_world_advanced: bool,
    /// The setup of later new games, apart from their level and skill.
    pub(crate) new_game_setup: GameSetup,
    uses_caches: bool,
}

impl Simulation {
    /// Runs one tic: applies the host commands of `input` in player order, then its ticcmds.
    #[doc(alias = "G_Ticker")]
    pub fn run_tic(&mut self, input: &TicInput, output: &mut TicOutput) {
        self.apply_host_commands(input, output);
        if take(&mut self.progression.has_demo_saved) {
            output.requests.push(ClientRequest::ShowDemoSaved);
        }
        if self.has_pending_transition() {
            self.run_transition(output);
        }
        let mut ticcmds = input.players.each_ref().map(|player| player.ticcmd);
        let has_demo_tic = self.read_demo_tic(&mut ticcmds, output);
        let is_world_paused = input.is_world_paused && !has_demo_tic && self.has_level_started();
        self.apply_ticcmds(ticcmds, output);

        self.has_world_advanced = false;
        match (&self.progression.game_state, &mut self.world) {
            (GameState::Level, Some(world)) if !self.progression.is_paused && !is_world_paused => {
                world.run_tic(self.progression.tic, output);
                if world.exit.is_none() && world.setup.time_limit.is_some_and(|limit| world.time >= limit) {
                    world.exit = Some(Exit::Normal);
                    output.report_event(ExitTriggered { secret: false });
                }
                self.has_world_advanced = true;
            }
            (GameState::Intermission(_), _) => self.run_intermission_tic(output),
            (GameState::Finale(_), _) => self.run_finale_tic(output),
            (GameState::Title { .. }, _) => self.run_title_tic(),
            _ => {}
        }
        if !is_world_paused
            && let Some(streams) = self.world.as_mut().and_then(|world| world.random.streams.as_mut())
        {
            streams.logic_tic = streams.logic_tic.wrapping_add(1);
        }
        self.progression.tic = self.progression.tic.wrapping_add(1);
    }

    /// The kind of screen that the game is on.
    pub fn screen(&self) -> Screen {
        match self.progression.game_state {
            GameState::Title { .. } => Screen::Title,
            GameState::Level => Screen::Level,
            GameState::Intermission(_) => Screen::Intermission,
            GameState::Finale(_) => Screen::Finale,
            GameState::Fault(_) => Screen::Fault,
        }
    }

    /// The level in play, or `None` on any other screen.
    pub fn level(&self) -> Option<Level<'_>> {
        self.level_world().map(Level)
    }

    /// The states of the 64 streams of Boom's random number generator, for comparison with another port. It is
    /// `None` at a vanilla level, and before the first game.
    pub fn random_states(&self) -> Option<&[u32]> {
        Some(&self.world.as_ref()?.random.streams.as_ref()?.states)
    }

    /// Turns the optimizations that skip work on or off. They are on by default and never change a result, so
    /// turning them off only helps to rule them out as the cause of a desync.
    pub fn set_caches_enabled(&mut self, is_enabled: bool) {
        self.uses_caches = is_enabled;
        self.world.iter_mut().for_each(|world| world.uses_caches = is_enabled);
    }

    /// Replaces the game with a loaded one. Only a demo in playback keeps its overflow flags.
    pub(crate) fn restore_state(&mut self, progression: Progression, mut world: World) {
        if progression.playback.is_none() {
            world.disable_overflows();
        }
        world.uses_caches = self.uses_caches;
        (self.progression, self.world, self.has_world_advanced) = (progression, Some(world), false);
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.content.rules(false)
    }

    pub(crate) fn get_text(&self, text: StringId) -> &str {
        self.rules().get_string(text)
    }

    /// The world, while the screen is a level.
    pub(crate) fn level_world(&self) -> Option<&World> {
        self.world.as_ref().filter(|_| matches!(self.progression.game_state, GameState::Level))
    }

    /// The world of a game or demo in progress, also during its intermissions and finales.
    pub(crate) fn active_world(&self) -> Option<&World> {
        self.world.as_ref().filter(|_| !matches!(self.screen(), Screen::Title | Screen::Fault))
    }

    pub(crate) fn is_demo(&self) -> bool {
        self.progression.playback.is_some()
    }

    /// Whether a game is in progress that is not a demo.
    #[doc(alias = "usergame")]
    pub(crate) fn is_user_game(&self) -> bool {
        !self.is_demo() && self.active_world().is_some()
    }

    /// Whether the game waits for a key to open the menu: in the title loop, or after a load failure.
    pub(crate) fn is_attract_mode(&self) -> bool {
        self.progression.title_step.is_some() || self.screen() == Screen::Fault
    }

    /// Whether [`TicInput::is_world_paused`] is certain to pause the next tic of a user's game.
    pub(crate) fn can_pause_world(&self) -> bool {
        self.has_level_started() && !self.has_pending_transition()
    }

    /// Whether the players have a view of the level. The original's menu does not pause a level before that.
    fn has_level_started(&self) -> bool {
        let has_view = |player: &Player| !player.in_game || player.view_z != Player::INITIAL_VIEW_Z;
        self.level_world().is_some_and(|world| world.players.iter().all(has_view))
    }

    fn set_game_state(&mut self, game_state: GameState, output: &mut TicOutput) {
        let from = self.screen();
        self.progression.game_state = game_state;
        let to = self.screen();
        if from != to || to == Screen::Level {
            output.requests.push(ClientRequest::StartWipe);
        }
        if from != to {
            output.report_event(ScreenChanged { from, to });
        }
    }

    fn set_paused(&mut self, is_paused: bool, output: &mut TicOutput) {
        self.progression.is_paused = is_paused;
        output.request_sound(SoundRequest::SetMusicPaused(is_paused));
    }

    /// Replaces `ticcmds` with those of the demo in playback. Returns false if there is no demo or it has ended.
    fn read_demo_tic(&mut self, ticcmds: &mut [TicCommand; MAX_PLAYERS], output: &mut TicOutput) -> bool {
        let Progression { playback: Some(playback), action, title_step, .. } = &mut self.progression else {
            return false;
        };
        let has_tic = playback.read_ticcmds(ticcmds);
        if !has_tic {
            output.report_event(DemoFinished { tics: playback.progress.length });
            *action = Some(GameAction::Title(title_step.map_or(0, |step| step.wrapping_add(1))));
        }
        has_tic
    }

    /// Copies each active player's ticcmd to `Player::ticcmd`, then handles the pause and save buttons.
    fn apply_ticcmds(&mut self, ticcmds: [TicCommand; MAX_PLAYERS], output: &mut TicOutput) {
        let (progression, mut toggles_pause) = (&mut self.progression, false);
        let (Some(world), GameState::Level | GameState::Intermission(_) | GameState::Finale(_)) =
            (&mut self.world, &progression.game_state)
        else {
            return;
        };
        for id in PlayerId::ALL {
            if !world.players[id].in_game {
                continue;
            }
            world.players[id].ticcmd = ticcmds[id];
            progression.is_speeding[id] |= ticcmds[id].forward > MAX_RUNNING_THRUST;
            let is_checked =
                progression.tic % (TURBO_CHECK_TICS * MAX_PLAYERS as u64) == TURBO_CHECK_TICS * id as u64;
            if is_checked && take(&mut progression.is_speeding[id]) {
                output.requests.push(ClientRequest::ShowTurboWarning(id));
            }
            let special_command = ticcmds[id].buttons.special_command();
            toggles_pause ^= special_command == Buttons::PAUSE;
            if !world.setup.compatibility.clears_special_buttons {
                progression.has_demo_saved |=
                    special_command == Buttons::SAVE && progression.playback.is_some();
            } else if special_command.contains(Buttons::SPECIAL) {
                world.players[id].ticcmd.buttons = Buttons::empty();
            }
        }
        if toggles_pause {
            self.set_paused(!self.progression.is_paused, output);
        }
    }
}

impl core::fmt::Debug for Simulation {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let mut fields = formatter.debug_struct("Simulation");
        fields.field("tic", &self.progression.tic).field("screen", &self.screen()).finish_non_exhaustive()
    }
}
