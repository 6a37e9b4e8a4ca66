//! Starts a game without a display or interactive input. It uses only the settings and saves that options name.

use anyhow::{Context, Result, bail};
use doom_host::{DeviceOptions, FileOptions, Keeper, StartOptions, StorageOptions};
use doom_sim::{Doom, EventKind, GameEvent, Options, Resolution, View};

use crate::print_warning;

/// The options that `trace`, `timedemo` and `simulate` share.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
#[command(mut_arg("loadgame", |slot| slot.requires("savedir").conflicts_with("demo")))]
pub struct HeadlessOptions {
    /// The frame size in pixels, from 320x200 to 3840x2160
    #[arg(long, value_name = "WxH", default_value_t = Resolution::CLASSIC)]
    size: Resolution,
    #[command(flatten)]
    files: FileOptions,
    #[command(flatten)]
    pub start: StartOptions,
    #[command(flatten)]
    storage: StorageOptions,
    #[command(flatten)]
    pub devices: DeviceOptions,
}

/// A game, and its save slots if `-savedir` names their directory.
pub struct HeadlessGame {
    pub doom: Doom,
    keeper: Option<Keeper>,
}

impl HeadlessOptions {
    pub fn start_game(&self, adjust_options: impl FnOnce(&mut Options)) -> Result<HeadlessGame> {
        let content = self.files.load_content_for(&self.start)?;
        let mut options = self.start.build_options(&content)?;
        adjust_options(&mut options);
        let keeper = self.storage.create_keeper(None)?;
        if self.storage.config.is_some() {
            let preferences = keeper.load_preferences()?;
            options.settings = preferences.game;
            options.melt &= preferences.picture.melt;
        }
        content.warnings().iter().for_each(print_warning);
        let mut doom = match self.start.get_demo_name() {
            Some(demo) => Doom::new(content, options).with_context(|| demo.display().to_string())?,
            None => Doom::new(content, options)?,
        };
        crate::print_compatibility_level(&doom);
        let mut keeper = self.storage.savedir.is_some().then_some(keeper);
        keeper.iter_mut().try_for_each(|keeper| keeper.attach_game(&mut doom))?;
        Ok(HeadlessGame { doom, keeper })
    }

    pub fn view(&self) -> View {
        View { resolution: self.size, ..View::default() }
    }
}

impl HeadlessGame {
    /// Prints warnings and stores saves. Returns an error for a `Faulted` event (a map that failed to load).
    pub fn handle_event(&mut self, event: &GameEvent) -> Result<()> {
        match (&event.kind, &mut self.keeper) {
            (EventKind::Warned(warning), _) => print_warning(&warning.text),
            (EventKind::RecordingFinished(finished), _) => print_warning(format_args!(
                "the demo recording ended after {} tics, because a demo cannot hold a cheat, an edit, a load or \
                 a new game; --record-replay records those too",
                finished.tics
            )),
            (EventKind::Faulted(fault), _) => bail!("{}", fault.text),
            (EventKind::SaveWritten(_), Some(keeper)) => keeper.handle_event(&event.kind, &mut self.doom)?,
            _ => {}
        }
        Ok(())
    }
}
