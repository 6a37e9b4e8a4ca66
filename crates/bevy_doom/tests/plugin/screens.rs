//! Tests of when frames are drawn, and of their content.

use bevy::input::mouse::MouseMotion;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_doom::prelude::*;
use bevy_doom::sim::View;

use crate::support::*;

pub const ALWAYS_DRAWN: DoomScreen = DoomScreen {
    resolution: Resolution::CLASSIC,
    player: None,
    smooth: false,
    look: Look::Raw,
    always_draw: true,
};

pub fn get_frame_version(app: &App, game: Entity) -> Option<u64> {
    get_engine(app, game).frame(PlayerId::One).map(|frame| frame.version())
}

pub fn get_frame_pixels(app: &App, game: Entity, player: PlayerId) -> Vec<u8> {
    get_engine(app, game).frame(player).unwrap().to_rows()
}

#[test]
fn game_without_display_component_is_not_drawn() {
    let mut app = create_app();
    let game = spawn_game(&mut app, level_game());
    run_tics(&mut app, 3);
    assert_eq!(get_frame_version(&app, game), None);
}

#[test]
fn only_smooth_screen_changes_between_tics() {
    let mut app = create_app();
    let games = [false, true]
        .map(|smooth| spawn_game(&mut app, (demo_game("DEMO1"), DoomScreen { smooth, ..ALWAYS_DRAWN })));
    run_tics(&mut app, 100);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(TIC / 4));
    let mut frames = games.map(|_| Vec::new());
    for _ in 0..3 {
        app.update();
        frames
            .iter_mut()
            .zip(games)
            .for_each(|(frames, game)| frames.push(get_frame_pixels(&app, game, PlayerId::One)));
    }
    frames.iter_mut().for_each(Vec::dedup);
    assert_eq!(frames.map(|frames| frames.len()), [1, 3]);
}

#[test]
fn mouse_turns_smooth_view_before_next_tic() {
    let mut app = create_app();
    let game = spawn_game(&mut app, (level_game(), DoomScreen { smooth: true, ..ALWAYS_DRAWN }));
    run_tics(&mut app, 40);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(TIC / 100)).update();
    let before = get_frame_pixels(&app, game, PlayerId::One);
    app.world_mut().write_message(MouseMotion { delta: Vec2::X * 200.0 });
    app.update();

    let moved =
        before.iter().zip(get_frame_pixels(&app, game, PlayerId::One)).filter(|&(&old, new)| old != new);
    assert!(moved.count() > before.len() / 4);
    assert_eq!(get_tic(&app, game), 40);
}

#[test]
fn parallel_draw_matches_single_threaded_draw() {
    let mut app = create_app();
    let game = spawn_game(&mut app, demo_game("DEMO1"));
    run_tics(&mut app, 99);
    app.world_mut()
        .entity_mut(game)
        .insert(DoomScreen { resolution: Resolution::new(1920, 1080), ..ALWAYS_DRAWN });
    app.update();

    let mut doom = create_standalone_engine(&demo_game("DEMO1"));
    (0..100).for_each(|_| doom.tick());
    assert!(get_frame_pixels(&app, game, PlayerId::One) == doom.draw(View::sized(1920, 1080)).to_rows());
}

#[test]
fn additional_screen_shows_other_player_and_despawns_with_game() {
    let mut app = create_app();
    let mut game = level_game();
    game.options.players = 2;
    let game = spawn_game(&mut app, (game, ALWAYS_DRAWN));
    let second =
        spawn_game(&mut app, (ScreenOf(game), DoomScreen { player: Some(PlayerId::Two), ..ALWAYS_DRAWN }));
    run_tics(&mut app, 2);
    assert!(get_frame_pixels(&app, game, PlayerId::One) != get_frame_pixels(&app, game, PlayerId::Two));

    app.world_mut().despawn(game);
    assert!(app.world().get_entity(second).is_err());
}

#[test]
fn screen_color_is_frame_average() {
    let mut app = create_app();
    let game = spawn_game(&mut app, (title_game(), ALWAYS_DRAWN, ScreenColour::default()));
    app.update();

    let rgba = get_engine(&app, game).frame(PlayerId::One).unwrap().to_rgba();
    let linear =
        rgba.as_chunks().0.iter().map(|&pixel| LinearRgba::from(Srgba::from_u8_array(pixel)).to_vec3());
    let average = linear.sum::<Vec3>() / (320.0 * 200.0);
    let color = app.world().get::<ScreenColour>(game).unwrap().to_vec3();
    assert!(average.length() > 0.05 && color.distance(average) < 0.02, "{color} is not {average}");
}
