//! Loading WADs and DeHackEd patches from files and ZIP archives.

use std::io::{Cursor, Write};

use doom_host::FileSet;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{build_game_wad, build_wad, collect_names};

fn build_zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn get_error_message(name: &str, bytes: Vec<u8>) -> String {
    FileSet::from_bytes(name, bytes).unwrap_err().to_string()
}

#[test]
fn loaded_wad_is_unaffected_by_overwriting_its_file() {
    let directory = tempfile::TempDir::new().unwrap();
    let (installed, copy) = (doom_host::find_iwad().unwrap(), directory.path().join("mine.wad"));
    std::fs::write(&copy, installed.bytes()).unwrap();
    let file_set = FileSet::from_path(&copy).unwrap();
    std::fs::write(&copy, "").unwrap();
    assert!(file_set.wads[0].bytes() == installed.bytes());
}

#[test]
fn zip_entries_are_loaded_in_name_order() {
    let map = build_wad("PWAD", &["MAP01"]);
    let files: [(&str, &[u8]); 5] = [
        ("Mod/MUSIC.WAD", &map),
        ("Mod/maps.wad", &map),
        ("Mod/mod.txt", b"Title: Mod"),
        ("Mod/MOD.DEH", b"Thing 1\nHit points = 5\n"),
        ("__MACOSX/Mod/._maps.wad", b"\0\x05\x16\x07"),
    ];
    let file_set = FileSet::from_bytes("mod.zip", build_zip(&files)).unwrap();
    assert_eq!(collect_names(&file_set.wads), ["mod.zip/Mod/maps.wad", "mod.zip/Mod/MUSIC.WAD"]);
    assert_eq!(file_set.patches.len(), 1);
}

#[test]
fn iwad_matching_the_add_on_is_selected_from_zip() {
    let (doom_1, doom_2, map) = (
        build_game_wad("IWAD", &["E1M1"]),
        build_game_wad("IWAD", &["MAP01"]),
        build_wad("PWAD", &["MAP07"]),
    );
    let mut file_set =
        FileSet::from_bytes("z", build_zip(&[("1.wad", &doom_1), ("2.wad", &doom_2), ("m.wad", &map)]))
            .unwrap();
    assert_eq!(file_set.take_iwad().unwrap().name(), "z/2.wad");
    assert_eq!(collect_names(&file_set.wads), ["z/m.wad"]);
}

#[test]
fn iwad_is_identified_by_its_lumps_before_its_header() {
    let (game, add_on) = (build_game_wad("IWAD", &["MAP01"]), build_wad("IWAD", &["MAP01"]));
    let pwad_game = build_game_wad("PWAD", &["MAP01"]);
    for (first, second, expected_iwad, expected_add_ons) in [
        (&add_on, &game, Some("z/2.wad"), &["z/1.wad"][..]),
        (&game, &add_on, Some("z/1.wad"), &["z/2.wad"]),
        (&add_on, &add_on, None, &["z/1.wad", "z/2.wad"]),
        (&add_on, &pwad_game, Some("z/2.wad"), &["z/1.wad"]),
        (&pwad_game, &game, Some("z/2.wad"), &["z/1.wad"]),
        (&pwad_game, &pwad_game, Some("z/1.wad"), &["z/2.wad"]),
    ] {
        let mut file_set =
            FileSet::from_bytes("z", build_zip(&[("1.wad", first), ("2.wad", second)])).unwrap();
        assert_eq!(file_set.take_iwad().as_ref().map(|iwad| iwad.name()), expected_iwad);
        assert_eq!(collect_names(&file_set.wads), expected_add_ons);
    }
}

#[test]
fn unsupported_archives_are_rejected_with_the_cause() {
    assert!(
        get_error_message("mod.pk3", build_zip(&[("maps/map01.wad", &build_wad("PWAD", &[]))]))
            .contains("PK3")
    );
    assert!(get_error_message("mod.zip", build_zip(&[("ZSCRIPT.txt", b"")])).contains("PK3"));
    assert!(get_error_message("mod.zip", build_zip(&[("mod.txt", b"")])).contains("no .wad"));
    assert!(
        get_error_message("mod.zip", build_zip(&[("a.wad", b"junk")]))
            .starts_with("mod.zip/a.wad: this is not a WAD")
    );
    assert!(!get_error_message("mod.zip", build_zip(&[("\x1b[2J.wad", b"")])).contains('\x1b'));
}

#[test]
fn zip_bomb_is_rejected_with_true_or_false_declared_size() {
    let size = 20_000_000_u32;
    let mut bomb = build_zip(&[("bomb.wad", &vec![0; size as usize])]);
    assert!(get_error_message("bomb.zip", bomb.clone()).contains("expands to 20000000 bytes"));
    while let Some(offset) = bomb.windows(4).position(|bytes| bytes == size.to_le_bytes()) {
        bomb[offset..offset + 4].copy_from_slice(&100_u32.to_le_bytes());
    }
    let message = get_error_message("bomb.zip", bomb);
    assert!(message.contains("size") || message.contains("cannot unpack"), "{message}");
}

#[test]
fn truncated_or_corrupted_zip_never_yields_a_wrong_wad() {
    let map = build_wad("PWAD", &["MAP01", "THINGS"]);
    let archive = build_zip(&[("a.wad", &map)]);
    for offset in 0..archive.len() {
        let mut changed = archive.clone();
        changed[offset] ^= 0x55;
        for file_set in [changed, archive[..offset].to_vec()]
            .into_iter()
            .flat_map(|bytes| FileSet::from_bytes("z.zip", bytes))
        {
            assert_eq!(file_set.wads[0].bytes(), map);
        }
    }
}
