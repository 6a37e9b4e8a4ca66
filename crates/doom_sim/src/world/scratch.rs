//! The working memory of a world, which is neither saved nor copied.

use alloc::vec::Vec;

use super::combat::CombatScratch;
use super::loop_guard::LoopGuard;
use super::mobj::{MobjIndex, Mover};
use super::movement::MovementScratch;
use crate::math::Fixed;

/// Buffers, caches and intermediate results. No result of a later tic depends on them.
#[derive(Default)]
pub struct Scratch {
    /// The number of tics since the simulation started, or in Boom since the level was loaded.
    pub game_tic: u64,
    pub loop_guard: LoopGuard,
    /// The subject of the most recent position check, or in Boom of a later link. A check that damages a mobj
    /// continues with whatever the damage has left here.
    pub mover: Mover,
    pub movement: MovementScratch,
    pub combat: CombatScratch,
    /// The mobj that the most recent aim trace found (vanilla's `linetarget`).
    pub aim_target: Option<MobjIndex>,
    /// The slope of a player's bullets. An intercepts overflow can overwrite it between two pellets.
    pub bullet_slope: Fixed,
    /// For each [`MobjIndex`], whether anything refers to it.
    pub is_referenced: Vec<bool>,
}

/// A clone starts empty.
impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }
}
