//! The keys, power-ups and conditions that a player can have.

use serde::{Deserialize, Serialize};
use strum::{FromRepr, VariantArray};

use crate::rules::Weapon;

/// A key. A lock accepts the card or the skull of its color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, FromRepr, VariantArray)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[expect(missing_docs, reason = "the names say it all")]
pub enum KeyCard {
    BlueCard,
    YellowCard,
    RedCard,
    BlueSkull,
    YellowSkull,
    RedSkull,
}

/// A power-up. Each has a timer, which is 0 while the player does not have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, FromRepr, VariantArray)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub enum Power {
    /// The timer counts down the remaining tics.
    Invulnerability,
    /// The timer counts up, and the power-up lasts until the level ends.
    Berserk,
    /// The timer counts down the remaining tics.
    Invisibility,
    /// The timer counts down the remaining tics.
    RadiationSuit,
    /// Lasts until the level ends.
    ComputerMap,
    /// The timer counts down the remaining tics.
    LightAmplification,
}

/// The cheats that stay on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub struct Cheats {
    /// Walks through walls.
    pub no_clip: bool,
    /// Takes no damage below 1,000, which only a telefrag exceeds.
    pub god: bool,
}

/// Whether a player is alive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub enum Life {
    /// Playing.
    Alive,
    /// Lying on the floor.
    Dead,
    /// Respawns at the start of the next tic.
    #[default]
    Reborn,
}

/// What a player has at the start of a game and after each death. The default is the original's pistol start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StartingInventory {
    /// The health, which is raised to at least 1.
    pub health: i32,
    /// The armor points.
    pub armor: i32,
    /// 1 absorbs a third of the damage, and 2 absorbs half. With armor points, it is at least 1.
    pub armor_class: i32,
    /// The weapons owned, indexed by [`Weapon`]. One that the IWAD lacks is left out, and the fist is always owned.
    pub weapons: [bool; 9],
    /// The weapon that is raised, which is then also owned. If the IWAD lacks it, the fist is raised.
    pub ready_weapon: Weapon,
    /// The ammunition, indexed by [`Ammo`](crate::Ammo). Each is limited to what the player can carry.
    pub ammo: [i32; 4],
    /// The keys, indexed by [`KeyCard`]. As usual, they are lost at the end of a level.
    pub keys: [bool; 6],
    /// Whether the player has the backpack, which doubles the ammunition that they can carry.
    pub backpack: bool,
}

impl Default for StartingInventory {
    fn default() -> Self {
        Self {
            health: 100,
            armor: 0,
            armor_class: 0,
            weapons: core::array::from_fn(|index| index <= Weapon::Pistol as usize),
            ready_weapon: Weapon::Pistol,
            ammo: [50, 0, 0, 0],
            keys: [false; 6],
            backpack: false,
        }
    }
}
