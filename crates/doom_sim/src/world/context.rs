//! The context that every mechanism takes as its first parameter.

use alloc::sync::Arc;

use super::World;
use super::mobj::MobjIndex;
use crate::art::Art;
use crate::compatibility::Compatibility;
use crate::map::{Map, SectorId};
use crate::math::Vec2;
use crate::output::TicOutput;
use crate::rules::{Rules, ThingInfo};

/// A mutable [`World`], borrowed together with the data that mechanisms only read and the output that they
/// append to. The borrows are separate, so a function can iterate over `map` while it modifies `world`.
pub struct TicContext<'a> {
    pub world: &'a mut World,
    pub map: &'a Map,
    pub rules: &'a Rules,
    pub art: &'a Art,
    /// A copy of `world.setup.compatibility`, which does not change during a tic.
    pub compatibility: Compatibility,
    pub output: &'a mut TicOutput,
}

impl World {
    /// Calls `operation` with a [`TicContext`] for this world, and returns its result.
    pub(super) fn with_context<T>(
        &mut self,
        output: &mut TicOutput,
        operation: impl FnOnce(&mut TicContext) -> T,
    ) -> T {
        let (content, map) = (Arc::clone(&self.content), Arc::clone(&self.map));
        let rules = content.rules(self.setup.is_fast());
        self.scratch.loop_guard.reset_steps();
        let compatibility = self.setup.compatibility;
        operation(&mut TicContext { world: self, map: &map, rules, art: &content.art, compatibility, output })
    }
}

impl<'a> TicContext<'a> {
    /// Returns the rules for the kind of the mobj at `index`.
    #[inline]
    pub fn get_thing_info(&self, index: MobjIndex) -> &'a ThingInfo {
        &self.rules[self.world.mobjs[index].kind]
    }

    /// Returns the sector that contains `point`.
    #[inline]
    pub fn find_sector(&self, point: Vec2) -> SectorId {
        self.map.find_sector_with_grid(point, &self.world.globals.grid)
    }

    /// Whether the ceiling of `sector` is the sky.
    pub fn has_sky(&self, sector: SectorId) -> bool {
        self.world.sectors[sector].ceiling_flat == self.art.sky_flat()
    }
}
