//! The errors of demos and replays.

use crate::wad::LevelId;

/// Why a demo cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DemoError {
    /// It ends inside its header.
    #[error("the demo is cut short")]
    Truncated,
    /// It was made by another program, which is named.
    #[error("this demo is from {0}, which is not supported; only demos of DOOM 1.9 and Boom 2.02 play")]
    OtherPort(&'static str),
    /// Its footer names an option of another port that changes the simulation.
    #[error("this demo was recorded with {0}, which is not supported")]
    UnsupportedOption(&'static str),
    /// Its header is invalid.
    #[error("this is not a DOOM demo")]
    NotADemo,
    /// It is a replay whose checksum is wrong, or whose contents are inconsistent.
    #[error("the replay is damaged")]
    Damaged,
    /// It is a replay of another game, or of other add-ons or DeHackEd patches.
    #[error("the replay was recorded with other WADs or patches")]
    OtherWads,
    /// It is a replay that enters this level, whose map lumps have changed since.
    #[error("the replay was recorded with a different version of the map {0}")]
    OtherMap(LevelId),
    /// It is a replay that a later release recorded.
    #[error("the replay is from a newer version; update to play it")]
    NewerVersion,
}
