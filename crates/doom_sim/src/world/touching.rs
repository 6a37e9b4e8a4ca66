//! Boom's touching lists: for each sector, the mobjs whose bounding boxes overlap it.
//!
//! A sector's list is ordered from the mobj that entered it last to the one that entered it first, and demos
//! depend on that order. The lists are empty in vanilla.

use alloc::vec::Vec;
use core::iter;

use super::World;
use super::mobj::{Mobj, MobjIndex};
use crate::map::{BoundsQuery, SectorId};
use crate::math::{Bounds, IndexVec, index_type};

index_type! { NodeId }

/// One overlap of a mobj and a sector. It is in a doubly linked list of the sector and a singly linked list of the
/// mobj.
#[derive(Clone, Copy)]
struct Node {
    mobj: MobjIndex,
    sector: SectorId,
    previous_in_sector: Option<NodeId>,
    next_in_sector: Option<NodeId>,
    next_in_mobj: Option<NodeId>,
    /// Whether the update in progress has found the overlap again.
    is_confirmed: bool,
    /// Whether the [`TouchingCursor`] in progress has returned the mobj.
    is_swept: bool,
}

#[derive(Clone, Default)]
pub struct TouchingLists {
    nodes: IndexVec<NodeId, Node>,
    free: Vec<NodeId>,
    /// By sector, and by mobj. Both grow on demand.
    sector_heads: Vec<Option<NodeId>>,
    mobj_heads: Vec<Option<NodeId>>,
    /// Incremented by every insertion and removal.
    revision: u32,
}

fn get_head(heads: &[Option<NodeId>], index: impl Into<usize>) -> Option<NodeId> {
    *heads.get(index.into())?
}

fn get_head_mut(heads: &mut Vec<Option<NodeId>>, index: impl Into<usize>) -> &mut Option<NodeId> {
    let index = index.into();
    heads.resize(heads.len().max(index + 1), None);
    &mut heads[index]
}

impl TouchingLists {
    pub fn heap_size(&self) -> usize {
        size_of_val(&*self.nodes) + size_of_val(&*self.sector_heads) + size_of_val(&*self.mobj_heads)
    }

    /// Iterates over the mobjs that overlap `sector`, in list order.
    pub fn iter_mobjs(&self, sector: SectorId) -> impl Iterator<Item = MobjIndex> {
        let nodes =
            iter::successors(get_head(&self.sector_heads, sector), |&id| self.nodes[id].next_in_sector);
        nodes.map(|id| self.nodes[id].mobj)
    }

    /// Confirms the overlap of `mobj` and `sector`. A new one is inserted at the head of both lists.
    pub fn add_overlap(&mut self, mobj: MobjIndex, sector: SectorId) {
        let next_in_mobj = get_head(&self.mobj_heads, mobj);
        let existing = iter::successors(next_in_mobj, |&id| self.nodes[id].next_in_mobj)
            .find(|&id| self.nodes[id].sector == sector);
        if let Some(id) = existing {
            self.nodes[id].is_confirmed = true;
            return;
        }
        let next_in_sector = get_head(&self.sector_heads, sector);
        let (is_confirmed, is_swept) = (true, false);
        let node = Node {
            mobj,
            sector,
            previous_in_sector: None,
            next_in_sector,
            next_in_mobj,
            is_confirmed,
            is_swept,
        };
        let id = self.free.pop().unwrap_or_else(|| self.nodes.push(node));
        self.nodes[id] = node;
        if let Some(next) = next_in_sector {
            self.nodes[next].previous_in_sector = Some(id);
        }
        *get_head_mut(&mut self.sector_heads, sector) = Some(id);
        *get_head_mut(&mut self.mobj_heads, mobj) = Some(id);
        self.revision = self.revision.wrapping_add(1);
    }

    /// Removes `mobj` from every list.
    #[inline]
    #[doc(alias = "P_DelSeclist")]
    pub fn remove_mobj(&mut self, mobj: MobjIndex) {
        if !self.mobj_heads.is_empty() {
            self.clear_confirmations(mobj);
            self.remove_unconfirmed(mobj);
        }
    }

    fn clear_confirmations(&mut self, mobj: MobjIndex) {
        let mut next = get_head(&self.mobj_heads, mobj);
        while let Some(id) = next {
            self.nodes[id].is_confirmed = false;
            next = self.nodes[id].next_in_mobj;
        }
    }

