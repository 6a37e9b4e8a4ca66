//! Adjusts and crushes the mobjs near a floor or ceiling that has moved.

use core::ops::ControlFlow::{self, Continue};

use super::MAX_RADIUS;
use super::collision::{PositionHint, check_position, resolve_position_check};
use crate::map::SectorId;
use crate::math::{Fixed, RandomClass, Vec2};
use crate::rules::{StateId, ThingFlags, ThingKind};
use crate::world::context::TicContext;
use crate::world::damage_source::DamageSource;
use crate::world::mobj::{Mobj, MobjIndex};
use crate::world::touching::TouchingCursor;
use crate::world::{mobjs, upcall};

const CRUSH_DAMAGE: i32 = 10;

/// The state of an [`apply_sector_change`] call. A spechit overflow can overwrite it.
#[derive(Clone, Copy, Debug, Default)]
pub struct SectorChange {
    pub crushes: bool,
    pub is_blocked: bool,
}

/// Adjusts the mobjs around `sector` after its heights changed. Returns whether a living, shootable mobj no
/// longer fits. If `crushes` is true, such mobjs take damage.
#[doc(alias = "P_ChangeSector", alias = "P_CheckSector")]
pub fn apply_sector_change(context: &mut TicContext, sector: SectorId, crushes: bool) -> bool {
    context.world.scratch.movement.sector_change = SectorChange { crushes, is_blocked: false };
    if context.compatibility.has_vanilla_plane_movement {
        adjust_nearby_mobjs(context, sector);
    } else {
        adjust_touching_mobjs(context, sector);
    }
    context.world.scratch.movement.sector_change.is_blocked
}

/// Adjusts every mobj in the blockmap cells around `sector`, as vanilla does.
fn adjust_nearby_mobjs(context: &mut TicContext, sector: SectorId) {
    let reach = context.map.sectors[sector].bounds.expanded_by(MAX_RADIUS);
    let grid = context.map.blockmap.get_initial_grid(context.compatibility.emulates_coordinate_overflow);
    let (columns, rows) = grid.get_cell_ranges(&reach);
    for column in columns {
        for row in rows.clone() {
            // An intercepts overflow may have shrunk the grid that the cell ranges were computed for.
            if context.world.globals.grid.find_cell(column, row).is_none() {
                continue;
            }
            _ = mobjs::visit_cell_mobjs(context, column, row, |context, index| -> ControlFlow<()> {
                adjust_mobj(context, index);
                Continue(())
            });
        }
    }
}

/// Adjusts the mobjs that overlap `sector`, as Boom does.
fn adjust_touching_mobjs(context: &mut TicContext, sector: SectorId) {
    let mut cursor = TouchingCursor::new(&mut context.world.touching, sector);
    while let Some(index) = cursor.next_mobj(&mut context.world.touching) {
        if !context.world.mobjs[index].has_any_flag(ThingFlags::NO_BLOCKMAP) {
            adjust_mobj(context, index);
        }
    }
}

#[inline]
fn adjust_mobj(context: &mut TicContext, index: MobjIndex) {
    if !clip_mobj_height(context, index) {
        crush_mobj(context, index);
    }
}

/// Keeps the mobj at `index` on its floor and below its ceiling. Returns whether it fits between them.
#[doc(alias = "P_ThingHeightClip")]
fn clip_mobj_height(context: &mut TicContext, index: MobjIndex) -> bool {
    let Mobj { position, sector, z, floor, .. } = context.world.mobjs[index];
    check_position(context, index, position, PositionHint::Sector(sector));
    let check = *resolve_position_check(context);
    let now = context.world.time;
    let mobj = &mut context.world.mobjs[index];
    let has_room = check.ceiling - check.floor >= mobj.height;
    let new_z = if z == floor {
        check.floor
    } else if mobj.top() > check.ceiling {
        check.ceiling - mobj.height
    } else {
        mobj.z
    };
    if (new_z, check.floor, check.ceiling) != (mobj.z, mobj.floor, mobj.ceiling) {
        mobj.save_previous_pose(now);
        (mobj.z, mobj.floor, mobj.ceiling) = (new_z, check.floor, check.ceiling);
        context.world.wake_mobj(index);
    }
    has_room
}

#[doc(alias = "PIT_ChangeSector")]
fn crush_mobj(context: &mut TicContext, index: MobjIndex) {
    let mobj = &context.world.mobjs[index];
    if mobj.health <= 0 {
        mobjs::set_mobj_state(context, index, StateId::GIBS);
        let gibs = &mut context.world.mobjs[index];
        gibs.flags -= ThingFlags::SOLID;
        (gibs.height, gibs.radius) = (Fixed::ZERO, Fixed::ZERO);
    } else if mobj.has_any_flag(ThingFlags::DROPPED) {
        mobjs::remove_mobj(context, index);
    } else if mobj.has_any_flag(ThingFlags::SHOOTABLE) {
        context.world.scratch.movement.sector_change.is_blocked = true;
        if context.world.scratch.movement.sector_change.crushes && context.world.time % 4 == 0 {
            upcall::damage_mobj(context, index, DamageSource::ENVIRONMENT, CRUSH_DAMAGE);
            let mobj = &context.world.mobjs[index];
            let blood =
                mobjs::spawn_mobj(context, ThingKind::Blood, mobj.position.with_z(mobj.z + mobj.height / 2));
            let spray = Vec2::new(
                Fixed(context.world.random.next_difference(RandomClass::CrushBlood) << 12),
                Fixed(context.world.random.next_difference(RandomClass::CrushBlood) << 12),
            );
            context.world.mobjs[blood].momentum = spray;
        }
    }
}
