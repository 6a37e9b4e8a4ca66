//! Code shared by the fuzz targets. Except for `SONG`, the targets are those of the engine's mutation tests.

#[path = "../crates/doom_sim/tests/support/mod.rs"]
mod support;

use std::fs;
use std::path::Path;

use doom_synth::{Bank, ChipKind, Effect, Mixer, PlaybackParameters, SampleRate, Song};
pub use support::fuzz_targets::*;

/// Plays the input as a MUS or MIDI song and seeks in it. Also parses it as a sound effect and as GENMIDI.
pub const SONG: FuzzTarget = FuzzTarget {
    run: |bytes| {
        let bank = Bank::parse(bytes).or_else(|_| Bank::parse(&read_freedoom_lump("GENMIDI"))).unwrap();
        let mut mixer = Mixer::new(bank, ChipKind::Opl3, SampleRate::new(8000).unwrap());
        let effect = Effect::parse(bytes).map(|effect| mixer.start_effect(0, effect, PlaybackParameters::default()));
        let song = Song::parse(bytes).map(|song| mixer.music_mut().play(song, true));
        if effect.is_err() && song.is_err() {
            return false;
        }
        for _ in 0..200 {
            mixer.render(&mut [[0.0; 2]; 8]);
            mixer.music_mut().skip(220);
        }
        mixer.music_mut().seek(std::time::Duration::from_secs(600));
        true
    },
    seeds: || {
        let score =
            b"\x40\x00\x1e\x10\xbc\x64\x9f\xa3\x7f\x10\x20\x60\x41\x04\x20\x30\x0b\x80\x3c\x81\x05\x60";
        let mus = [&b"MUS\x1a"[..], &support::encode_i16s(&[score.len() as i32, 16, 1, 0, 0, 0]), score].concat();
        let track = b"\0\xff\x51\x03\x07\xa1\x20\0\xc0\x1e\0\x90\x3c\x64\x30\x40\x64\0\xe0\0\x50\x60\x80\x3c\0\0\xff\x2f\0";
        let midi = [&b"MThd\0\0\0\x06\0\x01\0\x01\0\x60MTrk\0\0\0"[..], &[track.len() as u8], track].concat();
        vec![mus, midi, [support::encode_i16s(&[3, 11_025, 64, 0]), vec![100; 64]].concat()]
    },
};

fn read_freedoom_lump(name: &str) -> Vec<u8> {
    support::load_freedoom(2).lumps().find(|(other, _)| *other == name.into()).unwrap().1.to_vec()
}

/// Writes the seed inputs of `fuzz_target` to `corpus/<target_name>`, before the fuzzer reads it.
pub fn write_seed_corpus(target_name: &str, fuzz_target: FuzzTarget) {
    let corpus_directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target_name);
    fs::create_dir_all(&corpus_directory).unwrap();
    for (index, seed) in (fuzz_target.seeds)().into_iter().enumerate() {
        assert!((fuzz_target.run)(&seed), "seed {index} is rejected");
        fs::write(corpus_directory.join(format!("seed-{index}")), seed).unwrap();
    }
}

/// Defines the entry point of a binary that fuzzes the named target.
#[macro_export]
macro_rules! define_fuzz_target {
    ($target:ident) => {
        libfuzzer_sys::fuzz_target!(
            init: $crate::write_seed_corpus(env!("CARGO_BIN_NAME"), $crate::$target),
            |bytes: &[u8]| {
                ($crate::$target.run)(bytes);
            }
        );
    };
}
