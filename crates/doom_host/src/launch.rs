//! The original game's command-line options, shared by every program that runs the game.

mod arguments;
mod devices;
mod files;
mod response_file;
mod start;
mod storage;

use std::path::PathBuf;
use std::sync::Arc;

pub use arguments::{parse_arguments, try_parse_arguments};
pub use devices::DeviceOptions;
use doom_sim::{Content, Options};
pub use files::FileOptions;
pub use start::StartOptions;
pub use storage::StorageOptions;

use crate::{Bindings, Error, Keeper, Preferences, UserDirectories};

/// The command-line options of an interactive host.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None, mut_arg("loadgame", |slot| slot.conflicts_with("demo")))]
pub struct LaunchOptions {
    /// The files to load.
    #[command(flatten)]
    pub files: FileOptions,
    /// The starting level and the game rules.
    #[command(flatten)]
    pub start: StartOptions,
    /// The settings file, the save directory and a save to load.
    #[command(flatten)]
    pub storage: StorageOptions,
    /// The sound, mouse and window options.
    #[command(flatten)]
    pub devices: DeviceOptions,
    /// Record the game as a .lmp demo; an existing file is never replaced
    #[arg(long, value_name = "FILE", conflicts_with_all = ["demo", "loadgame"], help_heading = "Demos")]
    pub record: Option<PathBuf>,
    /// Record the game as a .replay file, which also holds cheats, loads and new games
    #[arg(
        long,
        alias = "recordreplay",
        value_name = "FILE",
        conflicts_with = "demo",
        help_heading = "Demos"
    )]
    pub record_replay: Option<PathBuf>,
}

/// The loaded files, options and stored user data that a host needs to start the requested game.
pub struct Launch {
    /// The loaded files.
    pub content: Arc<Content>,
    /// The options for [`Doom::new`](doom_sim::Doom::new), with the stored settings.
    pub options: Options,
    /// The stored preferences, with the window mode that the options select.
    pub preferences: Preferences,
    /// The stored bindings.
    pub bindings: Bindings,
    /// The persistent storage. Pass the new game to [`Keeper::attach_game`].
    pub keeper: Keeper,
    /// Errors in reading or creating the settings and bindings files. The defaults replace a file that
    /// failed.
    pub storage_errors: Vec<Error>,
}

impl LaunchOptions {
    /// Loads the requested files and the user's settings and bindings. Missing settings and bindings files
    /// are created with the defaults.
    ///
    /// # Errors
    ///
    /// Fails if a requested file is missing or invalid, or if a recording or `savedir` cannot be created.
    pub fn prepare_launch(&self) -> Result<Launch, Error> {
        self.prepare_launch_in(UserDirectories::from_environment())
    }

    /// Like [`Self::prepare_launch`], but reads and stores the user's files in `directories`.
    ///
    /// # Errors
    ///
    /// Fails in the same cases as [`Self::prepare_launch`].
    pub fn prepare_launch_in(&self, directories: Option<UserDirectories>) -> Result<Launch, Error> {
        let content = self.files.load_content_for(&self.start)?;
        let mut options = self.start.build_options(&content)?;

        let mut storage_errors = Vec::new();
        let (mut preferences, mut bindings) = (Preferences::default(), Bindings::default());
        let mut keeper = self.storage.create_keeper(directories.clone())?;
        if let Ok(store) = keeper.open_preferences() {
            storage_errors.extend(store.load_or_create().map(|stored| preferences = stored).err());
        }
        if let Some(store) = directories.as_ref().map(Bindings::open_store) {
            storage_errors.extend(store.load_or_create().map(|stored| bindings = stored).err());
        }
        if self.devices.window || self.devices.fullscreen {
            preferences.picture.full_screen = self.devices.fullscreen;
        }
        options.settings = preferences.game;
        options.melt = preferences.picture.melt && self.start.get_demo_speed().is_none();
        options.record = self.record.is_some();
        options.record_replay = self.record_replay.is_some();

        keeper.create_recordings(self.record.as_deref(), self.record_replay.as_deref())?;
        Ok(Launch { content, options, preferences, bindings, keeper, storage_errors })
    }
}
