//! Replay files: a game's setup and its whole tic stream, in the container of save format 2.

use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::container::{self, REPLAY_MAGIC, SectionKind, SectionReader};
use super::paged_buffer::PagedBuffer;
use super::record::Record;
use super::{SaveError, records};
use crate::command::{HostCommand, PlayerInput, TicInput};
use crate::content::Content;
use crate::id::PlayerId;
use crate::setup::GameSetup;
use crate::simulation::{DemoError, DemoProgress};
use crate::wad::LevelId;

const START: SectionKind = SectionKind { tag: *b"STRT", version: 1, is_required: true };
const LEVELS: SectionKind = SectionKind { tag: *b"LVLS", version: 1, is_required: true };
const TICS: SectionKind = SectionKind { tag: *b"TICS", version: 1, is_required: true };

#[derive(Serialize, Deserialize)]
struct StartSection {
    setup: records::GameSetup,
    starts_at_title: bool,
}

/// Each level that the game entered, with its hash.
type LevelSection = Vec<(records::LevelId, u32)>;

/// The stored form of a [`ReplayEntry`]. The `TICS` section is these, one after another.
#[derive(Serialize, Deserialize)]
enum EntryRecord<'a> {
    /// A player with no input is `None`.
    Tic {
        players: [Option<(records::TicCommand, Option<HostCommand>)>; 4],
        is_world_paused: bool,
    },
    Command(u8, HostCommand),
    Load(&'a [u8]),
}

/// One step of a replay.
pub enum ReplayEntry<'a> {
    Tic(TicInput),
    /// A command that was applied at once, between two tics.
    Command(PlayerId, HostCommand),
    /// The bytes of a save that was loaded between two tics.
    Load(&'a [u8]),
}

impl<'a> Record<ReplayEntry<'a>> for EntryRecord<'a> {
    fn from_value(entry: &ReplayEntry<'a>, content: &Content) -> Self {
        match *entry {
            ReplayEntry::Tic(TicInput { players, is_world_paused }) => {
                let players = players.map(|input| {
                    (input != PlayerInput::default())
                        .then(|| (Record::from_value(&input.ticcmd, content), input.host_command))
                });
                Self::Tic { players, is_world_paused }
            }
            ReplayEntry::Command(player, command) => Self::Command(player as u8, command),
            ReplayEntry::Load(save) => Self::Load(save),
        }
    }

    fn into_value(self, content: &Content) -> Option<ReplayEntry<'a>> {
        Some(match self {
            Self::Tic { players, is_world_paused } => {
                let mut input = TicInput { is_world_paused, ..TicInput::default() };
                for (player, record) in input.players.iter_mut().zip(players) {
                    if let Some((ticcmd, host_command)) = record {
                        *player = PlayerInput { ticcmd: ticcmd.into_value(content)?, host_command };
                    }
                }
                ReplayEntry::Tic(input)
            }
            Self::Command(player, command) => ReplayEntry::Command(player.into_value(content)?, command),
            Self::Load(save) => ReplayEntry::Load(save),
        })
    }
}

/// Decodes the first entry of `bytes`, and returns it with the bytes that follow it.
fn decode_entry<'a>(bytes: &'a [u8], content: &Content) -> Option<(ReplayEntry<'a>, &'a [u8])> {
    let (record, rest) = postcard::take_from_bytes::<EntryRecord<'a>>(bytes).ok()?;
    Some((record.into_value(content)?, rest))
}

#[derive(Clone, Debug)]
pub struct ReplayRecorder {
    setup: GameSetup,
    starts_at_title: bool,
    levels: Vec<LevelId>,
    entries: PagedBuffer,
}

impl ReplayRecorder {
    pub fn new(setup: GameSetup, starts_at_title: bool) -> Self {
        Self { setup, starts_at_title, levels: Vec::new(), entries: PagedBuffer::default() }
    }

