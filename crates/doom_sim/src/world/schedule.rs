//! The thinker list, and the schedule that skips idle thinkers.
//!
//! Thinkers run in the order of their creation. On most tics a mobj would only decrement its timer, so each
//! thinker reports the next tic on which it must run, and a tic is a byte search for those that are due. Code
//! that modifies a sleeping mobj must call [`World::wake_mobj`] first.

use alloc::vec::Vec;

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::context::TicContext;
use super::mobj::{Mobj, MobjIndex};
use super::sector::SectorThinkerId;
use super::{World, upcall};
use crate::id::MobjId;
use crate::math::Tics;

/// The number of thinkers that one SIMD comparison searches.
const SEARCH_WIDTH: usize = 64;

/// An entry of the thinker list.
#[derive(Clone, Copy, Debug)]
pub enum Thinker {
    Mobj(MobjIndex),
    Sector(SectorThinkerId),
    Removed,
}

/// The thinker index at which a mobj was last found. A stale hint only makes the lookup slower.
#[derive(Clone, Copy, Debug, Default)]
pub struct ThinkerIndexHint(usize);

#[derive(Clone, Default)]
pub struct Schedule {
    thinkers: Vec<Thinker>,
    /// For each thinker, the low byte of the tic on which it is due. If not empty, it has [`SEARCH_WIDTH`]
    /// bytes of padding.
    due: Vec<u8>,
    /// For each thinker, the id of the last mobj at or before it. The ids are sorted, for binary search.
    ids: Vec<MobjId>,
    /// The tic in progress or, between tics, the next one.
    tic: u32,
    /// The index of the first thinker that the current tic has not passed.
    cursor: usize,
    removed_count: usize,
}

impl Schedule {
    /// Maximum number of tics that a thinker is skipped. `due` stores only the low byte of the tic, so a
    /// longer delay is rescheduled every 256 tics.
    pub const MAX_SLEEP_TICS: Tics = 256;

    /// Appends `thinker`, which first runs `delay` tics after the earliest possible tic. Returns its thinker
    /// index.
    pub fn add_thinker(&mut self, thinker: Thinker, latest_id: MobjId, delay: Tics) -> u32 {
        self.due.resize(self.thinkers.len() + 1 + SEARCH_WIDTH, 0);
        self.due[self.thinkers.len()] = self.tic.wrapping_add_signed(delay) as u8;
        self.thinkers.push(thinker);
        self.ids.push(latest_id);
        self.thinkers.len() as u32 - 1
    }

    pub fn heap_size(&self) -> usize {
        size_of_val(&*self.thinkers) + size_of_val(&*self.due) + size_of_val(&*self.ids)
    }

    pub fn remove_thinker(&mut self, thinker_index: u32) {
        self.thinkers[thinker_index as usize] = Thinker::Removed;
        self.removed_count += 1;
    }

    /// Returns the earliest tic on which the thinker at `thinker_index` can run.
    #[inline]
    pub fn get_next_tic(&self, thinker_index: u32) -> u32 {
        self.tic.wrapping_add(u32::from((thinker_index as usize) < self.cursor))
    }

    /// Iterates over the thinkers in order, each with the number of tics until it is due. Call it only
    /// between tics.
    pub fn iter_thinkers(&self) -> impl Iterator<Item = (Thinker, u8)> {
        self.thinkers.iter().zip(&self.due).map(|(&thinker, due)| (thinker, due.wrapping_sub(self.tic as u8)))
    }

    /// Iterates over the live mobjs, in thinker order.
    pub fn iter_mobjs(&self) -> impl Iterator<Item = MobjIndex> {
        self.thinkers.iter().filter_map(|thinker| match *thinker {
            Thinker::Mobj(index) => Some(index),
            _ => None,
        })
    }

    #[inline]
    fn find_next_due(&mut self) -> Option<u32> {
        while self.cursor < self.thinkers.len() {
            let due_bytes = &self.due[self.cursor..][..SEARCH_WIDTH];
            let due = dispatch!(Level::baseline(), simd => {
                u8x64::from_slice(simd, due_bytes).simd_eq(self.tic as u8).to_bitmask()
            });
            let thinker_index = self.cursor + due.trailing_zeros() as usize;
            self.cursor = thinker_index + usize::from(due != 0);
            if due != 0 && thinker_index < self.thinkers.len() {
                return Some(thinker_index as u32);
            }
        }
        None
    }
}

