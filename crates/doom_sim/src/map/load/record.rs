//! Reads the little-endian fields of a map's records.

use crate::math::{Fixed, Vec2};
use crate::wad::LumpName;

/// The unread bytes of a record. Fields past the end are read as zero.
pub struct RecordReader<'a>(pub &'a [u8]);

/// Splits `lump` into records of `record_size` bytes, ignoring an incomplete last record.
pub fn split_records(lump: &[u8], record_size: usize) -> impl ExactSizeIterator<Item = RecordReader<'_>> {
    lump.chunks_exact(record_size).map(RecordReader)
}

impl RecordReader<'_> {
    #[inline]
    fn read_array<const N: usize>(&mut self) -> [u8; N] {
        let (field, rest) = self.0.split_first_chunk().unwrap_or((&[0; N], &[]));
        self.0 = rest;
        *field
    }

    #[inline]
    pub fn read_u8(&mut self) -> u8 {
        u8::from_le_bytes(self.read_array())
    }

    #[inline]
    pub fn read_u16(&mut self) -> u16 {
        u16::from_le_bytes(self.read_array())
    }

    #[inline]
    pub fn read_i16(&mut self) -> i16 {
        i16::from_le_bytes(self.read_array())
    }

    #[inline]
    pub fn read_u32(&mut self) -> u32 {
        u32::from_le_bytes(self.read_array())
    }

    /// Reads a 16-bit integer length.
    #[inline]
    pub fn read_map_units(&mut self) -> Fixed {
        Fixed::from_int(self.read_i16().into())
    }

    /// Reads a point with 16-bit integer coordinates.
    #[inline]
    pub fn read_point(&mut self) -> Vec2 {
        Vec2::new(self.read_map_units(), self.read_map_units())
    }

    /// Reads a point with 16.16 fixed-point coordinates.
    #[inline]
    pub fn read_fixed_point(&mut self) -> Vec2 {
        Vec2::new(Fixed(self.read_u32() as i32), Fixed(self.read_u32() as i32))
    }

    #[inline]
    pub fn read_name(&mut self) -> LumpName {
        LumpName::from_bytes(&self.read_array::<8>())
    }
}
