//! Reads and updates the settings in a `default.cfg` of the original game or of another port.
//!
//! Each line of such a file is a name and a value. Lines with other names are ignored and preserved.

use super::Preferences;

/// A `joyb_speed` of at least this makes the player always run.
const MIN_ALWAYS_RUN_BUTTON: i64 = 20;

/// A line of the file, and the preference that it holds.
struct Entry {
    name: &'static str,
    get_value: fn(&Preferences) -> i64,
    set_value: fn(&mut Preferences, i64),
}

macro_rules! define_number {
    ($name:literal, $field:ident, $min:literal..=$max:literal) => {
        Entry {
            name: $name,
            get_value: |preferences| preferences.game.$field.into(),
            set_value: |preferences, value| preferences.game.$field = value.clamp($min, $max) as u8,
        }
    };
}

macro_rules! define_switch {
    ($name:literal, $group:ident.$field:ident) => {
        Entry {
            name: $name,
            get_value: |preferences| preferences.$group.$field.into(),
            set_value: |preferences, value| preferences.$group.$field = value != 0,
        }
    };
}

const ENTRIES: [Entry; 9] = [
    define_number!("sfx_volume", sound_volume, 0..=15),
    define_number!("music_volume", music_volume, 0..=15),
    define_number!("mouse_sensitivity", mouse_sensitivity, 0..=9),
    define_number!("screenblocks", screen_size, 3..=11),
    define_number!("usegamma", gamma, 0..=4),
    define_switch!("show_messages", game.messages),
    define_switch!("detaillevel", game.low_detail),
    define_switch!("fullscreen", picture.full_screen),
    Entry {
        name: "joyb_speed",
        get_value: |preferences| if preferences.game.always_run { MIN_ALWAYS_RUN_BUTTON } else { 2 },
        set_value: |preferences, button| preferences.game.always_run = button >= MIN_ALWAYS_RUN_BUTTON,
    },
];

/// The contents of a configuration file. It is kept as bytes, because its other lines may be in any encoding.
pub(super) struct OriginalConfig(Vec<u8>);

impl OriginalConfig {
    /// Returns `None` unless `bytes` has at least one known line. A RON file has none, because of its colons.
    pub fn parse_bytes(bytes: Vec<u8>) -> Option<Self> {
        let config = Self(bytes);
        let has_entry = config.iter_lines().any(|line| parse_line(line).is_some());
        has_entry.then_some(config)
    }

    /// Returns the file's settings, clamped to their ranges. The others have their default values.
    pub fn read_preferences(&self) -> Preferences {
        let mut preferences = Preferences::default();
        self.iter_lines()
            .filter_map(parse_line)
            .for_each(|(entry, value)| (entry.set_value)(&mut preferences, value));
        preferences
    }

    /// Returns the file with a new line for each setting that `change` modifies.
    pub fn apply_change(&self, change: impl FnOnce(&mut Preferences)) -> Vec<u8> {
        let (old, mut new) = (self.read_preferences(), self.read_preferences());
        change(&mut new);
        let line_ending = if self.0.contains(&b'\r') { "\r\n" } else { "\n" };
        let mut lines: Vec<Vec<u8>> = self.iter_lines().map(Into::into).collect();
        for entry in ENTRIES.iter().filter(|entry| (entry.get_value)(&old) != (entry.get_value)(&new)) {
            let new_line = format!("{} {}{line_ending}", entry.name, (entry.get_value)(&new)).into();
            match lines
                .iter()
                .rposition(|line| parse_line(line).is_some_and(|(other, _)| other.name == entry.name))
            {
                Some(index) => lines[index] = new_line,
                // The last line may have no line ending, so a new line goes first.
                None => lines.insert(0, new_line),
            }
        }
        lines.concat()
    }

    fn iter_lines(&self) -> impl Iterator<Item = &[u8]> {
        self.0.split_inclusive(|&byte| byte == b'\n')
    }
}

fn parse_line(line: &[u8]) -> Option<(&'static Entry, i64)> {
    let (name, value) = str::from_utf8(line).ok()?.trim().split_once(char::is_whitespace)?;
    Some((ENTRIES.iter().find(|entry| entry.name == name)?, value.trim().parse().ok()?))
}
