//! Parses `Text` blocks, which replace a string of the original executable: a message, or the name of a
//! sprite, sound, music track or lump.

use strum::VariantNames;

use super::cursor::{strip_comment, strip_prefix};
use super::{Block, DehackedParser};
use crate::rules::{Rules, SpriteId, music, sound, string_table};
use crate::wad::LumpName;

/// Exceeds the number of lump names that the engine looks up.
const MAX_RENAMES: usize = 512;
/// The minimum length of a known string that can correct a block's stated length. Shorter strings are too
/// often prefixes of other strings.
const MIN_RECOGNIZED_LENGTH: usize = 9;

impl DehackedParser<'_> {
    /// Reads the old string and the new string, which have no separator, and applies the replacement. The
    /// lengths are in characters.
    pub(super) fn parse_text_block(&mut self, old_length: usize, new_length: usize) {
        let line = self.cursor.line_number();
        let (old_end, is_old_length_valid) = self.find_old_text_end(old_length);
        let old = self.cursor.read_bytes(old_end);
        let (new_end, is_new_length_valid) = self.find_new_text_end(new_length);
        let new = self.cursor.read_bytes(new_end);
        if !(is_old_length_valid && is_new_length_valid) {
            let message = format_args!("the Text block's lengths are wrong; they are inferred from its text");
            self.add_warning(line, message);
        }
        if self.rules.replace_text(old, new).is_none() {
            self.unused_text_lines.push(line);
        }
    }

    /// Returns the byte length of the old string, and whether the stated `length` was correct. If a known
    /// string of nearly that length follows, its length is used.
    fn find_old_text_end(&self, length: usize) -> (usize, bool) {
        let rest = self.cursor.rest;
        // Tolerates a small miscount, and line endings that were counted as two characters.
        let is_near_match = |message: &str| {
            message.len() >= MIN_RECOGNIZED_LENGTH
                && strip_prefix(rest, message).is_some()
                && message.len().abs_diff(length) <= 2 + message.matches('\n').count()
        };
        let lengths = string_table::VANILLA_STRINGS
            .iter()
            .filter(|message| is_near_match(message))
            .map(|text| text.len());
        match lengths.min_by_key(|found| found.abs_diff(length)) {
            Some(found) => (found, found == length),
            None => match self.find_early_end(length) {
                Some(end) => (end, false),
                None => (self.cursor.peek_characters(length).len(), true),
            },
        }
    }

    /// Returns the byte length of the new string, and whether the stated `length` was correct. The string
    /// extends to the end of a line, and ends before the next block.
    fn find_new_text_end(&self, length: usize) -> (usize, bool) {
        if let Some(end) = self.find_early_end(length) {
            return (end, false);
        }
        let stated = self.cursor.peek_characters(length);
        let line_remainder = self.cursor.rest[stated.len()..].lines().next().unwrap_or_default().trim_end();
        if stated.ends_with('\n') || stated.is_empty() {
            (stated.len(), true)
        } else {
            (stated.len() + line_remainder.len(), line_remainder.is_empty())
        }
    }

    /// If a block header or the end of the file occurs within `length` characters, returns the byte length of
    /// the string before it.
    fn find_early_end(&self, length: usize) -> Option<usize> {
        let rest = self.cursor.rest;
        let starts_block = |offset: usize| {
            let line = rest[offset..].lines().next().unwrap_or_default();
            let is_numbered = |rest: &str| rest.starts_with(|first: char| first.is_ascii_digit());
            Block::parse_header(line).is_some_and(|(_, rest)| line.starts_with('[') || is_numbered(rest))
        };
        for (count, (offset, character)) in rest.char_indices().enumerate() {
            if count + 1 >= length {
                return None;
            }
            if character == '\n' && starts_block(offset + 1) {
                return Some(rest[..offset].trim_end().len());
            }
        }
        (length > 0).then(|| rest.trim_end().len())
    }
}

impl Rules {
    /// Replaces the string whose vanilla value is `old` with `new`, even if an earlier DeHackEd patch
    /// replaced it. Returns `None` if the engine does not use `old`.
    fn replace_text(&mut self, old: &str, new: &str) -> Option<()> {
        match string_table::VANILLA_STRINGS.iter().position(|original| original.eq_ignore_ascii_case(old)) {
            Some(index) => self.strings[index] = alloc::string::String::from(new).into(),
            None => (self.rename_sprite(old, new))
                .or_else(|| self.rename_sound(old, new))
                .or_else(|| self.rename_music(old, new))
                .or_else(|| self.rename_lump(old, new))?,
        }
        Some(())
    }

    pub(super) fn rename_sprite(&mut self, old: &str, new: &str) -> Option<()> {
        let sprite = SpriteId::VARIANTS.iter().position(|name| name.eq_ignore_ascii_case(old))?;
        self.sprite_names[sprite] = *LumpName::new(strip_comment(new)).to_padded_bytes().first_chunk()?;
        Some(())
    }

    pub(super) fn rename_sound(&mut self, old: &str, new: &str) -> Option<()> {
        let index = sound::SOUNDS.iter().position(|(name, ..)| matches_name(*name, old))?;
        self.sounds[index].name = LumpName::new(strip_comment(new));
        Some(())
    }

    pub(super) fn rename_music(&mut self, old: &str, new: &str) -> Option<()> {
        let index = music::NAMES.iter().position(|&name| matches_name(name, old))?;
        self.music_names[index] = LumpName::new(strip_comment(new));
        Some(())
    }

    /// Renames a lump. For a format string such as `STTNUM%d`, renames the prefix before the number.
    fn rename_lump(&mut self, old: &str, new: &str) -> Option<()> {
        let stem = |name: &str| {
            let (stem, is_numbered) = name.split_once('%').map_or((name, false), |(stem, _)| (stem, true));
            let is_name =
                (1..=8).contains(&stem.len()) && stem.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_');
            is_name.then(|| (LumpName::new(stem), is_numbered))
        };
        let ((old, is_numbered), (new, _)) = stem(old).zip(stem(new.trim_end()))?;
        (self.lump_renames.len() < MAX_RENAMES)
            .then(|| self.lump_renames.push(crate::rules::LumpRename { old, new, is_numbered }))
    }
}

fn matches_name(name: LumpName, text: &str) -> bool {
    name.as_bytes().eq_ignore_ascii_case(text.as_bytes())
}
