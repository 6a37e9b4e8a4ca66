//! The records of a game's setup.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::CompatibilityLevel::{Boom, Vanilla};
use crate::save::record::{Record, record_enum, record_struct};
use crate::{Content, GameVersion, resolve_compatibility};

record_struct! { LevelId for crate::LevelId { episode: u8, map: u8 } }
record_enum! { Skill for crate::Skill { Baby, Easy, Medium, Hard, Nightmare } }
record_enum! { GameMode for crate::GameMode { Single, Cooperative, Deathmatch, AltDeath } }

record_struct! {
    CompatibilityOptions for crate::CompatibilityOptions {
        monsters_remember: bool, variable_friction: bool, weapon_recoil: bool, allow_pushers: bool,
        player_bobbing: bool, demo_insurance: bool, coop_spawns: bool,
    }
}

#[derive(Serialize, Deserialize)]
pub enum CompatibilityLevel {
    V1_9,
    Ultimate,
    Final,
    Final2,
    Boom(CompatibilityOptions),
}

/// Only the overflow flags are stored. The others follow from the level and its options.
#[derive(Serialize, Deserialize)]
pub struct Compatibility {
    pub level: CompatibilityLevel,
    pub emulates_intercepts_overflow: bool,
    pub emulates_ceiling_limit: bool,
    pub emulates_coordinate_overflow: bool,
}

impl Record<crate::Compatibility> for Compatibility {
    fn from_value(value: &crate::Compatibility, content: &Content) -> Self {
        Self {
            level: match value.level {
                Vanilla(GameVersion::V1_9) => CompatibilityLevel::V1_9,
                Vanilla(GameVersion::Ultimate) => CompatibilityLevel::Ultimate,
                Vanilla(GameVersion::Final) => CompatibilityLevel::Final,
                Vanilla(GameVersion::Final2) => CompatibilityLevel::Final2,
                Boom => CompatibilityLevel::Boom(Record::from_value(&value.options, content)),
            },
            emulates_intercepts_overflow: value.emulates_intercepts_overflow,
            emulates_ceiling_limit: value.emulates_ceiling_limit,
            emulates_coordinate_overflow: value.emulates_coordinate_overflow,
        }
    }

    fn into_value(self, content: &Content) -> Option<crate::Compatibility> {
        let version = match self.level {
            CompatibilityLevel::V1_9 => GameVersion::V1_9,
            CompatibilityLevel::Ultimate => GameVersion::Ultimate,
            CompatibilityLevel::Final => GameVersion::Final,
            CompatibilityLevel::Final2 => GameVersion::Final2,
            CompatibilityLevel::Boom(options) => {
                return Some(resolve_compatibility(Boom, &options.into_value(content)?));
            }
        };
        Some(crate::Compatibility {
            emulates_intercepts_overflow: self.emulates_intercepts_overflow,
            emulates_ceiling_limit: self.emulates_ceiling_limit,
            emulates_coordinate_overflow: self.emulates_coordinate_overflow,
            ..crate::Compatibility::new(Vanilla(version))
        })
    }
}

record_struct! {
    RandomStreams for crate::math::RandomStreams { states: Vec<u32>, has_demo_insurance: bool, logic_tic: u32 }
}

record_struct! {
    StartingInventory for crate::StartingInventory {
        health: i32, armor: i32, armor_class: i32, weapons: [bool; 9], ready_weapon: u8, ammo: [i32; 4],
        keys: [bool; 6], backpack: bool,
    }
}

record_struct! {
    GameSetup for crate::GameSetup {
        level: LevelId, skill: Skill, mode: GameMode, players: [bool; 4], fast: bool, respawn: bool,
        no_monsters: bool, starting_inventory: Option<StartingInventory>, random_seed: u32,
        respawn_in_place: bool, time_limit: Option<i32>, compatibility: Compatibility,
    }
}
