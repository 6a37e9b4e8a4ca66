//! Decides whether crossing, using or shooting a linedef triggers its special, and updates the linedef.

use core::ops::ControlFlow::{Break, Continue};

use super::action::execute_action;
use super::door::use_manual_door;
use super::lock::check_lock;
use super::switch::press_switch;
use super::{Activation, Selection};
use crate::map::{LinedefFlags, LinedefId};
use crate::math::{Fixed, Side};
use crate::rules::special::{Activators, Origin, Special, SpecialAction, Trigger};
use crate::rules::{Sound, ThingKind};
use crate::world::context::TicContext;
use crate::world::mobj::{Mobj, MobjIndex};
use crate::world::movement::{Hit, MAX_STEP_HEIGHT, TraceTargets};
use crate::world::{movement, sound};

const USE_RANGE: Fixed = Fixed::from_int(64);

/// Returns the special for `number`, if the game's compatibility level has it.
#[inline]
pub fn decode_special(context: &TicContext, number: i16) -> Option<Special> {
    Special::decode_special(number)
        .filter(|special| special.origin == Origin::Vanilla || context.compatibility.has_boom_specials)
}

/// Returns the special of `linedef`, if `activator` is allowed to trigger it.
#[inline(always)]
fn find_usable_special(context: &TicContext, linedef: LinedefId, activator: MobjIndex) -> Option<Special> {
    let special = decode_special(context, context.world.get_linedef_special(linedef))?;
    if context.world.mobjs[activator].player.is_some() {
        return (special.rule.activators != Activators::Monsters).then_some(special);
    }
    let is_hidden = context.map.linedefs[linedef].flags.contains(LinedefFlags::SECRET)
        && match special.origin {
            Origin::Generalized => matches!(special.action, SpecialAction::Door(_)),
            _ => matches!(special.rule.trigger, Trigger::Switch | Trigger::Push),
        };
    (special.rule.activators != Activators::Players && !is_hidden).then_some(special)
}

/// Triggers the walk-over special of `linedef`, which the center of `activator` has crossed from `side`.
#[doc(alias = "P_CrossSpecialLine")]
pub fn cross_special_linedef(context: &mut TicContext, linedef: LinedefId, side: Side, activator: MobjIndex) {
    /// Vanilla's list omits the missiles that DOOM II added, so those do trigger specials.
    const IGNORED_MISSILES: [ThingKind; 6] = [
        ThingKind::Rocket,
        ThingKind::PlasmaBall,
        ThingKind::BfgBall,
        ThingKind::ImpFireball,
        ThingKind::CacodemonFireball,
        ThingKind::BaronFireball,
    ];
    let Some(special) = find_usable_special(context, linedef, activator) else { return };
    // Boom has no code for a generalized crusher with this trigger.
    let is_missing = special.origin == Origin::Generalized
        && matches!(special.action, SpecialAction::Ceiling(ceiling) if ceiling.behavior.is_perpetual);
    if special.rule.trigger == Trigger::Walk
        && !is_missing
        && !IGNORED_MISSILES.contains(&context.world.mobjs[activator].kind)
    {
        try_linedef_special(context, special, Activation { linedef, side, activator });
    }
}

#[doc(alias = "P_ShootSpecialLine")]
pub fn shoot_special_linedef(context: &mut TicContext, linedef: LinedefId, activator: MobjIndex) {
    if let Some(special) = find_usable_special(context, linedef, activator)
        && special.rule.trigger == Trigger::Shot
    {
        try_linedef_special(context, special, Activation { linedef, side: Side::Front, activator });
    }
}

/// Uses the first special linedef within [`USE_RANGE`] of `activator`, or plays a grunt if a wall comes
/// first. In Boom, the use continues past a linedef that has `PASS_USE`.
#[doc(alias = "P_UseLines")]
pub fn use_linedefs_ahead(context: &mut TicContext, activator: MobjIndex) {
    let Mobj { position, angle, .. } = context.world.mobjs[activator];
    let (end, has_boom_specials) =
        (position + angle.to_vector(USE_RANGE), context.compatibility.has_boom_specials);
    let stop =
        movement::traverse_path(context, position, end, TraceTargets::Linedefs, |context, _, intercept| {
            let Hit::Linedef(id) = intercept.hit else { return Continue(()) };
            let linedef = &context.map.linedefs[id];
            if context.world.get_linedef_special(id) != 0 {
                let side = linedef.ray.point_on_linedef_side(context.world.mobjs[activator].position);
                use_special_linedef(context, id, side, activator);
                if has_boom_specials && linedef.flags.contains(LinedefFlags::PASS_USE) {
                    return Continue(());
                }
            } else if context.world.compute_opening(linedef).height <= Fixed::ZERO {
                sound::play_mobj_sound(context, activator, Sound::NoWay);
            } else {
                return Continue(());
            }
            Break(())
        });
    if stop.is_some() || context.compatibility.has_vanilla_sounds {
        return;
    }
    // Boom also grunts at a linedef that is open, but that the player cannot pass.
    movement::traverse_path(context, position, end, TraceTargets::Linedefs, |context, _, intercept| {
        match intercept.hit {
            Hit::Linedef(id) if is_impassable(context, id, activator) => {
                sound::play_mobj_sound(context, activator, Sound::NoWay);
                Break(())
            }
            _ => Continue(()),
        }
    });
}

