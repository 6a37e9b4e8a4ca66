//! The settings file, in RON or in the original game's format.

use std::path::PathBuf;

use super::Preferences;
use super::original_config::OriginalConfig;
use crate::{Error, Store, read_file, write_atomically};

const HEADER_COMMENT: &str = "\
Volumes go from 0 to 15, mouse_sensitivity from 0 to 9, screen_size from 3 to 11, gamma from 0 to 4.
The picture's style is Sharp or Classic. An omitted field has its default value.";
const MAX_ORIGINAL_CONFIG_SIZE: usize = 1 << 20;

/// A settings file. It keeps the format that it has, and a new one is in RON.
pub(crate) struct PreferencesFile(Store<Preferences>);

impl PreferencesFile {
    pub fn new(path: PathBuf) -> Self {
        Self(Store::new(path).with_header_comment(HEADER_COMMENT))
    }

    pub fn load_value(&self) -> Result<Preferences, Error> {
        self.read_original_config()
            .map_or_else(|| self.0.load_value(), |config| Ok(config.read_preferences()))
    }

    pub fn load_or_create(&self) -> Result<Preferences, Error> {
        if self.0.path().exists() { self.load_value() } else { self.0.load_or_create() }
    }

    pub fn update_value(&self, change: impl FnOnce(&mut Preferences)) -> Result<(), Error> {
        match self.read_original_config() {
            Some(config) => write_atomically(self.0.path(), &config.apply_change(change)),
            None => self.0.update_value(change).map(drop),
        }
    }

    /// Returns `None` for any other format, and for an unreadable file, whose error the RON store reports.
    fn read_original_config(&self) -> Option<OriginalConfig> {
        OriginalConfig::parse_bytes(read_file(self.0.path(), MAX_ORIGINAL_CONFIG_SIZE).ok()?)
    }
}
