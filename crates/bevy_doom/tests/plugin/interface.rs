//! Tests of permissions, HUD visibility and changing the game from a system.

use bevy::prelude::*;
use bevy_doom::prelude::*;

use crate::input::{tap_key, type_god_mode_cheat};
use crate::screens::{ALWAYS_DRAWN, get_frame_pixels};
use crate::support::*;

#[test]
fn permissions_survive_restart_and_follow_the_component() {
    let mut app = create_app();
    let game = spawn_game(&mut app, (level_game(), DoomPermissions(Permissions::NONE)));
    app.world_mut().entity_mut(game).insert(level_game());
    wait_until_loaded(&mut app);
    type_god_mode_cheat(&mut app);
    assert!(!get_engine(&app, game).status().cheated);

    app.world_mut().get_mut::<DoomPermissions>(game).unwrap().cheats = true;
    type_god_mode_cheat(&mut app);
    tap_key(&mut app, KeyCode::Escape);
    let status = get_engine(&app, game).status();
    assert!(status.cheated && !status.menu_open);

    app.world_mut().entity_mut(game).remove::<DoomPermissions>();
    tap_key(&mut app, KeyCode::Escape);
    assert!(get_engine(&app, game).status().menu_open);
}

#[test]
fn title_loop_key_is_an_event_without_menu_permission() {
    let mut app = create_app();
    record_messages::<TitleInputReceived>(&mut app);
    let game = spawn_game(&mut app, (title_game(), DoomPermissions(Permissions::NONE)));
    tap_key(&mut app, KeyCode::Enter);
    assert_eq!(get_messages::<TitleInputReceived>(&app).len(), 1);
    assert!(!get_engine(&app, game).status().menu_open);
}

#[test]
fn hud_change_redraws_a_paused_game() {
    let mut app = create_app();
    let game = spawn_game(&mut app, (level_game(), ALWAYS_DRAWN));
    run_tics(&mut app, 20);
    app.world_mut().entity_mut(game).insert(DoomClock::paused());
    let original = get_frame_pixels(&app, game, PlayerId::One);
    app.world_mut().entity_mut(game).insert(DoomHud(HudVisibility::NONE));
    app.update();
    assert!(get_frame_pixels(&app, game, PlayerId::One)[320 * 168..] != original[320 * 168..]);

    app.world_mut().entity_mut(game).remove::<DoomHud>();
    app.update();
    assert!(get_frame_pixels(&app, game, PlayerId::One) == original);
}

fn is_frame_black(app: &App, game: Entity) -> bool {
    let pixels = get_frame_pixels(app, game, PlayerId::One);
    pixels.iter().filter(|&&index| index == 0).count() > pixels.len() / 4
}

#[test]
fn new_game_from_update_closes_the_menu_and_shows_no_black_frame() {
    for melt in [false, true] {
        let mut app = create_app();
        let game =
            spawn_game(&mut app, (title_game().with_options(Options { melt, ..default() }), ALWAYS_DRAWN));
        run_tics(&mut app, 60);
        tap_key(&mut app, KeyCode::Escape);
        let start_game =
            |mut engine: Single<&mut DoomEngine>| engine.new_game(LevelId::new(1, 1), Skill::Easy).unwrap();
        app.add_systems(Update, start_game.run_if(run_once));
        for frame in 0..70 {
            app.update();
            assert!(!is_frame_black(&app, game), "frame {frame} is black with melt = {melt}");
        }
        let status = get_engine(&app, game).status();
        assert!(!status.menu_open && status.level_time > 10, "{status:?}");
    }
}

#[test]
fn game_that_starts_paused_shows_its_level() {
    let mut app = create_app();
    let game = DoomGame::from_content(load_freedoom()).starting_at(LevelId::new(1, 1));
    let game = spawn_game(&mut app, (game, ALWAYS_DRAWN, DoomClock::paused()));
    run_tics(&mut app, 2);
    assert!(!is_frame_black(&app, game));
}
