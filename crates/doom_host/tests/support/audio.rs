//! Builds games whose sound lumps are audio files.

use doom_host::{FileSet, WadSearchPath};
use doom_sim::{Doom, Options, Start};

/// A second of a 500 Hz sine at half of full scale, on the left channel alone.
pub const TONES: [(&str, &[u8]); 3] = [
    ("FLAC", include_bytes!("../fixtures/tone.flac")),
    ("MP3", include_bytes!("../fixtures/tone.mp3")),
    ("Ogg", include_bytes!("../fixtures/tone.ogg")),
];

/// Starts E1M1 of Freedoom without monsters, and with `bytes` as the lump `name`.
pub fn start_game_with_lump(name: &str, bytes: &[u8]) -> Doom {
    let iwad_path = WadSearchPath::build_default_search_path().locate_file("freedoom1.wad".as_ref(), &[]);
    let mut files = FileSet::from_path(&iwad_path.unwrap()).unwrap();
    files.extend(FileSet::from_bytes(&format!("{name}.lmp"), bytes.to_vec()).unwrap());
    let start = Start::Level("E1M1".parse().unwrap());
    let options = Options { start, no_monsters: true, melt: false, ..Options::default() };
    Doom::new(files.into_content(None, None).unwrap(), options).unwrap()
}
