//! Tests that each load error names the file, the lump, the cause and the remedy.

use doom_sim::{Content, Doom, LoadError, MAX_FILE_SIZE, Options, Start, WadFile};

use crate::support::{
    MAP01, NodeFormat, TestMapBuilder, WadBuilder, encode_i16s, encode_i32s, load_freedoom,
};

const NODE_SIZE: usize = 28;
const CHILDREN_OFFSET: usize = 24;

#[track_caller]
fn assert_error_contains<T>(result: Result<T, impl ToString>, expected: &str) {
    let message = result.err().expect("expected an error").to_string();
    assert!(message.contains(expected) && !message.contains('\n'), "{message}");
}

fn load_as_iwad(lumps: &WadBuilder, magic: &str) -> Result<Content, LoadError> {
    Content::new(WadFile::new("game.wad", lumps.encode_file(magic))?, [], [], None)
}

#[track_caller]
fn assert_map_error(lumps: &WadBuilder, expected: &str) {
    assert_error_contains(lumps.build_content().check_level(MAP01), &format!("test.wad: MAP01: {expected}"));
    let options = Options { start: Start::Level(MAP01), ..Options::default() };
    assert_error_contains(Doom::new(lumps.build_content(), options), expected);
}

#[test]
fn non_wad_error_names_the_format() {
    let cases: [(&[u8], _); 4] = [
        (b"PK\x03\x04", "PK3"),
        (b"", "an empty file"),
        (b"Patch File for", "DeHackEd"),
        (b"<html>", "no IWAD or PWAD header"),
    ];
    for (bytes, expected) in cases {
        assert_error_contains(WadFile::new("mod.wad", bytes), expected);
    }
}

#[test]
fn truncated_file_error_names_the_location() {
    let mut bytes = WadBuilder::default().with_lump("DATA", [0; 100]).encode_file("PWAD");
    assert_error_contains(
        WadFile::new("cut.wad", bytes[..50].to_vec()),
        "cut.wad: damaged: the file ends before its directory",
    );
    bytes[116..120].copy_from_slice(&encode_i32s(&[-1]));
    assert_error_contains(
        WadFile::new("cut.wad", bytes),
        "cut.wad: DATA: damaged: the file ends before this lump",
    );
}

#[test]
fn other_game_error_names_the_game() {
    for (lump, game) in [("MUS_E1M1", "Heretic"), ("WINNOWR", "Hexen"), ("ENDSTRF", "Strife")] {
        let lumps = TestMapBuilder::with_plain_sectors(1).lumps().with_lump(lump, [0]);
        assert_error_contains(load_as_iwad(&lumps, "IWAD"), &format!("game.wad: this is for {game}"));
        assert_error_contains(lumps.build_content_on(2), &format!("test.wad: this is for {game}"));
    }
}

#[test]
fn unsupported_map_error_names_the_format() {
    let playstation = TestMapBuilder::with_plain_sectors(1).lumps().with_lump("LEAFS", [0; 4]);
    assert_error_contains(
        playstation.build_content_on(2),
        "test.wad: MAP01: this is a map in PlayStation DOOM's format",
    );
    let doom64 = playstation.with_lump("LIGHTS", []).with_lump("MACROS", []);
    assert_error_contains(doom64.build_content_on(2), "test.wad: MAP01: this is a map in Doom 64's format");
    let nested = WadBuilder::default().with_lump("MAP01", doom64.encode_file("IWAD"));
    assert_error_contains(nested.build_content_on(2), "test.wad: MAP01: this is a map in Doom 64's format");
    let udmf = WadBuilder::default()
        .with_lump("MAP05", [])
        .with_lump("TEXTMAP", "namespace")
        .with_lump("ENDMAP", []);
    assert_error_contains(udmf.build_content_on(2), "test.wad: MAP05: this is a UDMF map");
    assert_error_contains(
        TestMapBuilder::with_plain_sectors(1).lumps().with_lump("BEHAVIOR", []).build_content_on(2),
        "MAP01: this is a map in Hexen's format",
    );
}

#[test]
fn add_on_is_rejected_as_iwad() {
    assert_error_contains(
        load_as_iwad(&TestMapBuilder::with_plain_sectors(1).lumps(), "PWAD"),
        "game.wad: this is an add-on (PWAD)",
    );
    assert_error_contains(
        load_as_iwad(&TestMapBuilder::with_plain_sectors(1).lumps(), "IWAD"),
        "game.wad: this is an add-on",
    );
    assert_error_contains(
        load_as_iwad(&TestMapBuilder::with_plain_sectors(1).build_level("MAP07"), "IWAD"),
        "game.wad: this is an add-on",
    );
    let single_lump = WadFile::new("stbar.lmp", [1, 2, 3]).unwrap();
    assert_error_contains(Content::new(single_lump, [], [], None), "stbar.lmp: this is not a WAD");
}

