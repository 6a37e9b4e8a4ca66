//! Level identifiers and their lump names.

use core::fmt;
use core::str::FromStr;

use serde::{Deserialize, Serialize};

use super::LumpName;

/// Identifies a level. It displays and parses as `E1M1` or `MAP01`, up to `E255M255` and `MAP255`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub struct LevelId {
    /// The episode number, starting at 1, or 0 in a game without episodes.
    pub episode: u8,
    /// The map number, starting at 1.
    pub map: u8,
}

impl LevelId {
    /// Creates the identifier of `E{episode}M{map}`, or of `MAP{map}` if `episode` is 0.
    pub const fn new(episode: u8, map: u8) -> Self {
        Self { episode, map }
    }

    /// The name of the marker lump that precedes the level's map lumps.
    pub fn lump_name(self) -> LumpName {
        LumpName::new(&alloc::format!("{self}"))
    }

    /// Returns the level called `name`, or `None` if that is not a level name or has a number above 255.
    pub(crate) fn from_lump_name(name: LumpName) -> Option<Self> {
        let (episode, map) = Self::parse_numbers(name)?;
        Some(Self::new(episode.try_into().ok()?, map.try_into().ok()?))
    }

    /// Returns the episode and map numbers of `name`, which is written as a level displays but may have larger
    /// numbers.
    pub(crate) fn parse_numbers(name: LumpName) -> Option<(u32, u32)> {
        let parse_number = |digits: &[u8], min_length: usize| {
            let is_canonical = digits.len() == min_length || digits.len() > min_length && digits[0] != b'0';
            let mut values = digits.iter().map(|&digit| char::from(digit).to_digit(10));
            values.try_fold(0, |number, digit| Some(number * 10 + digit?)).filter(|_| is_canonical)
        };
        match name.as_bytes() {
            [b'M', b'A', b'P', digits @ ..] => Some((0, parse_number(digits, 2)?)),
            [b'E', rest @ ..] => {
                let separator = rest.iter().position(|&byte| byte == b'M')?;
                let episode = parse_number(&rest[..separator], 1).filter(|&episode| episode > 0)?;
                Some((episode, parse_number(&rest[separator + 1..], 1)?))
            }
            _ => None,
        }
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { episode: 0, map } => write!(f, "MAP{map:02}"),
            Self { episode, map } => write!(f, "E{episode}M{map}"),
        }
    }
}

/// The error for a string that is not a level name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is named like E1M1 or MAP01, with numbers up to 255")]
pub struct ParseLevelError;

impl FromStr for LevelId {
    type Err = ParseLevelError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::from_lump_name(LumpName::new(name.trim()))
            .filter(|_| name.trim().len() <= 8)
            .ok_or(ParseLevelError)
    }
}
