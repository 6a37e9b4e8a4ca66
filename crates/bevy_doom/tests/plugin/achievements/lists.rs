//! Tests of parsing and loading achievement lists.

use super::*;

const LIST: &str = r#"{
    "one": (name: "Ünö", description: "", goal: Total(1, Kills(of: [Zombieman]))),
    "two": (
        name: "Two",
        description: "",
        goal: Level([Killed(100), Map("E1M1")]),
    ),
}"#;

fn create_app_with_list(text: &str) -> (App, tempfile::TempDir) {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("my.achievements.ron"), text).unwrap();
    let assets = AssetPlugin { file_path: directory.path().to_string_lossy().into(), ..default() };
    let plugin = AchievementsPlugin::in_memory().with_list("my.achievements.ron");
    (
        create_app_with((
            MinimalPlugins,
            plugin,
            assets,
            record_messages::<AchievementUnlocked>,
            record_messages::<AchievementsFailed>,
        )),
        directory,
    )
}

#[test]
fn list_loads_as_asset() {
    let (mut app, _directory) = create_app_with_list(LIST);
    wait_until(&mut app, |world| world.resource::<Achievements>().len() == 2);
    let game = start_game(&mut app, shooting_range_game());
    fire_shots(&mut app, game, 1);
    assert_eq!(get_unlocked_ids(&app), ["one"]);
}

#[test]
fn invalid_asset_is_reported_with_line_number() {
    let (mut app, _directory) = create_app_with_list(&LIST.replace("Killed", "Kiled"));
    wait_until(&mut app, |world| !world.resource::<RecordedMessages<AchievementsFailed>>().is_empty());
    let reason = &get_messages::<AchievementsFailed>(&app)[0].reason;
    assert!(reason.contains("my.achievements.ron:6:") && reason.contains("Kiled"), "{reason}");
}

#[test]
fn parse_errors_give_line_and_cause() {
    for (valid, invalid, line, cause) in [
        ("Zombieman", "Zombie", 2, "Zombie"),
        ("Total(1,", "Total(0,", 2, "nonzero"),
        ("of:", "off:", 2, "off"),
        (r#""two""#, r#""one""#, 3, "duplicate"),
        (r#"name: "Two""#, r#"title: "Two""#, 4, "title"),
        ("Killed(100)", "Killed(101)", 6, "0 to 100"),
        ("E1M1", "E1", 6, "like E1M1"),
    ] {
        let error =
            Achievements::from_ron("list", LIST.replace(valid, invalid).as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("list:{line}:")) && error.contains(cause), "{invalid}: {error}");
    }
}

#[test]
fn list_with_bom_crlf_or_utf16_parses_identically() {
    let text = format!("\u{feff}{}", LIST.replace('\n', "\r\n"));
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = Achievements::from_ron("list", LIST.as_bytes()).unwrap();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(Achievements::from_ron("list", bytes).unwrap(), expected);
    }
}
