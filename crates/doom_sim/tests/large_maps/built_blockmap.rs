//! The blockmap that the engine builds for a map without a usable one.

use super::test_game::*;
use crate::support::{TestMapBuilder, TestSector, WadBuilder, encode_i16s};

/// A room of 1,020 by 256 units, full of imps.
fn build_crowded_room() -> WadBuilder {
    let room = TestMapBuilder::new([TestSector { width: 1020, ..TestSector::default() }]);
    (0..75).fold(room, |room, index| room.with_thing(3001, 300 + index / 5 * 44, index % 5 * 44 - 88)).lumps()
}

/// Replaces the `BLOCKMAP` with a grid that starts `margin` units south-west of the room.
fn store_blockmap(lumps: WadBuilder, margin: i32) -> WadBuilder {
    let (column_count, row_count) = ((1020 + margin) / 128 + 1, 3);
    let cell_count = column_count * row_count;
    let header = vec![-margin, -128 - margin, column_count, row_count];
    let words = [header, vec![4 + cell_count; cell_count as usize], vec![0, 3, 2, 1, 0, -1]];
    lumps.edit_lump("BLOCKMAP", |bytes| *bytes = encode_i16s(&words.concat()))
}

#[test]
fn built_grid_starts_at_the_lowest_vertex_as_in_dsda_doom() {
    let play = |lumps: WadBuilder| {
        let mut game = TestGame::record_demo(&lumps);
        let level = game.run_ticcmd(FIRE, 300).0.level().unwrap();
        Vec::from_iter(level.objects().map(|mobj| (mobj.position, mobj.health)))
    };
    let built = play(build_crowded_room().without_lump("BLOCKMAP"));
    assert!(built == play(store_blockmap(build_crowded_room(), 0)));
    assert!(built != play(store_blockmap(build_crowded_room(), 8)));
}
