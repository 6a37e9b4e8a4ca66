//! Tests that demos, cheats and rewinds do not add to the profile.

use bevy_doom::sim::Key;

use super::*;

fn type_cheat(app: &mut App, game: Entity) {
    for key in "iddqd".chars().filter_map(Key::from_char) {
        get_engine_mut(app, game).input(Input::UiKeyDown(key));
        get_engine_mut(app, game).input(Input::UiKeyUp(key));
    }
}

fn mark_cheated(app: &mut App, game: Entity) {
    get_engine_mut(app, game).queue_host_command(PlayerId::One, HostCommand::MarkCheated);
}

fn seek_to_tic(app: &mut App, game: Entity, tic: u64) {
    app.world_mut().get_mut::<DoomRewind>(game).unwrap().seek(tic);
    app.update();
}

#[test]
fn demo_playback_is_not_counted() {
    let mut app = create_standard_app();
    record_messages::<EnemyKilled>(&mut app);
    spawn_game(&mut app, demo_game("DEMO1"));
    run_tics(&mut app, 1000);
    assert!(!get_messages::<EnemyKilled>(&app).is_empty());
    assert_eq!(*get_profile(&app), Profile::default());
}

#[test]
fn cheat_or_mark_disqualifies_game_and_its_saves_until_new_game() {
    for invalidate in [type_cheat, mark_cheated] {
        let mut app = create_standard_app();
        let game = start_game(&mut app, shooting_range_game());
        invalidate(&mut app, game);
        fire_shots(&mut app, game, 1);
        let save = get_engine(&app, game).save("cheated").unwrap();
        walk_to_exit(&mut app, game);

        let other = start_game(&mut app, shooting_range_game());
        get_engine_mut(&mut app, other).load(&save).unwrap();
        fire_shots(&mut app, other, 1);
        assert_eq!(get_player(&app, other, PlayerId::One).kills, 2);
        assert_eq!(*get_profile(&app), Profile::default());

        get_engine_mut(&mut app, other).new_game("MAP01".parse().unwrap(), Skill::Medium).unwrap();
        walk_to_exit(&mut app, other);
        assert_eq!(get_unlocked_ids(&app), ["pacifist"]);
    }
}

#[test]
fn turbo_no_monsters_and_uncredited_games_are_not_counted() {
    let games = [
        (Options { turbo: 200, ..shooting_range_game().options }, Some(PlayerId::One)),
        (Options { no_monsters: true, ..shooting_range_game().options }, Some(PlayerId::One)),
        (shooting_range_game().options, None),
    ];
    for (options, earner) in games {
        let mut app = create_standard_app();
        let game = start_game(&mut app, (shooting_range_game().with_options(options), Earner(earner)));
        fire_shots(&mut app, game, 1);
        walk_to_exit(&mut app, game);
        assert_eq!(*get_profile(&app), Profile::default());
    }
}

#[test]
fn actions_repeated_after_rewind_count_once() {
    let mut app = create_app_with_goals(&["Total(4, Kills())", "Total(2, Secrets)", "Total(2, Exits)"]);
    let game = start_game(&mut app, (shooting_range_game(), DoomRewind::default()));
    let start = get_tic(&app, game);
    let mut first = None;
    for wait in [0, 0, 300] {
        run_tics(&mut app, wait);
        fire_shots(&mut app, game, 3);
        walk_to_exit(&mut app, game);
        assert_eq!(*get_profile(&app), *first.get_or_insert(get_profile(&app).clone()));
        seek_to_tic(&mut app, game, start);
    }
    assert_eq!((get_tally(&app).total_kills(), get_tally(&app).secrets, get_tally(&app).exits), (3, 1, 1));

    fire_shots(&mut app, game, 4);
    assert_eq!((get_tally(&app).total_kills(), get_unlocked_ids(&app)), (4, vec!["0"]));
}

#[test]
fn seeking_back_then_forward_keeps_counting() {
    let mut app = create_standard_app();
    let game = start_game(&mut app, (shooting_range_game(), DoomRewind::default()));
    fire_shots(&mut app, game, 2);
    let end = get_tic(&app, game);
    app.world_mut().get_mut::<DoomClock>(game).unwrap().paused = true;
    seek_to_tic(&mut app, game, 1);
    seek_to_tic(&mut app, game, end);
    app.world_mut().get_mut::<DoomClock>(game).unwrap().paused = false;
    fire_shots(&mut app, game, 1);
    assert_eq!(get_tally(&app).total_kills(), 3);
}

#[test]
fn load_or_rewind_invalidates_best_time_and_attempt_conditions() {
    let reload: fn(&mut App, Entity) = |app, game| {
        let save = get_engine(app, game).save("").unwrap();
        get_engine_mut(app, game).load(&save).unwrap();
    };
    for interrupt in [reload, |app, game| seek_to_tic(app, game, get_tic(app, game) - 1)] {
        let mut app = create_standard_app();
        let game = start_game(&mut app, (shooting_range_game(), DoomRewind::default()));
        fire_shots(&mut app, game, TARGET_COUNT);
        interrupt(&mut app, game);
        walk_to_exit(&mut app, game);
        assert_eq!(get_unlocked_ids(&app), ["first_blood", "rampage", "completionist"]);
        assert!(get_profile(&app).statistics().levels.values().all(|level| level.best_times.is_empty()));
    }
}

#[test]
fn edited_game_is_counted() {
    let mut app = create_standard_app();
    let game = start_game(&mut app, shooting_range_game());
    get_engine_mut(&mut app, game)
        .queue_edit(Edit::GiveItem { player: PlayerId::One, kind: ThingKind::Clip });
    fire_shots(&mut app, game, 1);
    assert!(get_engine(&app, game).status().edited);
    assert_eq!(get_unlocked_ids(&app), ["first_blood"]);
}
