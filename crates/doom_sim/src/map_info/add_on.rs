//! The official add-ons whose progression is not in their files: No Rest for the Living, SIGIL, SIGIL II and Chex
//! Quest. A `UMAPINFO` entry takes precedence over all of this.

use alloc::format;
use alloc::vec::Vec;

use super::built_in::{BaseGame, build_numbered_episode};
use super::entry::{EndingKey, Entry};
use super::types::{Ending, Episode, LevelExit, MapInfo, Story};
use crate::wad::{LevelId, LumpName, WadFile};

/// The name, par time in seconds and music of each map of No Rest for the Living.
const NERVE_LEVELS: [(&str, i32, &str); 9] = [
    ("the earth base", 75, "D_MESSAG"),
    ("the pain labs", 105, "D_DDTBLU"),
    ("canyon of the dead", 120, "D_DOOM"),
    ("hell mountain", 105, "D_SHAWN"),
    ("vivisection", 210, "D_IN_CIT"),
    ("inferno of blood", 105, "D_THE_DA"),
    ("baron's banquet", 165, "D_IN_CIT"),
    ("tomb of malevolence", 105, "D_SHAWN2"),
    ("march of the demons", 135, "D_DDTBL2"),
];
const NERVE_STORY: &str = "trouble was brewing again in your favorite\n\
    vacation spot... hell. some cyberdemon\n\
    punk thought he could turn hell into a\n\
    personal amusement park, and make earth\n\
    the ticket booth.\n\n\
    well that half-robot freak show didn't\n\
    know who was coming to the fair. there's\n\
    nothing like a shooting gallery full of\n\
    hellspawn to get the blood pumping...\n\n\
    now the walls of the demon's labyrinth\n\
    echo with the sound of his metallic limbs\n\
    hitting the floor. his death moan gurgles\n\
    out through the mess you left of his face.\n\n\
    this ride is closed.";

const CHEX_PAR_SECONDS: [i32; 5] = [120, 360, 480, 200, 360];
const CHEX_LAST_MAP: u8 = 5;

