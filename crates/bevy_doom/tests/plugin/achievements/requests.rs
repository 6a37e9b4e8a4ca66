//! Tests of the app's own counters, and of unlocking from code.

use super::*;

fn increment_counter(app: &mut App, entity: Entity, name: &str, amount: u64) {
    app.world_mut().trigger(IncrementCounter { entity, name: name.into(), amount });
    app.update();
}

fn unlock_achievement(app: &mut App, entity: Entity, id: &str) {
    app.world_mut().trigger(UnlockAchievement { entity, id: id.into() });
    app.update();
}

#[test]
fn counter_goal_unlocks_once_at_its_target_even_during_a_demo() {
    let mut app = create_app_with_goals(&[r#"Counter(3, "coins")"#, r#"Counter(1, "tickets")"#]);
    let game = spawn_game(&mut app, demo_game("DEMO1"));
    increment_counter(&mut app, game, "coins", 2);
    assert_eq!((get_unlocked_ids(&app), get_progress(&app, 0)), (vec![], (2, 3)));
    increment_counter(&mut app, game, "coins", 1);
    assert_eq!(get_unlocked_ids(&app), ["0"]);

    increment_counter(&mut app, game, "coins", u64::MAX);
    assert_eq!((get_unlocked_ids(&app), get_progress(&app, 1)), (vec!["0"], (0, 1)));
    assert_eq!(get_profile(&app).statistics().counters["coins"], u64::MAX);
}

#[test]
fn unlock_request_needs_no_game_and_sends_one_event() {
    let mut app = create_app_with_goals(&["Manual", "Total(100, Kills())"]);
    let lever = app.world_mut().spawn_empty().id();
    for id in ["0", "1", "0", "unlisted"] {
        unlock_achievement(&mut app, lever, id);
    }
    assert_eq!((get_unlocked_ids(&app), get_progress(&app, 1)), (vec!["0", "1"], (100, 100)));
    assert!(get_messages::<AchievementUnlocked>(&app).iter().all(|unlocked| unlocked.entity == lever));
    assert!(get_profile(&app).is_unlocked("unlisted"));
}

#[test]
fn counters_and_unlocks_persist_across_runs() {
    let directory = tempfile::tempdir().unwrap();
    let open_profile =
        || create_achievements_app(AchievementsPlugin::in_file(directory.path().join("profile.ron")));
    for amount in [2, 5] {
        let mut app = open_profile();
        let entity = app.world_mut().spawn_empty().id();
        increment_counter(&mut app, entity, "coins", amount);
        unlock_achievement(&mut app, entity, "pacifist");
    }
    let app = open_profile();
    assert_eq!(get_profile(&app).statistics().counters["coins"], 7);
    assert!(get_profile(&app).is_unlocked("pacifist"));
}
