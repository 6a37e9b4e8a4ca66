//! The exports that put the host's stored saves in the menu's slots, and return the demo recording.

use alloc::vec::Vec;
use core::ptr::null_mut;

use doom_sim::{SAVE_SLOTS, SaveError};

use super::{MODULE, Module};
use crate::shared::Tag;
use crate::wasm::exports;

/// The buffer size, in bytes, that wasmdoom's interface guarantees for a save slot.
const MIN_SLOT_SIZE: usize = 0x2c000;

pub struct Saves {
    /// The buffer that the host copies each slot's save into.
    buffers: [Vec<u8>; SAVE_SLOTS],
    /// The length of each save that has been committed but not yet installed, because no game is running.
    committed_lengths: [Option<usize>; SAVE_SLOTS],
    recording: Vec<u8>,
}

impl Saves {
    pub const fn new() -> Self {
        Self { buffers: [const { Vec::new() }; _], committed_lengths: [None; _], recording: Vec::new() }
    }
}

impl Module {
    /// Returns the buffer of `slot`, grown to `length` bytes, or `None` if `slot` is invalid or allocation
    /// fails.
    fn reserve_slot(&mut self, slot: usize, length: usize) -> Option<*mut u8> {
        if self.saves.buffers.get(slot)?.len() < length {
            self.saves.buffers[slot] = self.allocate_file(length)?;
        }
        Some(self.saves.buffers[slot].as_mut_ptr())
    }

    pub(super) fn install_committed_saves(&mut self) {
        if let Some(doom) = &mut self.doom {
            for (slot, (buffer, length)) in
                self.saves.buffers.iter().zip(&mut self.saves.committed_lengths).enumerate()
            {
                let Some(length) = length.take() else { continue };
                let bytes = buffer.get(..length).ok_or(SaveError::Truncated);
                if let Err(error) = bytes.and_then(|bytes| doom.set_slot(slot, bytes.into())) {
                    self.encoder.push_text(Tag::Warning, &format_args!("save slot {slot}: {error}"));
                }
            }
        }
        self.flush_events();
    }
}

exports! {
    "wasmdoom_", MODULE: Module;

    fn save_slot_ptr(module, slot: usize) -> *mut u8 {
        module.reserve_slot(slot, MIN_SLOT_SIZE).unwrap_or(null_mut())
    }

    /// Like `save_slot_ptr`, but the buffer holds at least `length` bytes.
    fn save_slot_alloc(module, slot: usize, length: usize) -> *mut u8 {
        module.reserve_slot(slot, length.max(MIN_SLOT_SIZE)).unwrap_or(null_mut())
    }

    fn save_commit(module, slot: usize, length: usize) {
        match module.saves.committed_lengths.get_mut(slot) {
            Some(committed_length) => *committed_length = Some(length),
            None => module.encoder.push_text(Tag::Warning, &SaveError::NoSuchSlot),
        }
        module.install_committed_saves();
    }

    /// Puts the demo recorded so far at `recording_ptr`, and returns its length.
    fn snapshot_recording(module) -> usize {
        module.saves.recording = module.doom.as_ref().and_then(|doom| doom.recording()).unwrap_or_default();
        module.saves.recording.len()
    }

    fn recording_ptr(module) -> *const u8 {
        module.saves.recording.as_ptr()
    }
}
