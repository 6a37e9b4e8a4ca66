//! Benchmarks drawing alone on Freedoom's demos, by resolution, SIMD level and thread count.
//!
//! `cargo bench -p doom_sim --bench drawing [WORD...]` runs the rows whose names contain every word.

#[path = "../tests/support/mod.rs"]
mod support;

use std::sync::Arc;
use std::time::{Duration, Instant};

use doom_sim::{Content, Doom, Options, Resolution, Start, Vectors, View};
use support::{Threads, WadBuilder};

const DEMOS: [&str; 4] = ["DEMO1", "DEMO2", "DEMO3", "DEMO4"];
/// Other load on the machine only adds time, so each frame's time is its minimum over this many runs.
const RUN_COUNT: usize = 3;

fn main() {
    let filters: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let contents = [1, 2].map(|phase| WadBuilder::default().build_content_on(phase).unwrap());
    let core_count = std::thread::available_parallelism().map_or(1, usize::from);
    println!("{:<32} {:>10} {:>10}", "size, vectors, threads", "µs/frame", "ns/pixel");
    for (width, height, tic_interval) in [(320, 200, 1), (640, 400, 2), (1920, 1080, 16), (3840, 2160, 64)] {
        let single_threaded = [Vectors::Best, Vectors::Avx2, Vectors::Sse4].map(|vectors| (vectors, 1));
        for (vectors, thread_count) in
            single_threaded.into_iter().chain((width >= 1920).then_some((Vectors::Best, core_count)))
        {
            let view = View { resolution: Resolution::new(width, height), vectors, ..View::default() };
            let name = format!("{} {vectors} threads={thread_count}", view.resolution);
            if filters.iter().all(|word| name.contains(word)) {
                let runs = (0..RUN_COUNT).map(|_| time_frames(&contents, view, thread_count, tic_interval));
                let best = runs.reduce(|a, b| a.into_iter().zip(b).map(|(a, b)| a.min(b)).collect()).unwrap();
                let micros = best.iter().sum::<Duration>().as_secs_f64() * 1e6 / best.len() as f64;
                println!("{name:<32} {micros:>10.1} {:>10.3}", micros * 1e3 / f64::from(width * height));
            }
        }
    }
}

/// Returns the drawing time of one frame every `tic_interval` tics of each demo.
fn time_frames(
    contents: &[Arc<Content>],
    view: View,
    thread_count: usize,
    tic_interval: u32,
) -> Vec<Duration> {
    let mut times = Vec::new();
    for (content, demo) in contents.iter().flat_map(|content| DEMOS.map(|demo| (content, demo))) {
        let options = Options { start: Start::DemoLump(demo.into()), melt: false, ..Options::default() };
        let mut doom = Doom::new(content.clone(), options).unwrap();
        while let Some(progress) = doom.status().demo.filter(|demo| demo.tic < demo.length) {
            doom.tick();
            doom.events().for_each(drop);
            if progress.tic % tic_interval == 0 {
                let start = Instant::now();
                let frame = if thread_count > 1 {
                    doom.draw_with(view, &Threads(thread_count))
                } else {
                    doom.draw(view)
                };
                std::hint::black_box(frame.columns());
                times.push(start.elapsed());
            }
        }
    }
    times
}
