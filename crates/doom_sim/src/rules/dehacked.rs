//! Parses and applies DeHackEd patches, including Boom's BEX extensions. An invalid line is skipped with a
//! warning.

mod bex;
mod cursor;
mod fields;
#[cfg(test)]
mod tests;
mod text_block;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

use strum::EnumString;

use self::cursor::Cursor;
use super::{Rules, string_table};
use crate::wad::{LoadError, LoadErrorKind, LumpName, Warnings};

/// The maximum size of a DeHackEd patch, in bytes.
pub const MAX_DEHACKED_SIZE: usize = 4 << 20;
const MAX_LISTED_LINES: usize = 100;

/// The type of a block, which parses from the first word of its header line.
#[derive(Clone, Copy, PartialEq, EnumString)]
#[strum(ascii_case_insensitive)]
enum Block {
    Thing,
    Frame,
    Pointer,
    Sound,
    Ammo,
    Weapon,
    Sprite,
    Cheat,
    Misc,
    #[strum(serialize = "Text")]
    TextReplacement,
    Include,
    #[strum(serialize = "[STRINGS]")]
    Strings,
    #[strum(serialize = "[PARS]")]
    Pars,
    #[strum(serialize = "[CODEPTR]")]
    CodePointers,
    #[strum(serialize = "[SPRITES]")]
    SpriteNames,
    #[strum(serialize = "[SOUNDS]")]
    SoundNames,
    #[strum(serialize = "[MUSIC]")]
    MusicNames,
    /// A block with an invalid header. Its lines are ignored without further warnings.
    #[strum(disabled)]
    Skipped,
    #[strum(disabled)]
    Preamble,
}

impl Block {
    fn has_numeric_fields(self) -> bool {
        use Block::*;
        matches!(self, Thing | Frame | Pointer | Sound | Ammo | Weapon | Misc)
    }

    /// If `line` is a block header, returns the block type and the rest of the line.
    fn parse_header(line: &str) -> Option<(Self, &str)> {
        let (word, rest) = line.split_once([' ', '\t', '#']).unwrap_or((line, ""));
        // `Ammo type = 1` is a field, but `Thing 1 (a = b)` is not.
        let is_field = line.split(['(', '#']).next()?.contains('=');
        Some((word.parse().ok().filter(|_| !is_field)?, rest))
    }
}

/// The reason that a line was skipped.
#[derive(Clone, Copy, Debug, thiserror::Error)]
enum LineError {
    #[error("invalid syntax")]
    Syntax,
    #[error("there is no such {0}")]
    Unknown(&'static str),
    #[error("the action needs MBF or MBF21, so the state now has no action")]
    UnsupportedAction,
    #[error("expected a 32-bit number")]
    NotANumber,
    #[error("addresses in the DOS executable are not supported")]
    Address,
    #[error("INCLUDE is not supported; load both DeHackEd patches")]
    Include,
}

struct DehackedParser<'a> {
    rules: &'a mut Rules,
    cursor: Cursor<'a>,
    block: Block,
    /// The index of the table row that the current block modifies.
    index: usize,
    mnemonics: Vec<&'static str>,
    /// The line numbers of `Text` blocks whose string this engine never displays, such as startup messages.
    unused_text_lines: Vec<usize>,
    file: &'a str,
    lump: Option<LumpName>,
    warnings: &'a mut Warnings,
}

impl Rules {
    /// Applies the DeHackEd patch in `bytes`. `file` and `lump` identify it in errors and warnings.
    ///
    /// # Errors
    ///
    /// If `bytes` exceeds the size limit, or is a WAD or zip archive.
    pub fn apply_dehacked(
        &mut self,
        file: &str,
        lump: Option<LumpName>,
        bytes: &[u8],
        warnings: &mut Warnings,
    ) -> Result<(), LoadError> {
        let build_error = |kind| LoadError::new(file, lump, kind);
        if [&b"IWAD"[..], b"PWAD", b"PK\x03\x04"].iter().any(|magic| bytes.starts_with(magic)) {
            return Err(build_error(LoadErrorKind::NotAPatch));
        }
        LoadErrorKind::check_limit(bytes.len(), MAX_DEHACKED_SIZE, "bytes in patches")
            .map_err(build_error)?;
        let text = crate::wad::decode_text(bytes);
        let (cursor, mnemonics) = (Cursor::new(&text), string_table::MNEMONICS.split(' ').collect());
        let (block, unused_text_lines) = (Block::Preamble, Vec::new());
        DehackedParser {
            rules: self,
            cursor,
            block,
            index: 0,
            mnemonics,
            unused_text_lines,
            file,
            lump,
            warnings,
        }
        .parse_lines();
        self.editor_numbers = core::array::from_fn(|kind| self.things[kind].editor_number);
        Ok(())
    }
}

