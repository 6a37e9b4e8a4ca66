//! Lists the levels in the loaded files, and loads each map on first use.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

use once_cell::race::OnceBox;

use super::Content;
use crate::compatibility::Compatibility;
use crate::map::{Map, MapDialect, MapLumps};
use crate::map_info::{BaseGame, Episode, MapInfo};
use crate::rules::Rules;
use crate::rules::special;
use crate::wad::{
    Edition, GameVersion, LevelId, LoadError, LoadErrorKind, LumpId, LumpName, Wad, Warning, Warnings,
};

/// Editor numbers that spawn no mobj from the thing table: player starts and the map editor's camera.
const NON_MOBJ_EDITOR_NUMBERS: [i16; 6] = [1, 2, 3, 4, 11, 32000];
const SECTOR_SPECIALS: RangeInclusive<i16> = 0..=17;

pub struct LevelEntry {
    pub marker: LumpId,
    info: OnceBox<MapInfo>,
    /// Indexed by [`MapDialect`].
    loaded: [OnceBox<Result<LoadedLevel, LoadError>>; 2],
}

struct LoadedLevel {
    map: Arc<Map>,
    warnings: Vec<Warning>,
}

/// Lists the levels that `edition` can play. Fails if a map has an unsupported format, or if
/// the add-ons have maps only for the other game (DOOM or DOOM II).
pub fn list_levels(
    wad: &Wad,
    edition: Edition,
    warnings: &mut Warnings,
) -> Result<BTreeMap<LevelId, LevelEntry>, LoadError> {
    let mut levels = BTreeMap::new();
    let mut other_game_marker = None;
    for marker in wad.lump_ids().rev() {
        let name = wad.get_name(marker);
        if LevelId::parse_numbers(name).is_none() {
            continue;
        }
        let Some(id) = LevelId::from_lump_name(name) else {
            warnings.add_lump_warning(
                wad,
                marker,
                format_args!("the map is ignored: its number is over the limit of 255"),
            );
            continue;
        };
        if levels.contains_key(&id)
            || MapLumps::find_after_marker(wad, marker)
                .map_err(|kind| wad.build_error(marker, kind))?
                .is_empty()
        {
            continue;
        }
        if (id.episode > 0) == edition.has_episodes() {
            levels.insert(id, LevelEntry { marker, info: OnceBox::new(), loaded: Default::default() });
        } else if wad.file_index(marker) > 0 {
            other_game_marker = Some(marker);
        }
    }
    // Maps for the other game, such as a texture pack's sample, are ignored if any add-on has a playable map.
    match other_game_marker.filter(|_| levels.values().all(|level| wad.file_index(level.marker) == 0)) {
        Some(marker) => {
            let needs = if edition.has_episodes() {
                "DOOM II or Freedoom: Phase 2"
            } else {
                "DOOM or Freedoom: Phase 1"
            };
            Err(LoadError::new(wad.lump_file(marker).name(), None, LoadErrorKind::WrongIwad { needs }))
        }
        None => Ok(levels),
    }
}

pub fn build_base_game<'a>(
    wad: &'a Wad,
    rules: &'a Rules,
    edition: Edition,
    version: GameVersion,
    levels: &BTreeMap<LevelId, LevelEntry>,
) -> BaseGame<'a> {
    let has_extra_map = is_rerelease(wad) && levels.contains_key(&LevelId::new(0, 33));
    BaseGame { wad, rules, edition, version, has_extra_map }
}

pub fn is_rerelease(wad: &Wad) -> bool {
    wad.find_all_lumps(LumpName::new("DMENUPIC")).any(|id| wad.file_index(id) == 0)
}

impl Content {
    /// Iterates over the levels in the files, in ascending order.
    pub fn levels(&self) -> impl Iterator<Item = LevelId> {
        self.levels.keys().copied()
    }

    /// Whether the files contain `level`.
    pub fn has_level(&self, level: LevelId) -> bool {
        self.levels.contains_key(&level)
    }

    /// The name, sky, music, par time and exits of `level`. They are all empty if the files do not contain it.
    pub fn map_info(&self, level: LevelId) -> &MapInfo {
        let Some(LevelEntry { marker, info, .. }) = self.levels.get(&level) else { return MapInfo::MISSING };
        info.get_or_init(|| {
            let game = build_base_game(&self.wad, &self.rules, self.edition, self.version, &self.levels);
            Box::new(self.map_info_table.build_map_info(level, self.wad.lump_file(*marker), &game))
        })
    }

    /// The items of the episode menu. With fewer than two, the game shows no such menu.
    pub fn episodes(&self) -> &[Episode] {
        self.map_info_table.episodes()
    }

    /// The level on which a new game starts by default: the first of the first episode.
    pub fn first_level(&self) -> LevelId {
        self.episodes().first().map_or(self.edition.first_level(1), |episode| episode.first_level)
    }

