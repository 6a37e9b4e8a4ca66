//! Measures the main-world cost of 64 visible games, relative to bare engines and on two threads relative to
//! one.
//!
//! A process initializes its task pool once, so the benchmark reruns itself for each thread count. In each run
//! the app and the bare engines alternate every 70 tics, so that both see the same noise. An app without the
//! plugin is measured too, to show Bevy's own scheduling cost.

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::tasks::{ComputeTaskPool, TaskPoolBuilder};
use bevy::time::TimeUpdateStrategy;
use bevy_doom::prelude::*;
use bevy_doom::sim::Doom;

const GAME_COUNT: usize = 64;
const ROUND_COUNT: usize = 19;
const TICS_PER_ROUND: usize = 70;
/// 1/35 s, rounded up so that every frame runs a tic.
const TIC: Duration = Duration::from_nanos(28_571_429);
const THREAD_COUNT_VARIABLE: &str = "CABINETS_THREADS";

fn main() -> Result {
    if let Ok(threads) = std::env::var(THREAD_COUNT_VARIABLE) {
        return measure_overhead(threads.parse()?);
    }
    let run = |threads: &str| -> Result<Vec<f64>> {
        let output = Command::new(std::env::current_exe()?).env(THREAD_COUNT_VARIABLE, threads).output()?;
        eprint!("{}", String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8(output.stdout)?.lines().map(str::parse).collect::<Result<_, _>>()?)
    };
    let (one, two) = (run("1")?, run("2")?);
    println!("main-world time against the bare engine's: {:.2}", one[0]);
    println!("speed on two threads against one:          {:.2}", one[0] / two[0]);
    println!("the same, less an empty app's frame:       {:.2}", one[1] / two[1]);
    Ok(())
}

/// Prints the median ratio of the app's time per tic to the bare engines', before and after subtracting an
/// empty app's.
fn measure_overhead(threads: usize) -> Result {
    // The main thread works too.
    ComputeTaskPool::get_or_init(|| TaskPoolBuilder::new().num_threads(threads - 1).build());
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, DoomPlugin::default()));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));

    let content = bevy_doom::host::FileSet::default().into_content(None, None)?;
    let mut bare = Vec::new();
    for demo in (1..=3).cycle().take(GAME_COUNT) {
        let game = DoomGame::from_content(content.clone()).playing_demo(format!("DEMO{demo}"));
        bare.push(Doom::new(content.clone(), game.options.clone())?);
        app.world_mut().spawn((game, DoomScreen { always_draw: true, ..default() }));
    }
    app.finish();
    let mut states = app.world_mut().query::<&DoomState>();
    while states.iter(app.world()).any(|state| *state == DoomState::Loading) {
        app.update();
    }
    app.insert_resource(TimeUpdateStrategy::ManualDuration(TIC));

    let mut empty = App::new();
    empty.add_plugins(MinimalPlugins).insert_resource(TimeUpdateStrategy::ManualDuration(TIC));

    let mut times = Vec::from_iter((0..ROUND_COUNT).map(|_| {
        let engines = measure_tic_seconds(|| {
            for doom in &mut bare {
                doom.tick();
                doom.events().for_each(|event| drop(black_box(event)));
                black_box(doom.draw(default()));
            }
        });
        (measure_tic_seconds(|| app.update()), engines, measure_tic_seconds(|| empty.update()))
    }));
    times.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    let (plugin, engines, idle) = times[ROUND_COUNT / 2];
    eprintln!(
        "{threads} thread(s): {:.2} ms a tic in Bevy, {:.2} ms bare on one, {:.2} ms empty",
        plugin * 1e3,
        engines * 1e3,
        idle * 1e3
    );
    println!("{}\n{}", plugin / engines, (plugin - idle) / engines);
    Ok(())
}

/// Returns the mean duration of `tic` over one round, in seconds.
fn measure_tic_seconds(mut tic: impl FnMut()) -> f64 {
    let start = Instant::now();
    (0..TICS_PER_ROUND).for_each(|_| tic());
    start.elapsed().as_secs_f64() / TICS_PER_ROUND as f64
}
