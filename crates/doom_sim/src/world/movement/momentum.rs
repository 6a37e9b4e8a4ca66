//! Applies momentum, friction and gravity to mobjs.

use super::FLOAT_SPEED;
use super::collision::end_charge;
use super::slide::slide_along_wall;
use super::step::{MoveResult, try_momentum_move};
use crate::id::PlayerId;
use crate::map::LinedefId;
use crate::math::{Fixed, Vec2};
use crate::rules::{Sound, StateId, ThingFlags};
use crate::world::context::TicContext;
use crate::world::friction::NORMAL_FRICTION;
use crate::world::mobj::MobjIndex;
use crate::world::player::Player;
use crate::world::{mobjs, sound, upcall};

const MAX_SPEED: Fixed = Fixed::from_int(30);
const STOP_SPEED: Fixed = Fixed(0x1000);
const GRAVITY: Fixed = Fixed::ONE;
/// A player who lands faster than this grunts, and the view dips.
const HARD_LANDING_SPEED: Fixed = Fixed::from_int(-8);

/// Applies the mobj's horizontal momentum, handles a blocked move, and applies friction.
#[doc(alias = "P_XYMovement")]
pub fn move_horizontally(context: &mut TicContext, index: MobjIndex) {
    let momentum = &mut context.world.mobjs[index].momentum;
    if *momentum == Vec2::ZERO {
        // Only a charging lost soul gets here, after it has hit something.
        return end_charge(context, index);
    }
    let clamp_speed = |speed: Fixed| speed.clamp(-MAX_SPEED, MAX_SPEED);
    *momentum = Vec2::new(clamp_speed(momentum.x), clamp_speed(momentum.y));

    // Vanilla splits only fast moves to the north or east, which causes wallrunning in those directions.
    let (whole, start) = (*momentum, context.world.mobjs[index].position);
    let halves = [Vec2::new(whole.x / 2, whole.y / 2), whole >> 1];
    let steps: &[Vec2] = if whole.x.max(whole.y) > MAX_SPEED / 2 { &halves } else { &[whole] };
    for &step in steps {
        let MoveResult::Blocked { ceiling_linedef, .. } =
            try_momentum_move(context, index, context.world.mobjs[index].position + step)
        else {
            continue;
        };
        let mobj = &mut context.world.mobjs[index];
        if mobj.player.is_some() {
            slide_along_wall(context, index);
        } else if !mobj.has_any_flag(ThingFlags::MISSILE) {
            mobj.momentum = Vec2::ZERO;
        } else if has_hit_sky(context, index, ceiling_linedef) {
            return mobjs::remove_mobj(context, index);
        } else {
            upcall::explode_missile(context, index);
        }
    }
    apply_friction(context, index, start);
}

fn has_hit_sky(context: &TicContext, missile: MobjIndex, ceiling_linedef: Option<LinedefId>) -> bool {
    ceiling_linedef.and_then(|linedef| context.map.linedefs[linedef].back_sector).is_some_and(|back| {
        context.has_sky(back)
            && (!context.compatibility.checks_sky_height
                || context.world.mobjs[missile].z > context.world.sectors[back].ceiling_height)
    })
}

/// Slows a mobj on the floor, which was at `start` before this tic's move.
fn apply_friction(context: &mut TicContext, index: MobjIndex, start: Vec2) {
    let mobj = &context.world.mobjs[index];
    if mobj.has_any_flag(ThingFlags::MISSILE | ThingFlags::SKULL_FLY) || mobj.z > mobj.floor {
        return;
    }
    let speed = mobj.momentum.x.abs().max(mobj.momentum.y.abs());
    // A corpse that overhangs a step keeps sliding until it falls.
    if mobj.has_any_flag(ThingFlags::CORPSE)
        && speed > Fixed::ONE / 4
        && mobj.floor != context.world.sectors[mobj.sector].floor_height
    {
        return;
    }
    let player = mobj.player.map(|player| &context.world.players[player]);
    if speed >= STOP_SPEED
        || player.is_some_and(|player| player.ticcmd.forward != 0 || player.ticcmd.side != 0)
    {
        let (momentum, has_moved) = (mobj.momentum, mobj.position != start);
        let stored_friction = context.world.take_friction(index);
        context.world.mobjs[index].momentum =
            momentum * if has_moved { stored_friction } else { NORMAL_FRICTION };
        return;
    }
    if let Some(&Player { mobj: player_mobj, .. }) = player
        && (player_mobj == index || context.compatibility.dolls_affect_player)
        && context.world.mobjs[player_mobj].state.number().wrapping_sub(StateId::PLAYER_RUN.number()) < 4
    {
        mobjs::set_mobj_state(context, player_mobj, StateId::PLAYER_STAND);
    }
    context.world.mobjs[index].momentum = Vec2::ZERO;
}

