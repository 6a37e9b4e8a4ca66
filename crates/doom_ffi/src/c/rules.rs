//! The rules that a host can change for a whole game.

use doom_sim::{Options, StartingInventory, Weapon};
use strum::VariantArray;

use super::boundary::CallResult;
use crate::shared::encoding::has_bit;

/// What each player starts with. The fields have the same meanings as in `DoomPlayer`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Inventory {
    /// The health, which is raised to at least 1.
    pub health: i32,
    /// The armor points.
    pub armor: i32,
    /// 1 absorbs a third of the damage, and 2 absorbs half.
    pub armor_class: i32,
    /// One bit for each weapon that is owned, from the fist in bit 0.
    pub weapons: u32,
    /// The weapon that is raised, from 0 to 8.
    pub ready_weapon: u32,
    /// Bullets, shells, cells and rockets.
    pub ammo: [i32; 4],
    /// One bit for each key.
    pub keys: u32,
    /// Nonzero if the player has the backpack.
    pub backpack: u32,
}

/// Changes to the game's rules. With every field 0, it changes nothing.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Rules {
    /// The starting inventory, which is copied, or NULL for the pistol start.
    pub inventory: *const Inventory,
    /// The index in the table of random numbers at which each new game starts, from 0 to 255.
    pub random_seed: u8,
    /// Nonzero if a dead player respawns where they died, and the level goes on.
    pub respawn_in_place: u8,
    /// The number of tics after which each level ends, or 0 for no limit.
    pub time_limit: u32,
}

impl Inventory {
    fn to_starting_inventory(self) -> CallResult<StartingInventory> {
        let Self { health, armor, armor_class, ammo, ready_weapon, .. } = self;
        let weapon = Weapon::VARIANTS.get(ready_weapon as usize);
        Ok(StartingInventory {
            health,
            armor,
            armor_class,
            weapons: std::array::from_fn(|bit| has_bit(self.weapons, bit)),
            ready_weapon: *weapon
                .ok_or_else(|| format!("`ready_weapon` is {ready_weapon}; expected 0 to 8"))?,
            ammo,
            keys: std::array::from_fn(|bit| has_bit(self.keys, bit)),
            backpack: self.backpack != 0,
        })
    }
}

impl Rules {
    pub(super) unsafe fn apply_to(&self, options: &mut Options) -> CallResult {
        let inventory = unsafe { self.inventory.as_ref() }.copied();
        options.starting_inventory = inventory.map(Inventory::to_starting_inventory).transpose()?;
        options.random_seed = self.random_seed;
        options.respawn_in_place = self.respawn_in_place != 0;
        if self.time_limit > 0 {
            options.time_limit = Some(self.time_limit.try_into().unwrap_or(i32::MAX));
        }
        Ok(())
    }
}
