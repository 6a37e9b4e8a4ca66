//! Runs one tic of a mobj: its movement and its state timer.

use super::context::TicContext;
use super::mobj::{Mobj, MobjIndex};
use super::{mobjs, movement, respawn};
use crate::math::{Fixed, Tics};
use crate::rules::{State, StateId, ThingFlags, ThingKind};

impl Mobj {
    /// Whether a tic would leave the mobj's position unchanged.
    #[inline]
    fn is_stationary(&self) -> bool {
        let is_hovering = || {
            self.has_any_flag(ThingFlags::NO_GRAVITY)
                && !(self.has_any_flag(ThingFlags::FLOAT) && self.target.is_some())
                && self.z > self.floor
                && self.top() <= self.ceiling
        };
        !self.moves_horizontally() & (self.momentum_z == Fixed::ZERO)
            && (self.z == self.floor || is_hovering())
    }

    #[inline]
    fn moves_horizontally(&self) -> bool {
        (self.momentum.x.0 | self.momentum.y.0 != 0) | self.has_any_flag(ThingFlags::SKULL_FLY)
    }
}

/// Runs one tic of the mobj at `index`, and returns the number of tics until it must run again.
#[inline]
#[doc(alias = "P_MobjThinker")]
pub fn run_mobj_thinker(context: &mut TicContext, index: MobjIndex) -> Tics {
    let now = context.world.time;
    let mobj = &mut context.world.mobjs[index];
    // Fast path: most calls only advance the animation of a stationary mobj.
    let next = context.rules[mobj.state].next;
    let &State { tics, action, .. } = &context.rules[next];
    let is_animation_only = action.is_none() & (tics > 0) & (next != StateId::NULL);
    if is_animation_only & (mobj.tics == 1) && mobj.is_stationary() && mobj.player.is_none() {
        (mobj.state, mobj.tics) = (next, tics);
        return tics;
    }
    mobj.save_previous_pose(now);
    // A conveyor gives a music changer momentum, but it must stay in its sector.
    if mobj.moves_horizontally() && mobj.kind != ThingKind::MusicChanger {
        movement::move_horizontally(context, index);
    }
    let mobj = &context.world.mobjs[index];
    if !mobj.removed && (mobj.z != mobj.floor || mobj.momentum_z != Fixed::ZERO) {
        movement::move_vertically(context, index);
    }
    let respawns = context.world.setup.respawns_monsters();
    let mobj = &mut context.world.mobjs[index];
    if mobj.removed {
        return 1;
    }
    if mobj.tics != -1 {
        mobj.tics = mobj.tics.wrapping_sub(1);
        if mobj.tics == 0 {
            let state = mobj.state;
            mobjs::enter_state(context, index, context.rules[state].next);
        }
    } else if respawns && mobj.has_any_flag(ThingFlags::COUNT_KILL) {
        respawn::try_respawn_monster(context, index);
    }

    let mobj = &context.world.mobjs[index];
    match mobj.tics {
        _ if !mobj.is_stationary() || mobj.player.is_some() => 1,
        -1 if !(respawns && mobj.has_any_flag(ThingFlags::COUNT_KILL)) => Tics::MAX,
        tics => tics.max(1),
    }
}
