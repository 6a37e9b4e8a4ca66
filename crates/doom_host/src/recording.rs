//! Writes a game's demo and replay to their files during play, so that a crash does not lose them.

mod demo_file;
mod replay_file;
mod reserved_file;

use std::path::Path;

use doom_sim::Doom;

use self::demo_file::DemoFile;
use self::replay_file::ReplayFile;
use self::reserved_file::ReservedFile;
use crate::Error;
use crate::disk::{DEMO_EXTENSION, REPLAY_EXTENSION};

/// The output files of `-record` and `-record-replay`.
#[derive(Debug, Default)]
pub(crate) struct RecordingFiles {
    demo: Option<DemoFile>,
    replay: Option<ReplayFile>,
    /// The game's tic count at the last update.
    updated_tic: Option<u64>,
}

impl RecordingFiles {
    /// Creates a new file for each name. Adds a message to `notices` for each that needed another name.
    pub fn create_files(
        demo_name: Option<&Path>,
        replay_name: Option<&Path>,
        notices: &mut Vec<String>,
    ) -> Result<Self, Error> {
        let mut reserve_file = |name: Option<&Path>, extension| {
            name.map(|name| ReservedFile::create_new(name, extension, notices)).transpose()
        };
        Ok(Self {
            demo: reserve_file(demo_name, DEMO_EXTENSION)?.map(DemoFile::new),
            replay: reserve_file(replay_name, REPLAY_EXTENSION)?.map(ReplayFile::new),
            updated_tic: None,
        })
    }

    pub fn get_demo_path(&self) -> Option<&Path> {
        self.demo.as_ref().map(DemoFile::path)
    }

    /// Passes `doom`'s recordings to their files, if it has ticked since the last call. It does not wait for the
    /// disk.
    pub fn update_files(&mut self, doom: &Doom) -> Result<(), Error> {
        let tic = Some(doom.status().tic);
        if std::mem::replace(&mut self.updated_tic, tic) == tic {
            return Ok(());
        }
        let demo_result = self.demo.iter_mut().try_for_each(|demo| demo.update_file(doom));
        demo_result.and(self.replay.iter_mut().try_for_each(|replay| replay.update_file(doom)))
    }

    /// Writes `doom`'s recordings completely, and waits until they are on the disk.
    pub fn flush_files(&mut self, doom: &Doom) -> Result<(), Error> {
        let demo_result = self.demo.iter_mut().try_for_each(|demo| demo.flush_file(doom));
        demo_result.and(self.replay.iter_mut().try_for_each(|replay| replay.flush_file(doom)))
    }
}
