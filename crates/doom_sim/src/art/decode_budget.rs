//! Accounts for the memory that a cache of decoded images uses.

use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::Relaxed;

/// A count of decoded bytes, and its limit. The image that reaches the limit may exceed it.
pub(super) struct DecodeBudget {
    used_bytes: AtomicUsize,
    max_bytes: usize,
}

impl DecodeBudget {
    pub fn new(max_bytes: usize) -> Self {
        Self { used_bytes: AtomicUsize::new(0), max_bytes }
    }

    pub fn is_exhausted(&self) -> bool {
        self.used_bytes.load(Relaxed) >= self.max_bytes
    }

    pub fn add_bytes(&self, byte_count: usize) {
        self.used_bytes.fetch_add(byte_count, Relaxed);
    }
}
