//! The linked lists of mobjs in each sector and each blockmap cell. Both are ordered from newest to oldest,
//! and demos depend on that order.

use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::iter;
use core::ops::ControlFlow;

use crate::map::SectorId;
use crate::math::{Bounds, IndexVec, Vec2};
use crate::rules::{ThingFlags, ThingKind};
use crate::world::World;
use crate::world::context::TicContext;
use crate::world::mobj::{Link, Mobj, MobjIndex, Mover};

type MobjStorage = IndexVec<MobjIndex, Mobj>;

#[inline]
fn push_front(
    storage: &mut MobjStorage,
    index: MobjIndex,
    list: u32,
    first: &mut Option<MobjIndex>,
    link: impl Fn(&mut Mobj) -> &mut Link,
) {
    let next = first.replace(index);
    *link(&mut storage[index]) = Link { next, previous: None, list: Some(list) };
    // To avoid a branch, a write past the end of the list goes to the blank mobj.
    link(&mut storage[next.unwrap_or(MobjIndex::BLANK)]).previous = Some(index);
}

/// Unlinks the mobj at `index`. Its own `next` is kept, so that an iteration can continue from it.
#[inline]
fn remove_from_list(
    storage: &mut MobjStorage,
    index: MobjIndex,
    first: &mut Option<MobjIndex>,
    link: impl Fn(&mut Mobj) -> &mut Link,
) {
    let Link { next, previous, .. } = *link(&mut storage[index]);
    link(&mut storage[next.unwrap_or(MobjIndex::BLANK)]).previous = previous;
    let from_previous = &mut link(&mut storage[previous.unwrap_or(MobjIndex::BLANK)]).next;
    *select_unpredictable(previous.is_some(), from_previous, first) = next;
}

impl World {
    /// Iterates over the mobjs whose centers are in `sector`.
    pub fn iter_sector_mobjs(&self, sector: SectorId) -> impl Iterator<Item = &Mobj> {
        self.iter_sector_indices(sector).map(|index| &self.mobjs[index])
    }

    pub(in crate::world) fn iter_sector_indices(&self, sector: SectorId) -> impl Iterator<Item = MobjIndex> {
        iter::successors(self.sectors[sector].first_mobj, |&index| self.mobjs[index].sector_link.next)
    }

    #[inline]
    pub(in crate::world) fn iter_cell_indices(&self, cell: usize) -> impl Iterator<Item = MobjIndex> {
        iter::successors(self.get_first_in_cell(cell), |&index| self.mobjs[index].cell_link.next)
    }

    #[inline]
    fn get_first_in_cell(&self, cell: usize) -> Option<MobjIndex> {
        self.mobjs.cells.get(cell).copied().flatten()
    }

    #[inline]
    pub(in crate::world) fn link_to_sector(&mut self, index: MobjIndex, sector: SectorId) {
        let first = &mut self.sectors[sector].first_mobj;
        push_front(&mut self.mobjs.storage, index, sector.0, first, |mobj| &mut mobj.sector_link);
    }

    #[inline]
    pub(in crate::world) fn link_to_cell(&mut self, index: MobjIndex, cell: Option<usize>) {
        match cell.and_then(|cell| Some((cell, self.mobjs.cells.get_mut(cell)?))) {
            Some((cell, first)) => {
                push_front(&mut self.mobjs.storage, index, cell as u32, first, |mobj| &mut mobj.cell_link);
            }
            None => self.mobjs[index].cell_link = Link::default(),
        }
    }

    /// Links the mobj at `index` to the cell at its position, unless it has `NO_BLOCKMAP`.
    #[inline(always)]
    fn link_to_blockmap(&mut self, index: MobjIndex) {
        let (&Mobj { position, flags, .. }, grid) = (&self.mobjs[index], &self.globals.grid);
        if !flags.contains(ThingFlags::NO_BLOCKMAP) {
            self.link_to_cell(index, grid.find_cell(grid.get_column(position.x), grid.get_row(position.y)));
        }
    }

    /// Empties every blockmap cell, then links the mobjs in thinker order.
    pub(in crate::world) fn rebuild_cell_links(&mut self) {
        self.mobjs.cells.fill(None);
        self.mobjs.storage.iter_mut().for_each(|mobj| mobj.cell_link = Link::default());
        for index in Vec::from_iter(self.schedule.iter_mobjs()) {
            self.link_to_blockmap(index);
        }
    }

    #[inline]
    #[doc(alias = "P_UnsetThingPosition")]
    pub(in crate::world) fn unlink_mobj(&mut self, index: MobjIndex) {
        let storage = &mut self.mobjs.storage;
        if let Some(sector) = storage[index].sector_link.list.take() {
            let first = &mut self.sectors[SectorId(sector)].first_mobj;
            remove_from_list(storage, index, first, |mobj| &mut mobj.sector_link);
        }
        if let Some(cell) = storage[index].cell_link.list.take() {
            remove_from_list(storage, index, &mut self.mobjs.cells[cell as usize], |mobj| {
                &mut mobj.cell_link
            });
        }
    }
}

/// Moves the mobj at `index` to `position` in `sector` and relinks it, without a collision check.
#[inline]
#[doc(alias = "P_SetThingPosition")]
pub fn set_mobj_position(context: &mut TicContext, index: MobjIndex, position: Vec2, sector: SectorId) {
    let world = &mut *context.world;
    world.unlink_mobj(index);
    let mobj = &mut world.mobjs[index];
    (mobj.position, mobj.sector) = (position, sector);
    if mobj.removed {
        return;
    }
    let flags = mobj.flags;
    if mobj.kind == ThingKind::TeleportDestination {
        world.mobjs.destinations_by_sector.clear();
    }
    if !flags.contains(ThingFlags::NO_SECTOR) {
        world.link_to_sector(index, sector);
        if context.compatibility.links_replace_mover {
            world.scratch.mover = Mover { index, position };
        }
        if context.compatibility.has_touching_lists {
            world.update_touching_lists(index);
        }
    }
    world.link_to_blockmap(index);
}

/// Calls `visit` for each mobj in one blockmap cell, until it breaks. `visit` may move or remove any mobj.
#[inline]
#[doc(alias = "P_BlockThingsIterator")]
pub fn visit_cell_mobjs<'a, T>(
    context: &mut TicContext<'a>,
    column: i32,
    row: i32,
    mut visit: impl FnMut(&mut TicContext<'a>, MobjIndex) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let mut next = context.world.get_first_in_cell(context.world.globals.grid.get_cell_index(column, row));
    // A mobj that is relinked at the head restarts the iteration, which a DeHackEd patch can make endless.
    let mut visits_left = context.world.mobjs.storage.len() * 16;
    while let Some(index) = next.filter(|_| visits_left > 0) {
        visit(context, index)?;
        next = context.world.mobjs[index].cell_link.next;
        visits_left -= 1;
    }
    ControlFlow::Continue(())
}

/// Calls `visit` for each mobj in the blockmap cells that `area` overlaps, column by column, until it breaks.
#[inline]
pub fn visit_area_mobjs<'a, T>(
    context: &mut TicContext<'a>,
    area: &Bounds,
    mut visit: impl FnMut(&mut TicContext<'a>, MobjIndex) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let (columns, rows) = context.world.globals.grid.get_cell_ranges(area);
    for column in columns {
        for row in rows.clone() {
            visit_cell_mobjs(context, column, row, &mut visit)?;
        }
    }
    ControlFlow::Continue(())
}
