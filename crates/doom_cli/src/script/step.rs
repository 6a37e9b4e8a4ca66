//! The steps of a script and their string arguments. All are parsed before the first step runs.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use doom_sim::{Action, Edit, InventoryEdit, Key, ObjectEdit, PlayerId, ThingKind};
use serde::Deserialize;

use super::condition::{Conditions, EventPattern};

/// One step of a script.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Step {
    Wait(u32),
    /// Runs tics until a matching event occurs. The number is the timeout in tics.
    WaitFor(Parsed<EventPattern>, u32),
    Down(Parsed<Key>),
    Up(Parsed<Key>),
    Press(Parsed<Key>),
    Type(Parsed<KeySequence>),
    Mouse {
        #[serde(default)]
        buttons: u8,
        #[serde(default)]
        dx: i32,
        #[serde(default)]
        dy: i32,
    },
    /// Starts an action for a player.
    Hold(PlayerId, Action),
    Release(PlayerId, Action),
    Screenshot(Parsed<FileName>),
    DumpState(Parsed<FileName>),
    SaveTo(PathBuf),
    LoadFrom(PathBuf),
    Edit(Edit),
    /// Edits the console player.
    Give(InventoryEdit),
    /// Spawns a mobj this many map units in front of the console player, facing that player.
    Spawn(ThingKind, i16),
    /// Like `Spawn`, but succeeds even if the mobj does not fit.
    ForceSpawn(ThingKind, i16),
    /// `Change`, `Damage` and `Remove` edit every mobj that matches the conditions, and fail if none matches.
    Change(Parsed<Conditions>, ObjectEdit),
    Damage(Parsed<Conditions>, i32),
    Remove(Parsed<Conditions>),
    Assert(Parsed<Conditions>),
    AssertObjects(Parsed<Conditions>, usize),
    AssertEvent(Parsed<EventPattern>),
    AssertNoEvent(Parsed<EventPattern>),
    AssertEvents(Parsed<EventPattern>, usize),
    ForgetEvents,
}

impl Step {
    pub fn reads_events(&self) -> bool {
        matches!(
            self,
            Self::WaitFor(..) | Self::AssertEvent(_) | Self::AssertNoEvent(_) | Self::AssertEvents(..)
        )
    }
}

/// A value parsed from a string. `Debug` prints the source string, for error messages.
#[derive(Deserialize)]
#[serde(try_from = "String", bound = "T: FromStr<Err: fmt::Display>")]
pub struct Parsed<T> {
    source: String,
    pub value: T,
}

impl<T: FromStr<Err: fmt::Display>> TryFrom<String> for Parsed<T> {
    type Error = String;

    fn try_from(source: String) -> Result<Self, String> {
        let value = source.parse().map_err(|cause| format!("{source:?}: {cause}"))?;
        Ok(Self { source, value })
    }
}

impl<T> fmt::Debug for Parsed<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.source.fmt(f)
    }
}

/// The key sequence that types a string.
pub struct KeySequence(pub Vec<Key>);

impl FromStr for KeySequence {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let key = |character| Key::from_char(character).ok_or_else(|| format!("no key types {character:?}"));
        text.chars().map(key).collect::<Result<_, _>>().map(Self)
    }
}

/// The name of a file in the output directory, without path separators.
pub struct FileName(PathBuf);

impl FileName {
    /// Joins the name to `directory`, and appends `extension` unless the name already has it.
    pub fn resolve_path(&self, directory: &Path, extension: &str) -> PathBuf {
        let path = directory.join(&self.0);
        if path.extension() == Some(extension.as_ref()) { path } else { path.with_added_extension(extension) }
    }
}

impl FromStr for FileName {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let is_file_name = Path::new(name).file_name() == Some(name.as_ref());
        is_file_name
            .then(|| Self(name.into()))
            .ok_or("expected a file name without a directory; set the directory with --out")
    }
}
