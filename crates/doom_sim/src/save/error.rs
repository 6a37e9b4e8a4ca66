//! The errors of saving and loading.

use crate::wad::LevelId;

/// Why a game could not be saved or loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The bytes do not start with a save's signature.
    #[error("this is not a save of this engine or of DOOM 1.9")]
    NotASave,
    /// The save ends before its last section or record.
    #[error("the save is cut short")]
    Truncated,
    /// The save's checksum is wrong, or its contents are inconsistent.
    #[error("the save is damaged")]
    Damaged,
    /// The save belongs to another game, or to other add-ons or DeHackEd patches.
    #[error("the save was made with other WADs or patches")]
    OtherWads,
    /// The map lumps of the save's level have changed since the save was made.
    #[error("the save was made with a different version of the map {0}")]
    OtherMap(LevelId),
    /// A later release made the save, in the format of this number.
    #[error("the save is from a newer version (format {0}); update to load it")]
    NewerVersion(u32),
    /// A later release made the save, with a required section that this release cannot read.
    #[error("the save is from a newer version (section {}, version {version}); update to load it", tag.escape_ascii())]
    UnsupportedSection {
        /// The section's tag.
        tag: [u8; 4],
        /// The section's version.
        version: u16,
    },
    /// A `.dsg` save of the original game does not fit this level, or the files have no such level. The format
    /// has no checksum, so damage to its sectors or linedefs looks the same.
    #[error("the save is not of this game's {0}; it was made with other WADs, or is damaged")]
    DsgMapMismatch(LevelId),
    /// A `.dsg` save has this version number, and not 109 or 110.
    #[error("the save is a .dsg of version {0}; only versions 109 and 110 can be loaded")]
    UnsupportedDsgVersion(u16),
    /// No game or demo is in progress.
    #[error("no game is under way")]
    NothingToSave,
    /// The slot's index is not below [`SAVE_SLOTS`](crate::SAVE_SLOTS), or the slot is empty.
    #[error("there is no such save slot")]
    NoSuchSlot,
}
