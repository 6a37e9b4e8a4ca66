//! Measures the inspector's main-world cost per frame, closed and open, on a level of 10,000 mobjs.
//!
//! Every frame runs a tic, so the inspector refreshes its snapshot each time. The apps alternate frame by
//! frame, so that all see the same noise. Pass a WAD to measure its first level unmodified.

use std::time::{Duration, Instant};

use bevy::camera::RenderTargetInfo;
use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_doom::host::FileSet;
use bevy_doom::inspector::{Inspector, InspectorPlugin};
use bevy_doom::prelude::*;
use bevy_doom::sim::Edit;

const MOBJ_COUNT: usize = 10_000;
const FRAME_COUNT: usize = 300;
const TIC: Duration = Duration::from_nanos(28_571_429);

fn main() -> Result {
    let wad = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let files = wad.as_ref().map_or(Ok(FileSet::default()), |wad| FileSet::from_path(wad.as_ref()))?;
    let content = files.into_content(None, None)?;
    let first = LevelId::new(content.edition().has_episodes().into(), 1);
    let game = DoomGame::from_content(content).starting_at(first);

    let mut runs = Vec::new();
    for (name, inspector) in
        [("none", None), ("closed", Some(Inspector::default())), ("open", Some(Inspector::opened()))]
    {
        let mut app = create_app(inspector);
        let game = app.world_mut().spawn((game.clone(), DoomScreen { always_draw: true, ..default() })).id();
        while app.world().get(game) == Some(&DoomState::Loading) {
            app.update();
        }
        let mut engine = app.world_mut().get_mut::<DoomEngine>(game).ok_or("the level did not load")?;
        let objects = fill_level(&mut engine, if wad.is_some() { 0 } else { MOBJ_COUNT })?;
        app.insert_resource(TimeUpdateStrategy::ManualDuration(TIC));
        runs.push((format!("{objects} objects, inspector {name}:"), app, Vec::new()));
    }
    for _ in 0..FRAME_COUNT {
        for (_, app, times) in &mut runs {
            let start = Instant::now();
            app.update();
            times.push(start.elapsed());
        }
    }
    for (name, _, mut times) in runs {
        times.sort();
        println!(
            "{name:35} median {:9.2?}, 95th percentile {:9.2?}",
            times[FRAME_COUNT / 2],
            times[FRAME_COUNT * 95 / 100]
        );
    }
    Ok(())
}

/// An app that lays out and tessellates a 1920×1080 window, and has no renderer.
fn create_app(inspector: Option<Inspector>) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, AssetPlugin::default(), InputPlugin, WindowPlugin::default()));
    app.init_asset::<Image>().init_asset::<Shader>().add_plugins(DoomPlugin::default());
    if let Some(inspector) = inspector {
        app.add_plugins(InspectorPlugin).insert_resource(inspector);
    }
    let mut camera = Camera::default();
    camera.computed.target_info =
        Some(RenderTargetInfo { physical_size: uvec2(1920, 1080), scale_factor: 1.0 });
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO)).world_mut().spawn(camera);
    app
}

/// Spawns bonuses at linedef vertices until the level has `min_count` mobjs, and returns its mobj count.
fn fill_level(engine: &mut DoomEngine, min_count: usize) -> Result<usize> {
    let level = engine.level().ok_or("there is no level")?;
    let (positions, present): (Vec<_>, _) =
        (level.lines().map(|line| line.start).collect(), level.objects().count());
    for position in positions.iter().cycle().take(min_count.saturating_sub(present)) {
        engine.edit(&Edit::ForceSpawn {
            kind: ThingKind::ArmourBonus,
            position: position.with_z(default()),
            angle: default(),
        })?;
    }
    Ok(present.max(min_count))
}
