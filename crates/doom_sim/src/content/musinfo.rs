//! Parses the `MUSINFO` lump, which lists the songs that each level's music changers select.

use alloc::collections::BTreeMap;

use crate::map::MAX_MUSIC_NUMBER;
use crate::wad::{LevelId, LumpName, Wad, Warnings};

const MUSINFO_LUMP: LumpName = LumpName::new("MUSINFO");
const MAX_MUSINFO_SIZE: usize = 1 << 20;

/// The name of a song's lump, keyed by level and music number.
pub type SongTable = BTreeMap<(LevelId, u8), LumpName>;

/// Reads the last `MUSINFO` lump. It is a list of map names, each followed by pairs of a number and a lump name.
pub fn read_song_table(wad: &Wad, warnings: &mut Warnings) -> SongTable {
    let (mut songs, mut level) = (SongTable::new(), None);
    let Some(lump) = wad.find_lump(MUSINFO_LUMP) else { return songs };
    let text = wad.get_bytes(lump);
    if text.len() > MAX_MUSINFO_SIZE {
        warnings.add_lump_warning(
            wad,
            lump,
            format_args!("it is over the limit of 1 MiB; the lump is ignored"),
        );
        return songs;
    }
    let lines = text.split(|&byte| byte == b'\n').map(strip_comment);
    let mut words =
        lines.flat_map(|line| line.split(u8::is_ascii_whitespace)).filter(|word| !word.is_empty());
    while let Some(word) = words.next() {
        if !word[0].is_ascii_digit() {
            level = LevelId::from_lump_name(LumpName::from_bytes(word))
                .or(level.filter(|_| !b"EMem".contains(&word[0])));
            continue;
        }
        let number = str::from_utf8(word).ok().and_then(|digits| digits.parse().ok());
        let name = LumpName::from_bytes(words.next().unwrap_or_default());
        match (level, number.filter(|&number| number <= MAX_MUSIC_NUMBER)) {
            (None, _) => warnings.add_lump_warning(
                wad,
                lump,
                format_args!("{name} does not follow a map name; it is ignored"),
            ),
            (_, None) => warnings.add_lump_warning(
                wad,
                lump,
                format_args!("the number of {name} is not from 0 to {MAX_MUSIC_NUMBER}; it is ignored"),
            ),
            _ if wad.find_lump(name).is_none() => {
                warnings.add_lump_warning(wad, lump, format_args!("there is no lump {name}; it is ignored"))
            }
            (Some(level), Some(number)) => {
                songs.insert((level, number), name);
            }
        }
    }
    songs
}

/// Removes a comment that starts with `;` or `//`.
fn strip_comment(line: &[u8]) -> &[u8] {
    let start = (0..line.len()).find(|&index| matches!(line[index..], [b';', ..] | [b'/', b'/', ..]));
    &line[..start.unwrap_or(line.len())]
}
