//! Reads the little-endian fields of a `.dsg` save in order.

use crate::save::records;

/// A cursor in a file. Fields past the end are read as zero, so the caller checks [`Self::is_past_end`] once.
pub struct Reader<'a> {
    bytes: &'a [u8],
    offset: usize,
    /// Whether a 4-byte field that follows a 2-byte field starts at a multiple of 4.
    has_padding: bool,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8], has_padding: bool) -> Self {
        Self { bytes, offset: 0, has_padding }
    }

    pub fn is_past_end(&self) -> bool {
        self.offset > self.bytes.len()
    }

    pub fn skip_bytes(&mut self, count: usize) {
        self.offset += count;
    }

    /// Skips `count` pointers or unused 4-byte fields.
    pub fn skip_words(&mut self, count: usize) {
        self.skip_bytes(4 * count);
    }

    /// Advances to a multiple of 4, where each structure starts.
    pub fn align_to_word(&mut self) {
        self.offset = self.offset.next_multiple_of(4);
    }

    /// Skips the padding after a 2-byte field inside a structure, if the file has any.
    pub fn skip_padding(&mut self) {
        if self.has_padding {
            self.align_to_word();
        }
    }

    pub fn read_array<const N: usize>(&mut self) -> [u8; N] {
        let field = self.bytes.get(self.offset..).and_then(<[u8]>::first_chunk);
        self.offset += N;
        field.copied().unwrap_or([0; N])
    }

    pub fn read_u8(&mut self) -> u8 {
        u8::from_le_bytes(self.read_array())
    }

    #[inline(never)]
    pub fn read_i16(&mut self) -> i16 {
        i16::from_le_bytes(self.read_array())
    }

    #[inline(never)]
    pub fn read_i32(&mut self) -> i32 {
        i32::from_le_bytes(self.read_array())
    }

    pub fn read_u32(&mut self) -> u32 {
        self.read_i32() as u32
    }

    /// Reads a 4-byte boolean.
    pub fn read_bool(&mut self) -> bool {
        self.read_i32() != 0
    }

    /// Reads a 4-byte enumeration or small count. A value that does not fit becomes 255.
    pub fn read_index(&mut self) -> u8 {
        self.read_u32().try_into().unwrap_or(u8::MAX)
    }

    pub fn read_vec3(&mut self) -> records::Vec3 {
        records::Vec3 { x: self.read_i32(), y: self.read_i32(), z: self.read_i32() }
    }
}
