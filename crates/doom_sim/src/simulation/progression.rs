//! Starting games and demos, and the transitions from one level to the next.

use alloc::boxed::Box;
use alloc::string::ToString;
use alloc::sync::Arc;

use super::demo::{DemoError, DemoPlayback};
use super::finale::get_taken_exit;
use super::intermission::{Intermission, collect_scores};
use super::{GameAction, GameState, Progression, Simulation, TitlePage};
use crate::content::Content;
use crate::event::{DemoStarted, Faulted, GameStarted, LevelCompleted, LevelLoaded, PlayerRespawned, Warned};
use crate::id::PlayerId;
use crate::inventory::Life;
use crate::math::TICS_PER_SECOND;
use crate::output::{ClientRequest, SoundRequest, TicOutput};
use crate::rules::special::Exit;
use crate::setup::{GameMode, GameSetup, Skill};
use crate::wad::{LevelId, LoadError};
use crate::world::{Carryover, World};

/// Why a game could not start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The level or the demo's lump is missing or damaged.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// The demo or replay cannot be played.
    #[error(transparent)]
    Demo(#[from] DemoError),
    /// The options ask for a recording that its format cannot hold.
    #[error("cannot record {0}")]
    CannotRecord(&'static str),
    /// [`GameSetup::players`] has no player.
    #[error("the game setup has no players")]
    NoPlayers,
}

impl Simulation {
    /// Starts a game on `setup.level`, and appends the events of loading it to `output`.
    ///
    /// # Errors
    ///
    /// If `setup` has no players, or the level is missing or damaged.
    pub fn start_game(
        content: Arc<Content>,
        setup: GameSetup,
        output: &mut TicOutput,
    ) -> Result<Self, StartError> {
        let mut simulation = Self::new(content, setup)?;
        simulation.initialize_game(setup, output)?;
        Ok(simulation)
    }

    /// Starts the title loop. `setup` applies to the games that a [`HostCommand`](crate::HostCommand) starts.
    ///
    /// # Errors
    ///
    /// If `setup` has no players.
    pub fn start_title_loop(
        content: Arc<Content>,
        setup: GameSetup,
        output: &mut TicOutput,
    ) -> Result<Self, StartError> {
        let mut simulation = Self::new(content, setup)?;
        simulation.show_title_step(0, output);
        Ok(simulation)
    }

    /// Starts playing the `.lmp` file `demo`, which the title loop follows. `setup` gives the game version, and
    /// applies to the games that a [`HostCommand`](crate::HostCommand) starts.
    ///
    /// # Errors
    ///
    /// If `setup` has no players, `demo` is not a supported demo, or its level is missing or damaged.
    pub fn start_demo(
        content: Arc<Content>,
        setup: GameSetup,
        demo: Arc<[u8]>,
        output: &mut TicOutput,
    ) -> Result<Self, StartError> {
        let mut simulation = Self::new(content, setup)?;
        simulation.play_demo(demo, output)?;
        Ok(simulation)
    }

    fn new(content: Arc<Content>, setup: GameSetup) -> Result<Self, StartError> {
        if !setup.players.contains(&true) {
            return Err(StartError::NoPlayers);
        }
        let progression = Progression {
            game_state: GameState::Title { page: TitlePage::Title, tics_left: 0 },
            tic: 0,
            is_paused: false,
            has_cheated: false,
            has_edited: false,
            action: None,
            playback: None,
            title_step: None,
            next_level: content.first_level(),
            is_speeding: Default::default(),
            has_demo_saved: false,
            intermission_carryover: Default::default(),
        };
        let new_game_setup = GameSetup { compatibility: setup.compatibility.with_overflows(false), ..setup };
        Ok(Self {
            content,
            progression,
            world: None,
            has_world_advanced: false,
            new_game_setup,
            uses_caches: true,
        })
    }

    #[doc(alias = "G_DoPlayDemo")]
    pub(super) fn play_demo(&mut self, bytes: Arc<[u8]>, output: &mut TicOutput) -> Result<(), StartError> {
        // The demos of the title loop were not recorded with this game's `-solo-net`.
        let mode =
            if self.progression.title_step.is_some() { GameMode::Single } else { self.new_game_setup.mode };
        let (playback, setup) =
            DemoPlayback::parse_demo(bytes, &self.content, &GameSetup { mode, ..self.new_game_setup })?;
        self.initialize_game(setup, output)?;
        output.report_event(DemoStarted { length: playback.progress.length });
        self.progression.playback = Some(playback);
        Ok(())
    }

    /// Replaces the current game with a new one. If `level` does not load, nothing changes.
    pub(crate) fn start_new_game(
        &mut self,
        level: LevelId,
        skill: Skill,
        output: &mut TicOutput,
    ) -> Result<(), LoadError> {
        self.initialize_game(GameSetup { level, skill, ..self.new_game_setup }, output)
    }

    #[doc(alias = "G_InitNew")]
    fn initialize_game(&mut self, setup: GameSetup, output: &mut TicOutput) -> Result<(), LoadError> {
        let mut carryover = self.world.as_ref().map(World::capture_carryover).unwrap_or_default();
        carryover.random = setup.create_random();
        for (player, in_game) in carryover.players.iter_mut().zip(setup.players) {
            (player.in_game, player.life) = (in_game, Life::Reborn);
        }
        let loaded = self.load_world(setup, carryover)?;
        let Progression { playback, title_step, has_cheated, has_edited, .. } = &mut self.progression;
        (*playback, *title_step, *has_cheated, *has_edited) = (None, None, false, false);
        output.requests.push(ClientRequest::ResetRandom);
        output.report_event(GameStarted { level: setup.level, skill: setup.skill, mode: setup.mode });
        self.enter_level(loaded, output);
        Ok(())
    }

    /// Loads a level. Its output is kept apart, because it must follow [`LevelLoaded`].
    fn load_world(&self, setup: GameSetup, carryover: Carryover) -> Result<(World, TicOutput), LoadError> {
        let mut output = TicOutput::default();
        let warnings = self.content.get_level_warnings(setup.level, &setup.compatibility)?;
        if self.world.as_ref().is_none_or(|world| world.setup.level != setup.level) {
            warnings.iter().for_each(|warning| output.report_event(Warned { text: warning.to_string() }));
        }
        let mut world = World::new(self.content.clone(), setup, carryover, &mut output)?;
        world.uses_caches = self.uses_caches;
        Ok((world, output))
    }

    #[doc(alias = "G_DoLoadLevel")]
    fn enter_level(&mut self, (world, mut load_output): (World, TicOutput), output: &mut TicOutput) {
        let GameSetup { level, skill, .. } = world.setup;
        let info = self.content.map_info(level);
        let (name, music) = (info.name.clone().unwrap_or_else(|| level.to_string()), info.music);
        self.set_game_state(GameState::Level, output);
        output.report_event(LevelLoaded {
            level,
            name,
            skill,
            totals: world.totals,
            compatibility: world.setup.compatibility.level,
        });
        (self.world, self.has_world_advanced, self.progression.action) = (Some(world), false, None);
        self.set_paused(false, output);
        output.request_sound(SoundRequest::StopAll);
        output.play_music(music, true);
        output.append_output(&mut load_output);
    }

    /// Takes the players to the start of `level`.
    fn change_level(&mut self, level: LevelId, output: &mut TicOutput) -> Result<(), LoadError> {
        if let Some(world) = &self.world {
            let setup = GameSetup { level, ..world.setup };
            self.enter_level(self.load_world(setup, world.capture_carryover())?, output);
        }
        Ok(())
    }

    /// Whether the next tic starts with a game action, a respawn or the end of the level.
    #[inline]
    pub(super) fn has_pending_transition(&self) -> bool {
        self.progression.action.is_some()
            || self.level_world().is_some_and(|world| {
                world.exit.is_some()
                    || world.players.iter().any(|player| player.in_game && player.life == Life::Reborn)
            })
    }

    #[cold]
    pub(super) fn run_transition(&mut self, output: &mut TicOutput) {
        let result = match self.progression.action.take() {
            Some(GameAction::Title(step)) => return self.show_title_step(step, output),
            Some(GameAction::StartFinale) => return self.start_finale(output),
            Some(GameAction::NextLevel) => self.change_level(self.progression.next_level, output),
            None => self.respawn_or_exit(output),
        };
        if let Err(error) = result {
            let text = error.to_string();
            (self.progression.playback, self.progression.title_step) = (None, None);
            self.set_paused(false, output);
            self.set_game_state(GameState::Fault(text.clone()), output);
            output.report_event(Faulted { text });
        }
    }

    #[doc(alias = "G_DoReborn")]
    fn respawn_or_exit(&mut self, output: &mut TicOutput) -> Result<(), LoadError> {
        for id in PlayerId::ALL {
            let is_reborn =
                |world: &&mut World| world.players[id].in_game && world.players[id].life == Life::Reborn;
            let Some(world) = self.world.as_mut().filter(is_reborn) else { continue };
            if world.setup.mode == GameMode::Single && !world.setup.respawn_in_place {
                let level = world.setup.level;
                self.change_level(level, output)?;
            } else {
                world.respawn_player(id, output);
            }
            if let Some(world) = &self.world {
                output.report_event(PlayerRespawned {
                    player: id,
                    position: world.get_player_mobj(id).position_3d(),
                });
            }
        }
        if let Some(exit) = self.world.as_ref().and_then(|world| world.exit) {
            self.complete_level(exit, output);
        }
        Ok(())
    }

    #[doc(alias = "G_DoCompleted")]
    fn complete_level(&mut self, exit: Exit, output: &mut TicOutput) {
        let (Some(world), progression) = (&mut self.world, &mut self.progression) else { return };
        let GameSetup { level, skill, .. } = world.setup;
        let (info, compatibility) = (self.content.map_info(level), world.setup.compatibility);
        let destination = info.get_exit(exit);
        let next = destination.next_level.unwrap_or(LevelId { map: progression.next_level.map, ..level });
        progression.next_level = next;
        for player in &mut world.players {
            player.finish_level();
            player.visited_secret_level =
                (player.visited_secret_level || info.is_secret) && next.episode == level.episode;
        }
        // The original shows no intermission after an episode's last level.
        let skips_intermission = info.skips_intermission
            || info.skips_next_location && !info.has_entry && !compatibility.has_boom_intermission;
        let par = if compatibility.has_boom_intermission { info.boom_par_seconds } else { info.par_seconds };
        let intermission = Intermission::new(world, next, par, &mut progression.intermission_carryover);
        output.report_event(LevelCompleted {
            level,
            next: Some(next).filter(|_| destination.ending.is_none()),
            skill,
            secret_exit: exit == Exit::Secret,
            time: world.time,
            par: info.par_time().map(|seconds| seconds.saturating_mul(TICS_PER_SECOND)),
            totals: world.totals,
            players: collect_scores(world).collect(),
            tainted: progression.has_cheated || progression.has_edited,
        });
        if skips_intermission {
            self.leave_intermission(output);
        } else {
            self.start_intermission(Box::new(intermission), output);
        }
    }

    /// Starts the story that follows the completed level, or else queues the next level.
    #[doc(alias = "G_WorldDone")]
    pub(super) fn leave_intermission(&mut self, output: &mut TicOutput) {
        let Some(world) = &mut self.world else { return };
        let is_secret_exit = world.exit == Some(Exit::Secret);
        world.players.iter_mut().for_each(|player| player.visited_secret_level |= is_secret_exit);
        let exit = get_taken_exit(world);
        if exit.story.is_none() {
            self.queue_next_level();
        } else if exit.delays_story {
            self.progression.action.get_or_insert(GameAction::StartFinale);
        } else {
            self.start_finale(output);
        }
    }

    /// The end of a demo on the same tic takes precedence.
    pub(super) fn queue_next_level(&mut self) {
        self.progression.action.get_or_insert(GameAction::NextLevel);
    }
}
