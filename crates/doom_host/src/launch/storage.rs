//! The command-line options that select the settings file, the save directory and a save to load.

use std::fs;
use std::path::PathBuf;

use doom_sim::SAVE_SLOTS;

use crate::{Error, Keeper, UserDirectories};

/// Where the settings and saves are stored, and which save to start from.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct StorageOptions {
    /// Use this settings file instead of settings.ron; it may also be another port's default.cfg
    #[arg(long, value_name = "FILE", help_heading = "Files")]
    pub config: Option<PathBuf>,
    /// Load and store saves in this directory, which is created if necessary
    #[arg(long, alias = "save", value_name = "DIRECTORY", help_heading = "Files")]
    pub savedir: Option<PathBuf>,
    /// Start from a saved game: 0 is the menu's first slot
    #[arg(long, value_name = "SLOT", value_parser = clap::value_parser!(u8).range(..SAVE_SLOTS as i64))]
    #[arg(help_heading = "Game")]
    pub loadgame: Option<u8>,
}

impl StorageOptions {
    /// Creates the persistent storage. `config` and `savedir` override the paths in `directories`.
    ///
    /// # Errors
    ///
    /// Fails if `savedir` does not exist and cannot be created.
    pub fn create_keeper(&self, directories: Option<UserDirectories>) -> Result<Keeper, Error> {
        if let Some(path) = &self.savedir {
            fs::create_dir_all(path).map_err(|cause| Error::Write { path: path.clone(), cause })?;
        }
        let mut keeper = Keeper::new(directories);
        keeper.settings_path.clone_from(&self.config);
        keeper.save_directory.clone_from(&self.savedir);
        keeper.startup_slot = self.loadgame.map(usize::from);
        Ok(keeper)
    }
}
