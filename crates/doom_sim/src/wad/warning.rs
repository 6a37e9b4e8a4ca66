//! Warnings about defects in files that the loader worked around.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use serde::{Deserialize, Serialize};

use super::{LumpId, LumpName, Wad};

/// The maximum number of warnings from one load. A corrupt file could otherwise produce one for each record.
const MAX_WARNINGS: usize = 200;

/// A defect in a file that did not prevent loading. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub struct Warning {
    /// The file name that the caller supplied.
    pub file: String,
    /// The lump or map that has the defect, or `None` if it concerns the whole file.
    pub lump: Option<LumpName>,
    /// Describes the defect and the workaround.
    pub message: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.file)?;
        if let Some(lump) = self.lump {
            write!(f, "{lump}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// Collects warnings, without duplicates.
#[derive(Clone, Debug, Default)]
pub struct Warnings(Vec<Warning>);

impl Warnings {
    /// Adds a warning, unless an identical one exists or `MAX_WARNINGS` is exceeded.
    pub fn add_warning(&mut self, file: &str, lump: Option<LumpName>, message: fmt::Arguments<'_>) {
        let message = match self.0.len() {
            ..MAX_WARNINGS => message.to_string().replace(char::is_control, "?"),
            MAX_WARNINGS => "further warnings are omitted".into(),
            _ => return,
        };
        if !self
            .0
            .iter()
            .any(|existing| existing.message == message && existing.lump == lump && existing.file == file)
        {
            self.0.push(Warning { file: file.into(), lump, message });
        }
    }

    /// Adds a warning about lump `id`.
    pub fn add_lump_warning(&mut self, wad: &Wad, id: LumpId, message: fmt::Arguments<'_>) {
        self.add_warning(wad.lump_file(id).name(), Some(wad.get_name(id)), message);
    }

    /// Returns the warnings in the order that they were added.
    pub fn into_vec(self) -> Vec<Warning> {
        self.0
    }
}
