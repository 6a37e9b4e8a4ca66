//! Combines the built-in levels, the official add-ons and the `UMAPINFO` lumps.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::add_on::{SIGILS, apply_chex_quest, apply_nerve, is_chex_quest};
use super::built_in::BaseGame;
use super::entry::Entry;
use super::types::{Episode, MapInfo};
use super::umapinfo::{MAX_UMAPINFO_SIZE, Umapinfo};
use crate::art::Art;
use crate::wad::{LevelId, LoadError, LoadErrorKind, LumpName, WadFile, Warnings};

const UMAPINFO_LUMP: LumpName = LumpName::new("UMAPINFO");

/// The entries that override built-in levels, and the episode menu.
pub struct MapInfoTable {
    entries: BTreeMap<LevelId, Entry>,
    episodes: Vec<Episode>,
}

impl MapInfoTable {
    /// Parses every `UMAPINFO` lump, in load order.
    pub fn load_lumps(game: &BaseGame<'_>, art: &Art, warnings: &mut Warnings) -> Result<Self, LoadError> {
        let mut umapinfo = Umapinfo::default();
        let mut total_size = 0;
        for id in game.wad.find_all_lumps(UMAPINFO_LUMP) {
            total_size += game.wad.get_bytes(id).len();
            LoadErrorKind::check_limit(total_size, MAX_UMAPINFO_SIZE, "bytes in UMAPINFO lumps")
                .and_then(|()| umapinfo.parse_lump(id, game, art, warnings))
                .map_err(|kind| game.wad.build_error(id, kind))?;
        }
        let Umapinfo { mut entries, episodes: added_episodes, clears_episodes } = umapinfo;
        let mut episodes = game.list_episodes();
        if is_chex_quest(&game.wad.files()[0]) {
            episodes.truncate(1);
        }
        for sigil in SIGILS.iter().filter(|sigil| sigil.is_loaded(game)) {
            let episode = sigil.build_episode();
            if added_episodes.iter().all(|added| added.first_level != episode.first_level) {
                episodes.push(episode);
            }
            for (level, entry) in sigil.iter_entries(|name| art.find_texture(name).is_some()) {
                entries.entry(level).or_insert(entry);
            }
        }
        if clears_episodes {
            episodes.clear();
        }
        episodes.extend(added_episodes);
        Ok(Self { entries, episodes })
    }

    pub fn episodes(&self) -> &[Episode] {
        &self.episodes
    }

    /// Describes `level`, whose map is in `file`.
    pub fn build_map_info(&self, level: LevelId, file: &WadFile, game: &BaseGame<'_>) -> MapInfo {
        let mut info = game.build_map_info(level);
        if is_chex_quest(&game.wad.files()[0]) {
            apply_chex_quest(&mut info, level, game);
        }
        match self.entries.get(&level) {
            Some(entry) => entry.apply_to(&mut info, level, game),
            None => apply_nerve(&mut info, level, file, game),
        }
        info
    }
}
