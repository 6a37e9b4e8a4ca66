//! Decodes the text of a DeHackEd patch, and reads lines, strings and numbers from it.

use alloc::string::String;

use super::LineError;

/// The end-of-file character of DOS editors.
const CTRL_Z: char = '\x1a';

/// A read position in the text of a DeHackEd patch.
pub struct Cursor<'a> {
    pub rest: &'a str,
    consumed_line_count: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text.trim_end_matches([CTRL_Z, '\0']), consumed_line_count: 0 }
    }

    pub fn read_line(&mut self) -> Option<&'a str> {
        let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        self.consumed_line_count += 1;
        (!core::mem::replace(&mut self.rest, rest).is_empty()).then_some(line)
    }

    /// The number of the last line that was read, starting at 1.
    pub fn line_number(&self) -> usize {
        self.consumed_line_count
    }

    /// Returns up to `character_count` characters without consuming them.
    pub fn peek_characters(&self, character_count: usize) -> &'a str {
        self.rest.char_indices().nth(character_count).map_or(self.rest, |(end, _)| &self.rest[..end])
    }

    pub fn read_bytes(&mut self, byte_count: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(byte_count);
        self.rest = rest;
        self.consumed_line_count += taken.matches('\n').count();
        taken
    }

    /// Reads a BEX string that starts with `first_line`. A backslash at the end of a line continues the
    /// string.
    pub fn read_bex_string(&mut self, first_line: &str) -> String {
        let mut string = String::with_capacity(first_line.len());
        let mut line = first_line;
        while let Some((plain, escape)) = line.split_once('\\') {
            string.push_str(plain);
            let mut rest = escape.chars();
            line = match rest.next() {
                Some(character) => {
                    string.push(if matches!(character, 'n' | 'N') { '\n' } else { character });
                    rest.as_str()
                }
                None => self.read_line().unwrap_or_default().trim(),
            };
        }
        string.push_str(line);
        string.truncate(string.trim_end().len());
        string
    }
}

/// Returns `text` without `prefix`, ignoring ASCII case.
pub fn strip_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Writes the letters and digits of `key` to `buffer` in lower case, and returns them.
pub fn normalize_key<'a>(key: &str, buffer: &'a mut [u8]) -> &'a str {
    let letters = key.bytes().filter(u8::is_ascii_alphanumeric);
    let length = buffer.iter_mut().zip(letters).map(|(slot, byte)| *slot = byte.to_ascii_lowercase()).count();
    str::from_utf8(&buffer[..length]).unwrap_or_default()
}

/// Removes a trailing comment and surrounding whitespace from `value`.
pub fn strip_comment(value: &str) -> &str {
    value.split(['#', '(', '/', ';']).next().unwrap_or_default().trim()
}

/// Splits `value` into the radix, the signed digits of its leading integer, and the remaining text.
fn split_integer(value: &str) -> (u32, &str, &str) {
    let value = strip_comment(value);
    let (value, radix) = strip_prefix(value, "0x").map_or((value, 10), |digits| (digits, 16));
    let unsigned = value.strip_prefix(['+', '-']).unwrap_or(value);
    let suffix = unsigned.trim_start_matches(|character: char| character.is_digit(radix));
    (radix, &value[..value.len() - suffix.len()], suffix)
}

/// Parses the signed or unsigned 32-bit integer, in decimal or hexadecimal, at the start of `value`. Text
/// after the digits is ignored, as in other ports, which use C's `atoi`. Some editors write `77.0` for 77.
pub fn parse_number(value: &str) -> Result<i32, LineError> {
    let (radix, digits, _) = split_integer(value);
    let number = i64::from_str_radix(digits, radix).ok();
    let number = number.filter(|number| (i32::MIN.into()..=u32::MAX.into()).contains(number));
    number.map(|number| number as i32).ok_or(LineError::NotANumber)
}

/// Returns the text that [`parse_number`] ignores in `value`, unless it is empty or a zero fraction.
pub fn find_ignored_suffix(value: &str) -> Option<&str> {
    let (_, _, suffix) = split_integer(value);
    let is_zero_fraction = suffix.strip_prefix('.').is_some_and(|digits| digits.bytes().all(|b| b == b'0'));
    (!suffix.is_empty() && !is_zero_fraction).then_some(suffix)
}
