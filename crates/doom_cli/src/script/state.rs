//! The game state as JSON, which `DumpState` writes and `Assert` reads.
//!
//! A level can have 100,000 mobjs, so the lists are converted one element at a time.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use doom_sim::{Doom, Level, PlayerId};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::condition::resolve_path;

#[derive(Clone, Copy)]
enum ListKind {
    Mobjs,
    Sectors,
    Linedefs,
}

const LISTS: [(&str, ListKind); 3] =
    [("objects", ListKind::Mobjs), ("sectors", ListKind::Sectors), ("lines", ListKind::Linedefs)];

/// One of a level's lists, which is converted to JSON on demand.
#[derive(Clone, Copy)]
struct LazyList<'a> {
    level: Level<'a>,
    kind: ListKind,
}

impl<'a> LazyList<'a> {
    fn iter_from(self, start_index: usize) -> Box<dyn Iterator<Item = Value> + 'a> {
        match self.kind {
            ListKind::Mobjs => Box::new(self.level.objects().skip(start_index).map(|mobj| json!(mobj))),
            ListKind::Sectors => Box::new(self.level.sectors().skip(start_index).map(|sector| json!(sector))),
            ListKind::Linedefs => {
                Box::new(self.level.lines().skip(start_index).map(|linedef| json!(linedef)))
            }
        }
    }
}

impl Serialize for LazyList<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter_from(0))
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum StateField<'a> {
    Value(&'a Value),
    List(LazyList<'a>),
}

/// Writes the whole state to `path`, and creates its directory if necessary.
pub fn write_state(doom: &Doom, path: &Path) -> Result<()> {
    let state = build_state(doom, |_| true);
    let entries = state.as_object().into_iter().flatten();
    let fields: BTreeMap<_, _> = entries
        .map(|(name, value)| (name, find_list(doom, name).map_or(StateField::Value(value), StateField::List)))
        .collect();
    let write_file = || -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut writer = BufWriter::new(File::create(path)?);
        serde_json::to_writer_pretty(&mut writer, &fields)?;
        writer.flush()
    };
    write_file().with_context(|| format!("cannot write {}", path.display()))
}

/// Returns the value at `path`, such as `objects.3.health`. A whole list is represented by the string
/// `a list`, because a condition cannot compare lists.
pub fn query_state(doom: &Doom, path: &str) -> Result<Value> {
    let mut segments = path.split('.');
    let name = segments.next().unwrap_or_default();
    let Some(list) = find_list(doom, name) else {
        return resolve_path(&build_state(doom, |field| field == name), path.split('.')).cloned();
    };
    let Some(segment) = segments.next() else { return Ok("a list".into()) };
    let index =
        segment.parse().ok().with_context(|| format!("expected an index into {name}, found {segment:?}"))?;
    resolve_path(&list.iter_from(index).next().unwrap_or_default(), segments).cloned()
}

fn find_list<'a>(doom: &'a Doom, name: &str) -> Option<LazyList<'a>> {
    let &(_, kind) = LISTS.iter().find(|(list_name, _)| *list_name == name)?;
    Some(LazyList { level: doom.level()?, kind })
}

/// Returns the fields of `Status` and the derived fields. The [`LISTS`] are null, and so is each derived
/// field for which `is_needed` returns false.
fn build_state(doom: &Doom, is_needed: impl Fn(&str) -> bool) -> Value {
    let (status, level) = (doom.status(), doom.level());
    let derived_fields: [(&str, &dyn Fn() -> Value); 7] = [
        ("level", &|| json!(status.level.map(|level| level.to_string()))),
        ("checksum", &|| json!(doom.checksum())),
        ("message", &|| json!(doom.message(status.console_player))),
        ("settings", &|| json!(doom.settings())),
        ("totals", &|| json!(level.map(|level| level.totals()))),
        ("player", &|| json!(level.and_then(|level| level.player(status.console_player)))),
        ("players", &|| json!(level.map(|level| PlayerId::ALL.map(|player| level.player(player))))),
    ];
    let mut state = json!(status);
    for (name, build_value) in derived_fields {
        state[name] = if is_needed(name) { build_value() } else { Value::Null };
    }
    for (name, _) in LISTS {
        state[name] = Value::Null;
    }
    state
}
