//! Maps that are over 32,767 units across.

use doom_sim::*;

use super::test_game::*;
use crate::support::{MAP01, TestLinedef, TestMapBuilder, TestSector, WadBuilder, encode_i16s};

const IMP: i32 = 3001;
const BARREL: i32 = 2035;
const EAST_WALL: i32 = 20_000;

/// A corridor of `room_count` rooms of 1,000 units, with the player 300 units from its east end.
fn build_corridor(room_count: i32) -> TestMapBuilder {
    let mut map =
        TestMapBuilder::new(vec![TestSector { width: 1000, ..TestSector::default() }; room_count as usize]);
    (map.west, map.things[0].x) = (-500 * room_count, 500 * room_count - 300);
    map
}

fn edit_points(lumps: WadBuilder, name: &str, record_size: usize, offsets: &[usize]) -> WadBuilder {
    lumps.edit_lump(name, |bytes| {
        for record in bytes.chunks_mut(record_size) {
            for &offset in offsets {
                let [x, y] =
                    [offset, offset + 2].map(|index| i16::from_le_bytes([record[index], record[index + 1]]));
                record[offset..offset + 4].copy_from_slice(&encode_i16s(&[-i32::from(y), x.into()]));
            }
        }
    })
}

/// Rotates the map so that east becomes north. Only drawing uses the angles and bounds that this leaves unchanged.
fn rotate_map(mut map: TestMapBuilder) -> WadBuilder {
    map.things.iter_mut().for_each(|thing| thing.degrees += 90);
    let lumps = edit_points(map.lumps().without_lump("BLOCKMAP"), "THINGS", 10, &[0]);
    edit_points(edit_points(lumps, "VERTEXES", 4, &[0]), "NODES", 28, &[0, 4])
}

#[test]
fn far_walls_stop_the_player_at_every_width() {
    for room_count in [31, 32, 33, 40, 65] {
        let (map, wall) = (build_corridor(room_count), 500 * room_count);
        let expected = wall - 20..=wall - 16;
        for lumps in [map.lumps(), map.lumps().without_lump("BLOCKMAP")] {
            let (x, _) = TestGame::new(&lumps).run_ticcmd(WALK, 100).get_player_position();
            assert!(expected.contains(&x), "{x} with the east wall at {wall}");
        }
        let (_, y) = TestGame::new(&rotate_map(map)).run_ticcmd(WALK, 100).get_player_position();
        assert!(expected.contains(&y), "{y} with the north wall at {wall}");
    }
    assert_eq!(build_corridor(40).lumps().build_content().check_level(MAP01).unwrap(), []);
}

#[test]
fn far_mobjs_are_solid_and_can_be_shot() {
    // The shots of the second map cross the 32,768th unit, and those of the third end past the highest coordinate.
    for room_count in [40, 32, 65] {
        let map = build_corridor(room_count).with_thing(BARREL, 500 * room_count - 100, 0);
        for (lumps, axis) in [(map.lumps(), 0), (rotate_map(map), 1)] {
            let mut game = TestGame::new(&lumps);
            assert!(game.run_ticcmd(FIRE, 6).get_mobj(ThingKind::Barrel).health < 20);
            let position: [i32; 2] = game.run_ticcmd(WALK, 60).get_player_position().into();
            assert!((126..135).contains(&(500 * room_count - position[axis])), "{position:?}");
        }
    }
}

#[test]
fn far_walls_stop_hitscans_and_doors_work() {
    let mut map = build_corridor(40);
    map.rooms[38].east = TestLinedef::with_special(1, 0);
    (map.rooms[39].ceiling, map.things[0].x) = (0, EAST_WALL - 1040);
    let mut game = TestGame::new(&map.lumps());
    assert_eq!(
        game.run_ticcmd(FIRE, 6).get_mobj(ThingKind::Puff).position.x.floor() / 10,
        (EAST_WALL - 1005) / 10
    );
    game.0.events().for_each(drop);
    game.run_ticcmd(TicCommand { buttons: Buttons::USE, ..IDLE }, 5);
    let is_door_sound = |event: GameEvent| matches!(event.kind, EventKind::SoundHeard(heard) if heard.sound == Sound::DoorOpen);
    assert!(game.0.events().any(is_door_sound));
    assert!(game.run_ticcmd(IDLE, 70).collect_sectors()[39].ceiling.floor() > 100);
}

