//! Chooses the weapon that a ticcmd selects.

use strum::VariantArray;

use crate::command::Buttons;
use crate::inventory::Power;
use crate::rules::{Ammo, Weapon};
use crate::world::{PlayerSnapshot, World};

const WEAPON_CYCLE: [Weapon; 9] = {
    use Weapon::*;
    [Fist, Chainsaw, Pistol, Shotgun, SuperShotgun, Chaingun, RocketLauncher, PlasmaRifle, Bfg]
};

/// The order in which Boom replaces a weapon that has run out of ammo.
const FALLBACK_WEAPONS: [Weapon; 9] = {
    use Weapon::*;
    [PlasmaRifle, SuperShotgun, Chaingun, Shotgun, Pistol, Chainsaw, RocketLauncher, Bfg, Fist]
};

/// What a player's controls ask for on one tic.
#[derive(Clone, Copy, Debug)]
pub struct WeaponRequest {
    /// The weapon of a number key.
    pub key_weapon: Option<Weapon>,
    /// 1 for the next weapon, -1 for the previous one, or 0.
    pub cycle_step: i32,
    pub is_firing: bool,
}

/// What a game's weapons need. Under Boom's rules the ticcmd makes the choices that vanilla's simulation does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeaponRules {
    /// Whether the game has each weapon.
    is_available: [bool; 9],
    /// The ammo type and amount of one shot of each weapon.
    shot_costs: [Option<(Ammo, i32)>; 9],
}

impl WeaponRules {
    /// Returns `None` if the simulation of `world` chooses weapons itself.
    pub fn from_world(world: &World) -> Option<Self> {
        let (rules, weapons) = (world.rules(), core::array::from_fn(|index| Weapon::VARIANTS[index]));
        world.setup.compatibility.has_explicit_weapon_selection.then(|| Self {
            is_available: weapons.map(|weapon| world.has_weapon(weapon)),
            shot_costs: weapons.map(|weapon| Some((rules[weapon].ammo?, rules.get_ammo_per_shot(weapon)))),
        })
    }

    fn can_select(&self, player: &PlayerSnapshot, weapon: Weapon) -> bool {
        player.weapons[weapon as usize] && self.is_available[weapon as usize]
    }

    fn has_ammo(&self, player: &PlayerSnapshot, weapon: Weapon) -> bool {
        self.shot_costs[weapon as usize].is_none_or(|(ammo, amount)| player.ammo[ammo as usize] >= amount)
    }

    /// The fist's key also selects the chainsaw, and the shotgun's the super shotgun.
    fn resolve_key(&self, player: &PlayerSnapshot, weapon: Weapon) -> Weapon {
        let upgrade = match weapon {
            Weapon::Fist => Weapon::Chainsaw,
            Weapon::Shotgun => Weapon::SuperShotgun,
            _ => return weapon,
        };
        let toggles_back = player.ready_weapon == upgrade && player.weapons[weapon as usize];
        if self.can_select(player, upgrade) && !toggles_back { upgrade } else { weapon }
    }

    /// Returns the replacement for the ready weapon, if that cannot fire and no other has been selected.
    #[doc(alias = "P_SwitchWeapon")]
    fn find_fallback(&self, player: &PlayerSnapshot) -> Option<Weapon> {
        let is_empty = player.pending_weapon.is_none() && !self.has_ammo(player, player.ready_weapon);
        let is_usable = |&weapon: &Weapon| self.can_select(player, weapon) && self.has_ammo(player, weapon);
        FALLBACK_WEAPONS.into_iter().find(is_usable).filter(|_| is_empty)
    }
}

impl WeaponRequest {
    /// Returns the buttons that carry out the request for `player`. `rules` is `None` at a vanilla level.
    pub fn encode_buttons(self, player: &PlayerSnapshot, rules: Option<&WeaponRules>) -> Buttons {
        let buttons = match rules {
            None if self.cycle_step != 0 => {
                find_next_weapon(player, self.cycle_step, |_| true).map(Buttons::select)
            }
            None => self.key_weapon.map(Buttons::select),
            Some(rules) => match (self.cycle_step, self.key_weapon) {
                (0, Some(weapon)) => Some(rules.resolve_key(player, weapon)),
                (0, None) => rules.find_fallback(player).filter(|_| self.is_firing),
                (step, _) => find_next_weapon(player, step, |weapon| rules.can_select(player, weapon)),
            }
            .map(Buttons::select_exact),
        };
        buttons.unwrap_or_default()
    }
}

/// Returns the next owned weapon that `is_allowed` after `player`'s current one, in the direction of `step` (1 or -1).
fn find_next_weapon(
    player: &PlayerSnapshot,
    step: i32,
    is_allowed: impl Fn(Weapon) -> bool,
) -> Option<Weapon> {
    let current = player.pending_weapon.unwrap_or(player.ready_weapon);
    let start = WEAPON_CYCLE.iter().position(|&weapon| weapon == current)? as i32;
    let chainsaw_replaces_fist =
        player.weapons[Weapon::Chainsaw as usize] && player.powers[Power::Berserk as usize] == 0;
    (1..WEAPON_CYCLE.len() as i32)
        .map(|steps| WEAPON_CYCLE[(start + steps * step).rem_euclid(WEAPON_CYCLE.len() as i32) as usize])
        .find(|&weapon| {
            player.weapons[weapon as usize]
                && is_allowed(weapon)
                && !(weapon == Weapon::Fist && chainsaw_replaces_fist)
        })
}
