//! The levels and episodes of the original executables.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::types::{Boss, BossAction, Ending, Episode, LevelExit, MapInfo, Story};
use crate::rules::special::Exit;
use crate::rules::{Music, Rules, StringId, ThingKind};
use crate::wad::{Edition, GameVersion, LevelId, LumpName, Wad};

/// The map that ends an episode.
const BOSS_MAP: u8 = 8;
/// An episode's secret map.
const SECRET_MAP: u8 = 9;
/// For each episode, the map that follows its secret map.
const AFTER_SECRET_MAP: [u8; 4] = [4, 6, 7, 3];
/// The map that ends DOOM II.
const LAST_MAP: u8 = 30;
/// The par time that Boom's intermission counts up to on a level without one.
const BOOM_DEFAULT_PAR_SECONDS: i32 = 5;

/// The tag of the sectors that move when the last boss dies.
const BOSS_TAG: i16 = 666;
/// The linedef specials that boss deaths run.
const EXIT_LEVEL: i16 = 11;
const LOWER_FLOOR: i16 = 23;
const RAISE_FLOOR_BY_TEXTURE: i16 = 30;
const OPEN_DOOR_FAST: i16 = 112;

/// The loaded files and tables from which the built-in values are derived.
#[derive(Clone, Copy)]
pub struct BaseGame<'a> {
    pub wad: &'a Wad,
    pub rules: &'a Rules,
    pub edition: Edition,
    pub version: GameVersion,
    /// Whether the IWAD is a re-release of DOOM II, in which MAP02's secret exit leads to MAP33.
    pub has_extra_map: bool,
}

impl BaseGame<'_> {
    pub(super) fn has_lump(&self, name: impl Into<LumpName>) -> bool {
        self.wad.find_lump(name.into()).is_some()
    }

    pub(super) fn build_map_info(&self, level: LevelId) -> MapInfo {
        let LevelId { episode, map } = level;
        let name_picture = match (episode, map.wrapping_sub(1)) {
            (0, index) => format!("CWILV{index:02}"),
            (_, index) => format!("WILV{}{index}", episode - 1),
        };
        let sky = match (episode, map) {
            (0, 12..=20) | (2, _) => "SKY2",
            (0, 21..) | (3, _) => "SKY3",
            (4, _) => "SKY4",
            _ => "SKY1",
        };
        MapInfo {
            name: self.find_name(level),
            sky: self.rules.resolve_lump_name(sky),
            music: self.rules.music_lump(Music::for_level(level)),
            normal_exit: self.build_exit(level, Exit::Normal),
            secret_exit: self.build_exit(level, Exit::Secret),
            name_picture: Some(LumpName::new(&name_picture)),
            par_seconds: self.rules.par_seconds(level),
            boom_par_seconds: self.find_boom_par_seconds(level).unwrap_or(BOOM_DEFAULT_PAR_SECONDS),
            shows_par: episode <= 3,
            is_announced: (episode, map) != (0, 31),
            skips_next_location: episode > 0 && map == BOSS_MAP,
            is_secret: episode > 0 && map == SECRET_MAP,
            // The original tests only the map number, so these two apply in both games.
            has_unlimited_sound_range: map == BOSS_MAP,
            allows_monster_telefrag: map == LAST_MAP,
            boss_actions: list_boss_actions(level),
            early_boss_actions: list_early_boss_actions(level),
            ..MapInfo::MISSING.clone()
        }
    }

    pub(super) fn find_name(&self, level: LevelId) -> Option<String> {
        StringId::for_level_name(self.edition, level).map(|id| self.rules.get_string(id).into())
    }

    /// The built-in par time of `level` in Boom's successors, whose demos read episode 4's from DOOM II's table.
    pub(super) fn find_boom_par_seconds(&self, level: LevelId) -> Option<i32> {
        let seconds = self.rules.par_seconds(level);
        match (level.episode, level.map) {
            (0..=3, 1..=9) | (0, 10..=32) => Some(seconds),
            (0, 33 | 34) => Some(if seconds > 0 { seconds } else { 30 }),
            (4, map @ 1..=9) => Some(self.rules.par_seconds(LevelId::new(0, map))),
            _ => None,
        }
    }

    fn build_exit(&self, level: LevelId, exit: Exit) -> LevelExit {
        let has_story = matches!(
            (level.episode, level.map, exit),
            (1.., BOSS_MAP, _) | (0, 6 | 11 | 20 | LAST_MAP, _) | (0, 15 | 31, Exit::Secret)
        );
        LevelExit {
            next_level: self.find_next_map(level, exit).map(|map| LevelId { map, ..level }),
            // The original ends every episode after the third as it does the fourth.
            story: has_story.then(|| self.build_story(LevelId { episode: level.episode.min(4), ..level })),
            ending: match (level.episode, level.map) {
                (0, LAST_MAP) => Some(Ending::Cast),
                (episode @ 1.., BOSS_MAP) => Some(self.get_episode_ending(episode.min(4))),
                _ => None,
            },
            delays_story: false,
        }
    }

    /// The map that an exit leads to. In DOOM II, a secret exit has no destination except on MAP15 and MAP31.
    fn find_next_map(&self, level: LevelId, exit: Exit) -> Option<u8> {
        Some(match (level.episode, level.map, exit) {
            (0, 2, Exit::Secret) if self.has_extra_map => 33,
            (0, 33, _) if self.has_extra_map => 3,
            (0, 15, Exit::Secret) => 31,
            (0, 31, Exit::Secret) => 32,
            (0, _, Exit::Secret) => return None,
            (0, 31 | 32, Exit::Normal) => 16,
            (_, _, Exit::Secret) => SECRET_MAP,
            (episode @ 1.., SECRET_MAP, Exit::Normal) => *AFTER_SECRET_MAP.get(usize::from(episode) - 1)?,
            (_, map, Exit::Normal) => map.saturating_add(1),
        })
    }

    /// The story of the episode or DOOM II map of `level`, or "The End" if the original has none.
    pub(super) fn build_story(&self, level: LevelId) -> Story {
        use StringId::*;
        let music = self.rules.music_lump(if level.episode == 0 { Music::Doom2Story } else { Music::Story });
        let (flat, [doom, tnt, plutonia]) = match (level.episode, level.map) {
            (0, 6) => (FlatMap06, [StoryMap06, StoryTnt06, StoryPlutonia06]),
            (0, 11) => (FlatMap11, [StoryMap11, StoryTnt11, StoryPlutonia11]),
            (0, 15) => (FlatMap15, [StoryMap15, StoryTnt15, StoryPlutonia15]),
            (0, 20) => (FlatMap20, [StoryMap20, StoryTnt20, StoryPlutonia20]),
            (0, 30) => (FlatMap30, [StoryMap30, StoryTnt30, StoryPlutonia30]),
            (0, 31) => (FlatMap31, [StoryMap31, StoryTnt31, StoryPlutonia31]),
            (1, _) => (FlatE1, [StoryE1; 3]),
            (2, _) => (FlatE2, [StoryE2; 3]),
            (3, _) => (FlatE3, [StoryE3; 3]),
            (4, _) => (FlatE4, [StoryE4; 3]),
            _ => return Story { text: "The End".into(), backdrop: LumpName::new("FLOOR4_8"), music },
        };
        let text = match self.edition {
            Edition::Tnt => tnt,
            Edition::Plutonia => plutonia,
            _ => doom,
        };
        Story {
            text: self.rules.get_string(text).into(),
            backdrop: self.rules.get_string(flat).into(),
            music,
        }
    }

    /// The ending of `episode`. DOOM II and the episodes after the fourth get the first's.
    pub(super) fn get_episode_ending(&self, episode: u8) -> Ending {
        let has_ordering_page = self.has_lump(self.rules.resolve_lump_name("HELP2"));
        Ending::Picture(LumpName::new(match episode {
            2 => "VICTORY2",
            3 => return Ending::Bunny,
            4 => "ENDPIC",
            _ if !self.version.has_ultimate_menus() && has_ordering_page => "HELP2",
            _ => "CREDIT",
        }))
    }

    /// The items of the episode menu. The shareware game lists the registered game's three.
    pub(super) fn list_episodes(&self) -> Vec<Episode> {
        let count = match self.edition.episode_count() {
            0 => 0,
            4.. if self.version.has_ultimate_menus() => 4,
            _ => 3,
        };
        let build_episode =
            |(number, &hotkey)| build_numbered_episode(number, format!("Episode {number}"), Some(hotkey));
        (1..=count).zip(b"ktit").map(build_episode).collect()
    }
}