#[test]
fn wrong_iwad_error_names_the_required_iwad() {
    let (doom1, doom2) = (
        TestMapBuilder::with_plain_sectors(1).build_level("E1M1"),
        TestMapBuilder::with_plain_sectors(1).build_level("MAP01"),
    );
    assert_error_contains(
        doom2.build_content_on(1),
        "test.wad: its maps are for DOOM II or Freedoom: Phase 2",
    );
    assert_error_contains(doom1.build_content_on(2), "test.wad: its maps are for DOOM or Freedoom: Phase 1");
    assert!(Content::new(load_freedoom(2), [doom1.build_pwad(), doom2.build_pwad()], [], None).is_ok());
}

#[test]
fn missing_nodes_error_suggests_node_builder() {
    let lumps = TestMapBuilder::with_plain_sectors(2).lumps();
    assert_map_error(&lumps.clone().without_lump("NODES"), "the map has no nodes; run a node builder");
    let emptied =
        ["NODES", "SEGS", "SSECTORS"].iter().fold(lumps, |lumps, name| lumps.edit_lump(name, Vec::clear));
    assert_map_error(&emptied, "the map has no nodes");
}

#[test]
fn inconsistent_map_is_rejected() {
    let lumps = || TestMapBuilder::with_plain_sectors(3).lumps();
    assert_map_error(&lumps().with_i16("NODES", CHILDREN_OFFSET, 1), "damaged: the BSP tree has a cycle");
    assert_map_error(&lumps().with_i16("NODES", CHILDREN_OFFSET, 99), "damaged: a node's child is missing");
    assert_map_error(&lumps().with_i16("NODES", CHILDREN_OFFSET, 0x8099), "damaged: a subsector is missing");
    assert_map_error(&lumps().with_i16("SSECTORS", 0, 99), "damaged: a subsector's segs are missing");
    assert_map_error(&lumps().with_i16("SEGS", 6, 99), "damaged: seg 0 refers to missing linedef 99");
    assert_map_error(&lumps().with_i16("LINEDEFS", 0, 99), "damaged: linedef 0 refers to a missing vertex");
    assert_map_error(&lumps().without_lump("SECTORS"), "damaged: the map has no SECTORS lump");
    let extended =
        TestMapBuilder { nodes: NodeFormat::Extended, ..TestMapBuilder::with_plain_sectors(3) }.lumps();
    assert_map_error(&extended.with_i16("NODES", 10, 0x7fff), "damaged: the extended nodes are truncated");
}

#[test]
fn files_over_limits_are_rejected() {
    assert_error_contains(
        WadFile::new("", [b"PWAD".to_vec(), encode_i32s(&[i32::MAX, 12])].concat()),
        "limit of 262144 lumps",
    );
    // Zeroed pages are not committed until they are written.
    let mut huge = vec![0; MAX_FILE_SIZE + 1];
    huge[..4].copy_from_slice(b"PWAD");
    assert_error_contains(WadFile::new("", huge), "limit of 1073741824 bytes");
    assert_error_contains(
        WadBuilder::default().with_lump("DEHACKED", vec![b'#'; 5 << 20]).build_content_on(2),
        "bytes in patches",
    );
    let patch = WadBuilder::default().with_lump("DEHACKED", vec![b'#'; 3 << 20]);
    assert_error_contains(patch.clone().with_lumps(patch).build_content_on(2), "bytes in patches");
}

#[test]
fn maps_over_limits_are_rejected() {
    let lumps = || TestMapBuilder::with_plain_sectors(600).lumps().edit_lump("REJECT", Vec::clear);
    assert_map_error(
        &lumps().edit_lump("THINGS", |bytes| bytes.resize(6_000_000, 0)),
        "over the limit of 524288 things",
    );
    assert_map_error(
        &lumps().edit_lump("LINEDEFS", |bytes| bytes.resize(1_000_000, 0)),
        "over the limit of 65535 linedefs",
    );
    let chain = lumps().edit_lump("NODES", |bytes| {
        for (number, node) in (0..).zip(bytes.chunks_mut(NODE_SIZE)) {
            node[CHILDREN_OFFSET..].copy_from_slice(&encode_i16s(&[number - 1, 0x8001 + number]));
        }
    });
    assert_map_error(&chain, "over the limit of 512 levels in a BSP tree");
    // One vertex from `VERTEXES`, and the whole limit from the nodes.
    let extended_nodes = [b"XNOD".to_vec(), encode_i32s(&[1, 1 << 20]), vec![0; 8 << 20]].concat();
    assert_map_error(
        &lumps().edit_lump("NODES", |bytes| *bytes = extended_nodes),
        "over the limit of 1048576 vertices",
    );
    let oversized_nodes =
        [b"ZNOD".to_vec(), miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; 33 << 20], 1)].concat();
    assert_map_error(
        &lumps().edit_lump("NODES", |bytes| *bytes = oversized_nodes),
        "over the limit of 33554432 bytes of decompressed nodes",
    );
}
