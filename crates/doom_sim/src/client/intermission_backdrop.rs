//! Selects the intermission's background.

use crate::content::Content;
use crate::simulation::{Intermission, IntermissionPhase};
use crate::wad::LumpName;

/// The episodes that have a map.
const MAPPED_EPISODES: core::ops::RangeInclusive<u8> = 1..=3;

#[derive(Clone, Copy, Debug)]
pub enum Backdrop {
    /// The map of this episode, with its animations and markers.
    EpisodeMap(u8),
    Picture(LumpName),
}

impl Backdrop {
    /// Returns the background of the current phase of `intermission`.
    pub fn select_for(intermission: &Intermission, content: &Content) -> Self {
        let exit_picture = content.map_info(intermission.finished_level).exit_picture;
        let (picture, level) = match intermission.phase {
            IntermissionPhase::Scores => (exit_picture, intermission.finished_level),
            _ => (
                content.map_info(intermission.next_level).enter_picture.or(exit_picture),
                intermission.next_level,
            ),
        };
        match picture {
            None if MAPPED_EPISODES.contains(&level.episode) => Self::EpisodeMap(level.episode),
            _ => Self::Picture(picture.unwrap_or(LumpName::new("INTERPIC"))),
        }
    }

    /// The episode whose map is shown, or 0 for a picture.
    pub fn episode(self) -> u8 {
        match self {
            Self::EpisodeMap(episode) => episode,
            Self::Picture(_) => 0,
        }
    }
}
