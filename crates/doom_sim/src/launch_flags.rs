//! The original game's launch flags: their ranges and defaults, and the game that they start.
//!
//! Each host splits its own command line into words. This module gives the words their meaning.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::num::{IntErrorKind, ParseIntError};
use core::ops::RangeInclusive;

use crate::compatibility::{CompatibilityChoice, ParseCompatibilityError};
use crate::event::EventKind;
use crate::id::MAX_PLAYERS;
use crate::math::{TICS_PER_SECOND, Tics};
use crate::options::{Options, Start};
use crate::setup::{GameMode, Skill};
use crate::wad::Edition;

const EPISODES: RangeInclusive<u16> = 1..=9;
const SKILLS: RangeInclusive<u16> = 1..=5;
const TURBO_PERCENTAGES: RangeInclusive<u16> = 10..=400;
const TICS_PER_MINUTE: Tics = 60 * TICS_PER_SECOND;

/// The values of the launch flags that select where and how a game starts. The default is the title loop.
///
/// Parse each flag's value with its `parse_*` function, then call [`Self::build_options`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LaunchFlags {
    /// `-warp`: the words that name the first level, such as `1 3`, `E1M3`, `7` or `MAP07`.
    pub warp: Option<Vec<String>>,
    /// `-episode`: starts on this episode's first level, unless `warp` is set.
    pub episode: Option<u8>,
    /// `-skill`: starts a game at this skill level.
    pub skill: Option<Skill>,
    /// `-fast`: makes monsters and their missiles fast.
    pub fast: bool,
    /// `-respawn`: makes dead monsters respawn.
    pub respawn: bool,
    /// `-nomonsters`: spawns no monsters.
    pub no_monsters: bool,
    /// `-turbo`: the players' speed in percent.
    pub turbo: Option<u16>,
    /// `-solo-net`: starts a cooperative game, even for one player.
    pub solo_net: bool,
    /// `-deathmatch`: starts a deathmatch. It overrides `solo_net`.
    pub deathmatch: bool,
    /// `-altdeath`: starts a deathmatch in which items respawn. It overrides `deathmatch`.
    pub alt_death: bool,
    /// `-timer`: ends each deathmatch level after this many minutes. 0 means no limit.
    pub timer_minutes: Option<u16>,
    /// `-complevel`: the engine whose rules new games follow.
    pub compatibility: CompatibilityChoice,
    /// `-longtics`: records turning with 16 bits instead of 8.
    pub long_tics: bool,
    /// `-playdemo`: the demo to play. It overrides the flags that select a level.
    pub demo: Option<Start>,
}

/// An invalid value of a launch flag.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("-{flag} takes {expected}, but got {value:?}")]
pub struct LaunchFlagError {
    flag: &'static str,
    expected: String,
    value: String,
}

impl LaunchFlags {
    /// The value of `-turbo` if the flag has none.
    pub const DEFAULT_TURBO: &str = "200";
    /// The value of `-timer` that `-avg` stands for.
    pub const AVG_TIMER_MINUTES: u16 = 20;

    /// Parses the value of `-episode`.
    ///
    /// # Errors
    ///
    /// Fails unless `value` is a number from 1 to 9.
    pub fn parse_episode(value: &str) -> Result<u8, LaunchFlagError> {
        Ok(parse_number("episode", value, EPISODES)? as u8)
    }

    /// Parses the value of `-skill`.
    ///
    /// # Errors
    ///
    /// Fails unless `value` is a number from 1 to 5.
    pub fn parse_skill(value: &str) -> Result<Skill, LaunchFlagError> {
        let index = parse_number("skill", value, SKILLS)? - SKILLS.start();
        Ok(Skill::from_repr(index.into()).unwrap_or_default())
    }

    /// Parses the value of `-turbo`, and clamps it to the range from 10 to 400, as the original does.
    ///
    /// # Errors
    ///
    /// Fails unless `value` is an integer.
    pub fn parse_turbo(value: &str) -> Result<u16, LaunchFlagError> {
        let (min, max) = TURBO_PERCENTAGES.into_inner();
        match value.parse::<i32>().as_ref().map_err(ParseIntError::kind) {
            Ok(&percent) => Ok(percent.clamp(min.into(), max.into()) as u16),
            Err(IntErrorKind::NegOverflow) => Ok(min),
            Err(IntErrorKind::PosOverflow) => Ok(max),
            Err(_) => parse_number("turbo", value, TURBO_PERCENTAGES),
        }
    }

    /// Parses the value of `-timer`, in minutes.
    ///
    /// # Errors
    ///
    /// Fails unless `value` is a number from 0 to 65,535.
    pub fn parse_timer(value: &str) -> Result<u16, LaunchFlagError> {
        parse_number("timer", value, 0..=u16::MAX)
    }

