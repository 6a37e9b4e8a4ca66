//! Changes the state of a mobj, and runs the state's action.

use core::iter;

use super::spawn::remove_mobj;
use crate::rules::{StateAction, StateId};
use crate::world::context::TicContext;
use crate::world::mobj::MobjIndex;
use crate::world::upcall;

/// Enters state `id` and runs its action, then continues through any following states of 0 tics.
#[doc(alias = "P_SetMobjState")]
pub fn set_mobj_state(context: &mut TicContext, index: MobjIndex, id: StateId) {
    context.world.wake_mobj(index);
    enter_state(context, index, id);
}

/// [`set_mobj_state`] for a mobj whose timer the schedule has already updated.
#[inline]
pub fn enter_state(context: &mut TicContext, index: MobjIndex, id: StateId) {
    if enter_single_state(context, index, id) {
        follow_instant_states(context, index, id);
    }
}

/// Enters state `id` and runs its action. Returns whether the mobj then has 0 tics left.
#[inline]
fn enter_single_state(context: &mut TicContext, index: MobjIndex, id: StateId) -> bool {
    let mobj = &mut context.world.mobjs[index];
    if mobj.removed {
        return false;
    }
    mobj.state = id;
    if id == StateId::NULL {
        remove_mobj(context, index);
        return false;
    }
    let state = &context.rules[id];
    mobj.tics = state.tics;
    if let Some(StateAction::Actor(action)) = state.action {
        run_guarded_action(context, |context| upcall::run_mobj_action(context, index, action));
    }
    context.world.mobjs[index].tics == 0
}

/// Enters the states that follow `first`, until one has a duration.
#[inline(never)]
fn follow_instant_states(context: &mut TicContext, index: MobjIndex, first: StateId) {
    let (rules, mut id) = (context.rules, first);
    for entered_count in 1.. {
        id = rules[id].next;
        let mut entered = iter::successors(Some(first), |&id| Some(rules[id].next)).take(entered_count);
        if context.compatibility.detects_state_cycles && entered.any(|other| other == id)
            || !context.world.scratch.loop_guard.try_step()
            || !enter_single_state(context, index, id)
        {
            return;
        }
    }
}

/// Runs `action`, unless the loop guard has reached its limit on depth or steps.
#[inline]
pub fn run_guarded_action<'a>(context: &mut TicContext<'a>, action: impl FnOnce(&mut TicContext<'a>)) {
    if context.world.scratch.loop_guard.try_enter_action() {
        action(context);
        context.world.scratch.loop_guard.exit_action();
    }
}
