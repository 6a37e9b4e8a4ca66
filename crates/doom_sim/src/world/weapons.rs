//! The state machine of a player's psprites: the weapon and its muzzle flash.

mod ammo;
mod fire;
mod psprite_actions;

use self::ammo::check_ammo;
pub use self::fire::fire_bfg_tracers;
use self::fire::{
    attack_with_chainsaw, attack_with_fist, fire_chaingun, fire_missile, fire_pistol, fire_plasma,
    fire_shotgun, fire_super_shotgun, start_muzzle_flash,
};
use self::psprite_actions::{lower_psprite, raise_psprite, refire_weapon, update_ready_weapon};
pub use self::psprite_actions::{reset_psprites, start_raising_weapon};
use super::context::TicContext;
use super::{mobjs, sound};
use crate::id::PlayerId;
use crate::math::Vec2;
use crate::rules::{Sound, StateAction, StateId, ThingKind, WeaponAction, WeaponInfo};

/// An index into a player's `psprites`.
#[derive(Clone, Copy)]
enum PspriteLayer {
    Weapon,
    Flash,
}

fn get_ready_weapon_info<'a>(context: &TicContext<'a>, player: PlayerId) -> &'a WeaponInfo {
    &context.rules[context.world.players[player].ready_weapon]
}

/// Advances the state timers of the player's psprites by one tic.
#[doc(alias = "P_MovePsprites")]
pub fn update_psprites(context: &mut TicContext, player: PlayerId) {
    for layer in [PspriteLayer::Weapon, PspriteLayer::Flash] {
        let psprite = &mut context.world.players[player].psprites[layer as usize];
        if let Some(state) = psprite.state
            && psprite.tics != -1
        {
            psprite.tics = psprite.tics.wrapping_sub(1);
            if psprite.tics == 0 {
                set_psprite_state(context, player, layer, context.rules[state].next);
            }
        }
    }
    let [weapon, flash] = &mut context.world.players[player].psprites;
    flash.offset = weapon.offset;
}

#[doc(alias = "P_SetPsprite")]
fn set_psprite_state(context: &mut TicContext, player: PlayerId, layer: PspriteLayer, mut id: StateId) {
    loop {
        let state = &context.rules[id];
        let psprite = &mut context.world.players[player].psprites[layer as usize];
        psprite.state = (id != StateId::NULL).then_some(id);
        if psprite.state.is_none() {
            return;
        }
        psprite.tics = state.tics;
        if state.misc1 != 0 {
            psprite.offset = Vec2::from_ints(state.misc1, state.misc2);
        }
        if let Some(StateAction::Weapon(action)) = state.action {
            mobjs::run_guarded_action(context, |context| run_weapon_action(context, player, layer, action));
        }
        // The action may have changed the state. The chain continues from the current state, not from `id`.
        let psprite = context.world.players[player].psprites[layer as usize];
        match psprite.state {
            Some(current) if psprite.tics == 0 && context.world.scratch.loop_guard.try_step() => {
                id = context.rules[current].next
            }
            _ => return,
        }
    }
}

fn run_weapon_action(context: &mut TicContext, player: PlayerId, layer: PspriteLayer, action: WeaponAction) {
    use WeaponAction::*;
    let player_mobj = context.world.players[player].mobj;
    match action {
        Ready => update_ready_weapon(context, player, layer),
        Lower => lower_psprite(context, player, layer),
        Raise => raise_psprite(context, player, layer),
        Refire => refire_weapon(context, player),
        CheckReload => _ = check_ammo(context, player),

        Punch => attack_with_fist(context, player),
        Saw => attack_with_chainsaw(context, player),
        FirePistol => fire_pistol(context, player),
        FireShotgun => fire_shotgun(context, player),
        FireSuperShotgun => fire_super_shotgun(context, player),
        FireChaingun => fire_chaingun(context, player, layer),
        FireRocket => fire_missile(context, player, ThingKind::Rocket, 1),
        FirePlasma => fire_plasma(context, player),
        FireBfg => fire_missile(context, player, ThingKind::BfgBall, context.rules.misc.bfg_cells_per_shot),

        GunFlash => start_muzzle_flash(context, player, 0),
        FlashOff => context.world.players[player].extra_light = 0,
        FlashDim => context.world.players[player].extra_light = 1,
        FlashBright => context.world.players[player].extra_light = 2,

        ChargeBfg => sound::play_mobj_sound(context, player_mobj, Sound::Bfg),
        OpenBreech => sound::play_mobj_sound(context, player_mobj, Sound::SuperShotgunOpen),
        LoadBreech => sound::play_mobj_sound(context, player_mobj, Sound::SuperShotgunLoad),
        CloseBreech => {
            sound::play_mobj_sound(context, player_mobj, Sound::SuperShotgunClose);
            refire_weapon(context, player);
        }
    }
}

/// Puts the ready weapon of the player `id` in its lowering state.
#[doc(alias = "P_DropWeapon")]
pub fn start_lowering_weapon(context: &mut TicContext, id: PlayerId) {
    set_psprite_state(context, id, PspriteLayer::Weapon, get_ready_weapon_info(context, id).lower_state);
}
