//! The eight-byte names of lumps, textures and flats.

use core::cmp::Ordering;
use core::fmt::{self, Write};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The name of a lump, texture or flat: up to eight bytes, in upper case.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub struct LumpName([u8; 8]);

impl LumpName {
    /// Converts `name` to upper case and truncates it to eight bytes.
    pub const fn new(name: &str) -> Self {
        Self::from_bytes(name.as_bytes())
    }

    /// Reads a name as a file stores it. Bytes after the first NUL or the eighth byte are ignored.
    pub const fn from_bytes(bytes: &[u8]) -> Self {
        let mut name = [0; 8];
        let mut length = 0;
        while length < name.len() && length < bytes.len() && bytes[length] != 0 {
            name[length] = bytes[length].to_ascii_uppercase();
            length += 1;
        }
        Self(name)
    }

    /// Concatenates `prefix` and `suffix`, truncated to eight bytes.
    pub(crate) fn from_parts(prefix: &[u8], suffix: &[u8]) -> Self {
        Self::from_bytes(&[prefix, suffix].concat())
    }

    /// The name's bytes, without padding.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0[..self.0.len() - self.sort_key().trailing_zeros() as usize / 8]
    }

    /// The name's bytes, padded with NULs.
    pub const fn to_padded_bytes(self) -> [u8; 8] {
        self.0
    }

    /// An integer with the same sort order as the name.
    #[inline]
    fn sort_key(self) -> u64 {
        u64::from_be_bytes(self.0)
    }
}

impl Ord for LumpName {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.sort_key().cmp(&other.sort_key())
    }
}

impl PartialOrd for LumpName {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<&str> for LumpName {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

/// Displays unprintable bytes as `?`, so that a file cannot send escape sequences to a terminal.
impl fmt::Display for LumpName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let printable = self.0.map(|byte| if (b' '..=b'~').contains(&byte) { byte } else { b'?' });
        f.pad(str::from_utf8(&printable[..self.as_bytes().len()]).unwrap_or_default())
    }
}

impl fmt::Debug for LumpName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}")?;
        f.write_char('"')
    }
}

/// Serializes as a string in human-readable formats, and as eight bytes in binary formats.
impl Serialize for LumpName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            self.0.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for LumpName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            alloc::string::String::deserialize(deserializer).map(|name| Self::new(&name))
        } else {
            <[u8; 8]>::deserialize(deserializer).map(|bytes| Self::from_bytes(&bytes))
        }
    }
}
