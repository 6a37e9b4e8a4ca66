//! Searching for IWADs and other files.

use std::fs;
use std::path::Path;

use doom_host::{MapNameScheme, WadSearchPath, read_file};
use tempfile::TempDir;

use crate::{build_game_wad, build_wad};

fn create_iwad_directory(files: &[(&str, &[&str])]) -> TempDir {
    let directory = TempDir::with_prefix("Мои игры ").unwrap();
    for (name, lumps) in files {
        fs::write(directory.path().join(name), build_game_wad("IWAD", lumps)).unwrap();
    }
    directory
}

fn find_iwad_name(directories: &[&TempDir], scheme: Option<MapNameScheme>) -> String {
    let iwad = WadSearchPath(directories.iter().map(|directory| directory.path().into()).collect())
        .find_iwad(scheme)
        .unwrap();
    Path::new(iwad.name()).file_name().unwrap().to_str().unwrap().into()
}

#[test]
fn first_iwad_with_matching_map_names_is_selected() {
    let first = create_iwad_directory(&[("freedoom2.wad", &["MAP01"]), ("DOOM2.WAD", &["MAP01"])]);
    let second = create_iwad_directory(&[("Doom.wad", &["E1M1"])]);
    assert_eq!(find_iwad_name(&[&first, &second], None), "DOOM2.WAD");
    assert_eq!(find_iwad_name(&[&second, &first], None), "Doom.wad");
    assert_eq!(find_iwad_name(&[&first, &second], Some(MapNameScheme::Episodes)), "Doom.wad");
    assert_eq!(find_iwad_name(&[&first], Some(MapNameScheme::Episodes)), "DOOM2.WAD");
}

#[test]
fn iwad_with_any_name_is_found_and_other_games_are_skipped() {
    let directory =
        create_iwad_directory(&[("heretic.wad", &["E1M1", "MUS_E1M1"]), ("my copy.WAD", &["E1M1"])]);
    assert_eq!(find_iwad_name(&[&directory], None), "my copy.WAD");
}

#[test]
fn missing_iwad_error_lists_directories_and_suggests_freedoom() {
    let other = create_iwad_directory(&[("heretic.wad", &["E1M1", "MUS_E1M1"])]);
    let message = WadSearchPath(vec![other.path().into()]).find_iwad(None).unwrap_err().to_string();
    assert!(message.contains(other.path().to_str().unwrap()) && message.contains("Freedoom"), "{message}");
    assert_eq!(message.lines().count(), 2);
}

#[test]
fn file_is_found_in_any_case_and_without_extension() {
    let directory = create_iwad_directory(&[("SCYTHE.WAD", &[])]);
    let directories = WadSearchPath(vec![directory.path().into()]);
    for name in [Path::new("scythe.wad"), Path::new("Scythe"), &directory.path().join("scythe")] {
        assert!(directories.locate_file(name, &["wad"]).unwrap().is_file());
    }
    assert!(directories.locate_file(Path::new("elsewhere/scythe.wad"), &[]).is_err());
}

#[test]
fn file_over_size_limit_is_rejected() {
    let directory = TempDir::new().unwrap();
    fs::write(directory.path().join("a.wad"), build_wad("IWAD", &[])).unwrap();
    assert_eq!(read_file(&directory.path().join("a.wad"), 12).unwrap().len(), 12);
    assert!(read_file(&directory.path().join("a.wad"), 11).unwrap_err().to_string().contains("limit of 11"));
}

#[test]
fn search_path_entry_may_be_a_wad_file() {
    let directory = create_iwad_directory(&[("doom2.wad", &["MAP01"]), ("TNT.WAD", &["MAP01"])]);
    let path = directory.path().join("TNT.WAD");
    let search_path = WadSearchPath(vec![path.clone()]);
    assert_eq!(Path::new(search_path.find_iwad(None).unwrap().name()), path);
    assert_eq!(search_path.locate_file(Path::new("tnt"), &["wad"]).unwrap(), path);
    assert!(search_path.locate_file(Path::new("doom2"), &["wad"]).is_err());
}

#[test]
fn add_on_with_iwad_header_is_not_selected_as_the_game() {
    let (first, second) = (create_iwad_directory(&[]), create_iwad_directory(&[("doom2.wad", &["MAP01"])]));
    fs::write(first.path().join("castle.wad"), build_wad("IWAD", &["MAP01"])).unwrap();
    assert_eq!(find_iwad_name(&[&first, &second], None), "doom2.wad");
}
