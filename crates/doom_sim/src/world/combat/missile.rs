//! Spawns, launches and explodes missiles.

use super::hitscan::compute_autoaim;
use crate::math::{Angle, Fixed, RandomClass, Vec2};
use crate::rules::{ThingFlags, ThingKind};
use crate::world::context::TicContext;
use crate::world::mobj::{MobjIndex, Shot};
use crate::world::{mobjs, movement, sound};

const LAUNCH_HEIGHT: Fixed = Fixed::from_int(32);

/// Returns the vertical speed per tic that gains the height `rise` while traveling `offset` at `speed`.
pub fn compute_vertical_speed(offset: Vec2, rise: Fixed, speed: Fixed) -> Fixed {
    rise / (offset.approximate_length() / speed.0).0.max(1)
}

/// Returns the speed of `missile` in map units per tic. The `speed` field is fixed-point for missiles, and an
/// integer for monsters.
pub fn get_missile_speed(context: &TicContext, missile: MobjIndex) -> Fixed {
    Fixed(context.get_thing_info(missile).speed)
}

/// Fires a missile of `kind` from `shooter` at `target`, and returns the missile.
#[doc(alias = "P_SpawnMissile")]
pub fn launch_missile_at(
    context: &mut TicContext,
    shooter: MobjIndex,
    target: MobjIndex,
    kind: ThingKind,
) -> MobjIndex {
    let missile = spawn_missile(context, shooter, kind);
    let (from, to) = (&context.world.mobjs[shooter], &context.world.mobjs[target]);
    let (offset, rise) = (to.position - from.position, to.z - from.z);
    let mut angle = offset.to_angle();
    if to.has_any_flag(ThingFlags::SHADOW) {
        angle += roll_angle_spread(context, RandomClass::MissileSpread, 20);
    }
    launch_missile(
        context,
        missile,
        angle,
        compute_vertical_speed(offset, rise, get_missile_speed(context, missile)),
    );
    missile
}

/// Fires a missile of `kind` from the player's mobj `shooter`, with autoaim.
#[doc(alias = "P_SpawnPlayerMissile")]
pub fn launch_player_missile(context: &mut TicContext, shooter: MobjIndex, kind: ThingKind, shot: Shot) {
    let (angle, slope) = compute_autoaim(context, shooter);
    let missile = spawn_missile(context, shooter, kind);
    context.world.mobjs[missile].shot = Some(shot);
    launch_missile(context, missile, angle, get_missile_speed(context, missile) * slope);
}

/// Returns a random angle from `-255 << shift` to `255 << shift`.
pub fn roll_angle_spread(context: &mut TicContext, class: RandomClass, shift: u32) -> Angle {
    Angle((context.world.random.next_difference(class) as u32) << shift)
}

/// Sets the angle of `missile`, and its horizontal momentum to full speed in that direction.
pub fn set_missile_angle(context: &mut TicContext, missile: MobjIndex, angle: Angle) {
    let momentum = angle.to_vector(get_missile_speed(context, missile));
    let mobj = &mut context.world.mobjs[missile];
    (mobj.angle, mobj.momentum) = (angle, momentum);
}

fn spawn_missile(context: &mut TicContext, shooter: MobjIndex, kind: ThingKind) -> MobjIndex {
    let from = &context.world.mobjs[shooter];
    let missile = mobjs::spawn_mobj(context, kind, from.position.with_z(from.z + LAUNCH_HEIGHT));
    sound::play_mobj_sound(context, missile, context.rules[kind].see_sound);
    context.world.mobjs[missile].target = Some(shooter);
    missile
}

#[doc(alias = "P_CheckMissileSpawn")]
fn launch_missile(context: &mut TicContext, missile: MobjIndex, angle: Angle, momentum_z: Fixed) {
    set_missile_angle(context, missile, angle);
    mobjs::randomize_state_tics(context, missile, RandomClass::MissileTics, 3);
    // Advance half a tic, so that a missile that explodes immediately still pushes its shooter backward.
    let now = context.world.time;
    let mobj = &mut context.world.mobjs[missile];
    mobj.momentum_z = momentum_z;
    mobj.position += mobj.momentum >> 1;
    mobj.z += momentum_z >> 1;
    mobj.reset_interpolation(now);
    let position = mobj.position;
    if !movement::try_move(context, missile, position).has_moved() {
        explode_missile(context, missile);
    }
}

/// Stops `missile` and puts it in its death state.
#[doc(alias = "P_ExplodeMissile")]
pub fn explode_missile(context: &mut TicContext, missile: MobjIndex) {
    let info = context.get_thing_info(missile);
    context.world.mobjs[missile].clear_momentum();
    mobjs::set_mobj_state(context, missile, info.death_state);
    mobjs::randomize_state_tics(context, missile, RandomClass::ExplosionTics, 3);
    context.world.mobjs[missile].flags -= ThingFlags::MISSILE;
    sound::play_mobj_sound(context, missile, info.death_sound);
}
