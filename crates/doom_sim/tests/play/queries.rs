//! Read-only questions about the level.

use doom_sim::*;

use super::test_game::*;
use crate::support::{TestLinedef, TestMapBuilder, TestSector};

#[test]
fn sight_and_aim_follow_a_door_and_change_nothing() {
    let door = TestSector { width: 16, ceiling: 0, tag: 1, ..TestSector::default() };
    let map =
        TestMapBuilder::new([TestSector::default(), door, TestSector::default()]).with_thing(2035, 400, 0);
    let mut game = TestGame::new(&map);
    let (player, barrel) = (game.get_player().body.id, game.get_mobj(ThingKind::Barrel).id);
    let query = |doom: &Doom| {
        let (checksum, level) = (doom.checksum(), doom.level().unwrap());
        let answers = (level.has_line_of_sight(player, barrel), level.find_aim_target(PlayerId::One));
        assert_eq!(doom.checksum(), checksum);
        answers
    };
    assert_eq!(query(&game.doom), (false, None));
    game.doom.edit(&Edit::ActivateTag { tag: 1, special: 2 }).unwrap();
    game.wait_tics(70);
    assert_eq!(query(&game.doom), (true, Some(barrel)));
}

#[test]
fn items_fit_where_monsters_do_not_but_not_outside_the_map() {
    let low = TestSector { ceiling: 40, ..TestSector::default() };
    let game = TestGame::new(&TestMapBuilder::new([TestSector::default(), low]));
    let level = game.doom.level().unwrap();
    let can_place =
        |(x, y)| [ThingKind::Imp, ThingKind::Clip].map(|kind| level.can_place(kind, build_point(x, y, 0)));
    assert_eq!(can_place((128, 0)), [true, true]);
    for position in [(32, 0), (128, 120), (250, 0), (400, 0)] {
        assert_eq!(can_place(position), [false, true], "{position:?}");
    }
    for position in [(-5, 0), (128, 300), (9000, 0)] {
        assert_eq!(can_place(position), [false, false], "{position:?}");
    }
}

#[test]
fn linedef_snapshot_has_the_flags() {
    let fenced =
        TestSector { east: TestLinedef { flags: 2, ..TestLinedef::default() }, ..TestSector::default() };
    let game = TestGame::new(&TestMapBuilder::new([fenced, TestSector::default()]));
    let linedef = game.doom.level().unwrap().lines().nth(TestMapBuilder::get_east_linedef(0)).unwrap();
    assert_eq!(linedef.flags, LinedefFlags::TWO_SIDED | LinedefFlags::BLOCKS_MONSTERS);
}