#[doc(alias = "PTR_NoWayTraverse")]
fn is_impassable(context: &mut TicContext, id: LinedefId, activator: MobjIndex) -> bool {
    let (linedef, Mobj { z, height, .. }) = (&context.map.linedefs[id], &context.world.mobjs[activator]);
    let (highest_step, top) = (*z + MAX_STEP_HEIGHT, *z + *height);
    context.world.get_linedef_special(id) == 0
        && (linedef.flags.contains(LinedefFlags::BLOCKING) || {
            let opening = context.world.compute_opening(linedef);
            opening.height <= Fixed::ZERO || opening.bottom > highest_step || opening.top < top
        })
}

/// Uses `linedef` from `side`. Returns whether `activator` can use it, even if that had no effect.
#[doc(alias = "P_UseSpecialLine")]
pub fn use_special_linedef(
    context: &mut TicContext,
    linedef: LinedefId,
    side: Side,
    activator: MobjIndex,
) -> bool {
    let Some(special) = find_usable_special(context, linedef, activator).filter(|_| side == Side::Front)
    else {
        return false;
    };
    let activation = Activation { linedef, side, activator };
    if matches!(special.rule.trigger, Trigger::Switch | Trigger::Push) {
        return try_linedef_special(context, special, activation);
    }
    // Boom reports a missing key before it tests the trigger.
    check_lock(context, special, activation);
    false
}

/// Triggers `special` if its tag and its lock allow it. Returns whether the tag does.
fn try_linedef_special(context: &mut TicContext, special: Special, activation: Activation) -> bool {
    let has_valid_tag = context.map.linedefs[activation.linedef].tag != 0
        || context.compatibility.matches_zero_tags
        || special.allows_tag_zero();
    let is_lock_tested = has_valid_tag || special.origin == Origin::Generalized;
    if is_lock_tested && check_lock(context, special, activation) && has_valid_tag {
        trigger_linedef_special(context, special, activation);
    }
    has_valid_tag
}

/// Triggers `special` of `linedef` from the front, whatever its trigger, key and allowed activators are.
pub fn force_linedef_special(
    context: &mut TicContext,
    linedef: LinedefId,
    special: Special,
    activator: MobjIndex,
) {
    trigger_linedef_special(context, special, Activation { linedef, side: Side::Front, activator });
}

/// Executes the action of `special`, then clears a single-use special and changes a switch's texture.
fn trigger_linedef_special(context: &mut TicContext, special: Special, activation: Activation) {
    let (Special { origin, rule, action }, linedef) = (special, activation.linedef);
    let is_manual = rule.trigger == Trigger::Push;
    let selection =
        Selection { tag: context.map.linedefs[linedef].tag, activation: Some(activation), is_manual };
    let has_succeeded = match action {
        SpecialAction::Door(door) if is_manual && origin == Origin::Vanilla => {
            use_manual_door(context, activation, door)
        }
        _ => execute_action(context, action, selection),
    };
    let ignores_failure = rule.ignores_failure
        || matches!(rule.trigger, Trigger::Walk | Trigger::Shot) && !context.compatibility.has_boom_specials;
    if !has_succeeded && !ignores_failure {
        return;
    }
    let number = &mut context.world.specials.linedef_specials[linedef];
    if !rule.is_repeatable {
        *number = 0;
    } else if matches!(action, SpecialAction::Stairs(stairs) if stairs.is_generalized) {
        *number = Special::reverse_stairs(*number);
    }
    if matches!(rule.trigger, Trigger::Switch | Trigger::Shot) {
        press_switch(context, linedef, rule.is_repeatable, activation.activator);
    }
}
