//! Loads saves that version 0.1.0 wrote 5 tics after starting MAP01 of the files below.
//!
//! A save records the fingerprint of its files, so changing them invalidates the fixtures.

use std::fs;

use doom_sim::*;

use super::test_iwad::*;
use crate::support::{TestMapBuilder, TestSector, WadBuilder, encode_patch};

const BARREL: i32 = 2035;

fn build_iwad_lumps() -> WadBuilder {
    build_flats(&["F_START", "FLOOR4_8", "CEIL3_5", "F_END"])
        .with_lumps(TestMapBuilder::with_plain_sectors(1).lumps())
}

/// Before its floor flat are three lumps that version 0.1.0 counted as flats.
fn build_shifted_flats_pwad() -> WadBuilder {
    let map = TestMapBuilder::new([TestSector { floor_flat: "ROCK", ..TestSector::default() }]);
    (build_flats(&["HI_START", "HIGHRES", "HI_END", "P1_START", "PATCH1", "P1_END", "FF_START"]))
        .with_lump("PATCH2", encode_patch(8, 8, 1))
        .with_lumps(build_flats(&["ROCK", "WATER", "GRASS", "MUD", "FF_END"]))
        .with_lumps(map.lumps())
}

/// Its built blockmap had 9 columns and 3 rows, and the barrel was one column further east.
fn build_no_blockmap_pwad() -> WadBuilder {
    let map = TestMapBuilder::new([TestSector { width: 1020, ..TestSector::default() }]);
    map.with_thing(BARREL, 380, 0).lumps().without_lump("BLOCKMAP")
}

/// The player and the barrel are too far east to have been in a blockmap cell.
fn build_wide_pwad() -> WadBuilder {
    let mut map = TestMapBuilder::new([TestSector { width: 1000, ..TestSector::default() }; 40]);
    (map.west, map.things[0].x) = (-20_000, 19_032);
    map.with_thing(BARREL, 19_380, 0).lumps()
}

fn load_fixture(name: &str, pwad: WadBuilder) -> Doom {
    let bytes = fs::read(format!("tests/fixtures/format-1/{name}.save")).unwrap();
    load_save(build_content(build_iwad_lumps(), &[pwad]), &bytes)
}

/// Walks for 150 tics, and returns the player's x coordinate.
fn walk_player(doom: &mut Doom, forward: i8) -> i32 {
    for _ in 0..150 {
        doom.input(Input::Command {
            player: PlayerId::One,
            command: TicCommand { forward, ..TicCommand::default() },
        });
        doom.tick();
    }
    doom.level().unwrap().player(PlayerId::One).unwrap().body.position.x.floor()
}

#[test]
fn flats_keep_their_names_when_their_indices_have_changed() {
    let mut doom = load_fixture("shifted-flats", build_shifted_flats_pwad());
    assert_eq!(read_view_colors(&mut doom), (WALL_COLOR, get_flat_color("ROCK")));
}

#[test]
fn mobjs_and_walls_are_solid_on_a_built_blockmap() {
    let mut doom = load_fixture("built-blockmap", build_no_blockmap_pwad());
    assert!((345..=354).contains(&walk_player(&mut doom, 25)));
    assert!((16..=25).contains(&walk_player(&mut doom, -25)));
}

#[test]
fn mobjs_in_the_far_east_of_a_wide_map_become_solid() {
    let mut doom = load_fixture("wide-map", build_wide_pwad());
    assert!((19_345..=19_354).contains(&walk_player(&mut doom, 25)));
}
