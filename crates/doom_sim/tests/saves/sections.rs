//! The sections of format 2: what a reader skips or refuses, and what a save knows of its game.

use std::sync::Arc;

use doom_sim::*;

use crate::support::{MAP01, TestLinedef, TestMapBuilder, TestSector, load_freedoom};

const HEADER_SIZE: usize = 24;

/// Starts a map whose east linedef teleports to a destination, in a sector that is `width` wide.
fn start_game(width: i32, version: GameVersion) -> Doom {
    let sectors = [
        TestSector { east: TestLinedef::with_special(97, 1), ..TestSector::default() },
        TestSector { width, floor: -64, tag: 1, ..TestSector::default() },
    ];
    let pwad = TestMapBuilder::new(sectors).with_thing(14, 400, 0).build_level("MAP01").build_pwad();
    let content = Arc::new(Content::new(load_freedoom(2), [pwad], [], Some(version)).unwrap());
    Doom::new(content, Options { start: Start::Level(MAP01), melt: false, ..Options::default() }).unwrap()
}

/// Changes the body of `save`, and corrects the header's length and checksum.
fn edit_body(mut save: Vec<u8>, edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut body = save.split_off(HEADER_SIZE);
    edit(&mut body);
    save[20..].copy_from_slice(&(body.len() as u32).to_le_bytes());
    save.extend(body);
    let checksum = crc32fast::hash(&save[12..]);
    save[8..12].copy_from_slice(&checksum.to_le_bytes());
    save
}

/// Raises the version of the section that has `tag` to 9.
fn raise_version(save: Vec<u8>, tag: &[u8; 4]) -> Vec<u8> {
    edit_body(save, |body| {
        let offset = body.windows(4).position(|window| window == tag).unwrap();
        body[offset + 4] = 9;
    })
}

#[test]
fn unknown_section_is_skipped_if_optional_and_refused_if_required() {
    let mut doom = start_game(256, GameVersion::V1_9);
    let (save, expected) = (doom.save("").unwrap(), doom.checksum());
    let add_section = |is_required: u8| {
        edit_body(save.clone(), |body| {
            body.extend([b'N', b'E', b'W', b'S', 1, 0, is_required, 2, 0, 0, 0, 7, 7])
        })
    };
    for loadable in [add_section(0), raise_version(save.clone(), b"CLNT")] {
        doom.tick();
        doom.load(&loadable).unwrap();
        assert_eq!(doom.checksum(), expected);
    }
    let error = doom.load(&add_section(1)).unwrap_err();
    assert!(error.to_string().contains("section NEWS"), "{error}");
    let error = doom.load(&raise_version(save, b"THNK"));
    assert_eq!(error, Err(SaveError::UnsupportedSection { tag: *b"THNK", version: 9 }));
}

#[test]
fn save_of_a_map_with_other_vertices_is_refused() {
    let (saved, mut doom) = (start_game(256, GameVersion::V1_9), start_game(260, GameVersion::V1_9));
    assert_eq!(saved.content().fingerprint(), doom.content().fingerprint());
    let expected = doom.checksum();
    let error = doom.load(&saved.save("").unwrap()).unwrap_err();
    assert!(error == SaveError::OtherMap(MAP01) && error.to_string().contains("MAP01"));
    assert_eq!(doom.checksum(), expected);
}

#[test]
fn loaded_game_continues_at_its_saved_version() {
    // Only Final DOOM leaves a teleported player at their old height.
    let get_teleport_height = |mut doom: Doom| {
        doom.input(Input::KeyDown(Key::UP));
        let find_teleport = |_| {
            doom.tick();
            let has_teleported = doom.events().any(|event| matches!(event.kind, EventKind::Teleported(_)));
            has_teleported
                .then(|| doom.level().unwrap().player(PlayerId::One).unwrap().body.position.z.floor())
        };
        (0..100).find_map(find_teleport).unwrap()
    };
    let mut loaded = start_game(256, GameVersion::Final);
    loaded.load(&start_game(256, GameVersion::V1_9).save("").unwrap()).unwrap();
    assert_eq!(get_teleport_height(loaded), -64);
    assert_eq!(get_teleport_height(start_game(256, GameVersion::Final)), 0);
}
