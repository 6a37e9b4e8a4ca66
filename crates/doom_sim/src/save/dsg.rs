//! Converts a `.dsg` save of the original game to the sections of format 2.
//!
//! The file is a dump of 32-bit structures: a header, the players, the sectors, the linedefs, the mobjs and the
//! sector thinkers. It has no counts and does not name its WADs, so it is parsed together with its map. As in
//! the original, whatever it omits comes from a new game on that map.

mod geometry;
mod mobjs;
mod players;
mod reader;
mod sector_thinkers;

use alloc::string::String;
use alloc::sync::Arc;
use core::mem::take;

use self::reader::Reader;
use super::sections::SaveSections;
use super::{LoadedGame, SaveError, records};
use crate::client::state::{ClientState, Song};
use crate::content::Content;
use crate::output::TicOutput;
use crate::setup::{GameMode, GameSetup, Skill};
use crate::simulation::Simulation;
use crate::wad::LevelId;

const DESCRIPTION_SIZE: usize = 24;
const VERSION_SIZE: usize = 16;
const END_MARKER: u8 = 0x1d;

/// Returns the version number in the header of `bytes`, or `None` if it is not a `.dsg` save.
pub fn parse_version(bytes: &[u8]) -> Option<u16> {
    let digits = bytes.get(DESCRIPTION_SIZE..)?.strip_prefix(b"version ")?.get(..3)?;
    str::from_utf8(digits).ok()?.parse().ok()
}

/// Loads `bytes`, whose header has `version`. `base_setup` supplies the options that the file does not store.
pub fn load_game(
    bytes: &[u8],
    version: u16,
    content: &Arc<Content>,
    base_setup: GameSetup,
) -> Result<LoadedGame, SaveError> {
    let convert = |has_padding| {
        let mut reader = Reader::new(bytes, has_padding);
        let result = read_game(&mut reader, content, base_setup);
        if reader.is_past_end() { Err(SaveError::Truncated) } else { result }
    };
    let sections = match version {
        109 => convert(false),
        // The source release writes its structures as its compiler lays them out, which is usually with padding.
        110 => convert(true).or_else(|error| convert(false).or(Err(error))),
        _ => Err(SaveError::UnsupportedDsgVersion(version)),
    };
    let mut game = sections?.restore_game(content)?;
    game.world.reset_blockmap();
    Ok(game)
}

#[doc(alias = "G_DoLoadGame")]
fn read_game(
    reader: &mut Reader<'_>,
    content: &Arc<Content>,
    base_setup: GameSetup,
) -> Result<SaveSections, SaveError> {
    let description = reader.read_array::<DESCRIPTION_SIZE>().into_iter().take_while(|&byte| byte != 0);
    let name = String::from_iter(description.map(char::from).filter(|character| !character.is_control()));
    reader.skip_bytes(VERSION_SIZE);
    let setup = read_setup(reader, content, base_setup).ok_or(SaveError::Damaged)?;
    let [time_high, time_middle, time_low] = reader.read_array();

    let map_mismatch = SaveError::DsgMapMismatch(setup.level);
    let simulation =
        Simulation::start_game(content.clone(), setup, &mut TicOutput::default()).or(Err(map_mismatch))?;
    let world = simulation.active_world().ok_or(map_mismatch)?;
    let song =
        Song { music: content.map_info(setup.level).music, is_looping: true, is_paused: false, tics: 0 };
    let client = ClientState { song: Some(song), ..ClientState::default() };
    let mut sections = SaveSections::capture_game(&name, &simulation.progression, world, &client);
    sections.progression.level_time = i32::from_be_bytes([0, time_high, time_middle, time_low]);

    players::read_players(reader, &mut sections);
    let flats = geometry::read_sectors(reader, &mut sections, &world.map, content).ok_or(map_mismatch)?;
    geometry::read_linedefs(reader, &mut sections, &world.map, content).ok_or(map_mismatch)?;
    let initial_thinkers = take(&mut sections.thinkers.thinkers);
    mobjs::read_mobjs(reader, &mut sections, &world.map).ok_or(SaveError::Damaged)?;
    let thinkers = &mut sections.thinkers.thinkers;
    sector_thinkers::read_sector_thinkers(reader, thinkers, &sections.sectors, &flats)
        .ok_or(SaveError::Damaged)?;
    // The original does not save these, so its fires stop flickering.
    thinkers.extend(initial_thinkers.into_iter().filter(is_fire_flicker));
    if reader.read_u8() == END_MARKER { Ok(sections) } else { Err(SaveError::Damaged) }
}

fn read_setup(reader: &mut Reader<'_>, content: &Content, base_setup: GameSetup) -> Option<GameSetup> {
    let [skill, episode, map, players @ ..] = reader.read_array::<7>();
    let players = players.map(|flag| flag != 0);
    let mode = match (players.iter().filter(|&&is_in_game| is_in_game).count(), base_setup.mode) {
        (0, _) => return None,
        (2.., GameMode::Single) => GameMode::Cooperative,
        (_, mode) => mode,
    };
    // DOOM II stores episode 1.
    let level = LevelId::new(if content.edition.has_episodes() { episode } else { 0 }, map);
    Some(GameSetup { level, skill: Skill::from_repr(skill.into())?, mode, players, ..base_setup })
}

fn is_fire_flicker(thinker: &records::Thinker) -> bool {
    let records::Thinker::Sector { thinker, .. } = thinker else { return false };
    matches!(
        thinker.kind,
        records::SectorThinkerKind::Light(records::Light { pattern: records::LightPattern::Fire, .. })
    )
}
