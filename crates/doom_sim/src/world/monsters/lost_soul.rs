//! The lost soul's charge attack, and the pain elemental, which spawns lost souls.

use super::attack::face_target;
use crate::map::LinedefFlags;
use crate::math::{Angle, Bounds, Fixed, Vec2};
use crate::rules::{ThingFlags, ThingKind};
use crate::world::context::TicContext;
use crate::world::damage_source::{DamageSource, LETHAL_DAMAGE};
use crate::world::mobj::{Mobj, MobjIndex};
use crate::world::{combat, mobjs, movement, sound};

const CHARGE_SPEED: Fixed = Fixed::from_int(20);
/// A pain elemental spawns no lost soul while the level has more than this many.
const MAX_LOST_SOULS: usize = 20;

#[doc(alias = "A_SkullAttack")]
pub(super) fn start_charge(context: &mut TicContext, actor: MobjIndex) {
    let Some(target) = face_target(context, actor) else { return };
    sound::play_mobj_sound(context, actor, context.get_thing_info(actor).attack_sound);
    let Mobj { position, z, height, .. } = context.world.mobjs[target];
    let soul = &mut context.world.mobjs[actor];
    soul.flags |= ThingFlags::SKULL_FLY;
    soul.momentum = soul.angle.to_vector(CHARGE_SPEED);
    soul.momentum_z =
        combat::compute_vertical_speed(position - soul.position, z + (height >> 1) - soul.z, CHARGE_SPEED);
}

pub(super) fn run_elemental_attack(context: &mut TicContext, actor: MobjIndex) {
    if face_target(context, actor).is_some() {
        spawn_lost_soul(context, actor, Angle::ZERO);
    }
}

pub(super) fn handle_elemental_death(context: &mut TicContext, actor: MobjIndex) {
    context.world.mobjs[actor].flags -= ThingFlags::SOLID;
    for turn in [Angle::DEG_90, Angle::DEG_180, Angle::DEG_270] {
        spawn_lost_soul(context, actor, turn);
    }
}

#[doc(alias = "A_PainShootSkull")]
fn spawn_lost_soul(context: &mut TicContext, actor: MobjIndex, turn: Angle) {
    if context.compatibility.limits_lost_souls && context.world.mobjs.lost_soul_count > MAX_LOST_SOULS {
        return;
    }
    let Mobj { position, z, angle, .. } = context.world.mobjs[actor];
    let gap = Fixed::from_int(4)
        + (context.get_thing_info(actor).radius + context.rules[ThingKind::LostSoul].radius) * 3 / 2;
    let spawn_position = position + (angle + turn).to_vector(gap);
    let is_unchecked = context.compatibility.spawns_souls_through_walls;
    if !is_unchecked && has_wall_between(context, position, spawn_position) {
        return;
    }
    let soul = mobjs::spawn_mobj(context, ThingKind::LostSoul, spawn_position.with_z(z + Fixed::from_int(8)));
    let mobj = &context.world.mobjs[soul];
    let fits_sector = mobj.z >= mobj.floor && mobj.top() <= mobj.ceiling;
    if (is_unchecked || fits_sector) && movement::try_move(context, soul, spawn_position).has_moved() {
        context.world.mobjs[soul].target = context.world.mobjs[actor].target;
        start_charge(context, soul);
    } else {
        combat::damage_mobj(context, soul, DamageSource::from_attacker(actor), LETHAL_DAMAGE);
    }
}

/// Whether a linedef that blocks monsters separates `from` and `to`.
#[doc(alias = "Check_Sides")]
fn has_wall_between(context: &TicContext, from: Vec2, to: Vec2) -> bool {
    let (area, grid, map) = (Bounds::from_corners(from, to), context.world.globals.grid, context.map);
    let (columns, rows) = grid.get_cell_ranges(&area);
    let cells = columns.flat_map(|column| rows.clone().map(move |row| grid.get_cell_index(column, row)));
    cells.flat_map(|cell| map.blockmap.get_linedefs(cell)).map(|&id| &map.linedefs[id]).any(|linedef| {
        let Bounds { left, right, bottom, top } = linedef.bounds;
        (!linedef.is_two_sided()
            || linedef.flags.intersects(LinedefFlags::BLOCKING | LinedefFlags::BLOCKS_MONSTERS))
            && area.left <= right
            && area.right >= left
            && area.bottom <= top
            && area.top >= bottom
            && linedef.ray.point_on_linedef_side(from) != linedef.ray.point_on_linedef_side(to)
    })
}