/// An episode that SIGIL or SIGIL II adds to The Ultimate DOOM.
pub struct Sigil {
    name: &'static str,
    episode: u8,
    /// The intermission's background, by which the add-on is recognized.
    exit_picture: LumpName,
    /// The map that has the secret exit.
    secret_exit_map: u8,
    end_picture: &'static str,
    /// The name and par time in seconds of each map.
    levels: [(&'static str, i32); 9],
}

pub const SIGILS: [Sigil; 2] = [
    Sigil {
        name: "SIGIL",
        episode: 5,
        exit_picture: LumpName::new("SIGILINT"),
        secret_exit_map: 6,
        end_picture: "SIGILEND",
        levels: [
            ("Baphomet's Demesne", 90),
            ("Sheol", 150),
            ("Cages of the Damned", 360),
            ("Paths of Wretchedness", 420),
            ("Abaddon's Void", 780),
            ("Unspeakable Persecution", 420),
            ("Nightmare Underworld", 780),
            ("Halls of Perdition", 300),
            ("Realm of Iblis", 660),
        ],
    },
    Sigil {
        name: "SIGIL II",
        episode: 6,
        exit_picture: LumpName::new("SIGILIN2"),
        secret_exit_map: 3,
        end_picture: "CREDIT",
        levels: [
            ("Cursed Darkness", 480),
            ("Violent Hatred", 300),
            ("Twilight Desolation", 240),
            ("Fragments of Sanity", 420),
            ("Wrathful Reckoning", 510),
            ("Vengeance Unleashed", 840),
            ("Descent Into Terror", 960),
            ("Abyss of Despair", 390),
            ("Shattered Homecoming", 450),
        ],
    },
];

impl Sigil {
    pub fn is_loaded(&self, game: &BaseGame<'_>) -> bool {
        game.edition.has_episodes()
            && game.has_lump(self.exit_picture)
            && game.has_lump(LevelId::new(self.episode, 1).lump_name())
    }

    pub fn build_episode(&self) -> Episode {
        build_numbered_episode(self.episode, self.name.into(), Some(b's'))
    }

    /// Returns the `UMAPINFO` entry that describes each map. `has_texture` tests whether a texture exists.
    pub fn iter_entries(
        &self,
        has_texture: impl Fn(LumpName) -> bool,
    ) -> impl Iterator<Item = (LevelId, Entry)> {
        let skies = ["_ZD", ""].map(|suffix| LumpName::new(&format!("SKY{}{suffix}", self.episode)));
        let sky = skies.into_iter().find(|&sky| has_texture(sky));
        (1..).zip(self.levels).map(move |(map, (name, par_seconds))| {
            let get_level = |map| LevelId::new(self.episode, map);
            let mut entry = Entry {
                level_name: Some(name.into()),
                name_picture: Some(LumpName::new(&format!("WILV{}{}", self.episode - 1, map - 1))),
                sky,
                music: Some(LumpName::new(&format!("D_{}", get_level(map)))),
                par_seconds: Some(par_seconds),
                exit_picture: Some(self.exit_picture),
                secret_level: (map == self.secret_exit_map).then_some(get_level(9)),
                next_level: (map == 9).then_some(get_level(self.secret_exit_map + 1)),
                ..Entry::default()
            };
            if map == 8 {
                entry.boss_actions = Some(Vec::new());
                entry.story_backdrop = Some(LumpName::new("FLOOR7_2"));
                entry.ending = Some(EndingKey::Custom(Ending::Picture(self.end_picture.into())));
            }
            (get_level(map), entry)
        })
    }
}

/// Whether the last component of the name of `file` is `file_name`, in any case.
fn has_file_name(file: &WadFile, file_name: &str) -> bool {
    file.name().rsplit(['/', '\\']).next().is_some_and(|name| name.eq_ignore_ascii_case(file_name))
}

/// Whether `iwad` is Chex Quest, whose lump names are those of The Ultimate DOOM.
pub fn is_chex_quest(iwad: &WadFile) -> bool {
    has_file_name(iwad, "chex.wad")
}

/// Applies the changes of Chex Quest's executable that `chex.deh` cannot express.
pub fn apply_chex_quest(info: &mut MapInfo, level: LevelId, game: &BaseGame<'_>) {
    info.name = game.find_name(LevelId { episode: 1, ..level });
    if let Some(&seconds) = CHEX_PAR_SECONDS.get(usize::from(level.map).wrapping_sub(1)) {
        info.par_seconds = seconds;
    }
    if level.map == CHEX_LAST_MAP {
        info.skips_next_location = true;
        for exit in [&mut info.normal_exit, &mut info.secret_exit] {
            exit.story = Some(game.build_story(level));
            exit.ending = Some(Ending::Picture(LumpName::new("CREDIT")));
        }
    }
}

/// Describes `level` as a map of No Rest for the Living, if it comes from that add-on's `file`.
pub fn apply_nerve(info: &mut MapInfo, level: LevelId, file: &WadFile, game: &BaseGame<'_>) {
    let is_nerve = level.episode == 0 && has_file_name(file, "nerve.wad");
    let row = NERVE_LEVELS.get(usize::from(level.map).wrapping_sub(1));
    let Some(&(name, par_seconds, music)) = row.filter(|_| is_nerve) else { return };
    let build_exit = |map| LevelExit { next_level: Some(LevelId::new(0, map)), ..LevelExit::NONE };
    info.name = Some(format!("level {}: {name}", level.map));
    info.set_par_seconds(par_seconds);
    info.music = music.into();
    info.sky = if (4..=8).contains(&level.map) { "SKY3" } else { "SKY1" }.into();
    info.normal_exit = build_exit(if level.map == 9 { 5 } else { level.map + 1 });
    if level.map == 8 {
        let story = Story { text: NERVE_STORY.into(), backdrop: "SLIME16".into(), ..game.build_story(level) };
        (info.normal_exit.story, info.normal_exit.ending) = (Some(story), Some(Ending::Cast));
    }
    info.secret_exit = if level.map == 4 { build_exit(9) } else { info.normal_exit.clone() };
}
