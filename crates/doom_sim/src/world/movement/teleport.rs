//! Teleports mobjs, and telefrags those at the destination.

use core::ops::ControlFlow::{Break, Continue};

use super::MAX_RADIUS;
use super::collision::{begin_position_check, resolve_position_check};
use crate::event::Teleported;
use crate::math::{Angle, Bounds, Fixed, Tics, Vec2};
use crate::rules::ThingFlags;
use crate::world::context::TicContext;
use crate::world::damage_source::{DamageSource, LETHAL_DAMAGE};
use crate::world::mobj::{Mobj, MobjIndex};
use crate::world::mobjs::SpawnHeight;
use crate::world::{mobjs, upcall};

/// The number of tics for which a player cannot move after a teleport.
const FREEZE_TICS: Tics = 18;

/// Teleports the mobj at `index` to the first destination in the lowest-numbered sector with `tag` that has
/// one. Returns whether it moved.
#[doc(alias = "EV_Teleport")]
pub fn teleport_mobj(context: &mut TicContext, index: MobjIndex, tag: i16) -> bool {
    context.world.mobjs.find_teleport_destination(context.map, tag).is_some_and(|destination| {
        let Mobj { position, angle, .. } = context.world.mobjs[destination];
        teleport_to_position(context, index, position, angle)
    })
}

/// Teleports the mobj at `index` to `position`, facing `angle`, with fog at both ends. Returns whether it moved.
pub fn teleport_to_position(
    context: &mut TicContext,
    index: MobjIndex,
    position: Vec2,
    angle: Angle,
) -> bool {
    let from = context.world.mobjs[index].position_3d();
    if context.world.mobjs[index].has_any_flag(ThingFlags::MISSILE)
        || !try_teleport_move(context, index, position)
    {
        return false;
    }
    let (now, keeps_height) = (context.world.time, context.compatibility.keeps_teleport_height);
    let world = &mut *context.world;
    let mobj = &mut world.mobjs[index];
    if !keeps_height {
        mobj.z = mobj.floor;
    }
    mobj.clear_momentum();
    if let Some(player) = mobj.player {
        mobj.reaction_time = FREEZE_TICS;
        let player = &mut world.players[player];
        if player.mobj == index || context.compatibility.dolls_affect_player {
            player.view_z = mobj.z + player.view_height;
            player.previous_view_z = player.view_z;
        }
    }
    let event = Teleported { traveller: mobj.to_actor(), from, to: mobj.position_3d(), silent: false };
    mobjs::spawn_teleport_fog(context, from.xy(), SpawnHeight::At(from.z));
    mobjs::spawn_teleport_fog(
        context,
        position + angle.to_vector(Fixed::from_int(20)),
        SpawnHeight::At(event.to.z),
    );
    // The angle changes last, because the fog sounds are panned by the player's old angle.
    context.world.mobjs[index].angle = angle;
    context.world.mobjs[index].reset_interpolation(now);
    context.output.report_event(event);
    true
}

/// Moves the mobj at `index` to `to` regardless of walls, and telefrags the shootable mobjs there. Returns
/// false, without moving, if there is one and this mobj cannot telefrag.
#[doc(alias = "P_TeleportMove")]
pub fn try_teleport_move(context: &mut TicContext, index: MobjIndex, to: Vec2) -> bool {
    let sector = context.find_sector(to);
    begin_position_check(context, index, to);
    let Mobj { radius, player, .. } = context.world.mobjs[index];
    let may_kill =
        player.is_some() || context.world.content.map_info(context.world.setup.level).allows_monster_telefrag;
    let telefrag_result =
        mobjs::visit_area_mobjs(context, &Bounds::from_center(to, radius + MAX_RADIUS), |context, victim| {
            let other = &context.world.mobjs[victim];
            // In Boom, an item that an earlier victim dropped has replaced the mover.
            let mover = context.world.scratch.mover;
            if victim != mover.index
                && other.has_any_flag(ThingFlags::SHOOTABLE)
                && other.overlaps_square(mover.position, context.world.mobjs[mover.index].radius)
            {
                if !may_kill {
                    return Break(());
                }
                upcall::damage_mobj(context, victim, DamageSource::from_attacker(mover.index), LETHAL_DAMAGE);
            }
            Continue(())
        });
    if telefrag_result.is_continue() {
        let check = *resolve_position_check(context);
        let mobj = &mut context.world.mobjs[index];
        (mobj.floor, mobj.ceiling) = (check.floor, check.ceiling);
        mobjs::set_mobj_position(context, index, to, sector);
    }
    telefrag_result.is_continue()
}
