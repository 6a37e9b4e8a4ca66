//! Locks the steps of a generalized staircase until all of them have arrived, so that a second activation cannot
//! move only a part of it.

use alloc::collections::BTreeMap;

use crate::map::SectorId;

#[derive(Clone, Copy, Debug, Hash)]
pub struct LockedStep {
    /// The first step, which identifies the staircase.
    pub first_step: SectorId,
    pub is_moving: bool,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct StairLocks {
    pub steps: BTreeMap<SectorId, LockedStep>,
}

impl StairLocks {
    pub(super) fn is_locked(&self, sector: SectorId) -> bool {
        self.steps.contains_key(&sector)
    }

    pub(super) fn lock_step(&mut self, sector: SectorId, first_step: SectorId) {
        self.steps.insert(sector, LockedStep { first_step, is_moving: true });
    }

    /// Records that the floor of `sector` has arrived, and unlocks its staircase if it was the last one.
    pub(super) fn finish_step(&mut self, sector: SectorId) {
        let Some(step) = self.steps.get_mut(&sector) else { return };
        step.is_moving = false;
        let first_step = step.first_step;
        if !self.steps.values().any(|step| step.first_step == first_step && step.is_moving) {
            self.steps.retain(|_, step| step.first_step != first_step);
        }
    }
}