/// Returns the menu item that starts at the first map of episode `number`, with its conventional patch.
pub(super) fn build_numbered_episode(number: u8, name: String, hotkey: Option<u8>) -> Episode {
    let picture = LumpName::new(&format!("M_EPI{number}"));
    Episode { first_level: LevelId::new(number, 1), name, picture, hotkey }
}

fn list_boss_actions(level: LevelId) -> Vec<BossAction> {
    let build_action = |kind, special| BossAction { boss: Boss::Kind(kind), special, tag: BOSS_TAG };
    match (level.episode, level.map) {
        (0, 7) => vec![
            build_action(ThingKind::Mancubus, LOWER_FLOOR),
            BossAction { tag: BOSS_TAG + 1, ..build_action(ThingKind::Arachnotron, RAISE_FLOOR_BY_TEXTURE) },
        ],
        (1, BOSS_MAP) => vec![build_action(ThingKind::BaronOfHell, LOWER_FLOOR)],
        (2, BOSS_MAP) => vec![build_action(ThingKind::Cyberdemon, EXIT_LEVEL)],
        (3, BOSS_MAP) => vec![build_action(ThingKind::SpiderMastermind, EXIT_LEVEL)],
        (4, 6) => vec![build_action(ThingKind::Cyberdemon, OPEN_DOOR_FAST)],
        (4, BOSS_MAP) => vec![build_action(ThingKind::SpiderMastermind, LOWER_FLOOR)],
        (5.., BOSS_MAP) => vec![BossAction { boss: Boss::Any, special: EXIT_LEVEL, tag: BOSS_TAG }],
        _ => Vec::new(),
    }
}

/// Before The Ultimate DOOM, every boss counts on each episode's last map, except for barons after episode 1.
fn list_early_boss_actions(level: LevelId) -> Vec<BossAction> {
    let boss = match (level.episode, level.map) {
        (0, _) => return list_boss_actions(level),
        (1, BOSS_MAP) => Boss::Any,
        (_, BOSS_MAP) => Boss::AnyExcept(ThingKind::BaronOfHell),
        _ => return Vec::new(),
    };
    list_boss_actions(level).into_iter().map(|action| BossAction { boss, ..action }).collect()
}