/// Applies the mobj's vertical momentum and gravity, and handles contact with the floor and the ceiling.
#[doc(alias = "P_ZMovement")]
pub fn move_vertically(context: &mut TicContext, index: MobjIndex) {
    let viewer = find_viewer(context, index);
    let world = &mut *context.world;
    let mobj = &mut world.mobjs[index];
    if let Some(player) = viewer
        && mobj.z < mobj.floor
    {
        world.players[player].step_up(mobj.floor - mobj.z);
    }
    mobj.z += mobj.momentum_z;
    float_toward_target(context, index);

    let mobj = &mut context.world.mobjs[index];
    let explodes = mobj.has_any_flag(ThingFlags::MISSILE) && !mobj.has_any_flag(ThingFlags::NO_CLIP);
    if mobj.z <= mobj.floor {
        land_on_floor(context, index);
        if explodes {
            return upcall::explode_missile(context, index);
        }
    } else if !mobj.has_any_flag(ThingFlags::NO_GRAVITY) {
        mobj.momentum_z -= if mobj.momentum_z == Fixed::ZERO { GRAVITY * 2 } else { GRAVITY };
    }

    let mobj = &mut context.world.mobjs[index];
    if mobj.top() > mobj.ceiling {
        mobj.momentum_z = mobj.momentum_z.min(Fixed::ZERO);
        mobj.z = mobj.ceiling - mobj.height;
        if mobj.has_any_flag(ThingFlags::SKULL_FLY) {
            mobj.momentum_z = -mobj.momentum_z;
        }
        if explodes {
            upcall::explode_missile(context, index);
        }
    }
}

/// Returns the player whose view follows the steps and landings of the mobj at `index`.
#[inline]
fn find_viewer(context: &TicContext, index: MobjIndex) -> Option<PlayerId> {
    let is_viewer = |&player: &PlayerId| {
        context.compatibility.dolls_affect_player || context.world.players[player].mobj == index
    };
    context.world.mobjs[index].player.filter(is_viewer)
}

fn float_toward_target(context: &mut TicContext, index: MobjIndex) {
    let mobj = &context.world.mobjs[index];
    let floats = mobj.has_any_flag(ThingFlags::FLOAT)
        && !mobj.has_any_flag(ThingFlags::SKULL_FLY | ThingFlags::IN_FLOAT);
    let Some(target) = mobj.target.filter(|_| floats).map(|target| &context.world.mobjs[target]) else {
        return;
    };
    let distance = (mobj.position - target.position).approximate_length();
    let rise = target.z + (mobj.height >> 1) - mobj.z;
    if rise != Fixed::ZERO && distance < rise.abs() * 3 {
        context.world.mobjs[index].z += FLOAT_SPEED * rise.0.signum();
    }
}

fn land_on_floor(context: &mut TicContext, index: MobjIndex) {
    let bounces_before_stop = context.compatibility.bounces_souls_off_floor;
    let mobj = &mut context.world.mobjs[index];
    let is_charging = mobj.has_any_flag(ThingFlags::SKULL_FLY);
    if is_charging && bounces_before_stop {
        mobj.momentum_z = -mobj.momentum_z;
    }
    let speed = mobj.momentum_z;
    mobj.momentum_z = speed.max(Fixed::ZERO);
    mobj.z = mobj.floor;
    if is_charging && !bounces_before_stop {
        mobj.momentum_z = -mobj.momentum_z;
    }
    if speed < HARD_LANDING_SPEED
        && let Some(player) = find_viewer(context, index)
    {
        context.world.players[player].delta_view_height = speed >> 3;
        if context.compatibility.has_vanilla_sounds || context.world.mobjs[index].health > 0 {
            sound::play_mobj_sound(context, index, Sound::Oof);
        }
    }
}
