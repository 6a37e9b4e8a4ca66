//! A monster's chase action: it attacks its target if it can, and otherwise walks toward it.

use super::look::{FieldOfView, look_for_players};
use super::walk::{choose_move_direction, move_monster};
use crate::math::{Angle, Fixed, RandomClass};
use crate::rules::{StateId, ThingFlags, ThingKind};
use crate::world::combat::MELEE_RANGE;
use crate::world::context::TicContext;
use crate::world::mobj::{Mobj, MobjIndex};
use crate::world::movement::PositionHint;
use crate::world::{combat, mobjs, sound};

impl Mobj {
    /// Snaps the angle to a multiple of 45°, then turns it 45° toward `move_direction`.
    fn turn_to_move_direction(&mut self) {
        let Some(direction) = self.move_direction else { return };
        self.angle = Angle(self.angle.0 & Angle::from_eighths(7).0);
        self.angle -= Angle::from_eighths(((self.angle - direction.angle()).0 as i32).signum());
    }
}

#[doc(alias = "A_Chase")]
pub(super) fn chase_target(context: &mut TicContext, actor: MobjIndex) {
    let (info, fast) = (context.get_thing_info(actor), context.world.setup.is_fast());
    let target = context.world.mobjs[actor].target;
    let is_target_alive = target.is_some_and(|target| context.world.mobjs[target].health > 0);
    let target = target.filter(|&target| context.world.mobjs[target].has_any_flag(ThingFlags::SHOOTABLE));

    let mobj = &mut context.world.mobjs[actor];
    mobj.reaction_time = mobj.reaction_time.wrapping_sub((mobj.reaction_time != 0).into());
    mobj.threshold =
        if is_target_alive { mobj.threshold.wrapping_sub((mobj.threshold != 0).into()) } else { 0 };
    mobj.turn_to_move_direction();

    let Some(target) = target else {
        if !look_for_players(context, actor, FieldOfView::AllAround) {
            mobjs::set_mobj_state(context, actor, info.spawn_state);
        }
        return;
    };
    if mobj.has_any_flag(ThingFlags::JUST_ATTACKED) {
        mobj.flags -= ThingFlags::JUST_ATTACKED;
        if !fast {
            choose_move_direction(context, actor);
        }
        return;
    }
    if info.melee_state != StateId::NULL && check_melee_range(context, actor, target) {
        sound::play_mobj_sound(context, actor, info.attack_sound);
        mobjs::set_mobj_state(context, actor, info.melee_state);
        if context.compatibility.marks_melee_attackers && info.missile_state == StateId::NULL {
            context.world.mobjs[actor].flags |= ThingFlags::JUST_HIT;
        }
        return;
    }
    if info.missile_state != StateId::NULL
        && (fast || context.world.mobjs[actor].move_count == 0)
        && check_missile_range(context, actor, target)
    {
        mobjs::set_mobj_state(context, actor, info.missile_state);
        context.world.mobjs[actor].flags |= ThingFlags::JUST_ATTACKED;
        return;
    }
    let may_switch = context.world.setup.mode.is_multiplayer() && context.world.mobjs[actor].threshold == 0;
    if may_switch
        && !combat::check_sight(context, actor, target)
        && look_for_players(context, actor, FieldOfView::AllAround)
    {
        return;
    }

    let mobj = &mut context.world.mobjs[actor];
    mobj.move_count = mobj.move_count.wrapping_sub(1);
    if mobj.move_count < 0 || !move_monster(context, actor, PositionHint::None) {
        choose_move_direction(context, actor);
    }
    if info.active_sound.is_some() && context.world.random.next_byte(RandomClass::MonsterSound) < 3 {
        sound::play_mobj_sound(context, actor, info.active_sound);
    }
}

fn approximate_distance(context: &TicContext, a: MobjIndex, b: MobjIndex) -> Fixed {
    (context.world.mobjs[a].position - context.world.mobjs[b].position).approximate_length()
}

#[doc(alias = "P_CheckMeleeRange")]
pub(super) fn check_melee_range(context: &mut TicContext, actor: MobjIndex, target: MobjIndex) -> bool {
    approximate_distance(context, actor, target)
        < MELEE_RANGE - Fixed::from_int(20) + context.get_thing_info(target).radius
        && combat::check_sight(context, actor, target)
}

/// Decides randomly whether `actor` starts a missile attack. A nearer `target` makes that more likely.
#[doc(alias = "P_CheckMissileRange")]
fn check_missile_range(context: &mut TicContext, actor: MobjIndex, target: MobjIndex) -> bool {
    let Mobj { kind, reaction_time, flags, .. } = context.world.mobjs[actor];
    let was_just_hit = flags.contains(ThingFlags::JUST_HIT);
    if reaction_time != 0 && !was_just_hit || !combat::check_sight(context, actor, target) {
        return false;
    }
    if was_just_hit {
        context.world.mobjs[actor].flags -= ThingFlags::JUST_HIT;
        return true;
    }
    let distance_bias = if context.get_thing_info(actor).melee_state == StateId::NULL { 192 } else { 64 };
    let distance = (approximate_distance(context, actor, target) - Fixed::from_int(distance_bias)).floor();
    let miss_threshold = match kind {
        ThingKind::ArchVile if distance > 14 * 64 => return false,
        // At close range, a revenant uses its melee attack instead.
        ThingKind::Revenant if distance < 196 => return false,
        ThingKind::Cyberdemon => (distance >> 1).min(160),
        ThingKind::Revenant | ThingKind::SpiderMastermind | ThingKind::LostSoul => distance >> 1,
        _ => distance,
    };
    context.world.random.next_byte(RandomClass::MissileRange) >= miss_threshold.min(200)
}