impl World {
    /// Returns the index of the live mobj with `id`.
    pub(super) fn find_mobj(&self, id: MobjId) -> Option<MobjIndex> {
        self.find_mobj_with_hint(id, &mut ThinkerIndexHint::default())
    }

    /// Like [`Self::find_mobj`], but tries the hinted thinker index first, and updates the hint.
    #[inline]
    pub(super) fn find_mobj_with_hint(
        &self,
        id: MobjId,
        ThinkerIndexHint(thinker_index): &mut ThinkerIndexHint,
    ) -> Option<MobjIndex> {
        let get_mobj_at = |thinker_index: usize| match *self.schedule.thinkers.get(thinker_index)? {
            Thinker::Mobj(index) if self.mobjs[index].id == id => Some(index),
            _ => None,
        };
        get_mobj_at(*thinker_index).or_else(|| {
            *thinker_index = self.schedule.ids.partition_point(|&other| other < id);
            get_mobj_at(*thinker_index)
        })
    }

    /// Returns the tics left in the state of `mobj`, accounting for the tics that it has slept.
    #[inline]
    pub(super) fn get_tics_left(&self, mobj: &Mobj) -> Tics {
        if mobj.tics <= 0 || mobj.removed {
            return mobj.tics;
        }
        mobj.tics - self.schedule.get_next_tic(mobj.thinker_index).wrapping_sub(mobj.tics_updated_at) as Tics
    }

    /// Updates the state timer of the mobj at `index`, and schedules it for the earliest possible tic.
    #[inline]
    pub(super) fn wake_mobj(&mut self, index: MobjIndex) {
        let tics = self.get_tics_left(&self.mobjs[index]);
        let mobj = &mut self.mobjs[index];
        if !mobj.removed {
            mobj.tics = tics;
            mobj.tics_updated_at = self.schedule.get_next_tic(mobj.thinker_index);
            self.schedule.due[mobj.thinker_index as usize] = mobj.tics_updated_at as u8;
        }
    }

    /// Deletes the removed entries from the thinker list, if there are enough to justify the cost. Returns
    /// whether it did. Call it only between tics.
    pub(super) fn compact_thinkers(&mut self) -> bool {
        let Schedule { thinkers, due, ids, removed_count, .. } = &mut self.schedule;
        if *removed_count < 32 + thinkers.len() / 4 {
            return false;
        }
        let mut kept_count = 0;
        for thinker_index in 0..thinkers.len() {
            match thinkers[thinker_index] {
                Thinker::Removed => continue,
                Thinker::Mobj(index) => self.mobjs[index].thinker_index = kept_count as u32,
                Thinker::Sector(_) => {}
            }
            (thinkers[kept_count], due[kept_count], ids[kept_count]) =
                (thinkers[thinker_index], due[thinker_index], ids[thinker_index]);
            kept_count += 1;
        }
        thinkers.truncate(kept_count);
        due.truncate(kept_count + SEARCH_WIDTH);
        ids.truncate(kept_count);
        *removed_count = 0;
        true
    }
}

/// Runs every thinker that is due on this tic, in order.
#[doc(alias = "P_RunThinkers")]
pub fn run_thinkers(context: &mut TicContext) {
    let tic = context.world.schedule.tic;
    while let Some(thinker_index) = context.world.schedule.find_next_due() {
        context.world.scratch.loop_guard.reset_steps();
        let sleep_tics = match context.world.schedule.thinkers[thinker_index as usize] {
            Thinker::Mobj(index) => {
                let mobj = &mut context.world.mobjs[index];
                if mobj.tics > 0 {
                    mobj.tics -= tic.wrapping_sub(mobj.tics_updated_at) as Tics;
                }
                mobj.tics_updated_at = tic.wrapping_add(1);
                let idle_tics = upcall::run_mobj_thinker(context, index);
                if context.world.uses_caches { idle_tics } else { 1 }
            }
            Thinker::Sector(id) => upcall::run_sector_thinker(context, id).unwrap_or_else(|| {
                context.world.schedule.remove_thinker(thinker_index);
                Schedule::MAX_SLEEP_TICS
            }),
            Thinker::Removed => continue,
        };
        context.world.schedule.due[thinker_index as usize] =
            tic.wrapping_add_signed(sleep_tics.min(Schedule::MAX_SLEEP_TICS)) as u8;
    }
    context.world.schedule.tic = tic.wrapping_add(1);
    context.world.schedule.cursor = 0;
}
