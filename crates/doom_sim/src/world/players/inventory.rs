//! Gives health, armor, power-ups, ammo and weapons to a player. A `bool` result says whether the item is
//! consumed.

use crate::id::PlayerId;
use crate::inventory::Power;
use crate::math::{TICS_PER_SECOND, Tics};
use crate::rules::{Ammo, ThingFlags, Weapon};
use crate::setup::Skill;
use crate::world::World;

/// The maximum health that stimpacks and medikits restore. Health bonuses reach twice as much.
const FULL_HEALTH: i32 = 100;

impl Power {
    fn duration(self) -> Tics {
        match self {
            Self::Invulnerability => 30 * TICS_PER_SECOND,
            Self::Invisibility | Self::RadiationSuit => 60 * TICS_PER_SECOND,
            Self::LightAmplification => 120 * TICS_PER_SECOND,
            Self::Berserk | Self::ComputerMap => 1,
        }
    }
}

impl World {
    /// Sets the health of the player `id` and of the player's mobj.
    pub fn set_player_health(&mut self, id: PlayerId, health: i32) {
        self.players[id].health = health;
        self.mobjs[self.players[id].mobj].health = health;
    }

    /// Returns the maximum health from medikits, and the maximum from health bonuses.
    pub(super) fn get_health_limits(&self) -> (i32, i32) {
        match self.rules().misc.max_health {
            None => (FULL_HEALTH, 2 * FULL_HEALTH),
            Some(max_health) if self.setup.compatibility.has_vanilla_max_health => (FULL_HEALTH, max_health),
            Some(max_health) => (max_health, max_health.wrapping_mul(2)),
        }
    }

    #[doc(alias = "P_GiveBody")]
    pub(super) fn give_health(&mut self, id: PlayerId, amount: i32) -> bool {
        let (max_health, _) = self.get_health_limits();
        let needed = self.players[id].health < max_health;
        if needed {
            self.add_health(id, amount, max_health);
        }
        needed
    }

    pub(super) fn add_health(&mut self, id: PlayerId, amount: i32, max: i32) {
        self.set_player_health(id, self.players[id].health.wrapping_add(amount).min(max));
    }

    #[doc(alias = "P_GiveArmor")]
    pub(super) fn give_armor(&mut self, id: PlayerId, class: i32) -> bool {
        let (player, points) = (&mut self.players[id], class.wrapping_mul(100));
        let is_upgrade = player.armor < points;
        if is_upgrade {
            (player.armor, player.armor_class) = (points, class);
        }
        is_upgrade
    }

    #[doc(alias = "P_GivePower")]
    pub fn give_power(&mut self, id: PlayerId, power: Power) -> bool {
        match power {
            Power::ComputerMap if self.players[id].has_power(power) => return false,
            Power::Invisibility => self.mobjs[self.players[id].mobj].flags |= ThingFlags::SHADOW,
            Power::Berserk => _ = self.give_health(id, FULL_HEALTH),
            _ => {}
        }
        self.players[id].powers[power as usize] = power.duration();
        true
    }

    /// Gives `clips` clips of `ammo`, or half a clip if `clips` is 0. Returns false if the player is already
    /// full.
    #[doc(alias = "P_GiveAmmo")]
    pub(super) fn give_ammo(&mut self, id: PlayerId, ammo: Ammo, clips: i32) -> bool {
        let clip = self.rules()[ammo].clip;
        let is_doubled = matches!(self.setup.skill, Skill::Baby | Skill::Nightmare);
        let rounds = (if clips == 0 { clip / 2 } else { clips.wrapping_mul(clip) }) << u32::from(is_doubled);
        let player = &mut self.players[id];
        let (current, max) = (player.ammo[ammo as usize], player.max_ammo[ammo as usize]);
        if current == max {
            return false;
        }
        player.ammo[ammo as usize] = current.wrapping_add(rounds).min(max);

        // A player who had none of this ammo switches from the fist or pistol to a weapon that uses it.
        let better_weapon = match (ammo, player.ready_weapon) {
            _ if current != 0 => None,
            (Ammo::Bullets, Weapon::Fist) if player.has_weapon(Weapon::Chaingun) => Some(Weapon::Chaingun),
            (Ammo::Bullets, Weapon::Fist) => Some(Weapon::Pistol),
            (Ammo::Shells, Weapon::Fist | Weapon::Pistol) => Some(Weapon::Shotgun),
            (Ammo::Cells, Weapon::Fist | Weapon::Pistol) => Some(Weapon::PlasmaRifle),
            (Ammo::Rockets, Weapon::Fist) => Some(Weapon::RocketLauncher),
            _ => None,
        };
        if let Some(weapon) =
            better_weapon.filter(|&weapon| weapon == Weapon::Pistol || player.has_weapon(weapon))
        {
            player.pending_weapon = Some(weapon);
        }
        true
    }

    #[doc(alias = "P_GiveWeapon")]
    pub(super) fn give_weapon(&mut self, id: PlayerId, weapon: Weapon, clips: i32) -> bool {
        let gave_ammo = self.rules()[weapon].ammo.is_some_and(|ammo| self.give_ammo(id, ammo, clips));
        let player = &mut self.players[id];
        let is_new = !player.has_weapon(weapon);
        if is_new {
            player.weapons[weapon as usize] = true;
            player.pending_weapon = Some(weapon);
        }
        gave_ammo || is_new
    }

    pub(super) fn give_backpack(&mut self, id: PlayerId) {
        let player = &mut self.players[id];
        if !core::mem::replace(&mut player.backpack, true) {
            player.max_ammo = player.max_ammo.map(|max| max.wrapping_mul(2));
        }
        for ammo in [Ammo::Bullets, Ammo::Shells, Ammo::Cells, Ammo::Rockets] {
            self.give_ammo(id, ammo, 1);
        }
    }
}
