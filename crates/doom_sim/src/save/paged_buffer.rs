//! An append-only byte buffer that is cheap to clone.

use alloc::sync::Arc;
use alloc::vec::Vec;

const PAGE_SIZE: usize = 4096;

/// Clones share the full pages, so a checkpoint of a long recording copies little.
#[derive(Clone, Debug, Default)]
pub struct PagedBuffer {
    full_pages: Vec<Arc<[u8]>>,
    last_page: Vec<u8>,
}

impl PagedBuffer {
    /// The page to append to.
    pub fn get_last_page(&mut self) -> &mut Vec<u8> {
        if self.last_page.len() >= PAGE_SIZE {
            self.full_pages.push(self.last_page.as_slice().into());
            self.last_page.clear();
        }
        &mut self.last_page
    }

    pub fn to_vec(&self) -> Vec<u8> {
        let mut bytes = self.full_pages.concat();
        bytes.extend_from_slice(&self.last_page);
        bytes
    }
}
