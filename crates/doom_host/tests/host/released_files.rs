//! Settings and bindings files from version 0.1.0 load with every value intact.
//!
//! `fixtures/default` holds the files of a first run. In `fixtures/edited` every field has another value, and
//! the bindings use every named control. Never regenerate these files.

use std::fs;
use std::path::Path;

use doom_host::{Bindings, Launch, PictureStyle, Preferences, UserDirectories, VideoSettings};
use doom_sim::Settings;
use tempfile::TempDir;

use crate::parse_options;

/// Launches with a copy of the fixture directory `name`, and checks that no file is reported as invalid.
fn launch_with_fixture(name: &str) -> (Launch, TempDir) {
    let fixture_directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
    let directory = TempDir::new().unwrap();
    for file_name in ["settings.ron", "bindings.ron"] {
        fs::copy(fixture_directory.join(file_name), directory.path().join(file_name)).unwrap();
    }
    let launch = parse_options("-iwad freedoom1")
        .prepare_launch_in(Some(UserDirectories::from_root(directory.path())))
        .unwrap();
    assert!(launch.storage_errors.is_empty(), "{:?}", launch.storage_errors);
    (launch, directory)
}

/// Checks that `bindings`, when serialized, has every field of the bindings file in `directory`.
fn assert_bindings_match_file(bindings: &Bindings, directory: &TempDir) {
    let serialized = ron::to_string(bindings).unwrap();
    let text = fs::read_to_string(directory.path().join("bindings.ron")).unwrap();
    let fields: Vec<_> = text.lines().filter(|line| line.ends_with("],")).collect();
    assert_eq!(fields.len(), 24);
    for field in fields {
        let expected = field.replace(' ', "");
        assert!(serialized.contains(expected.trim_end_matches(',')), "{expected} is not in {serialized}");
    }
}

#[test]
fn default_files_load() {
    let (launch, directory) = launch_with_fixture("default");
    assert_eq!(launch.preferences, Preferences::default());
    assert_bindings_match_file(&launch.bindings, &directory);
}

#[test]
fn edited_files_load_every_value() {
    let (launch, directory) = launch_with_fixture("edited");
    let expected_settings = Settings {
        sound_volume: 3,
        music_volume: 12,
        mouse_sensitivity: 9,
        messages: false,
        screen_size: 11,
        low_detail: true,
        gamma: 1,
        always_run: true,
    };
    let expected_video_settings =
        VideoSettings { style: PictureStyle::Classic, full_screen: true, smooth: false, melt: false };
    assert_eq!(launch.preferences.game, expected_settings);
    assert_eq!(launch.preferences.picture, expected_video_settings);
    assert_bindings_match_file(&launch.bindings, &directory);
}

#[test]
fn rewriting_settings_preserves_every_line() {
    let (launch, directory) = launch_with_fixture("edited");
    let read_settings = || fs::read_to_string(directory.path().join("settings.ron")).unwrap();
    let original = read_settings();
    launch.keeper.update_preferences(|_| ()).unwrap();
    let rewritten = read_settings();
    for line in original.lines() {
        assert!(rewritten.lines().any(|other| other == line), "{line:?} is not in {rewritten}");
    }
}
