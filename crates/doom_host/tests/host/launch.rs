//! Launch options and screenshots.

use doom_host::{Preferences, ScreenshotAspect, Store, UserDirectories, encode_png};
use doom_sim::{Doom, GameMode, Options, Skill, Start, View};

use crate::{load_freedoom, parse_options};

fn get_start_level(arguments: &str) -> String {
    let launch = parse_options(arguments).prepare_launch_in(None).unwrap();
    let Start::Level(level) = launch.options.start else { panic!("{arguments} starts no level") };
    assert!(launch.content.has_level(level));
    level.to_string()
}

#[test]
fn warp_episode_and_skill_select_the_start_level() {
    assert_eq!(get_start_level("-iwad FREEDOOM1.WAD -warp 2 3"), "E2M3");
    assert_eq!(get_start_level("-iwad freedoom1 -episode 3"), "E3M1");
    assert_eq!(get_start_level("-iwad freedoom2 -skill 4"), "MAP01");
    assert_eq!(get_start_level("-iwad freedoom2 -warp 1 7"), "MAP07");
}

#[test]
fn default_iwad_matches_the_warp_argument() {
    assert_eq!(get_start_level("-warp 1 2"), "E1M2");
    assert_eq!(get_start_level("-warp 12"), "MAP12");
    assert_eq!(get_start_level("-warp map03"), "MAP03");
}

#[test]
fn rule_flags_set_engine_options() {
    let options = parse_options("-skill 5 -fast -respawn -nomonsters -turbo -altdeath")
        .start
        .build_options(&load_freedoom())
        .unwrap();
    assert!(options.fast && options.respawn && options.no_monsters);
    assert_eq!((options.skill, options.turbo, options.mode), (Skill::Nightmare, 200, GameMode::AltDeath));
}

fn build_options(arguments: &str) -> Options {
    parse_options(arguments).start.build_options(&load_freedoom()).unwrap()
}

#[test]
fn turbo_is_clamped() {
    for (value, expected) in
        [("500", 400), ("150", 150), ("0", 10), ("-5", 10), ("99999999999999999999", 400)]
    {
        assert_eq!(build_options(&format!("-turbo {value}")).turbo, expected, "{value}");
    }
}

#[test]
fn solo_net_starts_cooperative_game_for_one_player() {
    let Options { start, mode, players, .. } = build_options("-solo-net");
    assert_eq!((start, mode, players), (Start::Level("E1M1".parse().unwrap()), GameMode::Cooperative, 1));
}

#[test]
fn timer_limits_only_deathmatch_levels() {
    for (arguments, expected_tics) in [
        ("-deathmatch -timer 2", Some(4200)),
        ("-altdeath -avg", Some(42_000)),
        ("-deathmatch -timer 0", None),
        ("-warp 1 1 -timer 2", None),
    ] {
        assert_eq!(build_options(arguments).time_limit, expected_tics, "{arguments}");
    }
}

#[test]
fn config_replaces_settings_file_and_window_overrides_it_for_one_run() {
    let directory = tempfile::TempDir::new().unwrap();
    let (path, text) =
        (directory.path().join("mine.cfg"), "(game: (gamma: 3), picture: (full_screen: true))");
    std::fs::write(&path, text).unwrap();
    let options = parse_options(&format!("-iwad freedoom1 -window -config {}", path.display()));
    let launch = options.prepare_launch_in(Some(UserDirectories::from_root(directory.path()))).unwrap();
    assert_eq!((launch.options.settings.gamma, launch.preferences.picture.full_screen), (3, false));

    launch.keeper.update_preferences(|stored| stored.game.gamma = 1).unwrap();
    let stored = Store::<Preferences>::new(path).load_value().unwrap();
    assert_eq!((stored.game.gamma, stored.picture.full_screen), (1, true));
    assert!(!directory.path().join("settings.ron").exists());
}

#[test]
fn config_in_original_format_is_read_and_only_changed_lines_are_rewritten() {
    let directory = tempfile::TempDir::new().unwrap();
    let path = directory.path().join("default.cfg");
    std::fs::write(&path, b"mouse_sensitivity\t\t25\r\nusegamma  2\r\njoyb_speed 29\r\nchatmacro0 \"\xe9\"")
        .unwrap();
    let launch = parse_options(&format!("-iwad freedoom1 -config {}", path.display()))
        .prepare_launch_in(None)
        .unwrap();
    let settings = launch.options.settings;
    assert_eq!(
        (settings.mouse_sensitivity, settings.gamma, settings.always_run, settings.screen_size),
        (9, 2, true, 10)
    );

    launch
        .keeper
        .update_preferences(|stored| (stored.game.gamma, stored.game.screen_size) = (3, 11))
        .unwrap();
    let expected =
        b"screenblocks 11\r\nmouse_sensitivity\t\t25\r\nusegamma 3\r\njoyb_speed 29\r\nchatmacro0 \"\xe9\"";
    assert_eq!(std::fs::read(path).unwrap(), expected);
}

#[test]
fn screenshot_is_unscaled_or_scaled_to_4_by_3() {
    let mut doom = Doom::new(load_freedoom(), Options::default()).unwrap();
    doom.tick();
    let frame = doom.draw(View::default());
    let decode = |scaling| {
        let mut reader =
            png::Decoder::new(std::io::Cursor::new(encode_png(frame, scaling))).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let size = reader.next_frame(&mut pixels).map(|info| (info.width, info.height)).unwrap();
        assert_eq!(reader.info().palette.as_deref(), Some(frame.palette().as_flattened()));
        (size, pixels)
    };
    let (raw, (size, stretched)) = (frame.to_rows(), decode(ScreenshotAspect::Display));
    assert!(decode(ScreenshotAspect::Raw) == ((320, 200), raw.clone()));
    assert_eq!(size, (1600, 1200));
    assert!(stretched.iter().enumerate().all(|(i, &pixel)| pixel == raw[i / 1600 / 6 * 320 + i % 1600 / 5]));
}