impl DehackedParser<'_> {
    fn parse_lines(mut self) {
        while let Some(line) = self.cursor.read_line() {
            let number = self.cursor.line_number();
            if let Err(error) = self.parse_line(line.trim()) {
                self.add_warning(number, format_args!("skipped `{:.60}`: {error}", line.trim()));
            }
        }
        if let Some((&first, others)) = core::mem::take(&mut self.unused_text_lines).split_first() {
            let mut other_lines = String::new();
            for (index, line) in others.iter().take(MAX_LISTED_LINES).enumerate() {
                _ = write!(other_lines, "{} {line}", if index == 0 { "; also at line" } else { "," });
            }
            self.add_warning(first, format_args!("the replaced string is never displayed{other_lines}"));
        }
    }

    fn parse_line(&mut self, line: &str) -> Result<(), LineError> {
        if line.is_empty() || line.starts_with('#') || line.starts_with("//") {
            return Ok(());
        }
        if let Some((block, rest)) = Block::parse_header(line) {
            self.block = Block::Skipped;
            return self.start_block(block, rest);
        }
        if line.starts_with('[') {
            self.block = Block::Skipped;
            return Err(LineError::Unknown("section"));
        }
        let is_header = ["Patch File", "Doom version", "Patch format"]
            .iter()
            .any(|header| cursor::strip_prefix(line, header).is_some());
        match (self.block, line.split_once('=')) {
            _ if is_header => Ok(()),
            (Block::Skipped, _) => Ok(()),
            (Block::Pars, _) => self.parse_par_time(line),
            (_, Some((key, value))) => self.parse_field(key.trim_end(), value.trim_start()),
            (_, None) => Err(LineError::Syntax),
        }
    }

    fn start_block(&mut self, block: Block, rest: &str) -> Result<(), LineError> {
        let mut numbers = rest.split([' ', '\t', '(', ')']).filter_map(|word| word.parse::<usize>().ok());
        let mut number = || numbers.next().ok_or(LineError::NotANumber);
        let rules = &self.rules;
        let check_index = |index, count, table_name| {
            if index < count { Ok(index) } else { Err(LineError::Unknown(table_name)) }
        };
        self.index = match block {
            Block::Thing => check_index(number()?.wrapping_sub(1), rules.things.len(), "thing")?,
            Block::Frame => check_index(number()?, rules.states.len(), "frame")?,
            // `Pointer 12 (Frame 34)` modifies state 34.
            Block::Pointer => check_index(number().and_then(|_| number())?, rules.states.len(), "frame")?,
            Block::Sound => check_index(number()?.wrapping_sub(1), rules.sounds.len(), "sound")?,
            Block::Ammo => check_index(number()?, rules.ammo.len(), "ammunition")?,
            Block::Weapon => check_index(number()?, rules.weapons.len(), "weapon")?,
            Block::Include => return Err(LineError::Include),
            Block::TextReplacement => {
                self.parse_text_block(number()?, number()?);
                0
            }
            _ => 0,
        };
        self.rules.uses_extended_tables |= match block {
            Block::Thing => self.index >= super::VANILLA_THING_COUNT,
            Block::Frame | Block::Pointer => self.index >= super::state::VANILLA_STATE_COUNT,
            _ => false,
        };
        self.block = block;
        Ok(())
    }

    fn parse_field(&mut self, key: &str, value: &str) -> Result<(), LineError> {
        let Self { rules, index, .. } = self;
        let mut name = [0; 24];
        let name = cursor::normalize_key(key, &mut name);
        match self.block {
            Block::Thing => fields::set_thing_field(&mut rules.things[*index], name, value),
            Block::Frame | Block::Pointer => fields::set_state_field(&mut rules.states[*index], name, value),
            Block::Sound => fields::set_sound_field(&mut rules.sounds[*index], name, value),
            Block::Ammo => fields::set_ammo_field(&mut rules.ammo[*index], name, value),
            Block::Weapon => fields::set_weapon_field(&mut rules.weapons[*index], name, value),
            Block::Misc => fields::set_misc_field(&mut rules.misc, name, value),
            Block::Cheat => fields::set_cheat_sequence(rules, name, value),
            Block::Sprite => Err(LineError::Address),
            Block::Strings => self.parse_string(key, value),
            Block::CodePointers => self.parse_code_pointer(key, value),
            Block::SpriteNames => rules.rename_sprite(key, value).ok_or(LineError::Unknown("sprite")),
            Block::SoundNames => rules.rename_sound(key, value).ok_or(LineError::Unknown("sound")),
            Block::MusicNames => rules.rename_music(key, value).ok_or(LineError::Unknown("song")),
            _ => Err(LineError::Syntax),
        }?;
        if self.block.has_numeric_fields()
            && name != "bits"
            && let Some(suffix) = cursor::find_ignored_suffix(value)
        {
            let message = format_args!("ignored `{suffix:.60}` after the integer in `{key:.60}`");
            self.add_warning(self.cursor.line_number(), message);
        }
        Ok(())
    }

    fn add_warning(&mut self, line: usize, message: core::fmt::Arguments<'_>) {
        self.warnings.add_warning(self.file, self.lump, format_args!("line {line}: {message}"));
    }
}
