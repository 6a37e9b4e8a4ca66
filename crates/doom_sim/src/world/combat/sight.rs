//! Checks whether one mobj can see another.
//!
//! The line of sight is traced through the BSP tree until something blocks it. Most checks come from dormant
//! monsters and fail for the same reason as the previous one, so each viewer's cached [`Obstacle`] is tested
//! first.

mod obstacle;
mod trace;

use alloc::vec::Vec;

use self::obstacle::Obstacle;
use self::trace::SightTrace;
use crate::compatibility::Compatibility;
use crate::map::{Map, SectorId};
use crate::math::{Fixed, IndexVec, Ray, Vec2};
use crate::world::World;
use crate::world::context::TicContext;
use crate::world::mobj::{Mobj, MobjIndex};
use crate::world::sector::Sector;

/// The obstacle that last blocked each mobj's sight, by [`MobjIndex`]. A stale entry costs time, but never
/// changes a result.
#[derive(Default)]
pub struct SightCache(Vec<Obstacle>);

/// Returns whether `viewer` has a line of sight to any part of `target`.
#[inline]
#[doc(alias = "P_CheckSight")]
pub fn check_sight(context: &mut TicContext, viewer: MobjIndex, target: MobjIndex) -> bool {
    !context.map.reject.is_rejected(context.world.mobjs[viewer].sector, context.world.mobjs[target].sector)
        && has_line_of_sight(context, viewer, target)
}

fn has_line_of_sight(context: &mut TicContext, viewer_index: MobjIndex, target: MobjIndex) -> bool {
    let World { sectors, mobjs, globals, scratch, uses_caches, .. } = &mut *context.world;
    let (map, compatibility, is_wide) = (context.map, &context.compatibility, globals.grid.is_wide);
    let (viewer, target) = (&mobjs[viewer_index], &mobjs[target]);
    if is_excluded(map, sectors, viewer, target, is_wide, compatibility) {
        return false;
    }
    let SightCache(obstacles) = &mut scratch.combat.sight_cache;
    if obstacles.len() <= viewer_index.into() {
        obstacles.resize(mobjs.capacity(), Obstacle::default());
    }
    let obstacle = &mut obstacles[usize::from(viewer_index)];
    // Building the trace twice is faster than copying it.
    let build = || build_trace(map, sectors, viewer, target, is_wide, compatibility);
    !(*uses_caches && obstacle.still_blocks(build())) && obstacle.trace_sight(&mut build())
}

/// Whether `target` is out of range on a wide map, or behind a fake plane.
#[inline]
fn is_excluded(
    map: &Map,
    sectors: &IndexVec<SectorId, Sector>,
    viewer: &Mobj,
    target: &Mobj,
    is_wide: bool,
    compatibility: &Compatibility,
) -> bool {
    let is_hidden = |mobj, other| is_behind_fake_plane(map, sectors, mobj, other);
    is_wide && is_out_of_range(viewer.position, target.position)
        || compatibility.fake_planes_block_sight && (is_hidden(viewer, target) || is_hidden(target, viewer))
}

#[inline]
fn build_trace<'a>(
    map: &'a Map,
    sectors: &'a IndexVec<SectorId, Sector>,
    viewer: &Mobj,
    target: &Mobj,
    is_wide: bool,
    compatibility: &Compatibility,
) -> SightTrace<'a> {
    let (ray, eye_z) =
        (Ray::from_points(viewer.position, target.position), viewer.top() - (viewer.height >> 2));
    SightTrace::new(
        map,
        sectors,
        ray,
        eye_z,
        target.z..target.top(),
        is_wide,
        compatibility.culls_sight_linedefs,
    )
}

/// Whether `mobj` is below the fake floor or above the fake ceiling of its sector, and `other` is on the opposite
/// side.
#[inline(never)]
fn is_behind_fake_plane(map: &Map, sectors: &IndexVec<SectorId, Sector>, mobj: &Mobj, other: &Mobj) -> bool {
    map.transfers.get_sector_transfers(mobj.sector).heights.is_some_and(|transfer| {
        let Sector { floor_height, ceiling_height, .. } = sectors[transfer.control_sector];
        // Boom adds the height of the wrong mobj to the z of `other`.
        mobj.top() <= floor_height && other.z >= floor_height
            || mobj.z >= ceiling_height && other.z + mobj.height <= ceiling_height
    })
}

/// Whether the distance from `start` to `end` overflows. Range checks would take such a target to be adjacent.
fn is_out_of_range(start: Vec2, end: Vec2) -> bool {
    let distance = |from: Fixed, to: Fixed| u64::from(from.0.abs_diff(to.0));
    let (x, y) = (distance(start.x, end.x), distance(start.y, end.y));
    x + y - x.min(y) / 2 > Fixed::MAX.0 as u64
}

impl World {
    /// The result of [`check_sight`], without using or updating the cache.
    pub(in crate::world) fn check_sight_uncached(&self, viewer: &Mobj, target: &Mobj) -> bool {
        let (map, sectors, is_wide) = (&*self.map, &self.sectors, self.globals.grid.is_wide);
        let compatibility = &self.setup.compatibility;
        !map.reject.is_rejected(viewer.sector, target.sector)
            && !is_excluded(map, sectors, viewer, target, is_wide, compatibility)
            && Obstacle::default().trace_sight(&mut build_trace(
                map,
                sectors,
                viewer,
                target,
                is_wide,
                compatibility,
            ))
    }
}
