//! Weapons and their ammunition.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumString, FromRepr, VariantArray};

use super::StateId;

/// A weapon, in the original's order.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumCount,
    EnumString,
    FromRepr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[strum(ascii_case_insensitive)]
#[doc(alias = "weapontype_t")]
#[repr(u8)]
pub enum Weapon {
    /// Weapon slot 1.
    Fist,
    /// Weapon slot 2.
    #[default]
    Pistol,
    /// Weapon slot 3.
    Shotgun,
    /// Weapon slot 4.
    Chaingun,
    /// Weapon slot 5.
    RocketLauncher,
    /// Weapon slot 6.
    PlasmaRifle,
    /// Weapon slot 7.
    Bfg,
    /// Shares weapon slot 1 with the fist.
    Chainsaw,
    /// Shares weapon slot 3 with the shotgun.
    SuperShotgun,
}

/// A kind of ammunition, in the original's order.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumCount,
    EnumString,
    FromRepr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[strum(ascii_case_insensitive)]
#[doc(alias = "ammotype_t")]
#[repr(u8)]
pub enum Ammo {
    /// For the pistol and the chaingun.
    Bullets,
    /// For both shotguns.
    Shells,
    /// For the plasma rifle and the BFG.
    Cells,
    /// For the rocket launcher.
    Rockets,
}

/// A weapon's ammunition type and the first state of each of its sequences.
#[derive(Clone, Copy, Debug)]
#[doc(alias = "weaponinfo_t")]
pub struct WeaponInfo {
    pub ammo: Option<Ammo>,
    pub raise_state: StateId,
    pub lower_state: StateId,
    pub ready_state: StateId,
    pub attack_state: StateId,
    pub flash_state: StateId,
}

/// The quantities of one ammunition type.
#[derive(Clone, Copy, Debug)]
pub struct AmmoInfo {
    /// The maximum that a player can carry without a backpack.
    pub max: i32,
    /// The amount in the smallest pickup.
    pub clip: i32,
}

macro_rules! weapons {
    ($($raise:ident $lower:ident $ready:ident $attack:ident $flash:ident $(uses $ammo:ident)?,)*) => {
        [$(WeaponInfo {
            ammo: optional!($(Ammo::$ammo)?),
            raise_state: StateId::$raise,
            lower_state: StateId::$lower,
            ready_state: StateId::$ready,
            attack_state: StateId::$attack,
            flash_state: StateId::$flash,
        }),*]
    };
}

pub(super) const WEAPONS: [WeaponInfo; Weapon::COUNT] = weapons! {
    FIST_RAISE FIST_LOWER FIST_READY FIST_FIRE NULL,
    PISTOL_RAISE PISTOL_LOWER PISTOL_READY PISTOL_FIRE PISTOL_FLASH uses Bullets,
    SHOTGUN_RAISE SHOTGUN_LOWER SHOTGUN_READY SHOTGUN_FIRE SHOTGUN_FLASH uses Shells,
    CHAINGUN_RAISE CHAINGUN_LOWER CHAINGUN_READY CHAINGUN_FIRE CHAINGUN_FLASH uses Bullets,
    LAUNCHER_RAISE LAUNCHER_LOWER LAUNCHER_READY LAUNCHER_FIRE LAUNCHER_FLASH uses Rockets,
    PLASMA_RAISE PLASMA_LOWER PLASMA_READY PLASMA_FIRE PLASMA_FLASH uses Cells,
    BFG_RAISE BFG_LOWER BFG_READY BFG_FIRE BFG_FLASH uses Cells,
    SAW_RAISE SAW_LOWER SAW_READY SAW_FIRE NULL,
    SUPER_SHOTGUN_RAISE SUPER_SHOTGUN_LOWER SUPER_SHOTGUN_READY SUPER_SHOTGUN_FIRE SUPER_SHOTGUN_FLASH
        uses Shells,
};

pub(super) const AMMO: [AmmoInfo; Ammo::COUNT] = [
    AmmoInfo { max: 200, clip: 10 },
    AmmoInfo { max: 50, clip: 4 },
    AmmoInfo { max: 300, clip: 20 },
    AmmoInfo { max: 50, clip: 1 },
];
