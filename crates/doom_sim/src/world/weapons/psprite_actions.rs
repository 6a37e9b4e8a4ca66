//! The weapon actions that raise, lower, bob and refire the ready weapon.

use super::ammo::check_ammo;
use super::{PspriteLayer, get_ready_weapon_info, set_psprite_state, start_lowering_weapon};
use crate::command::Buttons;
use crate::event::WeaponChanged;
use crate::id::PlayerId;
use crate::inventory::Life;
use crate::math::{Fixed, Vec2, fine_cosine, fine_sine};
use crate::rules::{Sound, StateId, Weapon};
use crate::world::context::TicContext;
use crate::world::{combat, mobjs, sound};

/// The psprite's y offset when the weapon is ready, and when it is off the screen.
const RAISED_Y: Fixed = Fixed::from_int(32);
const LOWERED_Y: Fixed = Fixed::from_int(128);
const SWITCH_SPEED: Fixed = Fixed::from_int(6);

/// Clears the psprites of the player `id`, who has just spawned, and starts raising the ready weapon.
#[doc(alias = "P_SetupPsprites")]
pub fn reset_psprites(context: &mut TicContext, id: PlayerId) {
    for psprite in &mut context.world.players[id].psprites {
        psprite.state = None;
    }
    start_raising_weapon(context, id);
}

#[doc(alias = "P_BringUpWeapon")]
pub fn start_raising_weapon(context: &mut TicContext, id: PlayerId) {
    let player = &mut context.world.players[id];
    player.pending_weapon = None;
    player.psprites[PspriteLayer::Weapon as usize].offset.y = LOWERED_Y;
    if player.ready_weapon == Weapon::Chainsaw {
        sound::play_mobj_sound(context, context.world.players[id].mobj, Sound::SawUp);
    }
    set_psprite_state(context, id, PspriteLayer::Weapon, get_ready_weapon_info(context, id).raise_state);
}

#[doc(alias = "A_Raise")]
pub(super) fn raise_psprite(context: &mut TicContext, id: PlayerId, layer: PspriteLayer) {
    let height = &mut context.world.players[id].psprites[layer as usize].offset.y;
    *height = (*height - SWITCH_SPEED).max(RAISED_Y);
    if *height == RAISED_Y {
        set_psprite_state(context, id, PspriteLayer::Weapon, get_ready_weapon_info(context, id).ready_state);
    }
}

#[doc(alias = "A_Lower")]
pub(super) fn lower_psprite(context: &mut TicContext, id: PlayerId, layer: PspriteLayer) {
    let player = &mut context.world.players[id];
    let height = &mut player.psprites[layer as usize].offset.y;
    *height += SWITCH_SPEED;
    if *height < LOWERED_Y {
        return;
    }
    if player.life == Life::Dead {
        *height = LOWERED_Y;
    } else if player.health == 0 {
        set_psprite_state(context, id, PspriteLayer::Weapon, StateId::NULL);
    } else {
        let (from, to) = (player.ready_weapon, player.pending_weapon.unwrap_or(player.ready_weapon));
        player.ready_weapon = to;
        if from != to {
            context.output.report_event(WeaponChanged { player: id, from, to });
        }
        start_raising_weapon(context, id);
    }
}

#[doc(alias = "A_WeaponReady")]
pub(super) fn update_ready_weapon(context: &mut TicContext, id: PlayerId, layer: PspriteLayer) {
    let (player_mobj, now) = (context.world.players[id].mobj, context.world.time);
    if [StateId::PLAYER_ATTACK, StateId::PLAYER_FLASH].contains(&context.world.mobjs[player_mobj].state) {
        mobjs::set_mobj_state(context, player_mobj, StateId::PLAYER_STAND);
    }
    let player = &context.world.players[id];
    if player.ready_weapon == Weapon::Chainsaw
        && player.psprites[layer as usize].state == Some(StateId::SAW_READY)
    {
        sound::play_mobj_sound(context, player_mobj, Sound::SawIdle);
    }

    let player = &mut context.world.players[id];
    if player.pending_weapon.is_some() || player.health == 0 {
        return start_lowering_weapon(context, id);
    }
    // The rocket launcher and the BFG do not fire until the attack button is pressed again.
    let blocked = player.attack_held && matches!(player.ready_weapon, Weapon::RocketLauncher | Weapon::Bfg);
    player.attack_held = player.ticcmd.buttons.contains(Buttons::ATTACK);
    if player.attack_held && !blocked {
        return fire_weapon(context, id);
    }
    let phase = (now as usize).wrapping_mul(128);
    player.psprites[layer as usize].offset = Vec2::new(
        Fixed::ONE + player.bob * fine_cosine(phase),
        RAISED_Y + player.bob * fine_sine(phase % 4096),
    );
}

#[doc(alias = "A_ReFire")]
pub(super) fn refire_weapon(context: &mut TicContext, id: PlayerId) {
    let player = &mut context.world.players[id];
    if player.ticcmd.buttons.contains(Buttons::ATTACK)
        && player.pending_weapon.is_none()
        && player.health != 0
    {
        player.refire = player.refire.wrapping_add(1);
        fire_weapon(context, id);
    } else {
        player.refire = 0;
        check_ammo(context, id);
    }
}

#[doc(alias = "P_FireWeapon")]
fn fire_weapon(context: &mut TicContext, id: PlayerId) {
    if check_ammo(context, id) {
        let player_mobj = context.world.players[id].mobj;
        mobjs::set_mobj_state(context, player_mobj, StateId::PLAYER_ATTACK);
        set_psprite_state(context, id, PspriteLayer::Weapon, get_ready_weapon_info(context, id).attack_state);
        combat::propagate_noise(context, player_mobj);
    }
}
