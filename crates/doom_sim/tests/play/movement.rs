//! Movement and collision.

use doom_sim::math::{Angle, Fixed, Vec2};
use doom_sim::{ObjectEdit, ThingKind};

use super::test_game::*;
use crate::support::{TestLinedef, TestMapBuilder, TestSector};

fn walk_onto_step(floor: i32) -> TestGame {
    let mut game = TestGame::new(&TestMapBuilder::new([
        TestSector::default(),
        TestSector { floor, ..TestSector::default() },
    ]));
    game.run_ticcmd(WALK, 100);
    game
}

#[test]
fn a_player_climbs_24_units_but_not_25() {
    assert_eq!(walk_onto_step(24).get_player().body.position.z, Fixed::from_int(24));
    assert_eq!(walk_onto_step(25).get_player_x(), 239);
}

#[test]
fn a_player_falls_off_a_ledge() {
    assert_eq!(walk_onto_step(-200).get_player().body.position.z, Fixed::from_int(-200));
}

#[test]
fn friction_stops_a_player() {
    let mut game = TestGame::new(&TestMapBuilder::with_plain_sectors(3));
    game.run_ticcmd(WALK, 10);
    let released_at = game.get_player_x();
    game.wait_tics(60);
    assert!(game.get_player_x() > released_at);
    assert_eq!(game.get_player().body.momentum.xy(), Vec2::ZERO);
}

#[test]
fn a_player_slides_along_a_wall() {
    let mut game = TestGame::new(&TestMapBuilder::with_plain_sectors(4));
    game.edit_mobj(game.get_player().body.id, ObjectEdit::Angle(Angle::DEG_45));
    game.run_ticcmd(WALK, 80);
    assert_eq!(game.get_player().body.position.y.floor(), 111);
    assert!(game.get_player_x() > 300);
}

#[test]
fn a_pillar_blocks_the_way() {
    let mut game = TestGame::new(&TestMapBuilder::with_plain_sectors(1).with_thing(30, 128, 0));
    game.run_ticcmd(WALK, 60);
    assert!(game.get_player_x() <= 96);
}

#[test]
fn teleport_telefrags_mobj_at_destination() {
    let rooms = [
        TestSector { east: TestLinedef::with_special(97, 1), ..TestSector::default() },
        TestSector::default(),
        TestSector { tag: 1, ..TestSector::default() },
    ];
    let mut game = TestGame::new(&TestMapBuilder::new(rooms).with_thing(14, 700, 0).with_thing(3002, 700, 0));
    game.move_player(250, 0);
    game.run_ticcmd(WALK, 8);
    assert_eq!(game.get_player_x(), 700);
    assert_eq!(collect_events!(game, Teleported).len(), 1);
    assert!(game.get_mobj(ThingKind::Demon).health < 0);
}
