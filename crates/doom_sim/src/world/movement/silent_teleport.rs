//! Boom's silent teleporters, which keep a mobj's speed and its height above the floor.

use super::teleport::try_teleport_move;
use crate::event::Teleported;
use crate::map::LinedefId;
use crate::math::{Angle, Fixed, Ray, Side, Vec2};
use crate::rules::ThingFlags;
use crate::world::context::TicContext;
use crate::world::mobj::{Mobj, MobjIndex};
use crate::world::upcall;

/// Teleports the mobj at `index`, which has triggered `linedef`, to the destination in a sector with the
/// linedef's tag. Returns whether it moved.
#[doc(alias = "EV_SilentTeleport")]
pub fn teleport_silently(context: &mut TicContext, index: MobjIndex, linedef: LinedefId) -> bool {
    let linedef = &context.map.linedefs[linedef];
    let Some(destination) = context.world.mobjs.find_teleport_destination(context.map, linedef.tag) else {
        return false;
    };
    let Mobj { position, angle, .. } = context.world.mobjs[destination];
    move_and_rotate(context, index, position, None, linedef.ray.delta.to_angle() - angle + Angle::DEG_90)
}

/// Teleports the mobj at `index` from the linedef `entry` to the corresponding point of the first other two-sided
/// linedef with the same tag. Returns whether it moved.
#[doc(alias = "EV_SilentLineTeleport")]
pub fn teleport_to_linedef(
    context: &mut TicContext,
    index: MobjIndex,
    entry: LinedefId,
    is_reversed: bool,
) -> bool {
    let map = context.map;
    let mut others = map.find_tagged_linedefs(map.linedefs[entry].tag).filter(|&other| other != entry);
    let Some((exit, back_sector)) =
        others.find_map(|other| Some((&map.linedefs[other], map.linedefs[other].back_sector?)))
    else {
        return false;
    };
    let Ray { start, delta } = map.linedefs[entry].ray;
    let offset = context.world.mobjs[index].position - start;
    let fraction = if delta.x.abs() > delta.y.abs() { offset.x / delta.x } else { offset.y / delta.y };
    let (fraction, turn) =
        if is_reversed { (Fixed::ONE - fraction, Angle::ZERO) } else { (fraction, Angle::DEG_180) };

    let [front_floor, back_floor] =
        [exit.front_sector, back_sector].map(|sector| context.world.sectors[sector].floor_height);
    // A player who steps down starts on the higher side, which makes the view move smoothly.
    let steps_down = front_floor < back_floor && context.world.get_real_player(index).is_some();
    let side = Side::from_is_back(is_reversed || steps_down);
    let position = nudge_to_side(exit.ray.end() - exit.ray.delta * fraction, &exit.ray, side);
    let rotation = turn + exit.ray.delta.to_angle() - delta.to_angle();
    move_and_rotate(context, index, position, Some(front_floor.max(back_floor)), rotation)
}

/// Moves `point`, which is on `ray` apart from rounding, by the smallest steps until it is on `side`.
fn nudge_to_side(mut point: Vec2, ray: &Ray, side: Side) -> Vec2 {
    const MAX_STEPS: usize = 10;
    let get_step = |component| Fixed(if (component < Fixed::ZERO) == (side == Side::Back) { 1 } else { -1 });
    for _ in 0..MAX_STEPS {
        if ray.point_on_linedef_side(point) == side {
            break;
        } else if ray.delta.x.abs() > ray.delta.y.abs() {
            point.y -= get_step(ray.delta.x);
        } else {
            point.x += get_step(ray.delta.y);
        }
    }
    point
}

/// Moves the mobj at `index` to `position`, and rotates its angle and momentum. It keeps its height above the
/// floor, which is at `floor` or else that of the sector at `position`.
fn move_and_rotate(
    context: &mut TicContext,
    index: MobjIndex,
    position: Vec2,
    floor: Option<Fixed>,
    rotation: Angle,
) -> bool {
    let mobj = &context.world.mobjs[index];
    let (from, altitude) = (mobj.position_3d(), mobj.z - mobj.floor);
    if mobj.has_any_flag(ThingFlags::MISSILE) || !try_teleport_move(context, index, position) {
        return false;
    }
    context.world.wake_mobj(index);
    let (now, mobj) = (context.world.time, &mut context.world.mobjs[index]);
    let (Vec2 { x, y }, sin, cos) = (mobj.momentum, rotation.sin(), rotation.cos());
    mobj.z = floor.unwrap_or(mobj.floor) + altitude;
    mobj.angle += rotation;
    mobj.momentum = Vec2::new(x * cos - y * sin, y * cos + x * sin);
    mobj.reset_interpolation(now);
    context.output.report_event(Teleported {
        traveller: mobj.to_actor(),
        from,
        to: mobj.position_3d(),
        silent: true,
    });

    if let Some(id) = context.world.get_real_player(index) {
        // The view is updated without advancing its recovery from a step or a landing.
        let delta_view_height = core::mem::take(&mut context.world.players[id].delta_view_height);
        upcall::update_view_z(context, id);
        let player = &mut context.world.players[id];
        (player.delta_view_height, player.previous_view_z) = (delta_view_height, player.view_z);
    }
    true
}
