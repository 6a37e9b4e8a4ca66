//! The event log that the host reads. Each event is a 16-bit tag, a 16-bit length and that many bytes.

use alloc::vec::Vec;

use doom_sim::Content;

use crate::shared::constants::EVENT_HEADER_SIZE;
use crate::shared::{EncodedEvent, Payload, Tag};

/// The initial capacity in bytes. The log is reallocated only if the host leaves more than this unread.
const INITIAL_CAPACITY: usize = 1 << 18;

pub struct EventLog {
    bytes: Vec<u8>,
    /// The saves that logged events point to. They are freed by the first event written after a `clear`.
    saves: Vec<Vec<u8>>,
}

impl EventLog {
    pub const fn new() -> Self {
        Self { bytes: Vec::new(), saves: Vec::new() }
    }

    /// Returns the log. The initial capacity is reserved first, so that the address stays the same.
    pub fn reserved_bytes(&mut self) -> &[u8] {
        if self.bytes.is_empty() {
            self.bytes.reserve(INITIAL_CAPACITY);
        }
        &self.bytes
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
    }

    pub fn write_event(&mut self, event: EncodedEvent, content: Option<&Content>) {
        if self.reserved_bytes().is_empty() {
            self.saves.clear();
        }
        if let Payload::Text(text) = &event.payload {
            return self.write_text(event.tag, text);
        }
        let data = event.get_payload_bytes(content);
        let values = event.resolve_values(data.as_ptr().expose_provenance() as i32, data.len());
        self.write_header(event.tag, size_of::<i32>() * values.len());
        values.for_each(|value| self.bytes.extend_from_slice(&value.to_le_bytes()));
        if let Payload::Bytes(save) = event.payload {
            self.saves.push(save);
        }
    }

    /// Writes an error event if it fits in the existing capacity.
    pub fn write_error_without_allocating(&mut self, text: &str) {
        if self.bytes.capacity() - self.bytes.len() >= EVENT_HEADER_SIZE + text.len() {
            self.write_text(Tag::Error, text);
        }
    }

    fn write_text(&mut self, tag: Tag, text: &str) {
        let length = text.floor_char_boundary(u16::MAX.into());
        self.write_header(tag, length);
        self.bytes.extend_from_slice(&text.as_bytes()[..length]);
    }

    fn write_header(&mut self, tag: Tag, length: usize) {
        self.bytes.extend_from_slice([tag as u16, length as u16].map(u16::to_le_bytes).as_flattened());
    }
}
