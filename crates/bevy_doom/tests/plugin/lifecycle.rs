//! Tests of loading, content sharing, failure and restart.

use std::fs;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_doom::prelude::*;
use tempfile::TempDir;

use crate::support::*;

const PATCH: &[u8] = b"Patch File for DeHackEd v3.0\n\nMisc 0\nInitial Health = 42\n";

/// An app whose assets are Freedoom and these files.
fn create_app_with_assets(files: &[(&str, &[u8])]) -> (App, TempDir) {
    let directory = tempfile::tempdir().unwrap();
    fs::copy(freedoom_path(), directory.path().join("GAME.WAD")).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(directory.path().join(name), bytes).unwrap());
    let assets = AssetPlugin { file_path: directory.path().display().to_string(), ..default() };
    (create_app_with((MinimalPlugins, assets)), directory)
}

fn create_game_from_assets(app: &App, files: &[&'static str]) -> DoomGame {
    let server = app.world().resource::<AssetServer>();
    DoomGame::new(files.iter().map(|&name| server.load(name))).starting_at("E1M1".parse().unwrap())
}

fn get_failure_reason(app: &App, game: Entity) -> &str {
    match app.world().get::<DoomState>(game) {
        Some(DoomState::Failed(reason)) => reason,
        other => panic!("the game has not failed: {other:?}"),
    }
}

#[test]
fn default_games_find_and_share_iwad_with_minimal_plugins() {
    let mut app = create_app_with(MinimalPlugins);
    let first = app.world_mut().spawn(DoomGame::default()).id();
    let second = spawn_game(&mut app, DoomGame::default());
    run_tics(&mut app, 3);
    assert_eq!(get_tic(&app, first), 3);
    assert!(Arc::ptr_eq(get_engine(&app, first).content(), get_engine(&app, second).content()));

    let content = Arc::downgrade(get_engine(&app, first).content());
    app.world_mut().despawn(first);
    app.world_mut().entity_mut(second).remove::<DoomGame>();
    wait_until(&mut app, |_| content.strong_count() == 0);
}

#[test]
fn games_with_different_patches_share_wad_but_not_rules() {
    let (mut app, _directory) = create_app_with_assets(&[("weak.deh", PATCH)]);
    let games = [
        create_game_from_assets(&app, &["GAME.WAD"]),
        create_game_from_assets(&app, &["GAME.WAD", "weak.deh"]),
    ];
    let games = games.map(|game| spawn_game(&mut app, game));
    assert_eq!(games.map(|game| get_player(&app, game, PlayerId::One).health), [100, 42]);
    let [plain, patched] = games.map(|game| get_engine(&app, game).lump("PLAYPAL").unwrap());
    assert!(std::ptr::eq(plain, patched));
}

#[test]
fn game_restarts_when_its_asset_is_replaced() {
    let (mut app, _directory) = create_app_with_assets(&[]);
    let mut game = create_game_from_assets(&app, &["GAME.WAD"]);
    let patch = app.world_mut().add_asset(DoomFile::from_static("a.deh", PATCH).unwrap());
    game.files.push(patch.clone());
    let game = spawn_game(&mut app, game);
    assert_eq!(get_player(&app, game, PlayerId::One).health, 42);

    let other = DoomFile::from_static("a.deh", b"Misc 0\nInitial Health = 7\n").unwrap();
    app.world_mut().resource_mut::<Assets<DoomFile>>().insert(&patch, other).unwrap();
    run_tics(&mut app, 2);
    wait_until_loaded(&mut app);
    assert_eq!(get_player(&app, game, PlayerId::One).health, 7);
}

#[test]
fn invalid_file_fails_only_its_game_and_names_the_cause() {
    let (mut app, _directory) = create_app_with_assets(&[("junk.wad", b"this is no WAD at all")]);
    record_messages::<GameFailed>(&mut app);
    let good = spawn_game(&mut app, level_game());
    let cases = [
        (create_game_from_assets(&app, &["GAME.WAD", "junk.wad"]), "junk.wad"),
        (create_game_from_assets(&app, &["missing.wad"]), "missing.wad"),
        (demo_game("NOSUCH"), "NOSUCH"),
    ];
    for (game, cause) in cases {
        let entity = spawn_game(&mut app, game);
        let reason = get_failure_reason(&app, entity).to_owned();
        assert!(reason.contains(cause) && reason.len() < 300, "{reason}");
        let failed = get_messages::<GameFailed>(&app).last().unwrap();
        assert_eq!((failed.entity, &failed.reason), (entity, &reason));
    }
    run_tics(&mut app, 2);
    assert_eq!(get_tic(&app, good), 2);
}

#[test]
fn panic_fails_only_its_game_which_can_restart() {
    let mut app = create_app();
    record_messages::<GameFailed>(&mut app);
    let (broken, good) = (spawn_game(&mut app, level_game()), spawn_game(&mut app, level_game()));
    assert_eq!(get_engine_mut(&mut app, broken).run_guarded(|_| panic!("out of hell")), None::<()>);
    run_tics(&mut app, 2);
    assert!(get_failure_reason(&app, broken).contains("out of hell"));
    assert!(app.world().get::<DoomEngine>(broken).is_none());
    assert_eq!((get_messages::<GameFailed>(&app).len(), get_tic(&app, good)), (1, 2));

    app.world_mut().commands().trigger(RestartGame { entity: broken });
    app.world_mut().flush();
    wait_until_loaded(&mut app);
    run_tics(&mut app, 1);
    assert_eq!(get_tic(&app, broken), 1);
}

#[test]
fn inserting_new_doom_game_restarts() {
    let mut app = create_app();
    record_messages::<GameReady>(&mut app);
    let game = spawn_game(&mut app, level_game());
    run_tics(&mut app, 10);
    app.world_mut().entity_mut(game).insert(title_game()).insert(demo_game("DEMO2"));
    wait_until_loaded(&mut app);
    assert_eq!(get_engine(&app, game).checksum(), create_standalone_engine(&demo_game("DEMO2")).checksum());
    assert_eq!(get_messages::<GameReady>(&app).len(), 2);
}

#[test]
fn failed_game_restarts_when_its_missing_asset_is_loaded() {
    let (mut app, directory) = create_app_with_assets(&[]);
    record_messages::<GameFailed>(&mut app);
    let game = create_game_from_assets(&app, &["GAME.WAD", "late.deh"]);
    let game = spawn_game(&mut app, game);
    run_tics(&mut app, 3);
    assert!(get_failure_reason(&app, game).contains("late.deh"));

    fs::write(directory.path().join("late.deh"), PATCH).unwrap();
    let _handle: Handle<DoomFile> = app.world().resource::<AssetServer>().load("late.deh");
    wait_until(&mut app, |world| world.get(game) == Some(&DoomState::Running));
    run_tics(&mut app, 3);
    assert_eq!((get_player(&app, game, PlayerId::One).health, get_tic(&app, game)), (42, 3));
    assert_eq!(get_messages::<GameFailed>(&app).len(), 1);
}
