//! The header of an `.lmp` demo, in vanilla's format or Boom's, and the prefix that some ports put before it.

use alloc::vec::Vec;

use super::error::DemoError;
use super::format::DemoFormat;
use crate::compatibility::{Compatibility, CompatibilityLevel, CompatibilityOptions, resolve_compatibility};
use crate::id::{MAX_PLAYERS, PlayerId};
use crate::setup::{GameMode, GameSetup, Skill};
use crate::wad::{Edition, GameVersion, LevelId};

/// DOOM 1.4 was the first with the vanilla header.
const OLDEST_VERSION: u8 = 104;
const VANILLA_VERSION: u8 = 109;
/// DOOM 1.91, whose turns take two bytes.
const LONG_TICS_VERSION: u8 = 111;
const BOOM_VERSION: u8 = 202;
const BOOM_SIGNATURE: [u8; 6] = *b"\x1dBoom\xe6";
const BOOM_OPTIONS_SIZE: usize = 64;
/// Boom reserves a byte for each of this many players.
const BOOM_PLAYER_COUNT: usize = 32;
/// The prefix of a demo that was recorded with `UMAPINFO`. An 8-byte map name follows it.
const UMAPINFO_PREFIX: &[u8] = b"\xffPR+UM\0\x01\x01\0\x08UMAPINFO";

/// What a demo's header stores.
pub struct DemoHeader {
    pub format: DemoFormat,
    /// The player who recorded the demo.
    pub console_player: PlayerId,
    pub setup: GameSetup,
}

/// Removes and returns the first `N` bytes of `bytes`.
fn take_bytes<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], DemoError> {
    let (first, rest) = bytes.split_first_chunk().ok_or(DemoError::Truncated)?;
    *bytes = rest;
    Ok(*first)
}

/// Returns the error for a demo that starts with `bytes`, and is not in a supported format.
fn identify_other_port(bytes: &[u8]) -> DemoError {
    DemoError::OtherPort(match bytes {
        [0..=4, ..] => "DOOM 1.2 or earlier, Heretic or Hexen",
        [110, ..] => "TASDoom",
        [200 | 201, ..] => "Boom 2.00 or 2.01 (complevel 8)",
        [203, _, b'B', ..] => "LxDoom (complevel 10)",
        [203 | 204, ..] => "MBF (complevel 11)",
        [210..=214, ..] => "PrBoom (complevels 13 to 17)",
        [221, ..] => "an MBF21 port (complevel 21)",
        [255, ..] => "dsda-doom or Eternity, in an extended format",
        [b'F', b'O', b'R', b'M', ..] => "ZDoom",
        [] => return DemoError::Truncated,
        _ => return DemoError::NotADemo,
    })
}

