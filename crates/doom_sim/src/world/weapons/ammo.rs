//! Consumes ammo, and selects another weapon when it runs out.

use super::{get_ready_weapon_info, start_lowering_weapon};
use crate::event::WeaponFired;
use crate::id::PlayerId;
use crate::rules::{Ammo, Weapon};
use crate::wad::Edition;
use crate::world::World;
use crate::world::context::TicContext;
use crate::world::mobj::Shot;

/// The weapons to switch to, in order of preference, each with the ammo count that the player must exceed.
const FALLBACK_WEAPONS: [(Weapon, Option<(Ammo, i32)>); 8] = [
    (Weapon::PlasmaRifle, Some((Ammo::Cells, 0))),
    (Weapon::SuperShotgun, Some((Ammo::Shells, 2))),
    (Weapon::Chaingun, Some((Ammo::Bullets, 0))),
    (Weapon::Shotgun, Some((Ammo::Shells, 0))),
    (Weapon::Pistol, Some((Ammo::Bullets, 0))),
    (Weapon::Chainsaw, None),
    (Weapon::RocketLauncher, Some((Ammo::Rockets, 0))),
    (Weapon::Bfg, Some((Ammo::Cells, 40))),
];

impl World {
    /// Whether the IWAD's edition includes `weapon`.
    pub fn has_weapon(&self, weapon: Weapon) -> bool {
        match weapon {
            Weapon::PlasmaRifle | Weapon::Bfg => self.content.edition != Edition::Shareware,
            Weapon::SuperShotgun => !self.content.edition.has_episodes(),
            _ => true,
        }
    }
}

/// Returns whether the ready weapon has enough ammo to fire. If not, vanilla starts switching to the best weapon that
/// has.
#[doc(alias = "P_CheckAmmo")]
pub(super) fn check_ammo(context: &mut TicContext, id: PlayerId) -> bool {
    let player = &context.world.players[id];
    let needed = context.rules.get_ammo_per_shot(player.ready_weapon);
    if get_ready_weapon_info(context, id).ammo.is_none_or(|ammo| player.ammo[ammo as usize] >= needed) {
        return true;
    }
    if context.compatibility.has_explicit_weapon_selection {
        return false;
    }
    // A DeHackEd patch can make the count negative, which vanilla treats as having ammo.
    let is_loaded = |(ammo, min): (Ammo, i32)| match player.ammo[ammo as usize] {
        count if min == 0 => count != 0,
        count => count > min,
    };
    let fallback = FALLBACK_WEAPONS.into_iter().find(|&(weapon, ammo)| {
        (player.has_weapon(weapon) || weapon == Weapon::Pistol)
            && context.world.has_weapon(weapon)
            && ammo.is_none_or(is_loaded)
    });
    context.world.players[id].pending_weapon = Some(fallback.map_or(Weapon::Fist, |(weapon, _)| weapon));
    start_lowering_weapon(context, id);
    false
}

/// Subtracts `rounds` from the ready weapon's ammo, reports [`WeaponFired`], and returns the new shot.
pub(super) fn consume_ammo(context: &mut TicContext, id: PlayerId, rounds: i32) -> Shot {
    let ammo = get_ready_weapon_info(context, id).ammo;
    let player = &mut context.world.players[id];
    // For a weapon without an ammo type, vanilla indexes past `ammo` and decrements the maximum shell count.
    let counter = match ammo {
        Some(ammo) => &mut player.ammo[ammo as usize],
        None => &mut player.max_ammo[Ammo::Shells as usize],
    };
    *counter = counter.wrapping_sub(rounds);
    let (weapon, ammo_left) = (player.ready_weapon, ammo.map_or(0, |ammo| player.ammo[ammo as usize]));
    context.world.last_shot = context.world.last_shot.wrapping_add(1);
    let shot = context.world.last_shot;
    context.output.report_event(WeaponFired {
        player: id,
        weapon,
        shot,
        ammo,
        ammo_left,
        position: context.world.get_player_mobj(id).position_3d(),
    });
    Shot { weapon, number: shot }
}
