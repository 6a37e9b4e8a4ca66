//! Tests that unusual, very large and slightly damaged maps load and play.

use doom_sim::Action;

use crate::support::{MAP01, NodeFormat, TestLinedef, TestMapBuilder, TestSector, TestThing};
use crate::{assert_warns, hold_actions, start_level, walk_forward};

const LINEDEF_SIZE: usize = 14;
const FRONT_SIDEDEF_OFFSET: usize = 10;
const BACK_SIDEDEF_OFFSET: usize = 12;
const IMP: i32 = 3001;
const HEALTH_BONUS: i32 = 2014;

/// Builds three sectors in a row. The east wall stops the player at an x coordinate of at most 752.
fn build_three_sectors() -> TestMapBuilder {
    TestMapBuilder::new([0, 8, 16].map(|floor| TestSector { floor, ..TestSector::default() }))
}

#[test]
fn valid_map_plays_without_warnings() {
    assert_warns(&build_three_sectors().lumps(), &[]);
    assert!((740..=752).contains(&walk_forward(&build_three_sectors().lumps()).0));
}

#[test]
fn all_node_formats_give_same_position_and_frame() {
    let expected = walk_forward(&build_three_sectors().with_thing(IMP, 600, 40).lumps());
    for nodes in [NodeFormat::Deep, NodeFormat::Extended, NodeFormat::Deflated] {
        let lumps = TestMapBuilder { nodes, ..build_three_sectors().with_thing(IMP, 600, 40) }.lumps();
        assert_warns(&lumps, &[]);
        assert_eq!(walk_forward(&lumps), expected, "{nodes:?}");
    }
}

#[test]
fn reject_lump_may_be_empty_short_or_missing() {
    let lumps = build_three_sectors().lumps();
    let expected = walk_forward(&lumps);
    let truncate_reject = |length| lumps.clone().edit_lump("REJECT", |bytes| bytes.truncate(length));
    for variant in [truncate_reject(0), truncate_reject(1), lumps.clone().without_lump("REJECT")] {
        assert_warns(&variant, &[]);
        assert_eq!(walk_forward(&variant), expected);
    }
}

#[test]
fn blockmap_is_built_when_lump_is_invalid() {
    let lumps = build_three_sectors().with_thing(IMP, 600, 40).lumps();
    let expected = walk_forward(&lumps);
    let invalid_variants = [
        lumps.clone().without_lump("BLOCKMAP"),
        lumps.clone().edit_lump("BLOCKMAP", Vec::clear),
        lumps.clone().edit_lump("BLOCKMAP", |bytes| bytes.truncate(bytes.len() - 2)),
        lumps.clone().edit_lump("BLOCKMAP", |bytes| bytes.resize(200_000, 0xff)),
        lumps.clone().with_i16("BLOCKMAP", 8, 60_000),
    ];
    for variant in invalid_variants {
        assert_warns(
            &variant,
            &["test.wad: MAP01: the BLOCKMAP is missing, damaged or too big; one is built"],
        );
        assert_eq!(walk_forward(&variant), expected);
    }
}

#[test]
fn linedef_sidedef_and_seg_counts_may_exceed_32767() {
    const NARROW_SECTOR_COUNT: usize = 12_000;
    let mut rooms = TestMapBuilder::new(
        [
            vec![TestSector { width: 2, ..TestSector::default() }; NARROW_SECTOR_COUNT],
            vec![TestSector::default()],
        ]
        .concat(),
    );
    let far_end = 2 * NARROW_SECTOR_COUNT as i32 + 256;
    rooms.things[0].x = far_end - 300;
    assert!(TestMapBuilder::get_east_linedef(NARROW_SECTOR_COUNT) > 32_767);
    assert_warns(&rooms.lumps(), &[]);
    assert!((far_end - 28..=far_end - 16).contains(&walk_forward(&rooms.lumps()).0));
}

