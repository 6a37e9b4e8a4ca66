//! Converts engine values to the original game's numbers, which the ABI uses.

use doom_sim::event::DoorMoved;
use doom_sim::{Actor, Ammo, Direction, DoorKind, LevelId, PlatformKind, Screen};

/// The pending weapon of a player who is not changing weapons.
pub const NO_WEAPON: i32 = 10;
const NO_AMMO: i32 = 5;

/// Returns the mobj type of `actor`, or -1 if there is none.
pub fn encode_attacker(actor: Option<Actor>) -> i32 {
    actor.map_or(-1, |actor| actor.kind as i32)
}

pub fn encode_ammo(ammo: Option<Ammo>) -> i32 {
    ammo.map_or(NO_AMMO, |ammo| ammo as i32)
}

/// Returns the episode and map numbers. The episode is 1 in DOOM II.
pub fn encode_level(level: LevelId) -> [i32; 2] {
    [level.episode.max(1).into(), level.map.into()]
}

#[doc(alias = "gamestate_t")]
pub fn encode_game_state(screen: Screen) -> i32 {
    match screen {
        Screen::Level => 0,
        Screen::Intermission => 1,
        Screen::Finale => 2,
        _ => 3,
    }
}

/// The number of a door or platform kind that the original does not have.
const UNKNOWN_KIND: i32 = -1;

#[doc(alias = "vldoor_e")]
pub fn encode_door(door: &DoorMoved) -> i32 {
    match (door.kind, door.fast) {
        (DoorKind::OpenWaitClose, false) => 0,
        (DoorKind::CloseWaitOpen, _) => 1,
        (DoorKind::Close, false) => 2,
        (DoorKind::Open, false) => 3,
        (DoorKind::OpenLater, _) => 4,
        (DoorKind::OpenWaitClose, true) => 5,
        (DoorKind::Open, true) => 6,
        (DoorKind::Close, true) => 7,
        _ => UNKNOWN_KIND,
    }
}

pub fn encode_direction(direction: Direction) -> i32 {
    if direction == Direction::Up { 1 } else { -1 }
}

#[doc(alias = "plattype_e")]
pub fn encode_platform(kind: PlatformKind) -> i32 {
    match kind {
        PlatformKind::Perpetual => 0,
        PlatformKind::Lift => 1,
        PlatformKind::RiseBy(_) => 2,
        PlatformKind::RiseToNext => 3,
        PlatformKind::FastLift => 4,
        PlatformKind::Toggle => 7,
        _ => UNKNOWN_KIND,
    }
}

/// Packs `flags` into a bit mask, with the first flag in bit 0.
pub fn pack_bits(flags: &[bool]) -> u32 {
    flags.iter().rev().fold(0, |bits, &flag| bits << 1 | u32::from(flag))
}

pub fn has_bit(bits: u32, bit: usize) -> bool {
    bits >> bit & 1 == 1
}
