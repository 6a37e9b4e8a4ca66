//! Keeps an `.lmp` file equal to a game's demo by writing only the bytes that changed.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use doom_sim::Doom;

use super::reserved_file::ReservedFile;
use crate::{Error, write_atomically};

/// The number of bytes that are compared at a time, and the most unchanged bytes that an update writes again.
const BLOCK_SIZE: usize = 512;

/// A demo's file. It is a complete demo after every update, even if the process is then killed.
#[derive(Debug)]
pub(super) struct DemoFile {
    /// The open file, from the first update to the next flush. It is closed before `reserved` is dropped.
    handle: Option<File>,
    reserved: ReservedFile,
    /// The file's contents.
    written_bytes: Vec<u8>,
}

impl DemoFile {
    pub fn new(reserved: ReservedFile) -> Self {
        Self { handle: None, reserved, written_bytes: Vec::new() }
    }

    pub fn path(&self) -> &Path {
        &self.reserved.path
    }

    pub fn update_file(&mut self, doom: &Doom) -> Result<(), Error> {
        let Some(bytes) = doom.recording().filter(|bytes| *bytes != self.written_bytes) else {
            return Ok(());
        };
        self.write_changes(bytes).map_err(|cause| self.reserved.convert_error(cause))
    }

    /// Replaces the whole file, which also restores it if it was deleted during play.
    pub fn flush_file(&mut self, doom: &Doom) -> Result<(), Error> {
        let Some(bytes) = doom.recording() else { return Ok(()) };
        self.handle = None;
        write_atomically(&self.reserved.path, &bytes)?;
        self.written_bytes = bytes;
        Ok(())
    }

    /// A tic appends to the demo, and a rewind truncates it.
    fn write_changes(&mut self, bytes: Vec<u8>) -> io::Result<()> {
        // After a failure the file's contents are unknown, so the next update writes all of it.
        let old_bytes = std::mem::take(&mut self.written_bytes);
        let blocks = old_bytes.chunks_exact(BLOCK_SIZE).zip(bytes.chunks_exact(BLOCK_SIZE));
        let offset = BLOCK_SIZE * blocks.take_while(|(old, new)| old == new).count();
        let handle = match &mut self.handle {
            Some(handle) => handle,
            None => self.handle.insert(File::options().write(true).open(&self.reserved.path)?),
        };
        handle.seek(SeekFrom::Start(offset as u64))?;
        handle.write_all(&bytes[offset..])?;
        handle.set_len(bytes.len() as u64)?;
        self.written_bytes = bytes;
        Ok(())
    }
}
