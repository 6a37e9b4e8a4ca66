//! The sections of a save, and how a game is divided among them.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::container::{SectionKind, SectionReader};
use super::record::Record;
use super::{LoadedGame, SaveError, records};
use crate::client::state::ClientState;
use crate::content::Content;
use crate::math::GameRandom;
use crate::setup::GameSetup;
use crate::simulation::Progression;
use crate::world::state::WorldState;
use crate::world::{Carryover, World};

const NAME: SectionKind = SectionKind { tag: *b"NAME", version: 1, is_required: false };
const SETUP: SectionKind = SectionKind { tag: *b"SETP", version: 1, is_required: true };
const PROGRESSION: SectionKind = SectionKind { tag: *b"PROG", version: 1, is_required: true };
/// Present only in a game that uses Boom's generator.
const RANDOM_STREAMS: SectionKind = SectionKind { tag: *b"RAND", version: 1, is_required: true };
/// Present only if a monster has a last enemy.
const LAST_ENEMIES: SectionKind = SectionKind { tag: *b"ENMY", version: 1, is_required: true };
const PLAYERS: SectionKind = SectionKind { tag: *b"PLYR", version: 1, is_required: true };
const THINKERS: SectionKind = SectionKind { tag: *b"THNK", version: 1, is_required: true };
const SECTORS: SectionKind = SectionKind { tag: *b"SECT", version: 1, is_required: true };
const LINEDEFS: SectionKind = SectionKind { tag: *b"LINE", version: 1, is_required: true };
const SIDEDEFS: SectionKind = SectionKind { tag: *b"SIDE", version: 1, is_required: true };
const CLIENT: SectionKind = SectionKind { tag: *b"CLNT", version: 1, is_required: false };
const KNOWN_KINDS: [SectionKind; 11] = [
    NAME,
    SETUP,
    PROGRESSION,
    RANDOM_STREAMS,
    LAST_ENEMIES,
    PLAYERS,
    THINKERS,
    SECTORS,
    LINEDEFS,
    SIDEDEFS,
    CLIENT,
];

/// The latest version of every section.
pub struct SaveSections {
    pub name: String,
    pub setup: SetupSection,
    pub progression: ProgressionSection,
    pub random_streams: Option<records::RandomStreams>,
    /// Pairs of a monster and the target that it remembers.
    pub last_enemies: Vec<(u32, u32)>,
    pub players: [records::Player; 4],
    pub thinkers: ThinkerSection,
    pub sectors: Vec<records::Sector>,
    pub linedefs: LinedefSection,
    /// Each sidedef that has a pressed switch, and which of its three textures are switched.
    pub sidedefs: Vec<(u32, [bool; 3])>,
    pub client: Option<records::ClientState>,
}

#[derive(Serialize, Deserialize)]
pub struct SetupSection {
    pub setup: records::GameSetup,
    /// `Content::compute_level_hash` of the setup's level. Format 1 did not store it.
    pub level_hash: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct ProgressionSection {
    pub progression: records::Progression,
    pub level_time: i32,
    pub totals: records::Totals,
    pub exit: Option<records::Exit>,
    pub random: u8,
    pub last_shot: u32,
    pub spawns: records::SpawnState,
    pub brain: records::BossBrain,
    pub globals: records::VanillaGlobals,
}

#[derive(Serialize, Deserialize)]
pub struct ThinkerSection {
    pub last_mobj_id: u64,
    pub thinkers: Vec<records::Thinker>,
    pub removed: Vec<records::Mobj>,
    /// Pairs of a blockmap cell and a mobj in it, in each cell's order.
    pub cell_order: Vec<(u32, u32)>,
    /// Each mobj that is on ice or in mud, by ascending id.
    pub frictions: Vec<(u64, records::Friction)>,
}

#[derive(Serialize, Deserialize)]
pub struct LinedefSection {
    /// Each linedef whose special differs from the map's, and that special.
    pub specials: Vec<(u32, i16)>,
    pub buttons: Vec<records::Button>,
}

pub fn read_name(body: &[u8]) -> Result<String, SaveError> {
    Ok(SectionReader::new(body, &KNOWN_KINDS)?.read_optional(NAME)?.unwrap_or_default())
}

impl SaveSections {
    pub fn encode_body(&self) -> Vec<u8> {
        let mut body = Vec::new();
        NAME.write_record(&mut body, &self.name);
        SETUP.write_record(&mut body, &self.setup);
        PROGRESSION.write_record(&mut body, &self.progression);
        if let Some(streams) = &self.random_streams {
            RANDOM_STREAMS.write_record(&mut body, streams);
        }
        if !self.last_enemies.is_empty() {
            LAST_ENEMIES.write_record(&mut body, &self.last_enemies);
        }
        PLAYERS.write_record(&mut body, &self.players);
        THINKERS.write_record(&mut body, &self.thinkers);
        SECTORS.write_record(&mut body, &self.sectors);
        LINEDEFS.write_record(&mut body, &self.linedefs);
        SIDEDEFS.write_record(&mut body, &self.sidedefs);
        if let Some(client) = &self.client {
            CLIENT.write_record(&mut body, client);
        }
        body
    }

