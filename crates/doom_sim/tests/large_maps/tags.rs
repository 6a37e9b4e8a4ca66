//! Specials that act on many sectors, and the indices that find those sectors.

use doom_sim::math::{Fixed, Vec2};
use doom_sim::*;

use super::test_game::*;
use crate::support::{TestLinedef, TestMapBuilder, TestSector};

const TELEPORT_DESTINATION: i32 = 14;

/// A room of 128 units for each special and tag of `linedefs`, one of 2,000 units, and then `targets`.
fn build_map(linedefs: &[(i32, i32)], targets: impl IntoIterator<Item = TestSector>) -> TestMapBuilder {
    let linedefs = linedefs.iter().map(|&(special, tag)| TestLinedef::with_special(special, tag));
    let corridor = linedefs.map(|east| TestSector { width: 128, east, ..TestSector::default() });
    TestMapBuilder::new(corridor.chain([TestSector { width: 2000, ..TestSector::default() }]).chain(targets))
}

fn build_target(tag: i32) -> TestSector {
    TestSector { width: 8, ceiling: 600, tag, ..TestSector::default() }
}

/// Returns the indices of the sectors whose ceilings move on the next tic.
fn find_moving_ceilings(game: &mut TestGame) -> Vec<usize> {
    let (before, after) = (game.collect_sectors(), game.run_ticcmd(IDLE, 1).collect_sectors());
    (0..before.len()).filter(|&index| before[index].ceiling != after[index].ceiling).collect()
}

#[test]
fn stop_linedef_pauses_only_the_crushers_with_its_tag() {
    let tags = [1, -1, 2].into_iter().cycle().take(3000);
    let map = build_map(&[(25, 1), (25, -1), (57, 1)], tags.map(build_target));
    let moving = find_moving_ceilings(TestGame::new(&map.lumps()).run_ticcmd(WALK, 70));
    assert_eq!(moving, Vec::from_iter((5..3004).step_by(3)));
}

#[test]
fn demo_tracks_30_ceilings_and_reuses_the_entries_of_finished_ones() {
    // The first 30 finish at once, because their ceilings are already at their floors.
    let finished = [TestSector { ceiling: 0, ..build_target(1) }; 30];
    let map = build_map(&[(44, 1), (25, 2), (57, 2)], finished.into_iter().chain([build_target(2); 33]));
    let moving = find_moving_ceilings(TestGame::record_demo(&map.lumps()).run_ticcmd(WALK, 70));
    assert_eq!(moving, [64, 65, 66]);
}

#[test]
fn stop_linedef_pauses_a_crusher_whose_sector_a_door_has_claimed() {
    let mut map = build_map(&[(25, 1), (31, 0), (57, 1)], []);
    (map.rooms[2].tag, map.rooms[2].ceiling) = (1, 2000);
    let mut game = TestGame::new(&map.lumps());
    while game.get_player_position().0 < 200 {
        game.run_ticcmd(WALK, 1);
    }
    // The door starts above its open height, so it finishes on its first tic.
    game.run_ticcmd(TicCommand { buttons: Buttons::USE, ..WALK }, 1);
    assert_eq!(game.0.level().unwrap().lines().nth(TestMapBuilder::get_east_linedef(1)).unwrap().special, 0);
    assert_eq!(find_moving_ceilings(game.run_ticcmd(IDLE, 1)), [2]);
    assert_eq!(find_moving_ceilings(game.run_ticcmd(WALK, 40)), []);
}

#[test]
fn stairs_start_in_every_tagged_sector() {
    let steps = [build_target(1), TestSector { floor_flat: "NUKAGE1", ..build_target(0) }];
    let mut game = TestGame::new(&build_map(&[(100, 1)], steps.repeat(1000)).lumps());
    let raised =
        game.run_ticcmd(WALK, 40).collect_sectors().into_iter().filter(|sector| sector.floor.floor() == 16);
    assert_eq!(raised.count(), 1000);
}

#[test]
fn teleport_follows_destinations_that_are_moved_or_removed() {
    let rooms = [1, 1, 0].map(|tag| TestSector { tag, ..TestSector::default() });
    let map = build_map(&[(97, 1)], rooms);
    let map = [2500, 2200, 2300].into_iter().fold(map, |map, x| map.with_thing(TELEPORT_DESTINATION, x, 0));
    let mut game = TestGame::new(&map.lumps());
    let ids = Vec::from_iter(game.0.level().unwrap().objects().map(|mobj| mobj.id));
    let move_to =
        |id, x| Edit::Object { id, change: ObjectEdit::Position(Vec2::from_ints(x, 0).with_z(Fixed::ZERO)) };
    let cases =
        [(move_to(ids[0], 32), 2200), (move_to(ids[2], 2700), 2300), (Edit::Remove { id: ids[3] }, 2500)];
    for (edit, expected_x) in cases {
        game.0.edit(&edit).unwrap();
        game.0.edit(&move_to(ids[0], 100)).unwrap();
        assert!((0..60).any(|_| game.run_ticcmd(WALK, 1).get_player_position().0 > 2000));
        assert_eq!(game.get_player_position().0, expected_x);
    }
}
