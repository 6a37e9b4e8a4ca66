//! A byte buffer aligned for the SIMD kernels.

use alloc::vec::Vec;
use core::ops::{Deref, DerefMut};

/// Size in bytes of the widest vector. Columns and rows are padded to a multiple of it.
pub(super) const MAX_LANES: usize = 64;

/// A byte buffer that starts on a cache line. The alignment affects only speed.
#[derive(Default)]
pub(super) struct AlignedBuffer {
    buffer: Vec<u8>,
    start: usize,
}

impl AlignedBuffer {
    /// Grows the buffer to at least `length` bytes. Growing sets every byte to 0.
    pub fn grow_to(&mut self, length: usize) {
        self.resize(length.max(self.len()));
    }

    /// Sets the length in bytes. A change of length sets every byte to 0.
    pub fn resize(&mut self, length: usize) {
        if length != self.len() {
            self.buffer = alloc::vec![0; length + MAX_LANES];
            self.start = self.buffer.as_ptr().addr().wrapping_neg() % MAX_LANES;
            self.buffer.truncate(self.start + length);
        }
    }
}

impl Clone for AlignedBuffer {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.resize(source.len());
        self.copy_from_slice(source);
    }
}

impl Deref for AlignedBuffer {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.buffer[self.start..]
    }
}

impl DerefMut for AlignedBuffer {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.buffer[self.start..]
    }
}