#[test]
fn far_floors_carry_mobjs() {
    let mut map = build_corridor(40).with_thing(BARREL, EAST_WALL - 100, 0);
    map.rooms[37].east = TestLinedef::with_special(58, 1);
    (map.rooms[39].tag, map.things[0].x) = (1, EAST_WALL - 2040);
    assert_eq!(
        TestGame::new(&map.lumps()).run_ticcmd(WALK, 60).get_mobj(ThingKind::Barrel).position.z.floor(),
        24
    );
}

#[test]
fn monsters_see_nearby_players_but_none_out_of_range() {
    let mut map =
        build_corridor(40).with_thing(IMP, EAST_WALL - 3000, 0).with_thing(3002, -EAST_WALL + 100, 0);
    // The demon faces away from the player, whom a wrapped distance would put in front of it.
    map.things[2].degrees = 180;
    let mut game = TestGame::new(&map.lumps());
    assert!(game.run_ticcmd(IDLE, 30).get_mobj(ThingKind::Imp).target.is_some());
    assert_eq!(game.get_mobj(ThingKind::Demon).target, None);
}

/// Returns a corridor with a closed room between the player and an imp. The root node's partition line starts at
/// the west end, is almost horizontal, and has the whole corridor in front of it.
fn build_distant_partition_map() -> WadBuilder {
    let mut map = build_corridor(40).with_thing(IMP, EAST_WALL - 2500, 0);
    map.rooms[38].ceiling = 0;
    map.lumps().edit_lump("NODES", |nodes| {
        let old_root = nodes.len() as i32 / 28 - 1;
        let bounds = [128, -128, -EAST_WALL, EAST_WALL];
        let fields = [&[-EAST_WALL, 200, 100, 1][..], &bounds, &bounds, &[old_root, 0x8000]];
        nodes.extend(encode_i16s(&fields.concat()));
    })
}

#[test]
fn distant_partition_lines_give_the_right_sector_and_block_sight() {
    let mut game = TestGame::new(&build_distant_partition_map());
    assert_eq!(game.get_mobj(ThingKind::Player).sector.0, 39);
    assert_eq!(game.run_ticcmd(IDLE, 30).get_mobj(ThingKind::Imp).target, None);
}

#[test]
fn caches_do_not_change_a_far_crowd() {
    let mut map = build_corridor(40);
    for index in 0..60 {
        map = map.with_thing(IMP, EAST_WALL - 500 - index / 5 * 44, index % 5 * 44 - 88);
    }
    let content = map.lumps().build_content();
    let checksums = [true, false].map(|uses_caches| {
        let (setup, mut output) = (GameSetup::new(&content, MAP01), TicOutput::default());
        let mut simulation = Simulation::start_game(content.clone(), setup, &mut output).unwrap();
        simulation.set_caches_enabled(uses_caches);
        (0..200).for_each(|_| simulation.run_tic(&TicInput::default(), &mut output));
        simulation.compute_checksum()
    });
    assert_eq!(checksums[0], checksums[1]);
}

#[test]
fn demos_overflow_as_in_the_original_until_a_save_is_loaded() {
    let mut game = TestGame::record_demo(&build_corridor(40).with_thing(BARREL, EAST_WALL - 100, 0).lumps());
    let save = game.0.save("start").unwrap();
    assert!(game.run_ticcmd(WALK, 100).get_player_position().0 > EAST_WALL);
    game.0.load(&save).unwrap();
    assert!(game.run_ticcmd(WALK, 100).get_player_position().0 < EAST_WALL - 100);
    assert_eq!(TestGame::record_demo(&build_distant_partition_map()).get_mobj(ThingKind::Player).sector.0, 0);
}

#[test]
fn sound_from_the_other_end_is_inaudible() {
    // The distance from the player, at x = 32,200, wraps to 1,036 units for the first barrel.
    for (x, expected_count) in [(-32_300, 0), (31_600, 1)] {
        let mut game = TestGame::new(&build_corridor(65).with_thing(BARREL, x, 0).lumps());
        let id = game.get_mobj(ThingKind::Barrel).id;
        game.0.edit(&Edit::Object { id, change: ObjectEdit::Health(0) }).unwrap();
        let events = game.run_ticcmd(IDLE, 20).0.events();
        assert_eq!(
            events.filter(|event| matches!(event.kind, EventKind::SoundHeard(_))).count(),
            expected_count
        );
    }
}
