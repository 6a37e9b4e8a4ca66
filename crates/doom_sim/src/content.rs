//! The loaded WADs and DeHackEd patches, which are immutable and shared between games.

mod complvl;
mod detection;
mod level;
mod musinfo;

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use once_cell::race::OnceBox;

use self::level::LevelEntry;
use crate::art::Art;
use crate::compatibility::CompatibilityLevel;
use crate::map_info::{MapInfoTable, is_chex_quest};
use crate::rules::{MAX_DEHACKED_SIZE, Music, Rules, StringId};
use crate::wad::{
    Edition, GameVersion, LevelId, LoadError, LoadErrorKind, LumpName, Wad, WadFile, Warning, Warnings,
};

const DEHACKED_LUMP: LumpName = LumpName::new("DEHACKED");
/// The add-on lumps whose contents are hashed, because saved games depend on them most.
const FINGERPRINTED_LUMPS: [LumpName; 4] =
    [LumpName::new("THINGS"), LumpName::new("LINEDEFS"), LumpName::new("SECTORS"), DEHACKED_LUMP];
const MAX_FINGERPRINTED_BYTES: usize = 64 << 20;

/// A DeHackEd or BEX patch file.
#[derive(Clone, Debug)]
pub struct Patch {
    name: String,
    bytes: Vec<u8>,
}

impl Patch {
    /// Creates a DeHackEd patch from the `bytes` of a file. `name` appears in errors and warnings. The patch
    /// is parsed by [`Content::new`].
    pub fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }
}

/// One lump of the loaded files.
#[derive(Clone, Copy, Debug)]
pub struct Lump<'a> {
    /// The lump's name.
    pub name: LumpName,
    /// The name of the file that contains the lump.
    pub file: &'a str,
    /// The lump's contents.
    pub bytes: &'a [u8],
}

/// An IWAD (the base game) with its add-ons and DeHackEd patches. Any number of games can share it through an
/// [`Arc`].
///
/// Construction reads only the directories. Maps and images are decoded on first use.
pub struct Content {
    pub(crate) wad: Arc<Wad>,
    pub(crate) art: Art,
    pub(crate) edition: Edition,
    pub(crate) version: GameVersion,
    rules: Box<Rules>,
    fast_rules: OnceBox<Rules>,
    levels: BTreeMap<LevelId, LevelEntry>,
    map_info_table: MapInfoTable,
    changer_songs: musinfo::SongTable,
    pub(crate) is_chex_quest: bool,
    /// The level that the caller or the `COMPLVL` lump names.
    declared_level: Option<CompatibilityLevel>,
    default_level: OnceBox<CompatibilityLevel>,
    warnings: Vec<Warning>,
    fingerprint: u32,
}

impl Content {
    /// Merges `pwads` into `iwad`, then applies their `DEHACKED` lumps followed by `patches`. Later files
    /// override earlier ones. If `version` is `None`, it is [`Edition::default_version`].
    ///
    /// # Errors
    ///
    /// If `iwad` is not a DOOM IWAD, a file is for another game or source port, a required lump is missing or
    /// damaged, a `UMAPINFO` lump has a syntax error, or the DeHackEd or `UMAPINFO` data exceeds 4 MiB.
    pub fn new(
        iwad: WadFile,
        pwads: impl IntoIterator<Item = WadFile>,
        patches: impl IntoIterator<Item = Patch>,
        version: Option<GameVersion>,
    ) -> Result<Self, LoadError> {
        Self::load_files([iwad].into_iter().chain(pwads).collect(), &Vec::from_iter(patches), version)
    }

