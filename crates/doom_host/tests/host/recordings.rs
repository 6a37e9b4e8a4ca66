//! The files of `-record` and `-record-replay`.

use std::fs;

use doom_host::Error;
use doom_sim::PlayerId;
use tempfile::TempDir;

use crate::test_host::TestHost;

/// Starts a game whose `option` names the file `name` in `directory`.
fn start_recording(directory: &TempDir, option: &str, name: &str) -> Result<TestHost, Error> {
    let path = directory.path().join(name);
    TestHost::start_game(directory, &format!("-iwad freedoom1 -warp 1 1 {option} {}", path.display()))
}

fn read_file(directory: &TempDir, name: &str) -> Option<Vec<u8>> {
    fs::read(directory.path().join(name)).ok()
}

#[test]
fn existing_file_is_kept_and_new_name_is_reported() {
    let directory = TempDir::new().unwrap();
    fs::write(directory.path().join("run.lmp"), "earlier demo").unwrap();
    let hosts = ["run", "run.lmp"].map(|name| start_recording(&directory, "-record", name).unwrap());
    for (mut host, expected_name) in hosts.into_iter().zip(["run-00002.lmp", "run-00003.lmp"]) {
        host.press_keys("up");
        host.keeper.write_recording(&host.doom).unwrap();
        assert_eq!(read_file(&directory, expected_name), host.doom.recording());
        assert!(host.keeper.drain_notices().next().unwrap().ends_with(expected_name));
    }
    assert_eq!(read_file(&directory, "run.lmp").unwrap(), b"earlier demo");
}

#[test]
fn invalid_path_fails_at_launch() {
    let directory = TempDir::new().unwrap();
    fs::create_dir(directory.path().join("directory.lmp")).unwrap();
    for name in ["directory", "absent/run", &"long".repeat(100)] {
        assert!(matches!(start_recording(&directory, "-record", name), Err(Error::Write { .. })), "{name}");
    }
}

#[test]
fn failed_launch_leaves_no_file() {
    let directory = TempDir::new().unwrap();
    assert!(start_recording(&directory, "-loadgame 0 -record-replay", "run").is_err());
    assert_eq!(read_file(&directory, "run.replay"), None);
}

#[test]
fn demo_file_is_complete_after_every_tic_and_rewind() {
    let directory = TempDir::new().unwrap();
    let mut host = start_recording(&directory, "-record", "run").unwrap();
    let checkpoint = host.doom.checkpoint();
    for _ in 0..2 {
        for key in ["up", "left", "right"].repeat(50) {
            host.press_keys(key);
            assert_eq!(read_file(&directory, "run.lmp"), host.doom.recording());
        }
        host.doom.restore(&checkpoint);
    }
    host.press_keys("down");
    assert_eq!(read_file(&directory, "run.lmp").unwrap().len(), 13 + 2 * 4 + 1);
}

#[test]
fn cheat_ends_demo_with_a_message() {
    let directory = TempDir::new().unwrap();
    let mut host = start_recording(&directory, "-record", "run").unwrap();
    host.press_keys("i d d q d x");
    assert_eq!(host.doom.message(PlayerId::One), Some("demo recording ended"));
    assert!(host.keeper.drain_notices().next().unwrap().contains("run.lmp ended after 8 tics"));
}

#[test]
fn replay_is_written_on_drop_and_plays_back_a_cheat() {
    let directory = TempDir::new().unwrap();
    let mut host = start_recording(&directory, "-record-replay", "run").unwrap();
    host.press_keys("up i d d q d left up");
    let checksum = host.doom.checksum();
    drop(host);

    let arguments = format!("-iwad freedoom1 -playdemo {}", directory.path().join("run").display());
    let mut doom = TestHost::start_game(&directory, &arguments).unwrap().doom;
    while doom.status().has_demo_left() {
        doom.tick();
    }
    assert!(doom.status().cheated && doom.checksum() == checksum);
}
