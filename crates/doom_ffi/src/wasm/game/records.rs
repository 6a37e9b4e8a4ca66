//! The exports for the records that the host reads, edits and applies.

use doom_sim::EditError;

use super::{MODULE, Module};
use crate::shared::{EventEncoder, Object, ObjectRecords, Player, Settings, Status, Tag};
use crate::wasm::exports;

/// The initial capacity for object records. They are reallocated only if a level has more mobjs than this.
const INITIAL_OBJECT_CAPACITY: usize = 1 << 15;

/// The records that the host has pointers to. All except `objects` have fixed addresses.
pub struct Records {
    player: Player,
    objects: ObjectRecords,
    settings: Settings,
    status: Status,
}

impl Records {
    pub const fn new() -> Self {
        // SAFETY: these records contain only integers, for which zero is valid.
        let (player, settings, status) = unsafe { core::mem::zeroed() };
        Self { player, objects: ObjectRecords::new(), settings, status }
    }

    fn reserved_objects(&mut self) -> &mut ObjectRecords {
        if self.objects.records.is_empty() {
            self.objects.records.reserve(INITIAL_OBJECT_CAPACITY);
        }
        &mut self.objects
    }
}

/// Returns a callback that adds a warning event for each rejected edit.
fn warn_on_error(encoder: &mut EventEncoder) -> impl FnMut(EditError) {
    |error| encoder.push_text(Tag::Warning, &format_args!("an edit was rejected: {error}"))
}

exports! {
    "wasmdoom_", MODULE: Module;

    fn player_snapshot_ptr(module) -> *mut Player {
        &raw mut module.records.player
    }

    fn snapshot_player(module) -> bool {
        let player = module.doom.as_ref().and_then(|doom| Player::from_game(doom, module.console_player()));
        module.records.player = player.unwrap_or_default();
        player.is_some()
    }

    fn apply_player(module) {
        let id = module.console_player();
        if let Some(doom) = &mut module.doom {
            module.records.player.apply_edits(doom, id, &mut warn_on_error(&mut module.encoder));
        }
        module.records.player.bits = 0;
        module.flush_events();
    }

    fn map_objects_ptr(module) -> *mut Object {
        module.records.reserved_objects().records.as_mut_ptr()
    }

    fn snapshot_map_objects(module) -> usize {
        module.doom.iter().for_each(|doom| module.records.reserved_objects().take_snapshot(doom));
        module.records.objects.records.len()
    }

    fn apply_map_objects(module) {
        if let Some(doom) = &mut module.doom {
            module.records.objects.apply_edits(doom, &mut warn_on_error(&mut module.encoder));
        }
        module.flush_events();
    }

    fn settings_ptr(module) -> *mut Settings {
        &raw mut module.records.settings
    }

    fn snapshot_settings(module) {
        module.doom.iter().for_each(|doom| module.records.settings = Settings::from_game(doom));
    }

    fn apply_settings(module) {
        module.doom.iter_mut().for_each(|doom| module.records.settings.apply_edits(doom));
        module.records.settings.bits = 0;
        module.flush_events();
    }

    fn status_ptr(module) -> *const Status {
        &raw const module.records.status
    }

    /// Returns 1 if a game is running.
    fn snapshot_status(module) -> bool {
        module.doom.as_ref().map(|doom| module.records.status = Status::from_game(doom)).is_some()
    }
}
