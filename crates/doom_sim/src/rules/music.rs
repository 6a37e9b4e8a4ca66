//! Music tracks and their lump names.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, FromRepr};

use crate::wad::{LevelId, LumpName};

macro_rules! songs {
    ($($music:ident $name:literal),* $(,)?) => {
        /// A music track, named for the level or screen where it plays.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, FromRepr, Serialize, Deserialize)]
        #[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
        #[doc(alias = "musicenum_t")]
        #[repr(u8)]
        pub enum Music {
            $(#[doc = concat!("`d_", $name, "`")] $music,)*
        }

        pub(super) const NAMES: [LumpName; Music::COUNT] = [$(LumpName::new($name)),*];
    };
}

songs! {
    E1M1 "e1m1", E1M2 "e1m2", E1M3 "e1m3", E1M4 "e1m4", E1M5 "e1m5", E1M6 "e1m6", E1M7 "e1m7", E1M8 "e1m8",
    E1M9 "e1m9",
    E2M1 "e2m1", E2M2 "e2m2", E2M3 "e2m3", E2M4 "e2m4", E2M5 "e2m5", E2M6 "e2m6", E2M7 "e2m7", E2M8 "e2m8",
    E2M9 "e2m9",
    E3M1 "e3m1", E3M2 "e3m2", E3M3 "e3m3", E3M4 "e3m4", E3M5 "e3m5", E3M6 "e3m6", E3M7 "e3m7", E3M8 "e3m8",
    E3M9 "e3m9",
    Intermission "inter", Title "intro", Bunny "bunny", Story "victor", TitleOpl "introa",
    Map01 "runnin", Map02 "stalks", Map03 "countd", Map04 "betwee", Map05 "doom", Map06 "the_da",
    Map07 "shawn", Map08 "ddtblu", Map09 "in_cit", Map10 "dead", Map11 "stlks2", Map12 "theda2",
    Map13 "doom2", Map14 "ddtbl2", Map15 "runni2", Map16 "dead2", Map17 "stlks3", Map18 "romero",
    Map19 "shawn2", Map20 "messag", Map21 "count2", Map22 "ddtbl3", Map23 "ampie", Map24 "theda3",
    Map25 "adrian", Map26 "messg2", Map27 "romer2", Map28 "tense", Map29 "shawn3", Map30 "openin",
    Map31 "evil", Map32 "ultima",
    Doom2Story "read_m", Doom2Title "dm2ttl", Doom2Intermission "dm2int",
}

impl Music {
    /// Returns the track of `level`. As in the original, MAP33 to MAP35 use the three tracks that follow
    /// MAP32's. Higher numbers wrap around, and later episodes use episode 4's.
    pub fn for_level(level: LevelId) -> Self {
        use Music::*;
        /// Episode 4 reuses tracks from the first three episodes.
        const EPISODE_4_MUSIC: [Music; 9] = [E3M4, E3M2, E3M3, E1M5, E2M7, E2M4, E2M6, E2M5, E1M9];
        let map = level.map.saturating_sub(1);
        let song = match level.episode {
            0 => Self::from_repr(Map01 as u8 + map % 35),
            episode @ 1..=3 => Self::from_repr((episode - 1) * 9 + map % 9),
            _ => Some(EPISODE_4_MUSIC[usize::from(map % 9)]),
        };
        song.unwrap_or(E1M1)
    }
}
