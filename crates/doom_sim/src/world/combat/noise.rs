//! Propagates the noise of a weapon through connected sectors, which alerts the monsters in them.

use alloc::vec::Vec;
use core::mem;

use crate::map::{SectorId, SoundEdge};
use crate::math::Fixed;
use crate::world::context::TicContext;
use crate::world::mobj::MobjIndex;
use crate::world::opening::Opening;

/// The reusable buffers of the flood fill in [`propagate_noise`].
#[derive(Clone, Default)]
pub struct NoiseBuffers {
    is_reached: Vec<bool>,
    frontier: Vec<SectorId>,
    /// The sectors that are reached through a sound-blocking linedef.
    blocked_once: Vec<SectorId>,
}

/// Makes `emitter` the sound target of each sector that its noise reaches. Noise passes through one
/// sound-blocking linedef, and stops at the second.
#[doc(alias = "P_NoiseAlert")]
pub fn propagate_noise(context: &mut TicContext, emitter: MobjIndex) {
    let (map, world) = (context.map, &mut *context.world);
    let NoiseBuffers { is_reached, frontier, blocked_once } = &mut world.scratch.combat.noise_buffers;
    is_reached.clear();
    is_reached.resize(map.sectors.len(), false);
    frontier.push(world.mobjs[emitter].sector);
    for _ in 0..2 {
        while let Some(sector) = frontier.pop() {
            if mem::replace(&mut is_reached[usize::from(sector)], true) {
                continue;
            }
            world.sectors[sector].sound_target = Some(emitter);
            for &SoundEdge { destination: to, blocks_sound } in map.sound_graph.get_edges(sector) {
                let gap = Opening::from_sectors(&world.sectors[sector], &world.sectors[to]).height;
                if !is_reached[usize::from(to)] & (gap > Fixed::ZERO) {
                    if blocks_sound { blocked_once.push(to) } else { frontier.push(to) }
                }
            }
        }
        mem::swap(frontier, blocked_once);
    }
    frontier.clear();
}