    fn load_files(
        files: Vec<WadFile>,
        patches: &[Patch],
        version: Option<GameVersion>,
    ) -> Result<Self, LoadError> {
        let edition = Edition::detect_edition(&files[0])?;
        files[1..].iter().try_for_each(WadFile::reject_other_games)?;
        let wad = Arc::new(Wad::new(files));
        let mut warnings = Warnings::default();
        let levels = level::list_levels(&wad, edition, &mut warnings)?;
        let mut rules = Box::new(Rules::build_vanilla());
        let mut dehacked_size = 0;
        for id in wad.find_all_lumps(DEHACKED_LUMP) {
            // Directory entries may overlap, so a small file can contain many large DeHackEd patches.
            dehacked_size += wad.get_bytes(id).len();
            LoadErrorKind::check_limit(dehacked_size, MAX_DEHACKED_SIZE, "bytes in patches")
                .map_err(|kind| wad.build_error(id, kind))?;
            // An IWAD's DeHackEd patch also targets other ports, and users cannot fix it, so its warnings are
            // discarded.
            let warnings = if wad.file_index(id) == 0 { &mut Warnings::default() } else { &mut warnings };
            rules.apply_dehacked(
                wad.lump_file(id).name(),
                Some(DEHACKED_LUMP),
                wad.get_bytes(id),
                warnings,
            )?;
        }
        for patch in patches {
            rules.apply_dehacked(&patch.name, None, &patch.bytes, &mut warnings)?;
        }
        let iwad = &wad.files()[0];
        let art =
            Art::new(wad.clone(), edition, &rules, &mut warnings).map_err(|error| match error.kind {
                // Many add-ons have an `IWAD` header.
                LoadErrorKind::Missing if !iwad.is_complete_game() => {
                    LoadError::new(iwad.name(), None, LoadErrorKind::NotAnIwad)
                }
                _ => error,
            })?;
        let is_chex_quest = is_chex_quest(iwad);
        if is_chex_quest && patches.is_empty() && dehacked_size == 0 {
            let message =
                format_args!("Chex Quest's monsters and messages are in chex.deh; load it as a patch");
            warnings.add_warning(iwad.name(), None, message);
        }
        let forced_level = version.map(CompatibilityLevel::Vanilla);
        let version =
            version.unwrap_or(if is_chex_quest { GameVersion::Final } else { edition.default_version() });
        let base_game = level::build_base_game(&wad, &rules, edition, version, &levels);
        let map_info_table = MapInfoTable::load_lumps(&base_game, &art, &mut warnings)?;
        Ok(Self {
            art,
            version,
            map_info_table,
            is_chex_quest,
            declared_level: forced_level
                .or_else(|| complvl::read_declared_level(&wad, version, &mut warnings)),
            default_level: OnceBox::new(),
            fingerprint: compute_fingerprint(&wad, patches),
            changer_songs: musinfo::read_song_table(&wad, &mut warnings),
            fast_rules: OnceBox::new(),
            warnings: warnings.into_vec(),
            wad,
            edition,
            rules,
            levels,
        })
    }

    /// The game that the IWAD contains.
    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// The original executable that games emulate.
    pub fn version(&self) -> GameVersion {
        self.version
    }

    /// Whether the IWAD is the BFG Edition or a later re-release. These have different menu graphics.
    pub fn is_rerelease(&self) -> bool {
        level::is_rerelease(&self.wad)
    }

    /// The defects in the files that the loader worked around. [`Self::check_level`] returns those of a map.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// A CRC-32 that identifies this set of files, regardless of their names. It covers the directories, the
    /// DeHackEd patches, and the `THINGS`, `LINEDEFS` and `SECTORS` lumps of add-ons. Graphics are excluded
    /// for speed.
    pub fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    /// Returns the contents of the last lump called `name`, or `None` if there is none.
    pub fn find_lump(&self, name: impl Into<LumpName>) -> Option<&[u8]> {
        self.wad.find_bytes(name.into())
    }

    /// Iterates over all lumps of all files, in load order.
    pub fn lumps(&self) -> impl Iterator<Item = Lump<'_>> {
        let wad = &self.wad;
        wad.lump_ids().map(|id| Lump {
            name: wad.get_name(id),
            file: wad.lump_file(id).name(),
            bytes: wad.get_bytes(id),
        })
    }

    /// Returns the game string `id`, including any replacement by a DeHackEd patch.
    pub fn get_string(&self, id: StringId) -> &str {
        self.rules.get_string(id)
    }

    /// The name of the lump that contains `music`, including any replacement by a DeHackEd patch.
    pub(crate) fn get_music_lump(&self, music: Music) -> LumpName {
        self.rules.music_lump(music)
    }

    /// Returns the song that a music changer with `number` selects on `level`. Unless `MUSINFO` defines number 0, it
    /// is the level's own song.
    pub(crate) fn find_changer_song(&self, level: LevelId, number: u8) -> Option<LumpName> {
        self.changer_songs
            .get(&(level, number))
            .copied()
            .or_else(|| (number == 0).then(|| self.map_info(level).music))
    }

    /// The game's tables, with the changes of `-fast` applied if `is_fast`.
    #[inline]
    pub(crate) fn rules(&self, is_fast: bool) -> &Rules {
        if is_fast {
            self.fast_rules.get_or_init(|| Box::new(self.rules.build_fast_rules()))
        } else {
            &self.rules
        }
    }
}

impl fmt::Debug for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Content({}, {:08x})", self.edition, self.fingerprint)
    }
}

fn compute_fingerprint(wad: &Wad, patches: &[Patch]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    wad.files().iter().for_each(|file| file.hash_directory(&mut hasher));
    let lumps = FINGERPRINTED_LUMPS.into_iter().flat_map(|name| wad.find_all_lumps(name));
    let mut remaining_bytes = MAX_FINGERPRINTED_BYTES;
    for bytes in lumps.filter(|&id| wad.file_index(id) > 0).map(|id| wad.get_bytes(id)) {
        let hashed_length = bytes.len().min(remaining_bytes);
        hasher.update(&bytes[..hashed_length]);
        remaining_bytes -= hashed_length;
    }
    patches.iter().for_each(|patch| hasher.update(&patch.bytes));
    hasher.finalize()
}
