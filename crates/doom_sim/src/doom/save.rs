//! Saving, loading, and the menu's save slots.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Doom;
use crate::client::{SaveRequest, SaveSlot};
use crate::event::{SaveFailed, SaveLoaded, SaveWritten};
use crate::save::{self, LoadedGame, SaveError};

impl Doom {
    /// Encodes the game or demo in progress as a save called `name`. Once loaded, it continues exactly as this
    /// game would have.
    ///
    /// # Errors
    ///
    /// [`SaveError::NothingToSave`] if no game or demo is in progress.
    pub fn save(&self, name: &str) -> Result<Vec<u8>, SaveError> {
        save::encode_save(name, &self.simulation, &self.client.capture_state().complete_music_change())
    }

    /// Replaces the game with the save in `bytes`, which may be of any earlier format, or a `.dsg` save of the
    /// original game (version 109 or 110).
    ///
    /// # Errors
    ///
    /// If the save is truncated, damaged or too new, or was made with other WADs or another version of its map.
    /// The running game is then unchanged.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        self.restore_save(bytes)?;
        self.record_load(bytes);
        self.finish_change();
        Ok(())
    }

    pub(super) fn restore_save(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        let LoadedGame { name, progression, world, client } = save::decode_save(bytes, &self.simulation)?;
        self.publish_events();
        let (previous_screen, level) = (self.simulation.screen(), world.setup.level);
        self.simulation.restore_state(progression, world);
        self.restore_client(previous_screen, &client);
        self.client.controls.reset_for_level();
        self.client.report_event(SaveLoaded { name, level });
        self.pending_save = None;
        Ok(())
    }

    /// Puts a stored save in the menu's `slot`, at any time. Empty `bytes` empty the slot.
    ///
    /// Saving from the menu fills a slot, and reports a [`SaveWritten`] for the host to store.
    ///
    /// # Errors
    ///
    /// If `slot` is not below [`SAVE_SLOTS`](crate::SAVE_SLOTS), or the save's header is invalid. An invalid save
    /// still occupies its slot, so that the player sees it, and is told why it does not load. The menu
    /// never overwrites it.
    pub fn set_slot(&mut self, slot: usize, bytes: Vec<u8>) -> Result<(), SaveError> {
        let entry = self.client.slots.get_mut(slot).ok_or(SaveError::NoSuchSlot)?;
        self.revision += 1;
        if bytes.is_empty() {
            *entry = None;
            return Ok(());
        }
        let name = save::read_save_name(&bytes, &self.simulation);
        let result = name.as_ref().map(drop).map_err(|&error| error);
        *entry = Some(SaveSlot { name: name.map_err(|error| error.to_string()), bytes });
        result
    }

    /// Makes the save that the player confirmed in the menu on the previous tic, if any.
    #[inline]
    pub(super) fn write_pending_save(&mut self) {
        if let Some(request) = self.pending_save.take() {
            self.handle_save_request(request);
        }
    }

    /// Saves or loads for the menu, and shows a prompt if that fails.
    pub(super) fn handle_save_request(&mut self, request: SaveRequest) {
        let (slot, result) = match request {
            SaveRequest::Save { slot, name } => (slot, self.save_to_slot(slot, name)),
            SaveRequest::Load { slot } => {
                (slot, self.load_from_slot(slot).map_err(|error| error.to_string()))
            }
        };
        if let Err(reason) = result {
            self.client.show_error(&self.simulation, &reason);
            self.client.report_event(SaveFailed { slot: Some(slot), reason });
        }
    }

    fn save_to_slot(&mut self, slot: usize, name: String) -> Result<(), String> {
        // The host may have replaced the slot's save since the menu checked it.
        if let Some(reason) = self.client.slots[slot].as_ref().and_then(SaveSlot::find_overwrite_error) {
            return Err(reason);
        }
        let bytes = self.save(&name).map_err(|error| error.to_string())?;
        self.client.slots[slot] = Some(SaveSlot { name: Ok(name.clone()), bytes: bytes.clone() });
        let console_player = self.client.get_console_player(&self.simulation);
        self.client.huds[console_player].post_save_message(&self.simulation);
        self.client.report_event(SaveWritten { slot, name, bytes });
        Ok(())
    }

    fn load_from_slot(&mut self, slot: usize) -> Result<(), SaveError> {
        let save = self.client.slots[slot].take().ok_or(SaveError::NoSuchSlot)?;
        let result = self.load(&save.bytes);
        self.client.slots[slot] = Some(save);
        self.client.is_wipe_pending |= result.is_ok();
        result
    }
}
