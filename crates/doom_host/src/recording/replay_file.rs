//! Writes a game's replay at intervals. The file has a checksum, so it can only be replaced as a whole.

use std::thread::{self, JoinHandle};

use doom_sim::{Doom, TICS_PER_SECOND};

use super::reserved_file::ReservedFile;
use crate::{Error, write_atomically};

/// The minimum number of tics between two writes in the background.
const WRITE_INTERVAL_TICS: u64 = TICS_PER_SECOND as u64;

/// A replay's file. Dropping it writes the latest update, which covers a panic and Cmd+Q on macOS.
#[derive(Debug)]
pub(super) struct ReplayFile {
    reserved: ReservedFile,
    /// The replay at the latest update, unless a write of it has started.
    unwritten_bytes: Option<Vec<u8>>,
    /// The game's tic count when the latest write started.
    written_tic: Option<u64>,
    writer_thread: Option<JoinHandle<Result<(), Error>>>,
}

impl ReplayFile {
    pub fn new(reserved: ReservedFile) -> Self {
        Self { reserved, unwritten_bytes: None, written_tic: None, writer_thread: None }
    }

    /// Starts a write in the background if one is due, and returns the result of the previous one.
    pub fn update_file(&mut self, doom: &Doom) -> Result<(), Error> {
        self.copy_replay(doom);
        let tic = doom.status().tic;
        let is_due =
            self.written_tic.is_none_or(|written_tic| tic.abs_diff(written_tic) >= WRITE_INTERVAL_TICS)
                && self.writer_thread.as_ref().is_none_or(JoinHandle::is_finished);
        let Some(bytes) = self.unwritten_bytes.take_if(|_| is_due) else { return Ok(()) };
        let previous_result = self.join_writer();
        let path = self.reserved.path.clone();
        let writer_thread = thread::Builder::new().spawn(move || write_atomically(&path, &bytes));
        self.written_tic = Some(tic);
        self.writer_thread = Some(writer_thread.map_err(|cause| self.reserved.convert_error(cause))?);
        previous_result
    }

    pub fn flush_file(&mut self, doom: &Doom) -> Result<(), Error> {
        self.copy_replay(doom);
        self.write_remainder()
    }

    /// A game that records no replay, such as one that replaced the recorded game, changes nothing.
    fn copy_replay(&mut self, doom: &Doom) {
        if let Some(bytes) = doom.replay() {
            self.unwritten_bytes = Some(bytes);
        }
    }

    fn write_remainder(&mut self) -> Result<(), Error> {
        let previous_result = self.join_writer();
        self.unwritten_bytes
            .take()
            .map_or(previous_result, |bytes| write_atomically(&self.reserved.path, &bytes))
    }

    fn join_writer(&mut self) -> Result<(), Error> {
        self.writer_thread.take().and_then(|thread| thread.join().ok()).unwrap_or(Ok(()))
    }
}

impl Drop for ReplayFile {
    fn drop(&mut self) {
        _ = self.write_remainder();
    }
}
