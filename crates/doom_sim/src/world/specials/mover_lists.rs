//! A linked list of the movers of each sector.
//!
//! A sector can have more than the one in `Sector::mover`, because manual doors and donuts start without checking
//! whether it is busy.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use crate::map::SectorId;
use crate::world::sector::SectorThinkerId;

#[derive(Clone)]
pub struct MoverLists {
    /// By sector.
    heads: Vec<Option<SectorThinkerId>>,
    /// By thinker.
    next: Vec<Option<SectorThinkerId>>,
}

impl MoverLists {
    pub fn new(sector_count: usize) -> Self {
        Self { heads: vec![None; sector_count], next: Vec::new() }
    }

    pub fn heap_size(&self) -> usize {
        size_of_val(&*self.heads) + size_of_val(&*self.next)
    }

    pub fn iter_movers(&self, sector: SectorId) -> impl Iterator<Item = SectorThinkerId> {
        iter::successors(self.heads[usize::from(sector)], |&id| self.next[usize::from(id)])
    }

    pub fn add_mover(&mut self, sector: SectorId, id: SectorThinkerId) {
        self.next.resize(self.next.len().max(usize::from(id) + 1), None);
        self.next[usize::from(id)] = self.heads[usize::from(sector)].replace(id);
    }

    pub fn remove_mover(&mut self, sector: SectorId, id: SectorThinkerId) {
        let previous = self.iter_movers(sector).take_while(|&other| other != id).last();
        let next = self.next[usize::from(id)];
        match previous {
            Some(previous) => self.next[usize::from(previous)] = next,
            None => self.heads[usize::from(sector)] = next,
        }
    }
}