    /// Loads the map of `level` if it is not loaded yet, and returns the warnings about it at
    /// [`Self::compatibility_level`].
    ///
    /// # Errors
    ///
    /// If the files do not contain `level`, or its map is damaged or exceeds a limit.
    pub fn check_level(&self, level: LevelId) -> Result<&[Warning], LoadError> {
        self.get_level_warnings(level, &Compatibility::new(self.compatibility_level()))
    }

    pub(crate) fn get_level_warnings(
        &self,
        level: LevelId,
        compatibility: &Compatibility,
    ) -> Result<&[Warning], LoadError> {
        Ok(&self.get_or_load_level(level, compatibility)?.warnings)
    }

    /// Computes a CRC-32 of all the map lumps of `level`, with their names and lengths. Unlike
    /// [`Self::fingerprint`], it covers the vertices and nodes, and the IWAD's maps. It does not load the map.
    ///
    /// # Errors
    ///
    /// If the files do not contain `level`.
    pub fn compute_level_hash(&self, level: LevelId) -> Result<u32, LoadError> {
        let marker = self.find_level(level)?.marker;
        let lumps = MapLumps::find_after_marker(&self.wad, marker)
            .map_err(|kind| self.wad.build_error(marker, kind))?;
        Ok(lumps.compute_hash())
    }

    pub(crate) fn load_map(
        &self,
        level: LevelId,
        compatibility: &Compatibility,
    ) -> Result<Arc<Map>, LoadError> {
        Ok(self.get_or_load_level(level, compatibility)?.map.clone())
    }

    fn find_level(&self, id: LevelId) -> Result<&LevelEntry, LoadError> {
        let missing =
            || LoadError::new(self.wad.files()[0].name(), Some(id.lump_name()), LoadErrorKind::Missing);
        self.levels.get(&id).ok_or_else(missing)
    }

    fn get_or_load_level(
        &self,
        id: LevelId,
        compatibility: &Compatibility,
    ) -> Result<&LoadedLevel, LoadError> {
        let level = self.find_level(id)?;
        let dialect = if compatibility.has_boom_map_loading { MapDialect::Boom } else { MapDialect::Vanilla };
        level.loaded[dialect as usize]
            .get_or_init(|| Box::new(self.load_level(level.marker, dialect)))
            .as_ref()
            .map_err(Clone::clone)
    }

    fn load_level(&self, marker: LumpId, dialect: MapDialect) -> Result<LoadedLevel, LoadError> {
        let mut warnings = Warnings::default();
        let map = Map::load(&self.wad, marker, &self.art, dialect, &mut warnings)?;
        let mut report_numbers = |description: &str, numbers: &mut dyn Iterator<Item = i16>| {
            if let Some(numbers) = NumberList::from_numbers(numbers) {
                warnings.add_lump_warning(&self.wad, marker, format_args!("{description}: {numbers}"));
            }
        };
        let things =
            map.things.iter().filter(|thing| thing.music_number().is_none()).map(|thing| thing.editor_number);
        report_numbers(
            "things of unknown type are not spawned",
            &mut things.filter(|&number| {
                number > 0
                    && !NON_MOBJ_EDITOR_NUMBERS.contains(&number)
                    && self.rules.find_thing_kind(number, matches!(dialect, MapDialect::Boom)).is_none()
            }),
        );
        let (is_boom, port) = match dialect {
            MapDialect::Vanilla => (false, "Boom or a later port"),
            MapDialect::Boom => (true, "a later port than Boom"),
        };
        report_numbers(
            &format!("the map may be for {port}; these linedef specials do nothing"),
            &mut map.linedefs.iter().map(|line| line.special).filter(|&number| {
                !(special::is_known_special(number) || is_boom && special::is_boom_special(number))
            }),
        );
        report_numbers(
            &format!("the map may be for {port}; these sector specials do nothing"),
            &mut map.sectors.iter().map(|sector| sector.special).filter(|&number| {
                !(SECTOR_SPECIALS.contains(&number) || is_boom && special::is_boom_sector_special(number))
            }),
        );
        Ok(LoadedLevel { map: Arc::new(map), warnings: warnings.into_vec() })
    }
}

/// The lowest `MAX_LISTED` distinct numbers of a set, formatted as a list for a warning.
struct NumberList(Vec<i16>);

impl NumberList {
    const MAX_LISTED: usize = 24;

    fn from_numbers(numbers: &mut dyn Iterator<Item = i16>) -> Option<Self> {
        let mut lowest = Vec::new();
        for number in numbers {
            if let Err(index) = lowest.binary_search(&number) {
                lowest.insert(index, number);
                lowest.truncate(Self::MAX_LISTED + 1);
            }
        }
        (!lowest.is_empty()).then_some(Self(lowest))
    }
}

impl fmt::Display for NumberList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, number)| match index {
            0 => write!(f, "{number}"),
            Self::MAX_LISTED => write!(f, " and more"),
            _ => write!(f, ", {number}"),
        })
    }
}
