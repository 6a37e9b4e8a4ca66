//! Keeps the menu's save slots consistent with the save files on disk.
//!
//! Another process can write a slot's file at any time. A file is therefore replaced only if it holds the
//! loadable save that the menu listed when the player chose to overwrite it.
//!
//! A slot without a file lists the original game's `doomsavN.dsg` from the same directory, which is never written.

use std::hash::{DefaultHasher, Hasher};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use doom_sim::{Doom, SAVE_SLOTS};

use crate::{Error, WadSearchPath, read_file, write_atomically};

const MAX_SAVE_SIZE: usize = 256 << 20;

/// Reads a saved game, for [`Doom::load`].
///
/// # Errors
///
/// Fails if the file cannot be read or is larger than 256 MiB.
pub fn read_save(path: &Path) -> Result<Vec<u8>, Error> {
    read_file(path, MAX_SAVE_SIZE)
}

/// What a slot's file held when it was last read or written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum SlotState {
    /// The file is missing or has no bytes.
    #[default]
    Empty,
    Loadable {
        hash: u64,
    },
    /// The file is unreadable or damaged, or is from a newer version or other WADs.
    Unloadable,
    /// The file is missing, but the original game's file for the slot exists.
    Original {
        is_loadable: bool,
    },
}

/// The state of each slot's file, as listed in one game's menu.
#[derive(Clone, Debug, Default)]
pub(crate) struct SaveSlots([SlotState; SAVE_SLOTS]);

impl SaveSlots {
    pub fn has_loadable_save(&self, slot: usize) -> bool {
        matches!(self.get_state(slot), SlotState::Loadable { .. } | SlotState::Original { is_loadable: true })
    }

    pub fn list_unloadable_files(&self) -> Vec<String> {
        let format_name = |slot| match self.get_state(slot) {
            SlotState::Unloadable => Some(format_save_file_name(slot)),
            SlotState::Original { is_loadable: false } => Some(format_original_file_name(slot)),
            _ => None,
        };
        (0..SAVE_SLOTS).filter_map(format_name).collect()
    }

    fn get_state(&self, slot: usize) -> SlotState {
        self.0.get(slot).copied().unwrap_or_default()
    }

    /// Reads the file at `path`, and lists it in `slot` of `doom`'s menu.
    pub fn refresh_slot(&mut self, slot: usize, path: &Path, doom: &mut Doom) {
        let state = match read_slot_file(path) {
            Ok(bytes)
                if bytes.is_empty()
                    && let Some(original_path) = find_original_file(slot, path) =>
            {
                let bytes = read_save(&original_path).unwrap_or_default();
                let is_loadable = !bytes.is_empty() && doom.set_slot(slot, bytes).is_ok();
                if !is_loadable {
                    // Saving to the slot does not replace the original's file, so the slot is free.
                    _ = doom.set_slot(slot, Vec::new());
                }
                SlotState::Original { is_loadable }
            }
            Ok(bytes) if bytes.is_empty() => {
                // If the slot was already empty on disk, the menu may hold a save whose write failed.
                if self.get_state(slot) != SlotState::Empty {
                    _ = doom.set_slot(slot, bytes);
                }
                SlotState::Empty
            }
            Ok(bytes) => {
                let hash = compute_hash(&bytes);
                doom.set_slot(slot, bytes).map_or(SlotState::Unloadable, |()| SlotState::Loadable { hash })
            }
            Err(_) => SlotState::Unloadable,
        };
        self.set_state(slot, state);
    }

    /// Writes `bytes` to `path`, the file of `slot`.
    ///
    /// If the file holds anything but the loadable save that the menu listed, it is preserved, the menu is
    /// updated to list it, and the write fails.
    pub fn write_slot(
        &mut self,
        slot: usize,
        path: &Path,
        bytes: &[u8],
        doom: &mut Doom,
    ) -> Result<(), Error> {
        let is_replaceable = read_slot_file(path).is_ok_and(|stored| {
            stored.is_empty() || self.get_state(slot) == SlotState::Loadable { hash: compute_hash(&stored) }
        });
        if !is_replaceable {
            self.refresh_slot(slot, path, doom);
            return Err(match self.get_state(slot) {
                SlotState::Unloadable => Error::SlotTaken { path: path.into() },
                _ => Error::SlotChanged { path: path.into() },
            });
        }
        write_atomically(path, bytes)?;
        self.set_state(slot, SlotState::Loadable { hash: compute_hash(bytes) });
        Ok(())
    }

    fn set_state(&mut self, slot: usize, state: SlotState) {
        if let Some(entry) = self.0.get_mut(slot) {
            *entry = state;
        }
    }
}

pub(crate) fn format_save_file_name(slot: usize) -> String {
    format!("slot{slot}.save")
}

fn format_original_file_name(slot: usize) -> String {
    format!("doomsav{slot}.dsg")
}

/// Returns the file to load for `slot`: its own file `path`, or the original game's file if only that exists.
pub(crate) fn find_slot_file(slot: usize, path: &Path) -> PathBuf {
    let has_own_file = path.metadata().is_ok_and(|metadata| metadata.len() > 0);
    find_original_file(slot, path).filter(|_| !has_own_file).unwrap_or_else(|| path.into())
}

/// Finds the original game's file for `slot` beside `path`, in any letter case.
fn find_original_file(slot: usize, path: &Path) -> Option<PathBuf> {
    WadSearchPath(Vec::new()).locate_file(&path.with_file_name(format_original_file_name(slot)), &[]).ok()
}

/// Like [`read_save`], but returns no bytes if the file does not exist.
fn read_slot_file(path: &Path) -> Result<Vec<u8>, Error> {
    match read_save(path) {
        Err(Error::Read { cause, .. })
            if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
        {
            Ok(Vec::new())
        }
        result => result,
    }
}

fn compute_hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}
