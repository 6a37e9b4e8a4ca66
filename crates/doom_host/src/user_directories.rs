//! The directories that store a user's files.

use std::path::{Path, PathBuf};

const APPLICATION_DIRECTORY: &str = "bevy_doom";

/// A user's configuration and data directories. Each is created on the first write to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UserDirectories {
    /// Contains the user-editable files, `settings.ron` and `bindings.ron`.
    pub config: PathBuf,
    /// Contains saves and screenshots. It is also searched for IWADs.
    pub data: PathBuf,
}

impl UserDirectories {
    /// Returns the directory that `BEVY_DOOM_HOME` names, or else the platform's configuration and data
    /// directories. Returns `None` if the user has no home directory.
    pub fn from_environment() -> Option<Self> {
        if let Some(directory) = std::env::var_os("BEVY_DOOM_HOME").filter(|directory| !directory.is_empty())
        {
            return Some(Self::from_root(directory.as_ref()));
        }
        let base = directories::BaseDirs::new()?;
        Some(Self {
            config: base.config_dir().join(APPLICATION_DIRECTORY),
            data: base.data_dir().join(APPLICATION_DIRECTORY),
        })
    }

    /// Uses `directory` for both configuration and data.
    pub fn from_root(directory: &Path) -> Self {
        Self { config: directory.into(), data: directory.into() }
    }
}