    /// Parses the value of `-players`, for [`Options::players`].
    ///
    /// # Errors
    ///
    /// Fails unless `value` is a number from 1 to 4.
    pub fn parse_players(value: &str) -> Result<u8, LaunchFlagError> {
        Ok(parse_number("players", value, 1..=MAX_PLAYERS as u16)? as u8)
    }

    /// Parses the value of `-complevel`: one of dsda-doom's numbers or Woof's names.
    ///
    /// # Errors
    ///
    /// Fails unless `value` is a vanilla level or Boom 2.02.
    pub fn parse_compatibility(value: &str) -> Result<CompatibilityChoice, LaunchFlagError> {
        value.parse().map_err(|error| {
            let note = match error {
                ParseCompatibilityError::Unsupported(engine) => {
                    format!(" (the rules of {engine} are not supported)")
                }
                ParseCompatibilityError::Unknown => String::new(),
            };
            let expected = format!("vanilla, 2 (1.9), 3 (ultimate), 4 (final) or 9 (boom){note}");
            LaunchFlagError { flag: "complevel", expected, value: value.into() }
        })
    }

    /// Converts the flags to the options of a game of `edition`. Options that have no flag keep their defaults.
    ///
    /// # Errors
    ///
    /// Fails if `warp` is not a level name.
    pub fn build_options(&self, edition: Edition) -> Result<Options, LaunchFlagError> {
        let defaults = Options::default();
        let mode = self.select_mode();
        // A demo's header says whether it is a deathmatch, and the engine ignores the limit if it is not.
        let can_be_deathmatch = mode.is_deathmatch() || self.demo.is_some();
        let timer_minutes = self.timer_minutes.filter(|&minutes| minutes > 0 && can_be_deathmatch);
        Ok(Options {
            start: self.select_start(edition)?,
            mode,
            skill: self.skill.unwrap_or(defaults.skill),
            fast: self.fast,
            respawn: self.respawn,
            no_monsters: self.no_monsters,
            turbo: self.turbo.unwrap_or(defaults.turbo),
            time_limit: timer_minutes.map(|minutes| Tics::from(minutes) * TICS_PER_MINUTE),
            compatibility: self.compatibility,
            long_tics: self.long_tics,
            ..defaults
        })
    }

    fn select_mode(&self) -> GameMode {
        match (self.alt_death, self.deathmatch, self.solo_net) {
            (true, _, _) => GameMode::AltDeath,
            (_, true, _) => GameMode::Deathmatch,
            (_, _, true) => GameMode::Cooperative,
            _ => GameMode::Single,
        }
    }

    fn select_start(&self, edition: Edition) -> Result<Start, LaunchFlagError> {
        let starts_game =
            self.episode.is_some() || self.skill.is_some() || self.select_mode().is_multiplayer();
        match (&self.demo, &self.warp) {
            (Some(demo), _) => Ok(demo.clone()),
            (_, Some(words)) => {
                edition.parse_warp_arguments(words).map(Start::Level).ok_or_else(|| LaunchFlagError {
                    flag: "warp",
                    expected: "a level (1 3, E1M3, 7 or MAP07)".into(),
                    value: words.join(" "),
                })
            }
            _ if starts_game => Ok(Start::Level(edition.first_level(self.episode.unwrap_or(1)))),
            _ => Ok(Start::Title),
        }
    }
}

fn parse_number(flag: &'static str, value: &str, range: RangeInclusive<u16>) -> Result<u16, LaunchFlagError> {
    value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| LaunchFlagError {
        flag,
        expected: format!("a number from {} to {}", range.start(), range.end()),
        value: value.into(),
    })
}

/// Which of a game's audio a host plays. The flags `-nosfx`, `-nomusic` and `-nosound` disable them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AudioSources {
    /// Whether sound effects play.
    pub effects: bool,
    /// Whether music plays.
    pub music: bool,
}

impl AudioSources {
    /// Sound effects and music. This is the default.
    pub const ALL: Self = Self { effects: true, music: true };
    /// No audio.
    pub const NONE: Self = Self { effects: false, music: false };

    /// Returns false if `event` controls the playback of a source that is disabled.
    pub fn allows_event(self, event: &EventKind) -> bool {
        use EventKind::*;
        match event {
            SoundStarted(_) | SoundUpdated(_) | SoundStopped(_) => self.effects,
            MusicStarted(_) | MusicStopped(_) | MusicPaused(_) | MusicResumed(_) => self.music,
            _ => true,
        }
    }
}

impl Default for AudioSources {
    fn default() -> Self {
        Self::ALL
    }
}
