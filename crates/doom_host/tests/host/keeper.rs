//! Saves and settings across runs and between concurrent hosts.

use std::fs;

use doom_host::Error;
use doom_sim::{PlayerId, SaveError, Screen};
use tempfile::TempDir;

use crate::test_host::TestHost;

const SAVE_TO_SLOT_0: &str = "x f2 enter a enter x";

#[test]
fn saves_and_settings_persist_across_runs() {
    let directory = TempDir::new().unwrap();
    let mut first = TestHost::start_game(&directory, "-iwad freedoom1 -warp 1 3").unwrap();
    first.press_keys(SAVE_TO_SLOT_0);
    fs::write(directory.path().join("settings.ron"), "(game: (always_run: true))").unwrap();
    first.press_keys("f11");
    assert!(first.errors.is_empty(), "{:?}", first.errors);

    let mut second = TestHost::start_game(&directory, "-iwad freedoom1").unwrap();
    assert_eq!((second.doom.settings().gamma, second.doom.status().screen), (1, Screen::Title));
    assert!(second.doom.settings().always_run, "an edit made during play was lost");
    second.press_keys("f3 enter x");
    assert_eq!(second.get_level_name(), "E1M3");
    assert_eq!(
        TestHost::start_game(&directory, "-iwad freedoom1 -loadgame 0").unwrap().get_level_name(),
        "E1M3"
    );
    assert!(matches!(
        TestHost::start_game(&directory, "-iwad freedoom2 -loadgame 0"),
        Err(Error::Read { .. })
    ));
}

#[test]
fn save_write_failure_shows_a_message() {
    let directory = TempDir::new().unwrap();
    fs::write(directory.path().join("saves"), "a file where the directory should be").unwrap();
    let mut host = TestHost::start_game(&directory, "-iwad freedoom1 -warp 1 1").unwrap();
    host.press_keys(SAVE_TO_SLOT_0);
    assert!(matches!(host.errors[..], [Error::Write { .. }]));
    assert!(host.doom.message(PlayerId::default()).unwrap().starts_with("game not saved"));
}

#[test]
fn unreadable_save_is_not_overwritten() {
    const TOO_LARGE: u64 = 300 << 20;
    let directory = TempDir::new().unwrap();
    let mut first = TestHost::start_game(&directory, "-iwad freedoom1 -warp 1 1").unwrap();
    first.press_keys(SAVE_TO_SLOT_0);
    let path = first.get_slot_0_path();
    // An oversized file is unreadable even for root, unlike a file without permissions.
    fs::File::options().write(true).open(&path).unwrap().set_len(TOO_LARGE).unwrap();

    let mut second = TestHost::start_game(&directory, "-iwad freedoom1 -warp 1 1").unwrap();
    second.press_keys("x");
    assert_eq!(second.doom.message(PlayerId::default()), Some("slot0.save cannot be read"));
    second.press_keys(SAVE_TO_SLOT_0);
    assert!(matches!(second.errors[..], [Error::SlotTaken { .. }]));
    assert_eq!(fs::metadata(path).unwrap().len(), TOO_LARGE);
}

#[test]
fn invalid_settings_are_reported_and_not_overwritten() {
    let directory = TempDir::new().unwrap();
    let path = directory.path().join("settings.ron");
    fs::write(&path, "(\ngame: oops)").unwrap();
    let mut host = TestHost::start_game(&directory, "-iwad freedoom1 -warp 1 1").unwrap();
    host.press_keys("x f11");
    assert!(matches!(host.errors[..], [Error::Parse { line: 2, .. }, Error::Parse { .. }]));
    assert_eq!(fs::read_to_string(path).unwrap(), "(\ngame: oops)");
}

/// Starts two hosts that share `directory`, on E1M1 and E1M2.
fn start_two_hosts(directory: &TempDir) -> [TestHost; 2] {
    ["-iwad freedoom1 -warp 1 1", "-iwad freedoom1 -warp 1 2"]
        .map(|arguments| TestHost::start_game(directory, arguments).unwrap())
}

#[test]
fn menu_lists_a_save_that_another_process_wrote_after_startup() {
    let directory = TempDir::new().unwrap();
    let [mut first, mut second] = start_two_hosts(&directory);
    second.press_keys("x escape escape");
    first.press_keys(SAVE_TO_SLOT_0);
    second.press_keys("f3 enter x");
    assert_eq!(second.get_level_name(), "E1M1");
}

