//! ZDoom's extended GL nodes, which node builders write in place of the regular ones for some large maps.

use doom_sim::*;

use super::test_game::*;
use crate::support::{MAP01, TestMapBuilder, WadBuilder, encode_i16s, encode_i32s};

const MINISEG: i32 = -1;

fn build_rooms() -> WadBuilder {
    let mut map = TestMapBuilder::with_plain_sectors(2);
    (map.rooms[1].floor, map.rooms[1].floor_flat) = (16, "NUKAGE1");
    map.lumps()
}

/// Encodes the nodes of [`build_rooms`] in `version` 1 to 3. A miniseg divides the first room diagonally.
fn encode_gl_nodes(version: u8) -> Vec<u8> {
    // Each seg is its first vertex, its linedef and its side.
    let subsectors: [&[[i32; 3]]; 3] = [
        &[[3, MINISEG, 0], [0, 0, 0], [1, 1, 0]],
        &[[3, 3, 0], [2, 2, 0], [0, MINISEG, 0]],
        &[[2, 3, 1], [3, 4, 0], [5, 6, 0], [4, 5, 0]],
    ];
    let mut bytes = encode_i32s(&[6, 0, 3, 3, 3, 4, 10]);
    for [vertex, linedef, side] in subsectors.concat() {
        let linedef = if version >= 2 { encode_i32s(&[linedef]) } else { encode_i16s(&[linedef]) };
        bytes.extend([encode_i32s(&[vertex, -1]), linedef, vec![side as u8]].concat());
    }
    bytes.extend(encode_i32s(&[2]));
    let nodes = [([0, -128, 256, 256], [i32::MIN + 1, i32::MIN]), ([256, -128, 0, 256], [i32::MIN + 2, 0])];
    for (partition, children) in nodes {
        let partition = if version == 3 {
            encode_i32s(&partition.map(|units| units << 16))
        } else {
            encode_i16s(&partition)
        };
        bytes.extend(
            [partition, encode_i16s(&[128, -128, 0, 512].repeat(2)), encode_i32s(&children)].concat(),
        );
    }
    bytes
}

fn replace_nodes(lump: Vec<u8>) -> WadBuilder {
    build_rooms()
        .edit_lump("NODES", Vec::clear)
        .edit_lump("SEGS", Vec::clear)
        .edit_lump("SSECTORS", |bytes| *bytes = lump)
}

#[test]
fn every_gl_format_plays_and_draws_like_regular_nodes() {
    let play = |lumps: &WadBuilder| {
        let mut game = TestGame::new(lumps);
        let frame = game.0.draw(View::default()).to_rows();
        (frame, game.run_ticcmd(WALK, 100).0.checksum())
    };
    let expected = play(&build_rooms());
    for (version, suffix) in (1..).zip(["GLN", "GL2", "GL3"]) {
        let bytes = encode_gl_nodes(version);
        for (prefix, body) in [("Z", miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 1)), ("X", bytes)] {
            let lumps = replace_nodes([prefix.as_bytes(), suffix.as_bytes(), &body].concat());
            assert!(play(&lumps) == expected, "{prefix}{suffix}");
        }
    }
}

#[test]
fn truncated_gl_nodes_are_refused() {
    let lump = [b"XGL3".to_vec(), encode_gl_nodes(3)].concat();
    for length in (4..lump.len()).step_by(29) {
        let error = replace_nodes(lump[..length].to_vec()).build_content().check_level(MAP01).unwrap_err();
        assert!(error.to_string().contains("rebuild the map's nodes"), "{length} bytes: {error}");
    }
}
