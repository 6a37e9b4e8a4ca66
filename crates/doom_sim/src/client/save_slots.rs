//! The save slots that the menus list.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// The number of save slots in the menus.
pub const SAVE_SLOTS: usize = 6;

#[derive(Clone, Debug)]
pub struct SaveSlot {
    /// The save's name, or the error message if it cannot be loaded.
    pub name: Result<String, String>,
    pub bytes: Vec<u8>,
}

impl SaveSlot {
    /// The text that the menus list.
    pub fn label(&self) -> &str {
        self.name.as_deref().unwrap_or("(cannot be loaded)")
    }

    /// Returns why the slot must not be overwritten, if its save cannot be loaded. Such a save may be from a later
    /// release, or be repairable.
    pub fn find_overwrite_error(&self) -> Option<String> {
        let reason = self.name.as_ref().err()?;
        Some(format!("this slot is not overwritten, because {reason}. use another slot."))
    }
}

pub type Slots = [Option<SaveSlot>; SAVE_SLOTS];
