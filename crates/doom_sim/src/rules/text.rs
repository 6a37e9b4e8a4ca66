//! Selects the game string for a level name, a quit message or a gamma level.

use super::StringId;
use crate::wad::{Edition, LevelId};

impl StringId {
    /// Returns the name of `level` in `edition`, or `None` if it has none.
    pub(crate) fn for_level_name(edition: Edition, level: LevelId) -> Option<Self> {
        let map = usize::from(level.map).checked_sub(1)?;
        match (level.episode, edition) {
            (0, Edition::Plutonia) => Self::Plutonia01.offset_within(Self::Plutonia32, map),
            (0, Edition::Tnt) => Self::Tnt01.offset_within(Self::Tnt32, map),
            (0, _) => Self::Map01.offset_within(Self::Map33, map),
            (episode, _) if map < 9 => {
                Self::E1M1.offset_within(Self::E4M9, usize::from(episode - 1) * 9 + map)
            }
            _ => None,
        }
    }

    /// Returns one of the eight quit messages of `edition`, selected by `choice` modulo 8.
    pub(crate) fn for_quit_message(edition: Edition, choice: usize) -> Self {
        let first = if edition.has_episodes() { Self::Quit1 } else { Self::Quit8 };
        let edition_message =
            (choice % 8).checked_sub(1).and_then(|index| first.offset_within(Self::Quit14, index));
        edition_message.unwrap_or(Self::Quit)
    }

    /// Returns the message for the gamma correction `level`, clamped to 4.
    pub(crate) fn for_gamma_level(level: usize) -> Self {
        Self::Gamma0.offset_within(Self::Gamma4, level).unwrap_or(Self::Gamma4)
    }

    /// Returns the id that is `index` after `self`, or `None` if that is after `last`.
    fn offset_within(self, last: Self, index: usize) -> Option<Self> {
        (self as u16..=last as u16).nth(index).and_then(Self::from_repr)
    }
}
