//! Returns a game's events to the host.

use std::ffi::c_char;
use std::ptr::null;

use super::boundary::{borrow_slice_mut, to_c_string};
use super::game::Game;
use crate::shared::{Payload, Tag};

/// An event. Its pointers are valid until the next call of `doom_next_event` on the same game.
#[repr(C)]
pub struct Event {
    /// The type of the event.
    pub tag: Tag,
    /// The index of the player that the event concerns, or -1.
    pub player: i16,
    /// The number of entries of `values` that are in use.
    pub count: u32,
    /// The values that are documented for `tag`. The entry for `data` is 0; use the `data` field instead.
    pub values: [i32; 10],
    /// The event's text, or "".
    pub text: *const c_char,
    /// The bytes of the event's sound, song, instrument bank or save, or NULL.
    pub data: *const u8,
    /// The size of `data`, in bytes.
    pub length: usize,
}

/// Moves the oldest queued event into `event`, or returns false if the queue is empty.
///
/// The queue keeps the newest 65,536 events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_next_event(game: *mut Game, event: *mut Event) -> bool {
    let pop_event = |game: &mut Game| {
        let output = unsafe { borrow_slice_mut(event.cast::<std::mem::MaybeUninit<Event>>(), 1, "event") }?;
        game.current_event = game.event_queue.pop_front();
        let Some(encoded) = &game.current_event else { return Ok(false) };
        let (text, data) = match &encoded.payload {
            Payload::Text(text) => {
                game.event_text = to_c_string(text);
                (game.event_text.as_c_str(), &[][..])
            }
            _ => (c"", encoded.get_payload_bytes(Some(game.doom.content()))),
        };
        let mut values = encoded.resolve_values(0, data.len());
        output[0].write(Event {
            tag: encoded.tag,
            player: encoded.player.map_or(-1, |player| player.index() as i16),
            count: values.len() as u32,
            values: std::array::from_fn(|_| values.next().unwrap_or(0)),
            text: text.as_ptr(),
            data: if data.is_empty() { null() } else { data.as_ptr() },
            length: data.len(),
        });
        Ok(true)
    };
    unsafe { Game::call_with(game, pop_event) }.unwrap_or(false)
}