#[test]
fn save_that_the_menu_has_not_listed_is_not_overwritten() {
    // The other process writes either an empty slot or a used one while the save menu is open.
    for is_slot_used in [false, true] {
        let directory = TempDir::new().unwrap();
        let [mut first, mut second] = start_two_hosts(&directory);
        if is_slot_used {
            first.press_keys(SAVE_TO_SLOT_0);
        }
        second.press_keys("x f2");
        first.press_keys(SAVE_TO_SLOT_0);
        let path = first.get_slot_0_path();
        let first_save = fs::read(&path).unwrap();
        second.press_keys("enter b enter x");
        assert!(matches!(second.errors[..], [Error::SlotChanged { .. }]), "{:?}", second.errors);
        assert!(fs::read(&path).unwrap() == first_save);

        // The menu now lists the other process's save, so overwriting it is deliberate.
        second.press_keys(SAVE_TO_SLOT_0);
        assert_eq!((first.errors.len(), second.errors.len()), (0, 1));
        let third = TestHost::start_game(&directory, "-iwad freedoom1 -loadgame 0").unwrap();
        assert_eq!(third.get_level_name(), "E1M2");
    }
}

/// Returns `save` with the format version `version` and a matching CRC-32.
fn replace_format_version(save: &[u8], version: u32) -> Vec<u8> {
    let checked_bytes = [&version.to_le_bytes(), &save[16..]].concat();
    [&save[..8], &crc32fast::hash(&checked_bytes).to_le_bytes(), &checked_bytes].concat()
}

#[test]
fn damaged_or_newer_save_is_reported_and_not_overwritten() {
    let directory = TempDir::new().unwrap();
    let [mut first, _] = start_two_hosts(&directory);
    first.press_keys(SAVE_TO_SLOT_0);
    let path = first.get_slot_0_path();
    let save = fs::read(&path).unwrap();
    let mut corrupted = save.clone();
    *corrupted.last_mut().unwrap() ^= 1;
    let newer = replace_format_version(&save, 1000);
    assert_eq!(first.doom.load(&newer), Err(SaveError::NewerVersion(1000)));

    for invalid_save in [save[..save.len() / 2].to_vec(), corrupted, newer, b"not a save".to_vec()] {
        fs::write(&path, &invalid_save).unwrap();
        let mut host = TestHost::start_game(&directory, "-iwad freedoom1 -warp 1 1").unwrap();
        host.press_keys("x");
        assert_eq!(host.doom.message(PlayerId::default()), Some("slot0.save cannot be read"));
        host.press_keys("f2 enter");
        assert!(host.doom.prompt().unwrap().contains("overwritten"));
        host.press_keys("x x");
        assert!(fs::read(&path).unwrap() == invalid_save);

        // After the user moves the file away, the slot is empty and has no placeholder name.
        fs::remove_file(&path).unwrap();
        host.press_keys(SAVE_TO_SLOT_0);
        assert!(host.errors.is_empty(), "{:?}", host.errors);
        assert!(!String::from_utf8_lossy(&fs::read(&path).unwrap()).contains("cannot be loaded"));
    }
}

#[test]
fn savedir_is_created_and_holds_the_slots() {
    let directory = TempDir::new().unwrap();
    let save_directory = directory.path().join("my/saves");
    let arguments = format!("-iwad freedoom1 -savedir {}", save_directory.display());
    TestHost::start_game(&directory, &format!("{arguments} -warp 1 3")).unwrap().press_keys(SAVE_TO_SLOT_0);
    assert!(save_directory.join("slot0.save").exists() && !directory.path().join("saves").exists());
    assert_eq!(
        TestHost::start_game(&directory, &format!("{arguments} -loadgame 0")).unwrap().get_level_name(),
        "E1M3"
    );
}

#[test]
fn original_save_file_fills_empty_slot_and_is_never_modified() {
    let directory = TempDir::new().unwrap();
    let arguments = format!("-iwad freedoom1 -savedir {}", directory.path().display());
    let start_game = |extra: &str| TestHost::start_game(&directory, &format!("{arguments} {extra}")).unwrap();
    // The engine identifies a save's format by its contents, so any format tests the lookup.
    let (path, save) =
        (directory.path().join("DOOMSAV0.DSG"), start_game("-warp 1 3").doom.save("old").unwrap());
    fs::write(&path, &save).unwrap();
    assert_eq!(start_game("-loadgame 0").get_level_name(), "E1M3");
    let mut host = start_game("");
    host.press_keys("f3 enter x");
    assert_eq!(host.get_level_name(), "E1M3");

    for bytes in [&save[..], b"not a save"] {
        fs::write(&path, bytes).unwrap();
        let mut host = start_game("-warp 1 2");
        host.press_keys("x");
        assert_eq!(
            host.doom.message(PlayerId::One),
            (bytes != save).then_some("doomsav0.dsg cannot be read")
        );
        host.press_keys(SAVE_TO_SLOT_0);
        assert!(host.errors.is_empty() && fs::read(&path).unwrap() == bytes);
        assert_eq!(start_game("-loadgame 0").get_level_name(), "E1M2");
        fs::remove_file(host.get_slot_0_path()).unwrap();
    }
}
