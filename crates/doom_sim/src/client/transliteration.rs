//! Transliterates text to ASCII, because the font has no other characters.
//!
//! The replacements are those of the `deunicode` crate. Its table takes about 470 KB, so `transliteration.bin` holds
//! only the entries for [`BLOCKS`], and a test compares them with the crate's.

use core::ops::Range;

/// The code points in the table: Latin, Greek and Cyrillic letters, punctuation, currency signs and arrows.
const BLOCKS: [Range<u32>; 3] = [0xa0..0x500, 0x1e00..0x1f00, 0x2000..0x21a0];
/// The size of an entry in bytes. A shorter replacement is padded with zeros.
const ENTRY_SIZE: usize = 4;
/// The entry for a character that has no replacement.
const UNKNOWN_ENTRY: [u8; ENTRY_SIZE] = *b"?\0\0\0";
static TABLE: &[[u8; ENTRY_SIZE]] = include_bytes!("transliteration.bin").as_chunks().0;

/// Iterates over the ASCII transliteration of `text`. A character outside the table becomes `?`.
pub fn transliterate_text(text: &str) -> impl Iterator<Item = u8> {
    text.chars().flat_map(find_entry).filter(|&byte| byte != 0)
}

fn find_entry(character: char) -> [u8; ENTRY_SIZE] {
    if character.is_ascii() {
        return [character as u8, 0, 0, 0];
    }
    let (code_point, mut first_index) = (u32::from(character), 0);
    for block in BLOCKS {
        if block.contains(&code_point) {
            return TABLE[first_index + (code_point - block.start) as usize];
        }
        first_index += block.len();
    }
    UNKNOWN_ENTRY
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    fn build_table() -> Vec<[u8; ENTRY_SIZE]> {
        let build_entry = |code_point| {
            let text = deunicode::deunicode_char(char::from_u32(code_point)?)?;
            // The crate pads some replacements with spaces, such as that of `½`.
            let text = if text.trim().is_empty() { text } else { text.trim() };
            let mut entry = [0; ENTRY_SIZE];
            entry.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
            Some(entry)
        };
        BLOCKS
            .into_iter()
            .flatten()
            .map(|code_point| build_entry(code_point).unwrap_or(UNKNOWN_ENTRY))
            .collect()
    }

    #[test]
    fn table_matches_deunicode() {
        assert!(TABLE == build_table(), "the table is out of date: run the ignored test `write_table`");
    }

    #[test]
    #[ignore = "regenerates the table"]
    fn write_table() {
        std::fs::write("src/client/transliteration.bin", build_table().as_flattened()).unwrap();
    }
}
