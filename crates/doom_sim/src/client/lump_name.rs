//! Looks up the interface's lumps by a formatted name.

use core::fmt::{self, Display, Write};

use crate::content::Content;
use crate::wad::{LumpId, LumpName};

/// A buffer for formatting a lump name without allocating. It keeps the first eight bytes.
#[derive(Default)]
struct LumpNameBuffer {
    bytes: [u8; 8],
    length: usize,
}

impl Write for LumpNameBuffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for (target, byte) in self.bytes[self.length..].iter_mut().zip(text.bytes()) {
            *target = byte;
            self.length += 1;
        }
        Ok(())
    }
}

/// Formats `name`, and applies any renaming by a DeHackEd patch.
pub fn resolve_lump_name(content: &Content, name: &dyn Display) -> LumpName {
    let mut buffer = LumpNameBuffer::default();
    // Writing to the buffer cannot fail.
    _ = write!(buffer, "{name}");
    let bytes = &buffer.bytes[..buffer.length];
    str::from_utf8(bytes)
        .map_or(LumpName::from_bytes(bytes), |name| content.rules(false).resolve_lump_name(name))
}

/// Returns the lump called `name`, after any renaming by a DeHackEd patch.
pub fn find_lump(content: &Content, name: &dyn Display) -> Option<LumpId> {
    content.wad.find_lump(resolve_lump_name(content, name))
}
