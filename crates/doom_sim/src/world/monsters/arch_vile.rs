//! The arch-vile's actions: resurrection and the fire attack.

use core::ops::ControlFlow::{Break, Continue};

use super::attack::{face_mobj, face_target};
use super::chase::chase_target;
use super::walk::compute_next_position;
use crate::math::{Bounds, Fixed, Vec2};
use crate::rules::{Sound, StateId, ThingFlags, ThingKind};
use crate::world::context::TicContext;
use crate::world::damage_source::DamageSource;
use crate::world::mobj::{Mobj, MobjIndex};
use crate::world::movement::{MAX_RADIUS, PositionHint};
use crate::world::{combat, mobjs, movement, sound};

/// The distance of the fire in front of its victim.
const FIRE_OFFSET: Fixed = Fixed::from_int(24);
const DIRECT_DAMAGE: i32 = 20;
const BLAST_DAMAGE: i32 = 70;

#[doc(alias = "A_VileChase")]
pub(super) fn chase_or_resurrect(context: &mut TicContext, actor: MobjIndex) {
    let Some(corpse) =
        compute_next_position(context, actor).and_then(|step| find_resurrectable_corpse(context, step))
    else {
        return chase_target(context, actor);
    };
    face_mobj(context, actor, corpse);
    mobjs::set_mobj_state(context, actor, StateId::VILE_HEAL);
    sound::play_mobj_sound(context, corpse, Sound::Gib);

    let info = context.get_thing_info(corpse);
    mobjs::set_mobj_state(context, corpse, info.raise_state);
    let resurrected = &mut context.world.mobjs[corpse];
    if context.compatibility.resurrects_ghosts {
        // A crushed corpse has a height of 0, so it is resurrected as a ghost monster.
        resurrected.height = resurrected.height << 2;
    } else {
        (resurrected.height, resurrected.radius) = (info.height, info.radius);
    }
    (resurrected.flags, resurrected.health, resurrected.target, resurrected.shot) =
        (info.flags, info.health, None, None);
}

/// Returns a corpse near `point` that is in its last state, has a raise state, and is not obstructed.
fn find_resurrectable_corpse(context: &mut TicContext, point: Vec2) -> Option<MobjIndex> {
    let search =
        mobjs::visit_area_mobjs(context, &Bounds::from_center(point, MAX_RADIUS * 2), |context, index| {
            let Mobj { position, flags, tics, .. } = context.world.mobjs[index];
            if !flags.contains(ThingFlags::CORPSE)
                || tics != -1
                || context.get_thing_info(index).raise_state == StateId::NULL
            {
                return Continue(());
            }
            let (offset, reach) = (
                position - point,
                context.get_thing_info(index).radius + context.rules[ThingKind::ArchVile].radius,
            );
            if offset.x.abs() > reach || offset.y.abs() > reach {
                return Continue(());
            }
            context.world.mobjs[index].momentum = Vec2::ZERO;
            if has_room_to_rise(context, index) { Break(index) } else { Continue(()) }
        });
    search.break_value()
}

fn has_room_to_rise(context: &mut TicContext, corpse: MobjIndex) -> bool {
    let (info, mobj) = (context.get_thing_info(corpse), &mut context.world.mobjs[corpse]);
    let Mobj { position, height, radius, .. } = *mobj;
    if context.compatibility.resurrects_ghosts {
        return movement::check_position(context, corpse, position, PositionHint::None);
    }
    (mobj.height, mobj.radius, mobj.flags) = (info.height, info.radius, mobj.flags | ThingFlags::SOLID);
    let has_room = movement::check_position(context, corpse, position, PositionHint::None);
    let mobj = &mut context.world.mobjs[corpse];
    (mobj.height, mobj.radius, mobj.flags) = (height, radius, mobj.flags - ThingFlags::SOLID);
    has_room
}

#[doc(alias = "A_VileTarget")]
pub(super) fn spawn_vile_fire(context: &mut TicContext, actor: MobjIndex) {
    let Some(target) = face_target(context, actor) else { return };
    // Vanilla passes x for both coordinates. This is visible only if the victim is already out of sight.
    let Mobj { position: Vec2 { x, .. }, z, .. } = context.world.mobjs[target];
    let fire = mobjs::spawn_mobj(context, ThingKind::VileFire, Vec2::new(x, x).with_z(z));
    context.world.mobjs[actor].tracer = Some(fire);
    let mobj = &mut context.world.mobjs[fire];
    (mobj.target, mobj.tracer) = (Some(actor), Some(target));
    move_vile_fire(context, fire, None);
    let now = context.world.time;
    context.world.mobjs[fire].reset_interpolation(now);
}

/// Plays `sound`, and moves `fire` in front of its victim if the arch-vile can see the victim.
#[doc(alias = "A_Fire")]
pub(super) fn move_vile_fire(context: &mut TicContext, fire: MobjIndex, sound: Option<Sound>) {
    sound::play_mobj_sound(context, fire, sound);
    let Mobj { tracer: Some(victim), target: vile, .. } = context.world.mobjs[fire] else { return };
    if combat::check_sight(context, vile.unwrap_or(MobjIndex::BLANK), victim) {
        let Mobj { position, z, angle, .. } = context.world.mobjs[victim];
        let position = position + angle.to_vector(FIRE_OFFSET);
        mobjs::set_mobj_position(context, fire, position, context.find_sector(position));
        context.world.mobjs[fire].z = z;
    }
}

#[doc(alias = "A_VileAttack")]
pub(super) fn run_vile_attack(context: &mut TicContext, actor: MobjIndex) {
    let Some(target) =
        face_target(context, actor).filter(|&target| combat::check_sight(context, actor, target))
    else {
        return;
    };
    sound::play_mobj_sound(context, actor, Sound::Explosion);
    combat::damage_mobj(context, target, DamageSource::from_attacker(actor), DIRECT_DAMAGE);
    context.world.wake_mobj(target);
    context.world.mobjs[target].momentum_z = Fixed::from_int(1000) / context.get_thing_info(target).mass;

    let Mobj { tracer: Some(fire), angle, .. } = context.world.mobjs[actor] else { return };
    // The explosion is between the two mobjs, so it pushes the victim away from the arch-vile.
    context.world.mobjs[fire].position = context.world.mobjs[target].position - angle.to_vector(FIRE_OFFSET);
    combat::apply_radius_damage(context, fire, Some(actor), BLAST_DAMAGE);
}