    pub fn write_entry(&mut self, entry: &ReplayEntry<'_>, content: &Content) {
        let bytes = container::encode_postcard(&EntryRecord::from_value(entry, content));
        self.entries.get_last_page().extend(bytes);
    }

    /// Notes that the game has entered `level`, so that the file holds its hash.
    pub fn add_level(&mut self, level: LevelId) {
        if !self.levels.contains(&level) {
            self.levels.push(level);
        }
    }

    /// The replay file so far.
    pub fn encode_file(&self, content: &Content) -> Vec<u8> {
        let setup = Record::from_value(&self.setup, content);
        let hash_level =
            |level| Some((Record::from_value(level, content), content.compute_level_hash(*level).ok()?));
        let levels: LevelSection = self.levels.iter().filter_map(hash_level).collect();
        let mut body = Vec::new();
        START.write_record(&mut body, &StartSection { setup, starts_at_title: self.starts_at_title });
        LEVELS.write_record(&mut body, &levels);
        TICS.write_payload(&mut body, &self.entries.to_vec());
        container::encode_container(REPLAY_MAGIC, content.fingerprint(), &body)
    }
}

/// A decoded and validated replay file.
pub struct Replay {
    pub setup: GameSetup,
    pub starts_at_title: bool,
    pub playback: ReplayPlayback,
}

impl Replay {
    pub fn has_signature(bytes: &[u8]) -> bool {
        bytes.starts_with(REPLAY_MAGIC)
    }

    pub fn decode_file(bytes: &[u8], content: &Content) -> Result<Self, DemoError> {
        Self::decode_sections(bytes, content).map_err(|error| match error {
            SaveError::Truncated => DemoError::Truncated,
            SaveError::OtherWads => DemoError::OtherWads,
            SaveError::OtherMap(level) => DemoError::OtherMap(level),
            SaveError::NewerVersion(_) | SaveError::UnsupportedSection { .. } => DemoError::NewerVersion,
            _ => DemoError::Damaged,
        })
    }

    fn decode_sections(bytes: &[u8], content: &Content) -> Result<Self, SaveError> {
        let body = container::parse_container(bytes, REPLAY_MAGIC, content.fingerprint())?.body;
        let reader = SectionReader::new(body, &[START, LEVELS, TICS])?;
        for (level, hash) in reader.read_required::<LevelSection>(LEVELS)? {
            let level = LevelId::new(level.episode, level.map);
            if content.compute_level_hash(level) != Ok(hash) {
                return Err(SaveError::OtherMap(level));
            }
        }
        let entries = reader.find_payload(TICS).ok_or(SaveError::Damaged)?;
        let (mut rest, mut progress) = (entries, DemoProgress { tic: 0, length: 0 });
        while !rest.is_empty() {
            let entry;
            (entry, rest) = decode_entry(rest, content).ok_or(SaveError::Damaged)?;
            progress.length += u32::from(matches!(entry, ReplayEntry::Tic(_)));
        }
        let StartSection { setup, starts_at_title } = reader.read_required(START)?;
        let setup = setup.into_value(content).ok_or(SaveError::Damaged)?;
        Ok(Self {
            setup,
            starts_at_title,
            playback: ReplayPlayback { entries: entries.into(), offset: 0, progress },
        })
    }
}

/// A position in a replay's entries.
#[derive(Clone, Debug)]
pub struct ReplayPlayback {
    pub progress: DemoProgress,
    entries: Arc<[u8]>,
    offset: usize,
}

impl ReplayPlayback {
    /// Returns the next entry, or `None` at the end.
    pub fn read_entry(&mut self, content: &Content) -> Option<ReplayEntry<'_>> {
        let (entry, rest) = decode_entry(&self.entries[self.offset..], content)?;
        self.offset = self.entries.len() - rest.len();
        self.progress.tic += u32::from(matches!(entry, ReplayEntry::Tic(_)));
        Some(entry)
    }
}