    pub fn decode_body(body: &[u8]) -> Result<Self, SaveError> {
        let reader = SectionReader::new(body, &KNOWN_KINDS)?;
        Ok(Self {
            name: reader.read_optional(NAME)?.unwrap_or_default(),
            setup: reader.read_required(SETUP)?,
            progression: reader.read_required(PROGRESSION)?,
            random_streams: reader.read_optional(RANDOM_STREAMS)?,
            last_enemies: reader.read_optional(LAST_ENEMIES)?.unwrap_or_default(),
            players: reader.read_required(PLAYERS)?,
            thinkers: reader.read_required(THINKERS)?,
            sectors: reader.read_required(SECTORS)?,
            linedefs: reader.read_required(LINEDEFS)?,
            sidedefs: reader.read_required(SIDEDEFS)?,
            client: reader.read_optional(CLIENT)?,
        })
    }

    pub fn capture_game(name: &str, progression: &Progression, world: &World, client: &ClientState) -> Self {
        let (state, content) = (world.capture_state(), &*world.content);
        Self {
            name: name.into(),
            setup: SetupSection {
                setup: Record::from_value(&state.setup, content),
                level_hash: content.compute_level_hash(state.setup.level).ok(),
            },
            progression: ProgressionSection {
                progression: Record::from_value(progression, content),
                level_time: state.time,
                totals: Record::from_value(&state.totals, content),
                exit: Record::from_value(&state.exit, content),
                random: state.carryover.random.table.0,
                last_shot: state.carryover.last_shot,
                spawns: Record::from_value(&state.spawns, content),
                brain: Record::from_value(&state.brain, content),
                globals: Record::from_value(&state.globals, content),
            },
            random_streams: Record::from_value(&state.carryover.random.streams, content),
            last_enemies: Record::from_value(&state.last_enemies, content),
            players: Record::from_value(&state.carryover.players, content),
            thinkers: ThinkerSection {
                last_mobj_id: state.carryover.last_mobj_id.0,
                thinkers: Record::from_value(&state.thinkers, content),
                removed: Record::from_value(&state.removed, content),
                cell_order: Record::from_value(&state.cell_order, content),
                frictions: Record::from_value(&state.frictions, content),
            },
            sectors: Record::from_value(&state.sectors, content),
            linedefs: LinedefSection {
                specials: Record::from_value(&state.linedef_specials, content),
                buttons: Record::from_value(&state.buttons, content),
            },
            sidedefs: Record::from_value(&state.switched_sidedefs, content),
            client: Some(Record::from_value(client, content)),
        }
    }

    /// Checks the level's hash, and rebuilds the game.
    pub fn restore_game(self, content: &Arc<Content>) -> Result<LoadedGame, SaveError> {
        let level = &self.setup.setup.level;
        let level = crate::LevelId::new(level.episode, level.map);
        if self.setup.level_hash.is_some_and(|hash| content.compute_level_hash(level) != Ok(hash)) {
            return Err(SaveError::OtherMap(level));
        }
        self.convert_records(content).ok_or(SaveError::Damaged)
    }

    fn convert_records(self, content: &Arc<Content>) -> Option<LoadedGame> {
        let Self {
            name,
            setup,
            progression,
            random_streams,
            last_enemies,
            players,
            thinkers,
            sectors,
            linedefs,
            sidedefs,
            client,
        } = self;
        let setup: GameSetup = setup.setup.into_value(content)?;
        if setup.compatibility.has_random_streams != random_streams.is_some() {
            return None;
        }
        let state = WorldState {
            setup,
            time: progression.level_time,
            totals: progression.totals.into_value(content)?,
            exit: progression.exit.into_value(content)?,
            carryover: Carryover {
                players: players.into_value(content)?,
                random: GameRandom {
                    table: progression.random.into_value(content)?,
                    streams: random_streams.into_value(content)?,
                },
                last_mobj_id: thinkers.last_mobj_id.into_value(content)?,
                last_shot: progression.last_shot,
                brain_skips_cube: progression.brain.skips_cube,
            },
            thinkers: thinkers.thinkers.into_value(content)?,
            removed: thinkers.removed.into_value(content)?,
            sectors: sectors.into_value(content)?,
            cell_order: thinkers.cell_order.into_value(content)?,
            last_enemies: last_enemies.into_value(content)?,
            linedef_specials: linedefs.specials.into_value(content)?,
            frictions: thinkers.frictions.into_value(content)?,
            switched_sidedefs: sidedefs.into_value(content)?,
            buttons: linedefs.buttons.into_value(content)?,
            spawns: progression.spawns.into_value(content)?,
            brain: progression.brain.into_value(content)?,
            globals: progression.globals.into_value(content)?,
        };
        let client: Option<ClientState> = client.into_value(content)?;
        Some(LoadedGame {
            name,
            progression: progression.progression.into_value(content)?,
            world: World::from_state(content.clone(), state)?,
            client: client.unwrap_or_default(),
        })
    }
}
