//! Compares the chip with `nuked-opl3`, sample by sample.

use doom_synth::{ChipKind, RegisterWrite, log_register_writes};
use fastrand::Rng;

use crate::freedoom::{Chip, Wad, allocate_frames, create_reference_chip, list_kernels};

fn assert_matches_nuked(label: &str, log: &[RegisterWrite]) {
    let mut expected = allocate_frames(log);
    create_reference_chip().play_log(log, &mut expected);
    assert!(expected.iter().any(|frame| frame[0].unsigned_abs() > 100), "{label} is silent");
    for (kernel, mut chip) in list_kernels() {
        let mut frames = allocate_frames(log);
        chip.play_log(log, &mut frames);
        if let Some(index) = (0..frames.len()).find(|&index| frames[index] != expected[index]) {
            panic!(
                "{label}, {kernel} kernel: sample {index} is {:?}, expected {:?}",
                frames[index], expected[index]
            );
        }
    }
}

#[test]
fn whole_songs_match_nuked() {
    for (phase, chip, volume) in [(1, ChipKind::Opl3, 127), (2, ChipKind::Opl2, 64)] {
        let wad = Wad::load_freedoom(phase);
        let mut songs: Vec<_> = wad.parse_songs().collect();
        songs.sort_by_key(|(_, song)| song.duration());
        let full_length = songs.iter().find(|(_, song)| song.duration().as_secs() >= 45).unwrap();
        for (name, song) in [&songs[0], full_length] {
            assert_matches_nuked(name, &log_register_writes(song, &wad.parse_bank(), chip, volume));
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_song_matches_nuked() {
    for wad in [1, 2].map(Wad::load_freedoom) {
        for (name, song) in wad.parse_songs() {
            assert_matches_nuked(name, &log_register_writes(&song, &wad.parse_bank(), ChipKind::Opl3, 127));
        }
    }
}

/// Returns the register offsets of one bank's operators.
fn list_operator_offsets() -> impl Iterator<Item = u16> {
    (0..0x16).filter(|offset| offset % 8 < 6)
}

/// Generates a random write to a register of a type that the driver uses.
fn generate_random_write(rng: &mut Rng) -> (u16, u8) {
    let bank = rng.u16(..2) << 8;
    let operator = bank + list_operator_offsets().nth(rng.usize(..18)).unwrap();
    match rng.u8(..100) {
        0 => ([0x008, 0x105][rng.usize(..2)], rng.u8(..)),
        1..15 => (0x40 + operator, rng.u8(..) & 0xcf),
        15..55 => ([0x20, 0x40, 0x60, 0x80, 0xe0][rng.usize(..5)] + operator, rng.u8(..)),
        _ => (bank + [0xa0, 0xb0, 0xb0, 0xc0][rng.usize(..4)] + rng.u16(..10), rng.u8(..)),
    }
}

#[test]
fn random_register_writes_match_nuked() {
    for seed in 0..24 {
        let mut rng = Rng::with_seed(seed);
        // The gaps range from several writes per sample to pauses in which slow envelopes complete.
        let max_gap_micros = [30, 300, 3000][seed as usize % 3];
        let mut log = vec![RegisterWrite { micros: 0, register: 0x105, value: seed as u8 % 2 }];
        let mut micros = 0;
        for _ in 0..4000 {
            let (register, value) = generate_random_write(&mut rng);
            log.push(RegisterWrite { micros, register, value });
            micros += rng.u32(..max_gap_micros);
        }
        assert_matches_nuked(&format!("seed {seed}"), &log);
    }
}

#[test]
fn all_voices_at_full_level_clip_as_nuked_does() {
    let operators = list_operator_offsets().flat_map(|index| [(0x20 + index, 0x21), (0x60 + index, 0xf0)]);
    let voices = (0..9).flat_map(|index| [(0xc0 + index, 0x31), (0xa0 + index, 0x80), (0xb0 + index, 0x31)]);
    let both_banks = operators.chain(voices).flat_map(|(low, value)| {
        [low, 0x100 + low].map(|register| RegisterWrite { micros: 0, register, value })
    });
    assert_matches_nuked("a chord in phase", &both_banks.collect::<Vec<_>>());
}
