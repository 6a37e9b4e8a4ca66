//! The scripts that `simulate` and `trace` run.

mod condition;
mod runner;
mod state;
mod step;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use doom_host::ScreenshotAspect;
use doom_sim::{Doom, GameEvent, LaunchFlags, Options};
use runner::ScriptRunner;
use step::Step;

use crate::headless::{HeadlessGame, HeadlessOptions};

const MAX_SCRIPT_SIZE: usize = 64 << 20;

/// Callbacks through which a command produces its output while a script runs.
pub trait ScriptObserver {
    /// Called for each event, before [`on_tick`](Self::on_tick).
    fn on_event(&mut self, event: &GameEvent, doom: &Doom) -> Result<()>;
    /// Called after each tic.
    fn on_tick(&mut self, doom: &mut Doom) -> Result<()>;
}

/// The options of a command that runs a script, or plays a demo to its end.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct ScriptOptions {
    /// A RON list of steps; without it, the demo is played to its end
    #[arg(long, value_name = "FILE", required_unless_present = "demo")]
    script: Option<PathBuf>,
    /// The output directory
    #[arg(long = "out", value_name = "DIRECTORY", default_value = ".")]
    pub output_directory: PathBuf,
    /// Scale screenshots to the display's aspect ratio
    #[arg(long)]
    stretch: bool,
    /// The number of players; the game is cooperative unless it is a deathmatch
    #[arg(long, value_name = "1..4", default_value_t = 1, value_parser = LaunchFlags::parse_players)]
    players: u8,
    #[command(flatten)]
    pub game: HeadlessOptions,
}

pub struct Script {
    name: String,
    steps: Vec<Step>,
}

impl ScriptOptions {
    pub fn start_game(
        &self,
        adjust_options: impl FnOnce(&mut Options),
    ) -> Result<(Option<Script>, HeadlessGame)> {
        let script = self.script.as_deref().map(Script::read_from_file).transpose()?;
        let game = self.game.start_game(|options| {
            options.melt = script.is_some();
            options.players = self.players;
            adjust_options(options);
        })?;
        Ok((script, game))
    }

    pub fn run_script(
        &self,
        script: Option<Script>,
        game: &mut HeadlessGame,
        observer: &mut dyn ScriptObserver,
    ) -> Result<()> {
        let shape = if self.stretch { ScreenshotAspect::Display } else { ScreenshotAspect::Raw };
        let mut runner = ScriptRunner {
            game,
            observer,
            output_directory: &self.output_directory,
            view: self.game.view(),
            shape,
            has_mouse: !self.game.devices.nomouse,
            events: None,
        };
        let Some(Script { name, steps }) = script else {
            while runner.game.doom.status().has_demo_left() {
                runner.run_tic()?;
            }
            return Ok(());
        };
        runner.events = steps.iter().any(Step::reads_events).then(Vec::new);
        for (step_number, step) in (1..).zip(&steps) {
            runner.execute_step(step).with_context(|| {
                format!(
                    "{name}: step {step_number}, {step:?}, failed on tic {}",
                    runner.game.doom.status().tic
                )
            })?;
        }
        runner.dispatch_events()
    }
}

impl Script {
    fn read_from_file(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let steps = doom_host::parse_ron(&name, &doom_host::read_file(path, MAX_SCRIPT_SIZE)?)?;
        Ok(Self { name, steps })
    }
}
