//! Tests of the tic rate, game speed and stepping.

use std::time::Duration;

use bevy::input::mouse::MouseMotion;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_doom::prelude::*;

use crate::input::press_key;
use crate::support::*;

#[derive(Resource, Default)]
struct RunCounts {
    host: u32,
    doom: u32,
}

#[test]
fn game_runs_at_35_hz_independently_of_fixed_update() {
    for frames_per_second in [5, 50, 250] {
        let mut app = create_app();
        let game = spawn_game(&mut app, level_game());
        app.init_resource::<RunCounts>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / frames_per_second))
            .add_systems(FixedUpdate, |mut runs: ResMut<RunCounts>| runs.host += 1)
            .add_systems(DoomTick, |mut runs: ResMut<RunCounts>, time: Res<Time>| {
                assert_eq!((1.0 / time.delta_secs()).round(), 35.0);
                runs.doom += 1;
            });
        (0..4 * frames_per_second).for_each(|_| app.update());

        let runs = app.world().resource::<RunCounts>();
        assert_eq!((runs.host, runs.doom, get_tic(&app, game)), (256, 140, 140));
    }
}

#[test]
fn systems_added_before_the_plugin_run_too() {
    let count = |app: &mut App| _ = app.add_systems(DoomTick, |mut runs: ResMut<RunCounts>| runs.doom += 1);
    let mut app = create_app_with((MinimalPlugins, count));
    app.init_resource::<RunCounts>();
    run_tics(&mut app, 3);
    assert_eq!(app.world().resource::<RunCounts>().doom, 3);
}

#[test]
fn each_game_runs_at_its_own_speed() {
    let mut app = create_app();
    let speeds = [0.5, 1.0, 3.0, -1.0, f32::NAN, f32::INFINITY];
    let games = speeds.map(|speed| spawn_game(&mut app, (title_game(), DoomClock::at_speed(speed))));
    run_tics(&mut app, 4);
    assert_eq!(games.map(|game| get_tic(&app, game)), [2, 4, 12, 0, 0, 256]);
}

#[test]
fn paused_game_advances_only_by_steps() {
    let mut app = create_app();
    let game = spawn_game(&mut app, (level_game(), DoomClock::paused()));
    run_tics(&mut app, 5);
    assert_eq!(get_tic(&app, game), 0);

    (0..3).for_each(|_| app.world_mut().get_mut::<DoomClock>(game).unwrap().step());
    run_tics(&mut app, 5);
    assert_eq!(get_tic(&app, game), 3);

    app.world_mut().get_mut::<DoomClock>(game).unwrap().paused = false;
    run_tics(&mut app, 5);
    assert_eq!(get_tic(&app, game), 8);
}

#[test]
fn parallel_games_match_standalone_engines() {
    const TICS: usize = 200;
    let mut app = create_app();
    let screen = DoomScreen { always_draw: true, ..default() };
    let kinds = [demo_game("DEMO1"), demo_game("DEMO2"), demo_game("DEMO3"), level_game()];
    let games: Vec<_> = (0..64).map(|n| app.world_mut().spawn((kinds[n % 4].clone(), screen)).id()).collect();
    wait_until_loaded(&mut app);
    run_tics(&mut app, TICS);

    for (first, kind) in kinds.iter().enumerate() {
        let mut doom = create_standalone_engine(kind);
        doom.draw(default());
        for _ in 0..TICS {
            doom.tick();
            doom.draw(default());
        }
        let pixels = doom.frame(PlayerId::One).unwrap().to_rgba();
        for &game in games.iter().skip(first).step_by(kinds.len()) {
            assert_eq!(get_engine(&app, game).checksum(), doom.checksum());
            assert!(get_engine(&app, game).frame(PlayerId::One).unwrap().to_rgba() == pixels);
        }
    }
}

#[test]
fn tick_driver_moves_tics_to_the_selected_schedule() {
    let select_driver = |app: &mut App| _ = app.insert_resource(DoomTickDriver::new(FixedUpdate));
    let mut app = create_app_with((MinimalPlugins, select_driver));
    let game = spawn_game(&mut app, level_game());
    app.insert_resource(Time::<Fixed>::from_hz(1.0));
    run_tics(&mut app, 30);
    assert_eq!(get_tic(&app, game), 0);
    run_tics(&mut app, 10);
    assert_eq!(get_tic(&app, game), 35);
}

#[test]
fn each_step_with_ticcmds_is_one_simulation_tic_despite_screen_wipe() {
    let ticcmds = (0..60).map(|index| TicCommand { forward: 25, turn: index * 16, ..default() });
    let mut app = create_app();
    let mut clock = DoomClock::manual();
    ticcmds.clone().for_each(|ticcmd| clock.step_with([ticcmd]));
    let game = spawn_game(
        &mut app,
        (level_game().with_options(Options { melt: true, ..level_game().options }), clock),
    );
    run_tics(&mut app, 5);

    let mut expected = create_standalone_engine(&level_game());
    for command in ticcmds {
        expected.input(Input::Command { player: PlayerId::One, command });
        expected.tick();
    }
    assert!(get_tic(&app, game) > 60, "there was no screen wipe");
    assert_eq!(get_engine(&app, game).checksum(), expected.checksum());
}

#[test]
fn manual_game_stepped_with_sampled_input_matches_a_running_game() {
    fn step_with_local_input(game: Single<(&mut DoomEngine, &mut DoomClock)>) {
        let (mut engine, mut clock) = game.into_inner();
        if clock.manual {
            clock.step_with(engine.sample_ticcmd(PlayerId::One));
        }
    }
    let [running, manual] = [DoomClock::default(), DoomClock::manual()].map(|clock| {
        let mut app = create_app();
        app.add_systems(DoomTick, step_with_local_input.in_set(DoomTickSystems::Control));
        let game = spawn_game(&mut app, (level_game(), clock));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(TIC / 2 + Duration::from_nanos(1)));
        press_key(&mut app, KeyCode::KeyW);
        for _ in 0..60 {
            app.world_mut().write_message(MouseMotion { delta: Vec2::X * 5.0 });
            app.update();
        }
        (get_tic(&app, game), get_player(&app, game, PlayerId::One).body)
    });
    assert_eq!(manual, running);
    assert!(manual.0 == 30 && manual.1.momentum != default(), "{manual:?}");
}