    fn remove_unconfirmed(&mut self, mobj: MobjIndex) {
        let (mut last_kept, mut next) = (None, get_head(&self.mobj_heads, mobj));
        while let Some(id) = next {
            let Node { sector, previous_in_sector, next_in_sector, next_in_mobj, is_confirmed, .. } =
                self.nodes[id];
            next = next_in_mobj;
            if is_confirmed {
                last_kept = Some(id);
                continue;
            }
            match last_kept {
                Some(last_kept) => self.nodes[last_kept].next_in_mobj = next_in_mobj,
                None => self.mobj_heads[usize::from(mobj)] = next_in_mobj,
            }
            match previous_in_sector {
                Some(previous) => self.nodes[previous].next_in_sector = next_in_sector,
                None => self.sector_heads[usize::from(sector)] = next_in_sector,
            }
            if let Some(following) = next_in_sector {
                self.nodes[following].previous_in_sector = previous_in_sector;
            }
            self.free.push(id);
            self.revision = self.revision.wrapping_add(1);
        }
    }
}

/// An iteration over a sector's list during which mobjs may be added and removed. Each step returns the first mobj
/// that it has not returned yet.
pub struct TouchingCursor {
    sector: SectorId,
    /// The node to continue from, which is valid while the lists are at `revision`.
    next: Option<NodeId>,
    revision: u32,
    /// Ends an iteration that a DeHackEd patch makes endless by spawning a mobj on every step.
    steps_left: usize,
}

impl TouchingCursor {
    pub fn new(lists: &mut TouchingLists, sector: SectorId) -> Self {
        let head = get_head(&lists.sector_heads, sector);
        let (mut next, mut count) = (head, 0);
        while let Some(id) = next {
            lists.nodes[id].is_swept = false;
            (next, count) = (lists.nodes[id].next_in_sector, count + 1);
        }
        Self { sector, next: head, revision: lists.revision, steps_left: count * 16 + 1024 }
    }

    pub fn next_mobj(&mut self, lists: &mut TouchingLists) -> Option<MobjIndex> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        if self.revision != lists.revision {
            (self.next, self.revision) = (get_head(&lists.sector_heads, self.sector), lists.revision);
        }
        loop {
            let node = &mut lists.nodes[self.next?];
            self.next = node.next_in_sector;
            if !core::mem::replace(&mut node.is_swept, true) {
                return Some(node.mobj);
            }
        }
    }
}

impl World {
    /// Updates the lists for the current position and radius of the mobj at `index`.
    #[inline(never)]
    #[doc(alias = "P_CreateSecNodeList")]
    pub(super) fn update_touching_lists(&mut self, index: MobjIndex) {
        let Mobj { position, radius, sector, .. } = self.mobjs[index];
        let (map, grid, lists) = (&*self.map, &self.globals.grid, &mut self.touching);
        let area = Bounds::from_center(position, radius);
        let (query, (columns, rows)) = (BoundsQuery::new(&area), grid.get_cell_ranges(&area));
        lists.clear_confirmations(index);
        for column in columns {
            for row in rows.clone() {
                let mut remaining = map.blockmap.get_cell_range(grid.get_cell_index(column, row));
                while let Some(id) = map.blockmap.next_overlapping_linedef(&mut remaining, &query) {
                    let linedef = &map.linedefs[id];
                    if linedef.crosses_bounds(&area) {
                        lists.add_overlap(index, linedef.front_sector);
                        linedef.back_sector.inspect(|&back_sector| lists.add_overlap(index, back_sector));
                    }
                }
            }
        }
        lists.add_overlap(index, sector);
        lists.remove_unconfirmed(index);
    }

    /// Calls `visit` for each mobj that overlaps `sector`. It must not move, spawn or remove a mobj.
    pub(super) fn visit_touching_mobjs(
        &mut self,
        sector: SectorId,
        mut visit: impl FnMut(&mut Self, MobjIndex),
    ) {
        let mut next = get_head(&self.touching.sector_heads, sector);
        while let Some(id) = next {
            let Node { mobj, next_in_sector, .. } = self.touching.nodes[id];
            visit(self, mobj);
            next = next_in_sector;
        }
    }
}
