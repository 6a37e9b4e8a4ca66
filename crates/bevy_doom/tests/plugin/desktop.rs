//! Tests of the `bevy-doom` program, without a window.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy_doom::CaptureMouse;
use bevy_doom::desktop::DesktopPlugin;
use bevy_doom::host::{LaunchOptions, UserDirectories};
use bevy_doom::prelude::*;
use bevy_doom::sim::Screen;

use crate::input::{press_key, release_key};
use crate::support::*;

fn launch_desktop(directory: &Path, demo_path: Option<&Path>) -> (App, Entity) {
    launch_with_options(directory, LaunchOptions { record: demo_path.map(Into::into), ..default() })
}

fn launch_with_options(directory: &Path, mut options: LaunchOptions) -> (App, Entity) {
    options.devices.mute = true;
    options.files.iwad = Some(freedoom_path());
    let desktop = DesktopPlugin::new(
        options,
        Some(UserDirectories { config: directory.into(), data: directory.into() }),
    )
    .unwrap();
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, AssetPlugin::default(), InputPlugin, DoomPlugin::default(), desktop));
    let mut app = finish_app(app);
    wait_until_loaded(&mut app);
    let game = app.world_mut().query_filtered::<Entity, With<DoomGame>>().single(app.world()).unwrap();
    (app, game)
}

/// Writes a demo in which one player walks for `tic_count` tics, and returns its path.
fn write_demo(directory: &Path, tic_count: usize) -> PathBuf {
    let (path, header) = (directory.join("walk.lmp"), [109, 2, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0]);
    fs::write(&path, [&header[..], &[25, 0, 0, 0].repeat(tic_count), &[0x80]].concat()).unwrap();
    path
}

/// Presses and releases each of `keys`, then waits for any screen wipe. It stops early if the app exits.
fn tap_keys(app: &mut App, keys: &[KeyCode]) {
    for &key in keys {
        press_key(app, key);
        release_key(app, key);
        run_tics(app, 2);
    }
    for _ in 0..80 {
        if app.should_exit().is_none() {
            app.update();
        }
    }
}

#[test]
fn save_and_settings_persist_across_restarts() {
    use KeyCode::*;
    let directory = tempfile::tempdir().unwrap();
    let (mut app, game) = launch_desktop(directory.path(), None);
    tap_keys(&mut app, &[Escape, Enter, Enter, Enter]);
    tap_keys(&mut app, &[KeyW, KeyW, KeyW, ControlLeft]);
    let saved = get_player(&app, game, PlayerId::One);
    tap_keys(&mut app, &[F2, Enter, KeyA, Enter, F5, Home]);
    tap_keys(&mut app, &[F10, KeyY]);
    assert_eq!(app.should_exit(), Some(AppExit::Success));
    assert!(fs::read_to_string(directory.path().join("settings.ron")).unwrap().contains("style: Classic"));

    let (mut app, game) = launch_desktop(directory.path(), None);
    assert!(get_engine(&app, game).settings().low_detail);
    tap_keys(&mut app, &[F3, Enter]);
    let loaded = get_player(&app, game, PlayerId::One);
    assert_eq!((loaded.body.position, loaded.ammo), (saved.body.position, saved.ammo));
}

#[test]
fn closing_the_window_writes_the_recording() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("run.lmp");
    let (mut app, game) = launch_desktop(directory.path(), Some(&path));
    press_key(&mut app, KeyCode::KeyW);
    run_tics(&mut app, 90);
    let partial_recording = get_engine(&app, game).recording().unwrap();
    app.world_mut().write_message(AppExit::Success);
    app.update();
    assert!(
        partial_recording.len() > 100
            && fs::read(path).unwrap().starts_with(&partial_recording[..partial_recording.len() - 1])
    );
}

#[test]
fn recordings_are_complete_if_world_is_cleared_without_app_exit() {
    let directory = tempfile::tempdir().unwrap();
    let [demo_path, replay_path] = ["run.lmp", "run.replay"].map(|name| directory.path().join(name));
    let options = LaunchOptions {
        record: Some(demo_path.clone()),
        record_replay: Some(replay_path.clone()),
        ..default()
    };
    let (mut app, game) = launch_with_options(directory.path(), options);
    run_tics(&mut app, 90);
    let expected = [get_engine(&app, game).recording(), get_engine(&app, game).replay()];
    // This is how Bevy responds to Cmd+Q on macOS.
    app.world_mut().clear_all();
    drop(app);
    assert!([demo_path, replay_path].map(|path| fs::read(path).ok()) == expected);
}

#[test]
fn timedemo_runs_one_tic_per_frame_and_exits() {
    let directory = tempfile::tempdir().unwrap();
    let path = write_demo(directory.path(), 50);
    let mut options = LaunchOptions::default();
    (options.start.timedemo, options.devices.nomouse) = (Some(path), true);
    let (mut app, game) = launch_with_options(directory.path(), options);
    assert!(app.world().get::<CaptureMouse>(game).is_none());
    for _ in get_engine(&app, game).status().tic..50 {
        assert_eq!(app.should_exit(), None);
        app.update();
    }
    assert_eq!(app.should_exit(), Some(AppExit::Success));
}

#[test]
fn dropped_patch_restarts_game_and_invalid_file_does_not() {
    let directory = tempfile::tempdir().unwrap();
    let (mut app, game) = launch_desktop(directory.path(), None);
    let new_game = [KeyCode::Escape, KeyCode::Enter, KeyCode::Enter, KeyCode::Enter];
    let drop_file = |app: &mut App, name: &str, text: &str| {
        let path_buf = directory.path().join(name);
        fs::write(&path_buf, text).unwrap();
        app.world_mut().write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    };
    tap_keys(&mut app, &new_game);
    let first = get_engine(&app, game).id();

    drop_file(&mut app, "cat.jpg", "this is not a WAD");
    wait_until(&mut app, |world| {
        world.get_mut::<DoomClock>(game).unwrap().step();
        world.get::<DoomEngine>(game).unwrap().message(PlayerId::One).is_some()
    });
    app.world_mut().entity_mut(game).insert(DoomClock::default());
    assert!(get_engine(&app, game).message(PlayerId::One).unwrap().to_lowercase().contains("not a wad"));
    assert_eq!(get_engine(&app, game).status().screen, Screen::Level);

    drop_file(&mut app, "weak.deh", "Misc 0\nInitial Health = 42\n");
    wait_until(&mut app, |world| world.get::<DoomEngine>(game).is_some_and(|engine| engine.id() != first));
    tap_keys(&mut app, &new_game);
    assert_eq!(get_player(&app, game, PlayerId::One).health, 42);
}

#[test]
fn dropped_demo_is_played() {
    let directory = tempfile::tempdir().unwrap();
    let (mut app, game) = launch_desktop(directory.path(), None);
    let (path_buf, first) = (write_demo(directory.path(), 5000), get_engine(&app, game).id());
    app.world_mut().write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    wait_until(&mut app, |world| world.get::<DoomEngine>(game).is_some_and(|engine| engine.id() != first));
    assert_eq!(get_engine(&app, game).status().demo.unwrap().length, 5000);
}

#[test]
fn command_line_error_is_reported_before_window_opens() {
    let directory = tempfile::tempdir().unwrap();
    for (arguments, cause) in [(["-file", "absent.wad"], "absent.wad"), (["-loadgame", "3"], "slot3")] {
        let mut program = Command::new(env!("CARGO_BIN_EXE_bevy-doom"));
        let output = program.args(arguments).env("BEVY_DOOM_HOME", directory.path()).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && stderr.contains(cause), "{stderr}");
    }
}
