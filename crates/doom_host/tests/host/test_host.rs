//! A host without a display, for tests of persistent storage.

use std::path::PathBuf;

use doom_host::{Error, Keeper, Launch, UserDirectories};
use doom_sim::{Doom, Input, Options};
use tempfile::TempDir;

use crate::parse_options;

/// A game with persistent storage, which represents one run of a host program.
pub struct TestHost {
    pub doom: Doom,
    pub keeper: Keeper,
    pub errors: Vec<Error>,
}

impl TestHost {
    pub fn start_game(directory: &TempDir, arguments: &str) -> Result<Self, Error> {
        let Launch { content, options, mut keeper, storage_errors, .. } =
            parse_options(arguments).prepare_launch_in(Some(UserDirectories::from_root(directory.path())))?;
        let mut doom = Doom::new(content, Options { melt: false, ..options }).unwrap();
        keeper.attach_game(&mut doom)?;
        Ok(Self { doom, keeper, errors: storage_errors })
    }

    pub fn press_keys(&mut self, keys: &str) {
        for key in keys.split(' ').map(|name| name.parse().unwrap()) {
            for input in [Input::KeyDown(key), Input::KeyUp(key)] {
                self.doom.input(input);
                self.doom.tick();
                self.errors.extend(self.keeper.update_recordings(&mut self.doom).err());
                for event in self.doom.events().collect::<Vec<_>>() {
                    self.errors.extend(self.keeper.handle_event(&event.kind, &mut self.doom).err());
                }
            }
        }
    }

    pub fn get_slot_0_path(&self) -> PathBuf {
        self.keeper.get_save_path(self.doom.content(), 0).unwrap()
    }

    pub fn get_level_name(&self) -> String {
        self.doom.status().level.unwrap().to_string()
    }
}
