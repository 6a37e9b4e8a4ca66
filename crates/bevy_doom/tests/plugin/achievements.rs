//! Tests of statistics, goals and the achievement UI.

mod eligibility;
mod lists;
mod requests;
mod storage;

use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy_doom::achievements::*;
use bevy_doom::prelude::*;
use bevy_doom::sim::Input;

use crate::shooting_range::*;
use crate::support::*;

fn create_achievements_app(plugin: AchievementsPlugin) -> App {
    create_app_with((
        MinimalPlugins,
        AssetPlugin::default(),
        InputPlugin,
        plugin,
        record_messages::<AchievementUnlocked>,
        record_messages::<AchievementsFailed>,
    ))
}

fn create_standard_app() -> App {
    create_achievements_app(AchievementsPlugin::in_memory())
}

/// Creates an app with one achievement for each of `goals`, whose id is its index.
fn create_app_with_goals(goals: &[&str]) -> App {
    let entry = |(id, goal)| format!(r#""{id}": (name: "", description: "", goal: {goal}),"#);
    let text = format!("{{{}}}", goals.iter().enumerate().map(entry).collect::<String>());
    let mut app = create_standard_app();
    app.insert_resource(Achievements::from_ron("test", text.as_bytes()).unwrap());
    app
}

fn get_profile(app: &App) -> &Profile {
    app.world().resource()
}

fn get_tally(app: &App) -> &Tally {
    &get_profile(app).statistics().all_time
}

fn get_unlocked_ids(app: &App) -> Vec<&str> {
    get_messages::<AchievementUnlocked>(app).iter().map(|unlocked| &*unlocked.achievement.id).collect()
}

fn get_progress(app: &App, index: usize) -> (u64, u64) {
    let progress = get_profile(app).get_progress(&app.world().resource::<Achievements>()[index]);
    (progress.current, progress.target)
}

fn collect_texts(app: &mut App) -> Vec<String> {
    app.world_mut().query::<&Text>().iter(app.world()).map(|text| text.0.clone()).collect()
}

#[test]
fn statistics_are_counted_per_level_and_in_total() {
    let mut app = create_standard_app();
    let game = start_game(&mut app, shooting_range_game());
    fire_shots(&mut app, game, TARGET_COUNT + 2);
    walk_to_exit(&mut app, game);

    let expected = Tally {
        kills: [(ThingKind::Zombieman, TARGET_COUNT)].into(),
        weapons: [(
            Weapon::Pistol,
            WeaponTally { shots: TARGET_COUNT + 2, hits: TARGET_COUNT, kills: TARGET_COUNT },
        )]
        .into(),
        damage_dealt: TARGET_COUNT,
        pickups: 1,
        secrets: 1,
        exits: 1,
        ..default()
    };
    assert_eq!(*get_tally(&app), expected);
    assert_eq!(expected.accuracy(), Some(10.0 / 12.0));
    let status = get_engine(&app, game).status();
    let level = &get_profile(&app).statistics().levels
        [&LevelKey::new(get_engine(&app, game).content(), status.level.unwrap())];
    assert_eq!(level.tally, expected);
    assert_eq!(level.best_times, [(Skill::Medium, status.level_time)].into());
    assert_eq!(get_unlocked_ids(&app), ["first_blood", "rampage", "completionist", "untouchable"]);
}

#[test]
fn pacifist_unlocks_only_without_a_shot() {
    for (shots, expected) in [(0, "pacifist"), (1, "first_blood")] {
        let mut app = create_standard_app();
        let game = start_game(&mut app, shooting_range_game());
        fire_shots(&mut app, game, shots);
        walk_to_exit(&mut app, game);
        assert_eq!(get_unlocked_ids(&app), [expected]);
    }
}

#[test]
fn best_time_is_stored_per_level_and_file_set() {
    let mut app = create_standard_app();
    let mut times = Vec::new();
    for (game, wait) in [
        (shooting_range_game(), 30),
        (shooting_range_game(), 0),
        (shooting_range_game(), 60),
        (shooting_range_with_ledge(8), 90),
    ] {
        let game = start_game(&mut app, game);
        run_tics(&mut app, wait);
        walk_to_exit(&mut app, game);
        times.push(get_engine(&app, game).status().level_time);
    }
    let levels = get_profile(&app).statistics().levels.values();
    let mut best: Vec<_> =
        levels.map(|level| (level.best_times[&Skill::Medium], level.tally.exits)).collect();
    best.sort();
    assert_eq!(best, [(times[1], 3), (times[3], 1)]);
    assert_eq!(get_unlocked_ids(&app), ["pacifist"], "an achievement is unlocked once");
}

#[test]
fn damage_taken_and_deaths_are_counted() {
    let mut app = create_standard_app();
    record_messages::<PlayerDamaged>(&mut app);
    let mut game = level_game();
    game.options.skill = Skill::Nightmare;
    let game = spawn_game(&mut app, game);
    for action in [Action::Fire, Action::Forward] {
        get_engine_mut(&mut app, game).input(Input::Action { player: PlayerId::One, action, held: true });
    }
    while get_player(&app, game, PlayerId::One).health > 0 {
        assert!(get_tic(&app, game) < 20_000, "the player survived 20,000 tics");
        app.update();
    }
    let damage: i32 = get_messages::<PlayerDamaged>(&app).iter().map(|damaged| damaged.damage).sum();
    assert!(damage >= 100);
    assert_eq!((get_tally(&app).deaths, get_tally(&app).damage_taken), (1, damage as u64));
}

#[test]
fn total_goal_counts_only_matching_events() {
    let mut app = create_app_with_goals(&[
        "Total(3, Kills(of: [Imp, Zombieman], with: [Pistol]))",
        "Total(3, Kills(of: [Imp]))",
        "Total(3, Kills(with: [Shotgun]))",
    ]);
    let game = start_game(&mut app, shooting_range_game());
    fire_shots(&mut app, game, 2);
    assert_eq!([0, 1, 2].map(|index| get_progress(&app, index)), [(2, 3), (0, 3), (0, 3)]);
    fire_shots(&mut app, game, 2);
    assert_eq!((get_unlocked_ids(&app), get_progress(&app, 0)), (vec!["0"], (3, 3)));
}

#[test]
fn burst_goal_counts_only_events_within_its_window() {
    let mut app = create_app_with_goals(&["Burst(count: 3, of: Kills(), seconds: 2)"]);
    let game = start_game(&mut app, shooting_range_game());
    for _ in 0..2 {
        fire_shots(&mut app, game, 2);
        run_tics(&mut app, 70);
    }
    assert_eq!(get_progress(&app, 0), (2, 3));
    fire_shots(&mut app, game, 3);
    assert_eq!(get_unlocked_ids(&app), ["0"]);
}

#[test]
fn each_level_condition_changes_at_its_boundary() {
    let pairs = [
        (r#"Map("map01")"#, r#"Map("MAP02")"#),
        ("Skill(Medium)", "Skill(Hard)"),
        ("Monsters(10)", "Monsters(11)"),
        ("Killed(40)", "Killed(41)"),
        ("Collected(100), Discovered(100), Par", "Collected(100), Killed(100)"),
        ("Seconds(5)", "Seconds(2)"),
        ("Accuracy(100)", "No(Hits())"),
        ("AtLeast(4, Shots(with: [Pistol]))", "AtLeast(5, Shots())"),
        ("AtMost(1, Pickups(of: [HealthBonus]))", "AtMost(3, DamageDealt)"),
        ("No(SecretExits), No(Deaths), No(Infights())", "No(Secrets)"),
    ];
    let goals: Vec<_> =
        pairs.iter().flat_map(|&(met, unmet)| [met, unmet]).map(|it| format!("Level([{it}])")).collect();
    let mut app = create_app_with_goals(&Vec::from_iter(goals.iter().map(String::as_str)));
    let game = start_game(&mut app, shooting_range_game());
    fire_shots(&mut app, game, 4);
    walk_to_exit(&mut app, game);
    assert_eq!(get_unlocked_ids(&app), Vec::from_iter((0..pairs.len()).map(|pair| (2 * pair).to_string())));
}

#[test]
fn unlock_shows_toast_until_it_expires() {
    let mut app = create_standard_app();
    let game = start_game(&mut app, shooting_range_game());
    fire_shots(&mut app, game, 1);
    assert!(collect_texts(&mut app).contains(&"First Blood".into()));
    run_tics(&mut app, 5 * 35);
    assert_eq!(collect_texts(&mut app), [""; 0]);
}

#[test]
fn board_updates_when_profile_or_list_changes() {
    let mut app = create_achievements_app(AchievementsPlugin::in_memory().without_toasts());
    app.world_mut().spawn(AchievementBoard);
    let game = start_game(&mut app, shooting_range_game());
    fire_shots(&mut app, game, 2);
    let shown = collect_texts(&mut app);
    for text in ["ACHIEVEMENTS  1 of 12", "2 / 666", "100%"] {
        assert!(shown.contains(&text.into()), "{text} is not among {shown:?}");
    }
    app.insert_resource(Achievements::default()).update();
    assert!(collect_texts(&mut app).contains(&"ACHIEVEMENTS  0 of 0".into()));
}
