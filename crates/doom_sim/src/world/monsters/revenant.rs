//! The revenant and its homing missile.

use super::attack::face_target;
use crate::math::{Angle, Fixed, RandomClass};
use crate::rules::{Sound, ThingKind};
use crate::world::context::TicContext;
use crate::world::mobj::{Mobj, MobjIndex};
use crate::world::{combat, mobjs, sound};

/// The height of a revenant's launchers above the usual missile spawn height.
const LAUNCHER_HEIGHT_OFFSET: Fixed = Fixed::from_int(16);
/// The maximum turn of a homing missile per update: about 17°.
const MAX_TURN: Angle = Angle(0x0c00_0000);

pub(super) fn start_revenant_punch(context: &mut TicContext, actor: MobjIndex) {
    if face_target(context, actor).is_some() {
        sound::play_mobj_sound(context, actor, Sound::RevenantSwing);
    }
}

pub(super) fn fire_revenant_missile(context: &mut TicContext, actor: MobjIndex) {
    let Some(target) = face_target(context, actor) else { return };
    context.world.mobjs[actor].z += LAUNCHER_HEIGHT_OFFSET;
    let missile = combat::launch_missile_at(context, actor, target, ThingKind::RevenantMissile);
    context.world.mobjs[actor].z -= LAUNCHER_HEIGHT_OFFSET;
    let missile = &mut context.world.mobjs[missile];
    missile.position += missile.momentum;
    missile.tracer = Some(target);
}

/// Turns `missile` toward its tracer on every fourth game tic. The action runs every 2 tics, so a missile
/// that runs it on odd tics never homes.
#[doc(alias = "A_Tracer")]
pub(super) fn steer_homing_missile(context: &mut TicContext, missile: MobjIndex) {
    if !context.world.scratch.game_tic.is_multiple_of(4) {
        return;
    }
    let Mobj { position, momentum, z, angle, tracer, .. } = context.world.mobjs[missile];
    combat::spawn_puff(context, position.with_z(z));
    let smoke = mobjs::spawn_mobj(context, ThingKind::MissileSmoke, (position - momentum).with_z(z));
    context.world.mobjs[smoke].momentum_z = Fixed::ONE;
    mobjs::randomize_state_tics(context, smoke, RandomClass::SmokeTics, 3);

    let Some(target) = tracer.map(|tracer| &context.world.mobjs[tracer]).filter(|target| target.health > 0)
    else {
        return;
    };
    let (offset, rise) = (target.position - position, target.z + Fixed::from_int(40) - z);
    let error = offset.to_angle() - angle;
    let turn = if error > Angle::DEG_180 { error.max(-MAX_TURN) } else { error.min(MAX_TURN) };
    combat::set_missile_angle(context, missile, angle + turn);

    let target_momentum_z =
        combat::compute_vertical_speed(offset, rise, combat::get_missile_speed(context, missile));
    let momentum_z = &mut context.world.mobjs[missile].momentum_z;
    *momentum_z += if target_momentum_z < *momentum_z { -Fixed::ONE / 8 } else { Fixed::ONE / 8 };
}