#[test]
fn linedef_without_front_sidedef_gets_blank_sidedef() {
    let lumps = build_three_sectors().lumps().with_i16(
        "LINEDEFS",
        LINEDEF_SIZE * TestMapBuilder::get_east_linedef(0) + FRONT_SIDEDEF_OFFSET,
        -1,
    );
    assert_warns(&lumps, &["no front sidedef"]);
    assert!(walk_forward(&lumps).0 > 700);
}

#[test]
fn two_sided_linedef_without_back_sidedef_blocks_movement() {
    let lumps = build_three_sectors().lumps().with_i16(
        "LINEDEFS",
        LINEDEF_SIZE * TestMapBuilder::get_east_linedef(0) + BACK_SIDEDEF_OFFSET,
        -1,
    );
    assert_warns(&lumps, &["missing back sidedef"]);
    assert!(walk_forward(&lumps).0 <= 240);
}

#[test]
fn seg_with_missing_vertex_uses_vertices_of_its_linedef() {
    const SEG_SIZE: usize = 12;
    let lumps = build_three_sectors().lumps();
    let expected = crate::render_view(&lumps);
    // Segs 3 and 4 are the front and back of one linedef, and seg 11 is the east wall.
    for offset in [3 * SEG_SIZE, 4 * SEG_SIZE + 2, 11 * SEG_SIZE + 2] {
        let damaged = lumps.clone().with_i16("SEGS", offset, 999);
        assert_warns(&damaged, &["a seg refers to a missing vertex"]);
        assert!(crate::render_view(&damaged) == expected, "offset {offset}");
    }
}

#[test]
fn invalid_sidedef_and_sector_indices_are_repaired() {
    let lumps = build_three_sectors()
        .lumps()
        .with_i16("LINEDEFS", BACK_SIDEDEF_OFFSET, 999)
        .with_i16("SIDEDEFS", 28, 999);
    assert_warns(&lumps, &["a sector that does not exist", "a sidedef that does not exist"]);
    assert!(walk_forward(&lumps).0 > 700);
}

#[test]
fn each_unknown_thing_texture_and_flat_is_reported_once() {
    let east = TestLinedef { texture: Some("NOWALL"), ..TestLinedef::default() };
    let rooms = TestMapBuilder::new([TestSector { floor_flat: "NOFLOOR", east, ..TestSector::default() }; 3]);
    let lumps = rooms.with_thing(9999, 100, 0).with_thing(9999, 200, 0).with_thing(888, 300, 0).lumps();
    assert_warns(
        &lumps,
        &["no flat NOFLOOR", "no texture NOWALL", "unknown type are not spawned: 888, 9999"],
    );
    assert!(walk_forward(&lumps).0 > 700);
}

#[test]
fn boom_specials_are_reported_and_ignored_at_a_vanilla_level() {
    let room = |special, line| TestSector {
        special,
        east: TestLinedef::with_special(line, 0),
        ..TestSector::default()
    };
    let lumps = TestMapBuilder::new([room(0, 242), room(0x109, 0x4000), room(0, 0)])
        .lumps()
        .with_lump("COMPLVL", "vanilla");
    assert_warns(
        &lumps,
        &[
            "Boom or a later port; these linedef specials do nothing: 242, 16384",
            "sector specials do nothing: 265",
        ],
    );
    assert!(walk_forward(&lumps).0 > 700);
}

#[test]
fn map_with_150000_things_loads_and_plays() {
    const THING_COUNT: i32 = 150_000;
    let mut rooms = TestMapBuilder::with_plain_sectors(100);
    rooms.things.extend(
        (0..THING_COUNT).map(|index| TestThing::new(HEALTH_BONUS, 300 + index / 6, index % 6 * 30 - 90)),
    );
    let mut doom = start_level(&rooms.lumps().build_content(), MAP01);
    hold_actions(&mut doom, &[Action::TurnLeft], 3);
    assert_eq!(doom.level().unwrap().totals().items, THING_COUNT);
}