impl DemoHeader {
    /// Parses the header at the start of `bytes`, and advances `bytes` to the first ticcmd. A vanilla header does
    /// not name its executable, so it gets `version`.
    #[doc(alias = "G_ReadDemoHeader")]
    pub fn parse_header(
        bytes: &mut &[u8],
        edition: Edition,
        version: GameVersion,
    ) -> Result<Self, DemoError> {
        if let Some(rest) = bytes.strip_prefix(UMAPINFO_PREFIX) {
            *bytes = rest;
            take_bytes::<8>(bytes)?;
        }
        let format = if bytes.first() == Some(&LONG_TICS_VERSION) {
            DemoFormat::LongTics
        } else {
            DemoFormat::Classic
        };
        let (game, switches, players, random_seed, compatibility) = match bytes.first() {
            Some(OLDEST_VERSION..=VANILLA_VERSION | &LONG_TICS_VERSION) => {
                let [_, skill, episode, map, deathmatch] = take_bytes(bytes)?;
                let (switches, [console]) = (take_bytes(bytes)?, take_bytes(bytes)?);
                let compatibility = Compatibility::new(CompatibilityLevel::Vanilla(version));
                ([skill, episode, map, deathmatch, console], switches, take_bytes(bytes)?, 0, compatibility)
            }
            Some(&BOOM_VERSION) => {
                let [_, signature @ .., compatibility_mode] = take_bytes::<8>(bytes)?;
                if signature != BOOM_SIGNATURE {
                    return Err(DemoError::NotADemo);
                }
                if compatibility_mode != 0 {
                    return Err(DemoError::OtherPort("Boom in its compatibility mode (complevel 7)"));
                }
                let game = take_bytes(bytes)?;
                let block = &mut &take_bytes::<BOOM_OPTIONS_SIZE>(bytes)?[..];
                let [monsters_remember, variable_friction, weapon_recoil, allow_pushers, _, player_bobbing] =
                    take_bytes(block)?.map(|byte| byte != 0);
                let (switches, [demo_insurance]) = (take_bytes(block)?, take_bytes(block)?);
                let options = CompatibilityOptions {
                    monsters_remember,
                    variable_friction,
                    weapon_recoil,
                    allow_pushers,
                    player_bobbing,
                    demo_insurance: demo_insurance != 0,
                    coop_spawns: false,
                };
                let players = take_bytes(&mut &take_bytes::<BOOM_PLAYER_COUNT>(bytes)?[..])?;
                let compatibility = resolve_compatibility(CompatibilityLevel::Boom, &options);
                (game, switches, players, u32::from_be_bytes(take_bytes(block)?), compatibility)
            }
            _ => return Err(identify_other_port(bytes)),
        };
        let [skill, episode, map, deathmatch, console] = game;
        let [respawn, fast, no_monsters] = switches.map(|byte| byte != 0);
        let players: [bool; MAX_PLAYERS] = players.map(|byte| byte != 0);
        let setup = GameSetup {
            level: LevelId::new(if edition.has_episodes() { episode.max(1) } else { 0 }, map.max(1)),
            skill: Skill::from_repr(skill.into()).ok_or(DemoError::NotADemo)?,
            mode: match deathmatch {
                0 if players[PlayerId::Two] => GameMode::Cooperative,
                0 => GameMode::Single,
                2 => GameMode::AltDeath,
                _ => GameMode::Deathmatch,
            },
            fast,
            respawn,
            no_monsters,
            players,
            starting_inventory: None,
            random_seed,
            respawn_in_place: false,
            time_limit: None,
            compatibility,
        };
        let console_player =
            PlayerId::from_repr(console.into()).filter(|&id| players[id]).ok_or(DemoError::NotADemo)?;
        Ok(Self { format, console_player, setup })
    }

    #[doc(alias = "G_WriteOptions")]
    pub fn encode_header(&self) -> Vec<u8> {
        let Self { format, console_player, setup } = self;
        let deathmatch = match setup.mode {
            GameMode::Single | GameMode::Cooperative => 0,
            GameMode::Deathmatch => 1,
            GameMode::AltDeath => 2,
        };
        let game = [setup.skill as u8, setup.level.episode.max(1), setup.level.map, deathmatch];
        let switches = [setup.respawn, setup.fast, setup.no_monsters].map(u8::from);
        let (console, players) = ([*console_player as u8], setup.players.map(u8::from));
        if !setup.compatibility.has_boom_demo_header {
            let version = if *format == DemoFormat::Classic { VANILLA_VERSION } else { LONG_TICS_VERSION };
            return [&[version][..], &game, &switches, &console, &players].concat();
        }
        let options = setup.compatibility.options;
        let CompatibilityOptions {
            monsters_remember, variable_friction, weapon_recoil, allow_pushers, ..
        } = options;
        let physics = [
            monsters_remember,
            variable_friction,
            weapon_recoil,
            allow_pushers,
            false,
            options.player_bobbing,
        ];
        let seed = setup.random_seed.to_be_bytes();
        let mut block =
            [&physics.map(u8::from)[..], &switches, &[options.demo_insurance.into()], &seed].concat();
        block.resize(BOOM_OPTIONS_SIZE, 0);
        let absent_players = [0; BOOM_PLAYER_COUNT - MAX_PLAYERS];
        [&[BOOM_VERSION][..], &BOOM_SIGNATURE, &[0], &game, &console, &block, &players, &absent_players]
            .concat()
    }
}
