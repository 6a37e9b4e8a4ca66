//! Benchmarks the chip against `nuked-opl3` on real songs, and checks that their samples are identical.
//!
//! `cargo bench -p doom_synth [-- WAD]` plays every eighth song of the WAD, or of Freedoom: Phase 1.

#[path = "../tests/synth/freedoom.rs"]
mod freedoom;

use std::{hint::black_box, time::Instant};

use doom_synth::{ChipKind, DEFAULT_VOLUME, MusicPlayer, RegisterWrite, SampleRate, log_register_writes};
use freedoom::{Chip, Wad, allocate_frames, create_reference_chip, list_kernels};

/// Calls `step` for each of `step_count` indices in three rounds, and returns the sum of each step's minimum
/// time in seconds. Other processes rarely delay the same short step three times.
fn measure_seconds<T>(
    create_state: impl Fn() -> T,
    step_count: usize,
    mut step: impl FnMut(&mut T, usize),
) -> f64 {
    let mut min_seconds = vec![f64::INFINITY; step_count];
    for _ in 0..3 {
        let mut state = create_state();
        for (index, min_seconds) in min_seconds.iter_mut().enumerate() {
            let start = Instant::now();
            step(&mut state, index);
            *min_seconds = min_seconds.min(start.elapsed().as_secs_f64());
        }
    }
    min_seconds.iter().sum()
}

/// Splits `log` into chunks of 250 ms, with timestamps relative to the start of each chunk.
fn split_log(log: &[RegisterWrite]) -> Vec<Vec<RegisterWrite>> {
    let mut chunks = vec![Vec::new(); (log[log.len() - 1].micros / CHUNK_MICROS) as usize + 1];
    for &write in log {
        chunks[(write.micros / CHUNK_MICROS) as usize]
            .push(RegisterWrite { micros: write.micros % CHUNK_MICROS, ..write });
    }
    chunks
}

const CHUNK_MICROS: u32 = 250_000;
const CHUNK_FRAMES: usize = SampleRate::CHIP.hz() as usize / 4;

fn measure_chip<C: Chip>(
    create_state: impl Fn() -> C,
    chunks: &[Vec<RegisterWrite>],
    frames: &mut [[i16; 2]],
) -> f64 {
    measure_seconds(create_state, chunks.len(), |chip, i| {
        chip.play_log(&chunks[i], &mut frames[i * CHUNK_FRAMES..][..CHUNK_FRAMES])
    })
}

fn main() {
    let path = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let wad = path.map_or_else(|| Wad::load_freedoom(1), |path| Wad::read(&path));
    for (name, song) in wad.parse_songs().step_by(8) {
        let log = log_register_writes(&song, &wad.parse_bank(), ChipKind::Opl3, DEFAULT_VOLUME);
        let chunks = split_log(&log);
        let song_seconds = chunks.len() as f64 / 4.0;
        let [mut expected, mut frames] = [allocate_frames(&log), allocate_frames(&log)];
        let reference_seconds = measure_chip(create_reference_chip, &chunks, &mut expected);
        print!("{name:9} nuked-opl3 {:3.0}x real time; times as fast:", song_seconds / reference_seconds);
        for (kernel, chip) in list_kernels() {
            let kernel_seconds = measure_chip(|| chip.clone(), &chunks, &mut frames);
            assert!(frames == expected, "{name} differs");
            print!(" {kernel} {:.1},", reference_seconds / kernel_seconds);
        }

        let create_player = || {
            let mut player = MusicPlayer::new(wad.parse_bank(), ChipKind::Opl3, SampleRate::default());
            player.play(song.clone(), false);
            player
        };
        let mut output = vec![[0.0; 2]; SampleRate::default().hz() as usize / 4];
        let player_seconds =
            measure_seconds(create_player, chunks.len(), |player, _| player.render(black_box(&mut output)));
        println!(" with driver and resampler {:.1}", reference_seconds / player_seconds);
    }
}
