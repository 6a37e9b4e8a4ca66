//! Identifies the game in an IWAD from its lumps, regardless of its file name.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{LevelId, LoadError, LoadErrorKind, WadFile};

/// Lumps that identify other games built on the DOOM engine, each with the game's name.
const OTHER_GAMES: [(&str, &str); 5] = [
    ("MUS_E1M1", "Heretic"),
    ("WINNOWR", "Hexen"),
    ("CLUS1MSG", "Hexen"),
    ("ENDSTRF", "Strife"),
    ("SCRIPT00", "Strife"),
];

/// The game that an IWAD contains. A re-release is identified as the original game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[doc(alias = "GameMode_t", alias = "GameMission_t")]
#[non_exhaustive]
pub enum Edition {
    /// DOOM's first episode.
    #[strum(to_string = "DOOM Shareware")]
    Shareware,
    /// DOOM's three episodes.
    #[strum(to_string = "DOOM Registered")]
    Registered,
    /// DOOM with its fourth episode.
    #[strum(to_string = "The Ultimate DOOM")]
    Ultimate,
    /// DOOM II.
    #[strum(to_string = "DOOM II: Hell on Earth")]
    Doom2,
    /// Final DOOM: TNT Evilution.
    #[strum(to_string = "Final DOOM: TNT Evilution")]
    Tnt,
    /// Final DOOM: The Plutonia Experiment.
    #[strum(to_string = "Final DOOM: The Plutonia Experiment")]
    Plutonia,
    /// Freedoom's counterpart to The Ultimate DOOM.
    #[strum(to_string = "Freedoom: Phase 1")]
    Freedoom1,
    /// Freedoom's counterpart to DOOM II.
    #[strum(to_string = "Freedoom: Phase 2")]
    Freedoom2,
    /// Freedoom's deathmatch game.
    #[strum(to_string = "FreeDM")]
    FreeDm,
}

impl Edition {
    /// Identifies the game in `iwad`.
    ///
    /// # Errors
    ///
    /// If `iwad` is an add-on, is not a DOOM game, or has neither `E1M1` nor `MAP01`.
    pub fn detect_edition(iwad: &WadFile) -> Result<Self, LoadError> {
        iwad.reject_other_games()?;
        let has_lump = |name| iwad.has_lump(name);
        let build_error = |kind| LoadError::new(iwad.name(), None, kind);
        if iwad.is_single_lump() {
            return Err(build_error(LoadErrorKind::NotAWad("a file with no IWAD or PWAD header")));
        }
        // Some complete games, such as Chex Quest, have a `PWAD` header.
        if !iwad.bytes().starts_with(b"IWAD") && !iwad.is_complete_game() {
            return Err(build_error(LoadErrorKind::NotAnIwad));
        }
        let signatures: [(&[&str], Self); 9] = [
            (&["MAP01", "FREEDM"], Self::FreeDm),
            (&["MAP01", "FREEDOOM"], Self::Freedoom2),
            (&["MAP01", "REDTNT2"], Self::Tnt),
            (&["MAP01", "CAMO1"], Self::Plutonia),
            (&["MAP01"], Self::Doom2),
            (&["E1M1", "FREEDOOM"], Self::Freedoom1),
            (&["E4M1"], Self::Ultimate),
            (&["E3M1"], Self::Registered),
            (&["E1M1"], Self::Shareware),
        ];
        let found = signatures.iter().find(|(lumps, _)| lumps.iter().copied().all(has_lump));
        match found {
            Some(&(_, edition)) => Ok(edition),
            None if iwad.is_complete_game() => {
                Err(build_error(LoadErrorKind::damaged("an IWAD needs E1M1 or MAP01")))
            }
            None => Err(build_error(LoadErrorKind::NotAnIwad)),
        }
    }

    /// The number of episodes, which is 0 for games whose maps are named like `MAP01`.
    pub const fn episode_count(self) -> u8 {
        match self {
            Self::Shareware => 1,
            Self::Registered => 3,
            Self::Ultimate | Self::Freedoom1 => 4,
            Self::Doom2 | Self::Tnt | Self::Plutonia | Self::Freedoom2 | Self::FreeDm => 0,
        }
    }

    /// Whether maps are named like `E1M1` rather than `MAP01`.
    #[doc(alias = "commercial")]
    pub const fn has_episodes(self) -> bool {
        self.episode_count() > 0
    }

    /// Returns the first level of `episode`, which counts from 1. Returns `MAP01` if the game has no
    /// episodes.
    pub const fn first_level(self, episode: u8) -> LevelId {
        LevelId::new(if self.has_episodes() { episode } else { 0 }, 1)
    }

    /// Parses the `arguments` of `-warp`: `1 3` or `E1M3`, or in a game without episodes, `7` or `MAP07`.
    /// Returns `None` if they are not a level name. The level may be absent from the loaded files.
    pub fn parse_warp_arguments(self, arguments: &[impl AsRef<str>]) -> Option<LevelId> {
        let parse_number = |index: usize| arguments[index].as_ref().parse::<u8>().ok();
        let level = match (arguments.len(), self.has_episodes()) {
            (1, _) if parse_number(0).is_none() => return arguments[0].as_ref().parse().ok(),
            (1, true) => self.first_level(parse_number(0)?),
            (1, false) => LevelId::new(0, parse_number(0)?),
            (2, false) if parse_number(0) == Some(1) => LevelId::new(0, parse_number(1)?),
            (2, _) => LevelId::new(parse_number(0)?, parse_number(1)?),
            _ => return None,
        };
        LevelId::from_lump_name(level.lump_name())
    }

    /// The executable version that was released with this game.
    pub const fn default_version(self) -> GameVersion {
        match self {
            Self::Ultimate | Self::Freedoom1 => GameVersion::Ultimate,
            Self::Tnt | Self::Plutonia => GameVersion::Final,
            _ => GameVersion::V1_9,
        }
    }
}

impl WadFile {
    /// Whether the file has the palette, textures, flats, sprites, status bar and font that a game needs.
    ///
    /// Use this to separate IWADs from add-ons. The header is unreliable: many add-ons start with `IWAD`, and
    /// some complete games start with `PWAD`.
    pub fn is_complete_game(&self) -> bool {
        let has_lump = |name| self.has_lump(name);
        // Early versions split the status bar into `STMBARL` and `STMBARR`.
        ["PLAYPAL", "COLORMAP", "TEXTURE1", "F_START", "S_START", "STCFN033"].into_iter().all(has_lump)
            && ["STBAR", "STMBARL"].into_iter().any(has_lump)
    }

    pub(crate) fn reject_other_games(&self) -> Result<(), LoadError> {
        match OTHER_GAMES.iter().find(|(lump, _)| self.has_lump(lump)) {
            Some((_, game)) => Err(LoadError::new(self.name(), None, LoadErrorKind::OtherGame(game))),
            None => Ok(()),
        }
    }
}

/// The original executable to emulate. The versions differ in a few behaviors that affect demo playback.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum GameVersion {
    /// DOOM and DOOM II 1.9.
    #[strum(to_string = "1.9")]
    V1_9,
    /// The Ultimate DOOM.
    Ultimate,
    /// Final DOOM.
    Final,
    /// Final DOOM as reissued in the id Anthology.
    Final2,
}
