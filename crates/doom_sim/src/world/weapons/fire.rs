//! The attack actions of the player's weapons.

use super::ammo::consume_ammo;
use super::{PspriteLayer, get_ready_weapon_info, set_psprite_state};
use crate::id::PlayerId;
use crate::inventory::Power;
use crate::math::{Angle, Fixed, RandomClass};
use crate::rules::{Sound, StateId, ThingFlags, ThingKind};
use crate::world::combat::{AUTOAIM_RANGE, HITSCAN_RANGE, Hitscan, MELEE_RANGE};
use crate::world::context::TicContext;
use crate::world::damage_source::DamageSource;
use crate::world::mobj::{Mobj, MobjIndex, Shot};
use crate::world::{combat, mobjs, sound};

/// The horizontal spread of a pellet or a melee attack, as the `shift` of [`combat::roll_angle_spread`].
const SPREAD_SHIFT: u32 = 18;

pub(super) fn attack_with_fist(context: &mut TicContext, player: PlayerId) {
    let damage_multiplier = if context.world.players[player].has_power(Power::Berserk) { 20 } else { 2 };
    let player_mobj = context.world.players[player].mobj;
    if let Some(target_angle) = perform_melee_attack(
        context,
        player,
        damage_multiplier,
        MELEE_RANGE,
        [RandomClass::PunchDamage, RandomClass::PunchSpread],
    ) {
        sound::play_mobj_sound(context, player_mobj, Sound::Punch);
        context.world.mobjs[player_mobj].angle = target_angle;
    }
}

pub(super) fn attack_with_chainsaw(context: &mut TicContext, player: PlayerId) {
    const TURN_STEP: Angle = Angle(Angle::DEG_90.0 / 20);
    const SNAP_OFFSET: Angle = Angle(Angle::DEG_90.0 / 21);
    let player_mobj = context.world.players[player].mobj;
    // The range differs from `MELEE_RANGE`, so that the puffs keep their spark frames.
    let Some(target_angle) =
        perform_melee_attack(context, player, 2, MELEE_RANGE + Fixed(1), [RandomClass::Chainsaw; 2])
    else {
        return sound::play_mobj_sound(context, player_mobj, Sound::SawFull);
    };
    sound::play_mobj_sound(context, player_mobj, Sound::SawHit);
    // The chainsaw pulls the player toward the victim, and makes the angle oscillate around it.
    let mobj = &mut context.world.mobjs[player_mobj];
    let error = target_angle - mobj.angle;
    mobj.angle = match error > Angle::DEG_180 {
        true if error < -TURN_STEP => target_angle + SNAP_OFFSET,
        true => mobj.angle - TURN_STEP,
        false if error > TURN_STEP => target_angle - SNAP_OFFSET,
        false => mobj.angle + TURN_STEP,
    };
    mobj.flags |= ThingFlags::JUST_ATTACKED;
}

/// Fires a melee hitscan, and returns the angle to the mobj that it was aimed at, if any.
fn perform_melee_attack(
    context: &mut TicContext,
    player: PlayerId,
    damage_multiplier: i32,
    range: Fixed,
    [damage_class, spread_class]: [RandomClass; 2],
) -> Option<Angle> {
    let (player_mobj, shot) = (context.world.players[player].mobj, Some(consume_ammo(context, player, 0)));
    let damage = context.world.random.roll_die(damage_class, 10) * damage_multiplier;
    let angle = context.world.mobjs[player_mobj].angle
        + combat::roll_angle_spread(context, spread_class, SPREAD_SHIFT);
    let slope = combat::compute_aim_slope(context, player_mobj, angle, range);
    combat::fire_hitscan(context, player_mobj, Hitscan { angle, slope, range, damage, shot });
    context.world.scratch.aim_target.map(|victim| {
        (context.world.mobjs[victim].position - context.world.mobjs[player_mobj].position).to_angle()
    })
}

pub(super) fn fire_pistol(context: &mut TicContext, player: PlayerId) {
    sound::play_mobj_sound(context, context.world.players[player].mobj, Sound::Pistol);
    fire_single_bullet(context, player, 0);
}

pub(super) fn fire_chaingun(context: &mut TicContext, player: PlayerId, layer: PspriteLayer) {
    let owner = &context.world.players[player];
    let is_empty =
        get_ready_weapon_info(context, player).ammo.is_some_and(|ammo| owner.ammo[ammo as usize] == 0);
    // Each of the two firing states has its own flash state.
    let state = owner.psprites[layer as usize].state.unwrap_or_default();
    if !is_empty || context.compatibility.has_vanilla_sounds {
        sound::play_mobj_sound(context, owner.mobj, Sound::Pistol);
    }
    if !is_empty {
        fire_single_bullet(context, player, state.number().wrapping_sub(StateId::CHAINGUN_FIRE.number()));
    }
}

fn fire_single_bullet(context: &mut TicContext, player: PlayerId, flash_offset: u16) {
    let shot = begin_gun_shot(context, player, 1, flash_offset);
    let spread = (context.world.players[player].refire != 0).then_some(SPREAD_SHIFT);
    fire_pellet(context, player, shot, spread, false);
}

pub(super) fn fire_shotgun(context: &mut TicContext, player: PlayerId) {
    sound::play_mobj_sound(context, context.world.players[player].mobj, Sound::Shotgun);
    let shot = begin_gun_shot(context, player, 1, 0);
    for _ in 0..7 {
        fire_pellet(context, player, shot, Some(SPREAD_SHIFT), false);
    }
}

