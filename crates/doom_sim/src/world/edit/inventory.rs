//! Applies an [`InventoryEdit`] to a player.

use super::mobj::edit_health;
use super::{EditError, MAX_EDIT_VALUE, require_condition, require_range};
use crate::command::InventoryEdit;
use crate::id::PlayerId;
use crate::inventory::{Life, Power};
use crate::rules::{ThingFlags, Weapon};
use crate::world::context::TicContext;
use crate::world::weapons;

pub(super) fn edit_inventory(
    context: &mut TicContext,
    id: PlayerId,
    change: InventoryEdit,
) -> Result<(), EditError> {
    use InventoryEdit as Set;
    if let Set::Weapon(weapon, true) | Set::ReadyWeapon(weapon) | Set::PendingWeapon(Some(weapon)) = change {
        require_condition(context.world.has_weapon(weapon), EditError::WeaponUnavailable(weapon))?;
    }
    let player = &mut context.world.players[id];
    if !player.in_game {
        return Err(EditError::NoSuchPlayer(id));
    }
    let (player_mobj, require_count) =
        (player.mobj, |what, value| require_range(what, value, 0, MAX_EDIT_VALUE));
    match change {
        Set::Health(health) => edit_health(context, player_mobj, health)?,
        Set::Armour(points) => {
            player.armor = require_count("armor", points)?;
            player.armor_class = if points == 0 { 0 } else { player.armor_class.max(1) };
        }
        Set::ArmourClass(class) => player.armor_class = require_range("armor class", class, 0, 2)?,
        Set::Weapon(weapon, owned) => {
            require_condition(owned || weapon != Weapon::Fist, EditError::FistRequired(id))?;
            player.weapons[weapon as usize] = owned;
            if !owned && player.pending_weapon.unwrap_or(player.ready_weapon) == weapon {
                player.pending_weapon = Some(Weapon::Fist);
            }
        }
        Set::ReadyWeapon(weapon) => {
            require_condition(player.life == Life::Alive, EditError::PlayerIsDead(id, weapon))?;
            (player.weapons[weapon as usize], player.ready_weapon) = (true, weapon);
            weapons::start_raising_weapon(context, id);
        }
        Set::PendingWeapon(weapon) => {
            if let Some(weapon) = weapon {
                require_condition(player.has_weapon(weapon), EditError::WeaponNotOwned(id, weapon))?;
            }
            player.pending_weapon = weapon;
        }
        Set::Ammo(ammo, rounds) => {
            player.ammo[ammo as usize] = require_range("ammo", rounds, 0, player.max_ammo[ammo as usize])?;
        }
        Set::MaxAmmo(ammo, max) => {
            player.max_ammo[ammo as usize] = require_count("maximum ammo", max)?;
            player.ammo[ammo as usize] = player.ammo[ammo as usize].min(max);
        }
        Set::Backpack(has) if has == player.backpack => {}
        Set::Backpack(has) => {
            player.backpack = has;
            for (held, max) in player.ammo.iter_mut().zip(&mut player.max_ammo) {
                *max = if has { max.saturating_mul(2) } else { *max / 2 };
                *held = (*held).min(*max);
            }
        }
        Set::Key(key, has) => player.keys[key as usize] = has,
        Set::Power(power, tics) => {
            player.powers[power as usize] = require_count("power-up timer", tics)?;
            if power == Power::Invisibility {
                context.world.mobjs[player_mobj].flags.set(ThingFlags::SHADOW, tics != 0);
            }
        }
        Set::Cheats(cheats) => player.cheats = cheats,
        Set::Kills(kills) => player.kills = require_count("kills", kills)?,
        Set::Items(items) => player.items = require_count("items", items)?,
        Set::Secrets(secrets) => player.secrets = require_count("secrets", secrets)?,
        Set::Life(life) => match (player.life, life) {
            (old, new) if old == new => {}
            (Life::Alive, Life::Dead) => edit_health(context, player_mobj, 0)?,
            (Life::Dead, Life::Reborn) => player.life = life,
            (from, to) => return Err(EditError::InvalidLifeChange { player: id, from, to }),
        },
        Set::DamageFlash(tics) => player.damage_flash = require_count("damage flash tics", tics)?,
        Set::BonusFlash(tics) => player.bonus_flash = require_count("bonus flash tics", tics)?,
        Set::AttackHeld(held) => player.attack_held = held,
        Set::UseHeld(held) => player.use_held = held,
        Set::Refire(count) => player.refire = require_count("refire count", count)?,
    }
    Ok(())
}
