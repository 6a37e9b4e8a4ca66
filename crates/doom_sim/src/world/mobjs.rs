//! Stores mobjs, links them into the map, spawns and removes them, and changes their states.

mod links;
mod spawn;
mod state_machine;

use alloc::vec;
use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

pub use self::links::{set_mobj_position, visit_area_mobjs, visit_cell_mobjs};
pub use self::spawn::{
    SpawnHeight, randomize_state_tics, remove_mobj, remove_target, spawn_mobj, spawn_mobj_at_height,
    spawn_mobj_from_thing, spawn_teleport_fog,
};
pub use self::state_machine::{enter_state, run_guarded_action, set_mobj_state};
use super::World;
use super::mobj::{Mobj, MobjIndex};
use crate::id::{Actor, MobjId, PlayerId};
use crate::map::Map;
use crate::math::IndexVec;
use crate::rules::ThingKind;

/// The maximum number of stored mobjs. Only a DeHackEd patch that spawns without end reaches it, and further
/// spawns then do nothing.
pub const MAX_MOBJS: usize = 1 << 20;

#[derive(Clone)]
pub struct MobjArena {
    storage: IndexVec<MobjIndex, Mobj>,
    free: Vec<MobjIndex>,
    /// Removed mobjs. They keep their last field values while anything refers to them, because vanilla reads
    /// them.
    removed: Vec<MobjIndex>,
    /// For each blockmap cell, the head of its list: the mobj that entered it last.
    cells: Vec<Option<MobjIndex>>,
    pub last_id: MobjId,
    pub lost_soul_count: usize,
    /// The teleport destinations, in thinker order.
    teleport_destinations: Vec<MobjIndex>,
    /// The first teleport destination in each sector, or empty if that must be computed again.
    destinations_by_sector: Vec<Option<MobjIndex>>,
}

impl MobjArena {
    pub fn new(map: &Map, last_id: MobjId) -> Self {
        // Reserve capacity for missiles and blood, so that the storage rarely grows during play.
        let mut storage = Vec::with_capacity(map.things.len() + 128);
        storage.push(Mobj::new_blank());
        Self {
            storage: storage.into(),
            free: Vec::new(),
            removed: Vec::new(),
            cells: vec![None; map.blockmap.cell_count()],
            last_id,
            lost_soul_count: 0,
            teleport_destinations: Vec::new(),
            destinations_by_sector: Vec::new(),
        }
    }

    pub fn stored_count(&self) -> usize {
        self.storage.len()
    }

    pub fn heap_size(&self) -> usize {
        size_of_val(&*self.storage) + size_of_val(&*self.cells) + size_of_val(&*self.destinations_by_sector)
    }

    pub fn capacity(&self) -> usize {
        self.storage.capacity()
    }

    pub fn is_full(&self) -> bool {
        self.free.is_empty() && self.storage.len() > MAX_MOBJS
    }

    /// Stores a live or removed mobj, and returns its index.
    pub fn insert(&mut self, mobj: Mobj) -> MobjIndex {
        let index = match self.free.pop() {
            Some(index) => {
                self.storage[index] = mobj;
                index
            }
            None => self.storage.push(mobj),
        };
        if self.storage[index].removed {
            self.removed.push(index)
        } else {
            self.add_to_kind_index(index)
        }
        index
    }

    /// Returns the first teleport destination in the lowest-numbered sector with `tag` that has one.
    pub fn find_teleport_destination(&mut self, map: &Map, tag: i16) -> Option<MobjIndex> {
        if self.destinations_by_sector.is_empty() {
            self.destinations_by_sector.resize(map.sectors.len(), None);
            for &index in self.teleport_destinations.iter().rev() {
                self.destinations_by_sector[usize::from(self.storage[index].sector)] = Some(index);
            }
        }
        map.find_tagged_sectors(tag).find_map(|sector| self.destinations_by_sector[usize::from(sector)])
    }

    fn mark_removed(&mut self, index: MobjIndex) {
        self.remove_from_kind_index(index);
        self.storage[index].removed = true;
        self.removed.push(index);
    }

    pub fn change_kind(&mut self, index: MobjIndex, kind: ThingKind) {
        self.remove_from_kind_index(index);
        self.storage[index].kind = kind;
        self.add_to_kind_index(index);
    }

    fn add_to_kind_index(&mut self, index: MobjIndex) {
        let Mobj { kind, id, .. } = self.storage[index];
        self.lost_soul_count += usize::from(kind == ThingKind::LostSoul);
        if kind == ThingKind::TeleportDestination {
            let position = self.teleport_destinations.partition_point(|&other| self.storage[other].id < id);
            self.teleport_destinations.insert(position, index);
            self.destinations_by_sector.clear();
        }
    }

    fn remove_from_kind_index(&mut self, index: MobjIndex) {
        let kind = self.storage[index].kind;
        self.lost_soul_count -= usize::from(kind == ThingKind::LostSoul);
        if kind == ThingKind::TeleportDestination {
            self.teleport_destinations.retain(|&other| other != index);
            self.destinations_by_sector.clear();
        }
    }
}

impl Index<MobjIndex> for MobjArena {
    type Output = Mobj;

    #[inline]
    fn index(&self, index: MobjIndex) -> &Mobj {
        &self.storage[index]
    }
}

impl IndexMut<MobjIndex> for MobjArena {
    #[inline]
    fn index_mut(&mut self, index: MobjIndex) -> &mut Mobj {
        &mut self.storage[index]
    }
}

impl World {
    /// Converts a mobj reference to the form that events carry. Returns `None` for the blank mobj.
    pub(super) fn get_actor(&self, index: Option<MobjIndex>) -> Option<Actor> {
        index.filter(|&index| index != MobjIndex::BLANK).map(|index| self.mobjs[index].to_actor())
    }

    /// Returns the last enemy of the mobj at `index`, if it is a living player.
    pub(super) fn find_remembered_player(&self, index: MobjIndex) -> Option<PlayerId> {
        let enemy = &self.mobjs[self.mobjs[index].last_enemy?];
        enemy.player.filter(|_| enemy.health > 0)
    }

    #[inline]
    pub fn get_mobj(&self, index: MobjIndex) -> &Mobj {
        &self.mobjs[index]
    }

    /// Iterates over every mobj reference that the simulation may still dereference.
    pub(super) fn iter_mobj_references(&self) -> impl Iterator<Item = MobjIndex> {
        let from_objects = self.schedule.iter_mobjs().flat_map(|index| {
            let Mobj { target, tracer, last_enemy, .. } = self.mobjs[index];
            [target, tracer, last_enemy]
        });
        let from_players = self.players.iter().flat_map(|player| [Some(player.mobj), player.attacker]);
        let from_sectors = self.sectors.iter().map(|sector| sector.sound_target);
        let lists = self.brain.targets.iter().chain(&self.spawns.corpses).copied();
        from_objects.chain(from_players).chain(from_sectors).flatten().chain(lists)
    }

    /// Frees the storage of the removed mobjs that nothing refers to.
    pub(super) fn free_unreferenced_mobjs(&mut self) {
        let mut is_referenced = core::mem::take(&mut self.scratch.is_referenced);
        is_referenced.clear();
        is_referenced.resize(self.mobjs.storage.len(), false);
        self.iter_mobj_references().for_each(|index| is_referenced[usize::from(index)] = true);
        let MobjArena { removed, free, .. } = &mut self.mobjs;
        free.extend(removed.extract_if(.., |index| !is_referenced[usize::from(*index)]));
        self.scratch.is_referenced = is_referenced;
    }
}
