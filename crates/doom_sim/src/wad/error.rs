//! The errors that loading a file can return.

use alloc::string::String;
use core::fmt;

use super::LumpName;

/// The reason that a file cannot be loaded. It displays as one line with the file, the lump and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoadError {
    /// The file name that the caller supplied.
    pub file: String,
    /// The lump or map that has the error, or `None` if the error concerns the whole file.
    pub lump: Option<LumpName>,
    /// The cause.
    pub kind: LoadErrorKind,
}

impl LoadError {
    /// Creates an error for `file`, or for its `lump`.
    pub fn new(file: &str, lump: Option<LumpName>, kind: LoadErrorKind) -> Self {
        Self { file: file.into(), lump, kind }
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.file)?;
        if let Some(lump) = self.lump {
            write!(f, "{lump}: ")?;
        }
        self.kind.fmt(f)
    }
}

impl core::error::Error for LoadError {}

/// The cause of a [`LoadError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadErrorKind {
    /// The file is not a WAD. The field describes the detected format.
    #[error("this is not a WAD but {0}")]
    NotAWad(&'static str),
    /// A WAD or zip archive was passed as a DeHackEd patch.
    #[error("this is not a DeHackEd patch but a WAD or zip; load it as a file")]
    NotAPatch,
    /// The data is truncated or inconsistent. The field describes the defect.
    #[error("damaged: {0}")]
    Damaged(String),
    /// A required lump is in none of the files.
    #[error("not found in this file or any loaded with it")]
    Missing,
    /// A count or size exceeds a documented limit.
    #[error("over the limit of {limit} {what}")]
    OverLimit {
        /// The quantity that is limited, such as `things in a map`.
        what: &'static str,
        /// The maximum accepted value.
        limit: usize,
    },
    /// The file is for another game. The field is that game's name.
    #[error("this is for {0}, not DOOM; play it with a {0} port")]
    OtherGame(&'static str),
    /// The data is in a format of later source ports. The field names the format.
    #[error("this is {0}, which this engine cannot play; use a port that supports it")]
    OtherPort(&'static str),
    /// An add-on was passed as the IWAD.
    #[error("this is an add-on (PWAD), not a whole game (IWAD); load it as a file on top of an IWAD")]
    NotAnIwad,
    /// An add-on's maps are for DOOM while the IWAD is DOOM II, or the reverse.
    #[error("its maps are for {needs}; load it with that IWAD")]
    WrongIwad {
        /// The games that the add-on is for.
        needs: &'static str,
    },
    /// A map has no BSP tree, because no node builder has processed it.
    #[error("the map has no nodes; run a node builder such as ZDBSP on it")]
    NoNodes,
}

impl LoadErrorKind {
    /// Creates [`Self::Damaged`] with `cause` as its description.
    pub fn damaged(cause: impl fmt::Display) -> Self {
        Self::Damaged(alloc::format!("{cause}"))
    }

    /// Returns [`Self::OverLimit`] if `count` exceeds `limit`.
    pub(crate) fn check_limit(count: usize, limit: usize, what: &'static str) -> Result<(), Self> {
        if count > limit { Err(Self::OverLimit { what, limit }) } else { Ok(()) }
    }
}
