//! Measures the time and output size per terminal frame, relative to the time of a drawn tic.
//!
//! The input is 350 consecutive frames of Freedoom's first demo. Each frame's time is its minimum over 4
//! rounds.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::ValueEnum;
use doom_cli::terminal::{
    Captions, Charset, ColorMode, Filter, IndexedFrame, Layout, RenderOptions, TerminalRenderer, TerminalSize,
};
use doom_host::FileOptions;
use doom_sim::{Doom, Options, Start, View};

const FRAME_COUNT: usize = 350;
const ROUND_COUNT: usize = 4;

fn main() -> Result<()> {
    let content = FileOptions { iwad: Some("freedoom1".into()), ..FileOptions::default() }.load_content()?;
    let game_options = Options { start: Start::DemoLump("DEMO1".into()), melt: false, ..Options::default() };
    let mut doom = Doom::new(content, game_options)?;
    let start = doom.checkpoint();
    let mut frames = Vec::new();
    for _ in 0..FRAME_COUNT {
        doom.tick();
        let frame = doom.draw(View::default());
        frames.push((frame.to_rows(), *frame.palette()));
    }
    let tic = measure_microseconds_per_frame(|frame| {
        if frame == 0 {
            doom.restore(&start);
        }
        doom.tick();
        black_box(doom.draw(View::default()).columns());
    });
    println!(
        "a drawn tic: {tic:.1} µs\ncolumns  charset   color  µs a frame  drawn tics  bytes a frame  if still"
    );

    for columns in [80, 240] {
        for &charset in Charset::value_variants() {
            for &color_mode in ColorMode::value_variants() {
                let options = RenderOptions {
                    charset,
                    color_mode,
                    filter: Filter::Box,
                    noise_strength: 1.0,
                    noise_period: Duration::ZERO,
                };
                let mut renderer = TerminalRenderer::new(
                    options,
                    Layout::fit_to_terminal(TerminalSize::new(columns, columns), None),
                );
                let mut render_frame = |frame: usize| {
                    let (pixels, palette) = &frames[frame];
                    let indexed_frame = IndexedFrame { pixels, width: 320, palette };
                    renderer.render_frame(indexed_frame, Captions::default(), Duration::ZERO).len()
                };
                let mut bytes = 0;
                let time = measure_microseconds_per_frame(|frame| bytes += render_frame(frame));
                let (bytes, static_bytes, tics) =
                    (bytes / ROUND_COUNT / FRAME_COUNT, render_frame(FRAME_COUNT - 1), time / tic);
                let (charset, color_mode) = (get_option_name(&charset), get_option_name(&color_mode));
                println!(
                    "{columns:7}  {charset:8}  {color_mode:5}  {time:10.0}  {tics:10.1}  {bytes:13}  {static_bytes:8}"
                );
            }
        }
    }
    Ok(())
}

fn measure_microseconds_per_frame(mut process_frame: impl FnMut(usize)) -> f64 {
    let mut min_durations = [Duration::MAX; FRAME_COUNT];
    for frame in (0..ROUND_COUNT).flat_map(|_| 0..FRAME_COUNT) {
        let start_time = Instant::now();
        process_frame(frame);
        min_durations[frame] = min_durations[frame].min(start_time.elapsed());
    }
    min_durations.iter().sum::<Duration>().as_secs_f64() * 1e6 / FRAME_COUNT as f64
}

fn get_option_name(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
}
