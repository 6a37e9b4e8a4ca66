//! Tests of the profile file.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;

const VERSION_1: &str = include_str!("../../fixtures/profile-1.ron");

fn create_profile_path() -> (PathBuf, tempfile::TempDir) {
    let directory = tempfile::tempdir().unwrap();
    (directory.path().join("profile.ron"), directory)
}

fn open_profile(file: &Path) -> App {
    create_achievements_app(AchievementsPlugin::in_file(file))
}

fn kill_monsters(app: &mut App, monsters: u64) {
    let game = start_game(app, shooting_range_game());
    fire_shots(app, game, monsters);
}

fn exit_app(app: &mut App) {
    app.world_mut().write_message(AppExit::Success);
    app.update();
}

#[test]
fn version_1_profile_loads_and_is_updated() {
    let (file, _directory) = create_profile_path();
    fs::write(&file, VERSION_1).unwrap();
    let mut app = open_profile(&file);
    assert_eq!(
        (get_tally(&app).total_kills(), get_tally(&app).accuracy(), get_tally(&app).deaths),
        (12, Some(0.75), 1)
    );
    let level = LevelKey { files: 0x1234_5678, level: "E1M1".parse().unwrap() };
    assert_eq!(get_profile(&app).statistics().levels[&level].best_times[&Skill::Hard], 2135);

    kill_monsters(&mut app, 2);
    assert_eq!(
        (get_unlocked_ids(&app), get_progress(&app, 1), get_progress(&app, 6)),
        (vec![], (14, 666), (3, 5))
    );
    exit_app(&mut app);
    let reopened = open_profile(&file);
    assert_eq!(get_profile(&reopened), get_profile(&app));
    assert!(get_profile(&reopened).is_unlocked("from_another_list"));
}

#[test]
fn unlock_is_saved_immediately_and_counts_within_ten_seconds() {
    let (file, _directory) = create_profile_path();
    let mut app = open_profile(&file);
    kill_monsters(&mut app, 1);
    wait_until(&mut app, |_| get_profile(&open_profile(&file)).is_unlocked("first_blood"));
    kill_monsters(&mut app, 2);
    run_tics(&mut app, 350);
    wait_until(&mut app, |_| get_tally(&open_profile(&file)).total_kills() == 3);
}

#[test]
fn two_apps_merge_changes_into_one_file() {
    let (file, _directory) = create_profile_path();
    let apps = [open_profile(&file), open_profile(&file)];
    for mut app in apps {
        kill_monsters(&mut app, 3);
    }
    assert_eq!(get_tally(&open_profile(&file)).total_kills(), 6);
}

#[test]
fn invalid_or_newer_file_is_reported_once_and_not_overwritten() {
    let newer = VERSION_1.replace("version: 1,", "version: 2, medals: 3,");
    for (text, cause) in
        [(&VERSION_1[..400], "profile.ron:19:"), (&newer, "has version 2"), ("()", "version")]
    {
        let (file, _directory) = create_profile_path();
        fs::write(&file, text).unwrap();
        let mut app = open_profile(&file);
        kill_monsters(&mut app, 1);
        exit_app(&mut app);
        app.update();
        let [failure] = get_messages::<AchievementsFailed>(&app) else {
            panic!("{cause} was not reported once")
        };
        assert!(failure.reason.contains(cause), "{}", failure.reason);
        assert_eq!(get_unlocked_ids(&app), ["first_blood"]);
        drop(app);
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}

#[test]
fn pending_changes_are_saved_after_file_is_repaired() {
    let (file, _directory) = create_profile_path();
    fs::write(&file, "nonsense").unwrap();
    let mut app = open_profile(&file);
    kill_monsters(&mut app, 2);
    exit_app(&mut app);
    fs::write(&file, VERSION_1).unwrap();
    exit_app(&mut app);
    assert_eq!(get_tally(&open_profile(&file)).total_kills(), 14);
}