pub(super) fn fire_super_shotgun(context: &mut TicContext, player: PlayerId) {
    sound::play_mobj_sound(context, context.world.players[player].mobj, Sound::SuperShotgun);
    let shot = begin_gun_shot(context, player, 2, 0);
    for _ in 0..20 {
        fire_pellet(context, player, shot, Some(SPREAD_SHIFT + 1), true);
    }
}

/// Consumes ammo, starts the muzzle flash and computes the bullet slope, as every hitscan gun does before it
/// fires.
fn begin_gun_shot(context: &mut TicContext, player: PlayerId, rounds: i32, flash_offset: u16) -> Shot {
    let shot = consume_ammo(context, player, rounds);
    start_muzzle_flash(context, player, flash_offset);
    (_, context.world.scratch.bullet_slope) =
        combat::compute_autoaim(context, context.world.players[player].mobj);
    shot
}

#[doc(alias = "P_GunShot")]
fn fire_pellet(
    context: &mut TicContext,
    player: PlayerId,
    shot: Shot,
    spread: Option<u32>,
    is_super_shotgun: bool,
) {
    let [damage_class, spread_class] = if is_super_shotgun {
        [RandomClass::SuperShotgun; 2]
    } else {
        [RandomClass::BulletDamage, RandomClass::BulletSpread]
    };
    let player_mobj = context.world.players[player].mobj;
    let damage = context.world.random.roll_die(damage_class, 3) * 5;
    let angle = context.world.mobjs[player_mobj].angle
        + spread.map_or(Angle::ZERO, |spread| combat::roll_angle_spread(context, spread_class, spread));
    let slope = context.world.scratch.bullet_slope
        + Fixed(if is_super_shotgun { context.world.random.next_difference(spread_class) << 5 } else { 0 });
    combat::fire_hitscan(
        context,
        player_mobj,
        Hitscan { angle, slope, range: HITSCAN_RANGE, damage, shot: Some(shot) },
    );
}

/// Puts the player's mobj in its flash state, and shows the weapon's flash state plus `flash_offset`.
pub(super) fn start_muzzle_flash(context: &mut TicContext, player: PlayerId, flash_offset: u16) {
    mobjs::set_mobj_state(context, context.world.players[player].mobj, StateId::PLAYER_FLASH);
    set_flash_state(context, player, flash_offset);
}

fn set_flash_state(context: &mut TicContext, player: PlayerId, flash_offset: u16) {
    let state =
        StateId::new(get_ready_weapon_info(context, player).flash_state.number().wrapping_add(flash_offset));
    set_psprite_state(context, player, PspriteLayer::Flash, state.unwrap_or_default());
    if context.compatibility.options.weapon_recoil {
        apply_recoil(context, player);
    }
}

fn apply_recoil(context: &mut TicContext, player: PlayerId) {
    /// The recoil of each weapon, in 1/32 of a map unit per tic.
    const RECOIL: [i32; 9] = [10, 10, 30, 10, 100, 20, 100, 0, 80];
    let owner = &context.world.players[player];
    let mobj = &mut context.world.mobjs[owner.mobj];
    if !mobj.has_any_flag(ThingFlags::NO_CLIP) {
        mobj.momentum +=
            (mobj.angle + Angle::DEG_180).to_vector(Fixed::ONE / 32 * RECOIL[owner.ready_weapon as usize]);
    }
}

pub(super) fn fire_missile(context: &mut TicContext, player: PlayerId, kind: ThingKind, rounds: i32) {
    let shot = consume_ammo(context, player, rounds);
    combat::launch_player_missile(context, context.world.players[player].mobj, kind, shot);
}

pub(super) fn fire_plasma(context: &mut TicContext, player: PlayerId) {
    let flash_offset = context.world.random.next_byte(RandomClass::PlasmaFlash) as u16 & 1;
    set_flash_state(context, player, flash_offset);
    fire_missile(context, player, ThingKind::PlasmaBall, 1);
}

/// Fires 40 tracers from the shooter of `ball`, in a 90° fan around the direction in which `ball` flew.
#[doc(alias = "A_BFGSpray")]
pub fn fire_bfg_tracers(context: &mut TicContext, ball: MobjIndex) {
    const TRACER_COUNT: u32 = 40;
    let Mobj { angle, target, shot, .. } = context.world.mobjs[ball];
    let shooter = target.unwrap_or(MobjIndex::BLANK);
    for ray in 0..TRACER_COUNT {
        let direction = angle - Angle::DEG_45 + Angle(Angle::DEG_90.0 / TRACER_COUNT * ray);
        let Some((_, victim)) = combat::find_aim_target(context, shooter, direction, AUTOAIM_RANGE) else {
            continue;
        };
        let Mobj { position, z, height, .. } = context.world.mobjs[victim];
        mobjs::spawn_mobj(context, ThingKind::BfgBlast, position.with_z(z + (height >> 2)));
        let damage = (0..15).map(|_| context.world.random.roll_die(RandomClass::BfgDamage, 8)).sum();
        combat::damage_mobj(
            context,
            victim,
            DamageSource { inflictor: target, attacker: target, shot },
            damage,
        );
    }
}
