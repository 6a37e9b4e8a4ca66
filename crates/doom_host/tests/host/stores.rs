//! RON stores and atomic writes.

use std::fs;

use doom_host::{Error, Preferences, Store, parse_ron, write_atomically};
use tempfile::TempDir;

#[test]
fn update_preserves_external_edits() {
    let directory = TempDir::new().unwrap();
    let store =
        Store::<Preferences>::new(directory.path().join("new/settings.ron")).with_header_comment("Edit me.");
    assert_eq!(store.update_value(|_| ()).unwrap(), Preferences::default());
    fs::write(store.path(), "(game: (gamma: 3))").unwrap();
    store.update_value(|stored| stored.picture.full_screen = true).unwrap();
    let stored = store.load_value().unwrap();
    assert!(stored.picture.full_screen && stored.game.gamma == 3);
}

#[test]
fn update_keeps_each_comment_with_its_field() {
    let directory = TempDir::new().unwrap();
    let store =
        Store::<Preferences>::new(directory.path().join("settings.ron")).with_header_comment("Edit me.");
    let text = "// mine\r\n(game: (\n// for the \"TV\": gamma: 4\ngamma /* a /* b */ */ : 3, // by day\n),\n// end\n)";
    fs::write(store.path(), text).unwrap();
    store.update_value(|stored| stored.game.gamma = 1).unwrap();
    let written = fs::read_to_string(store.path()).unwrap();
    let lines = Vec::from_iter(written.lines().map(str::trim)).join("|");
    assert!(lines.starts_with("// mine|(|") && lines.ends_with("|)|// end"), "{written}");
    assert!(lines.contains("|// for the \"TV\": gamma: 4|/* a /* b */ */|gamma: 1, // by day|"), "{written}");
    store.update_value(|_| ()).unwrap();
    assert_eq!(fs::read_to_string(store.path()).unwrap(), written);
}

#[test]
fn invalid_file_is_reported_with_line_number_and_not_overwritten() {
    let directory = TempDir::new().unwrap();
    let store = Store::<Preferences>::new(directory.path().join("settings.ron"));
    for invalid_line in ["gama: 1,", "gamma: loud,", "gamma: -1,", "gamma: 5,", "gamma 1,"] {
        let text = format!("(\n  game: (\n    {invalid_line}\n  ),\n)\n");
        fs::write(store.path(), &text).unwrap();
        assert!(matches!(store.update_value(|_| ()), Err(Error::Parse { line: 3, .. })), "{invalid_line}");
        assert_eq!(fs::read_to_string(store.path()).unwrap(), text);
    }
}

#[test]
fn parsing_accepts_common_encodings_and_line_endings() {
    let text = "// café\n(game: (gamma: 2))\n";
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = text.chars().map(|character| character as u8).collect();
    let plain = [format!("\u{feff}{text}"), text.replace('\n', "\r\n"), text.replace('\n', "\r")];
    for bytes in plain.map(String::into_bytes).into_iter().chain([utf16, latin1]) {
        assert_eq!(parse_ron::<Preferences>("settings", &bytes).unwrap().game.gamma, 2);
    }
}

#[cfg(unix)]
#[test]
fn atomic_write_replaces_the_symlink_target() {
    let directory = TempDir::new().unwrap();
    let [target, link, hard_link] = ["real", "link", "witness"].map(|name| directory.path().join(name));
    fs::write(&target, "old").unwrap();
    fs::hard_link(&target, &hard_link).unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    write_atomically(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(target).unwrap(), b"new");
    assert_eq!(fs::read(hard_link).unwrap(), b"old", "the old file was modified in place");
    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 3);
}

#[test]
fn read_only_file_is_not_replaced() {
    let directory = TempDir::new().unwrap();
    let path = directory.path().join("slot0.save");
    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let message = write_atomically(&path, b"new").unwrap_err().to_string();
    assert!(message.ends_with("slot0.save: the file is read-only"), "{message}");
    assert_eq!(fs::read(path).unwrap(), b"old");
    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 1);
}

#[test]
fn atomic_write_deletes_only_abandoned_temporary_files() {
    let directory = TempDir::new().unwrap();
    let paths = [".bevy_doom-tmp-killed", ".bevy_doom-tmp-active", ".tmpOthers"];
    let paths = paths.map(|name| directory.path().join(name));
    let [_, active_file, _] = paths.each_ref().map(|path| fs::File::create(path).unwrap());
    active_file.lock().unwrap();
    write_atomically(&directory.path().join("settings.ron"), b"()").unwrap();
    assert_eq!(paths.map(|path| path.exists()), [false, true, true]);
}

#[test]
fn concurrent_atomic_writes_to_one_directory_all_succeed() {
    let directory = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for thread_index in 0..4 {
            let path = directory.path().join(thread_index.to_string());
            scope.spawn(move || {
                for value in 0..25 {
                    write_atomically(&path, &[thread_index, value]).unwrap();
                    assert_eq!(fs::read(&path).unwrap(), [thread_index, value]);
                }
            });
        }
    });
    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 4);
}
