//! The hitscan, melee and missile attacks that several monsters share.

use super::chase::check_melee_range;
use crate::math::{Angle, RandomClass};
use crate::rules::{Sound, ThingFlags, ThingKind};
use crate::world::combat::{HITSCAN_RANGE, Hitscan};
use crate::world::context::TicContext;
use crate::world::damage_source::DamageSource;
use crate::world::mobj::MobjIndex;
use crate::world::{combat, mobjs, sound};

/// A melee attack, with an optional missile for a target that is out of melee range.
pub struct MeleeAttack {
    faces_target: bool,
    /// The melee damage is a random number in `1..=die_sides`, times `damage_multiplier`.
    die_sides: i32,
    damage_multiplier: i32,
    damage_class: RandomClass,
    sound: Option<Sound>,
    missile: Option<ThingKind>,
}

const BITE: MeleeAttack = MeleeAttack {
    faces_target: true,
    die_sides: 10,
    damage_multiplier: 4,
    damage_class: RandomClass::DemonAttack,
    sound: None,
    missile: None,
};
const CLAW: MeleeAttack = MeleeAttack { die_sides: 8, sound: Some(Sound::Claw), ..BITE };

pub const DEMON_ATTACK: MeleeAttack = BITE;
pub const IMP_ATTACK: MeleeAttack = MeleeAttack {
    damage_multiplier: 3,
    damage_class: RandomClass::ImpAttack,
    missile: Some(ThingKind::ImpFireball),
    ..CLAW
};
pub const BARON_ATTACK: MeleeAttack = MeleeAttack {
    faces_target: false,
    damage_multiplier: 10,
    damage_class: RandomClass::BaronAttack,
    missile: Some(ThingKind::BaronFireball),
    ..CLAW
};
pub const CACODEMON_ATTACK: MeleeAttack = MeleeAttack {
    die_sides: 6,
    damage_multiplier: 10,
    damage_class: RandomClass::CacodemonAttack,
    missile: Some(ThingKind::CacodemonFireball),
    ..BITE
};
pub const REVENANT_PUNCH: MeleeAttack = MeleeAttack {
    damage_multiplier: 6,
    damage_class: RandomClass::RevenantPunch,
    sound: Some(Sound::RevenantPunch),
    ..BITE
};

/// Turns `actor` toward its target, with a random error if the target is partly invisible. Returns the
/// target.
#[doc(alias = "A_FaceTarget")]
pub(super) fn face_target(context: &mut TicContext, actor: MobjIndex) -> Option<MobjIndex> {
    let target = context.world.mobjs[actor].target?;
    face_mobj(context, actor, target);
    Some(target)
}

pub(super) fn face_mobj(context: &mut TicContext, actor: MobjIndex, other: MobjIndex) {
    let mut angle = (context.world.mobjs[other].position - context.world.mobjs[actor].position).to_angle();
    if context.world.mobjs[other].has_any_flag(ThingFlags::SHADOW) {
        angle += combat::roll_angle_spread(context, RandomClass::FaceTarget, 21);
    }
    let mobj = &mut context.world.mobjs[actor];
    mobj.flags -= ThingFlags::AMBUSH;
    mobj.angle = angle;
}

pub(super) fn run_melee_attack(context: &mut TicContext, actor: MobjIndex, attack: &MeleeAttack) {
    let Some(target) = context.world.mobjs[actor].target else { return };
    if attack.faces_target {
        face_mobj(context, actor, target);
    }
    if check_melee_range(context, actor, target) {
        sound::play_mobj_sound(context, actor, attack.sound);
        let damage =
            context.world.random.roll_die(attack.damage_class, attack.die_sides) * attack.damage_multiplier;
        combat::damage_mobj(context, target, DamageSource::from_attacker(actor), damage);
    } else if let Some(missile) = attack.missile {
        combat::launch_missile_at(context, actor, target, missile);
    }
}

pub(super) fn run_missile_attack(context: &mut TicContext, actor: MobjIndex, missile: ThingKind) {
    if let Some(target) = face_target(context, actor) {
        combat::launch_missile_at(context, actor, target, missile);
    }
}

pub(super) fn run_hitscan_attack(
    context: &mut TicContext,
    actor: MobjIndex,
    sound: Sound,
    bullet_count: u32,
    class: RandomClass,
) {
    if face_target(context, actor).is_none() {
        return;
    }
    sound::play_mobj_sound(context, actor, sound);
    let aim = context.world.mobjs[actor].angle;
    let slope = combat::compute_aim_slope(context, actor, aim, HITSCAN_RANGE);
    for _ in 0..bullet_count {
        let angle = aim + combat::roll_angle_spread(context, class, 20);
        let damage = context.world.random.roll_die(class, 5) * 3;
        combat::fire_hitscan(
            context,
            actor,
            Hitscan { angle, slope, range: HITSCAN_RANGE, damage, shot: None },
        );
    }
}

/// Ends a burst of fire if the target is dead or out of sight. The check is skipped with a probability of
/// `skip_check_chance` / 256.
pub(super) fn check_refire(
    context: &mut TicContext,
    actor: MobjIndex,
    skip_check_chance: i32,
    class: RandomClass,
) {
    let target = face_target(context, actor);
    if context.world.random.next_byte(class) >= skip_check_chance
        && !target.is_some_and(|target| {
            context.world.mobjs[target].health > 0 && combat::check_sight(context, actor, target)
        })
    {
        mobjs::set_mobj_state(context, actor, context.get_thing_info(actor).see_state);
    }
}

/// Fires two fireballs. `turn`, which rotates `actor`, and `deflections` are in 64ths of a circle.
pub(super) fn fire_mancubus_volley(
    context: &mut TicContext,
    actor: MobjIndex,
    turn: i32,
    deflections: [i32; 2],
) {
    let to_angle = |count: i32| Angle((count as u32) << 26);
    let fallback = context.compatibility.fires_volley_without_target.then_some(MobjIndex::BLANK);
    let Some(target) = face_target(context, actor).or(fallback) else { return };
    context.world.mobjs[actor].angle += to_angle(turn);
    for deflection in deflections {
        let fireball = combat::launch_missile_at(context, actor, target, ThingKind::MancubusFireball);
        if deflection != 0 {
            combat::set_missile_angle(
                context,
                fireball,
                context.world.mobjs[fireball].angle + to_angle(deflection),
            );
        }
    }
}
