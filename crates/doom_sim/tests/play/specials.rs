//! Linedef and sector specials.

use doom_sim::{InventoryEdit, KeyCard, KeyColor, Power, Screen, ThingKind};

use super::test_game::*;
use crate::support::{TestLinedef, TestMapBuilder, TestSector};

/// A room whose east line works the tagged room beyond it, with the player within reach of the line.
fn start_at_linedef(special: i32, beyond: TestSector) -> TestGame {
    let first = TestSector { east: TestLinedef::with_special(special, 1), ..TestSector::default() };
    let mut game =
        TestGame::new(&TestMapBuilder::new([first, TestSector { tag: 1, ..beyond }, TestSector::default()]));
    game.move_player(220, 0);
    game
}

fn start_at_door(special: i32) -> TestGame {
    start_at_linedef(special, TestSector { width: 64, ceiling: 0, ..TestSector::default() })
}

fn get_heights(game: &TestGame, sector: usize) -> (i32, i32) {
    (game.get_sector(sector).floor.floor(), game.get_sector(sector).ceiling.floor())
}

#[test]
fn a_door_opens_waits_and_closes() {
    let mut game = start_at_door(1);
    game.press_use();
    game.wait_tics(70);
    assert_eq!(get_heights(&game, 1), (0, 124));
    game.wait_tics(220);
    assert_eq!(get_heights(&game, 1), (0, 0));
}

#[test]
fn a_closing_door_opens_again_for_someone_under_it() {
    let mut game = start_at_door(1);
    game.press_use();
    game.wait_tics(70);
    game.move_player(288, 0);
    for _ in 0..400 {
        game.wait_tics(1);
        assert!(get_heights(&game, 1).1 >= 56);
    }
    assert!(collect_events!(game, DoorMoved).len() > 2);
}

#[test]
fn locked_door_accepts_either_key_of_its_color() {
    let mut game = start_at_door(26);
    game.edit_inventory(InventoryEdit::Key(KeyCard::RedCard, true));
    game.press_use();
    assert_eq!(collect_events!(game, DoorLocked)[0].key, KeyColor::Blue);
    assert_eq!(get_heights(&game, 1), (0, 0));
    game.edit_inventory(InventoryEdit::Key(KeyCard::BlueSkull, true));
    game.press_use();
    assert_eq!(get_heights(&game, 1), (0, 4));
}

#[test]
fn a_shot_opens_a_gun_door() {
    let mut game = start_at_door(46);
    game.run_ticcmd(FIRE, 100);
    assert_eq!(get_heights(&game, 1), (0, 124));
}

#[test]
fn a_lift_comes_down_and_goes_back_up() {
    let mut game = start_at_linedef(62, TestSector { floor: 64, ..TestSector::default() });
    game.press_use();
    game.wait_tics(30);
    assert_eq!(get_heights(&game, 1).0, 0);
    game.wait_tics(120);
    assert_eq!(get_heights(&game, 1).0, 64);
}

#[test]
fn a_single_use_switch_works_once() {
    let mut game = start_at_linedef(15, TestSector::default());
    for _ in 0..2 {
        game.press_use();
        game.wait_tics(60);
    }
    assert_eq!(get_heights(&game, 1).0, 24);
    assert_eq!(collect_events!(game, SwitchPressed).len(), 1);
}

#[test]
fn stairs_rise_step_by_step_while_the_flat_is_the_same() {
    let step = TestSector { width: 32, ..TestSector::default() };
    let first = TestSector { east: TestLinedef::with_special(7, 1), ..TestSector::default() };
    let landing = TestSector { floor_flat: "FLAT1", ..TestSector::default() };
    let mut game =
        TestGame::new(&TestMapBuilder::new([first, TestSector { tag: 1, ..step }, step, step, landing]));
    game.move_player(220, 0);
    game.press_use();
    game.wait_tics(120);
    assert_eq!([1, 2, 3, 4].map(|sector| get_heights(&game, sector).0), [8, 16, 24, 0]);
}

#[test]
fn crusher_kills_then_gibs() {
    let first = TestSector { east: TestLinedef::with_special(49, 1), ..TestSector::default() };
    let mut game = TestGame::new(
        &TestMapBuilder::new([first, TestSector { tag: 1, ..TestSector::default() }])
            .with_thing(3004, 450, 0),
    );
    game.move_player(220, 0);
    game.press_use();
    game.wait_tics(600);
    assert_eq!(collect_events!(game, EnemyKilled)[0].killer, None);
    assert_eq!(game.get_mobj(ThingKind::Zombieman).height.floor(), 0);
}

#[test]
fn a_switch_changes_the_light() {
    let mut game = start_at_linedef(139, TestSector::default());
    game.press_use();
    assert_eq!((game.get_sector(0).light, game.get_sector(1).light), (255, 35));
}

#[test]
fn a_strobe_is_bright_for_5_tics_in_40() {
    let mut game = TestGame::new(&TestMapBuilder::new([TestSector { special: 12, ..TestSector::default() }]));
    let bright = (0..400).filter(|_| {
        game.wait_tics(1);
        game.get_sector(0).light == 255
    });
    assert_eq!(bright.count(), 50);
}

#[test]
fn slime_hurts_every_32_tics_unless_the_player_has_a_suit() {
    let mut game = TestGame::new(&TestMapBuilder::new([TestSector { special: 7, ..TestSector::default() }]));
    game.wait_tics(64);
    assert_eq!(game.get_player().health, 85);
    game.edit_inventory(InventoryEdit::Power(Power::RadiationSuit, 100));
    game.wait_tics(64);
    assert_eq!(game.get_player().health, 85);
}

#[test]
fn a_secret_counts_once() {
    let mut game = TestGame::new(&TestMapBuilder::new([
        TestSector::default(),
        TestSector { special: 9, ..TestSector::default() },
    ]));
    game.run_ticcmd(WALK, 80);
    assert_eq!((game.get_player().secrets, collect_events!(game, SecretFound).len()), (1, 1));
}

#[test]
fn the_exit_switch_ends_the_level() {
    let mut game = start_at_linedef(11, TestSector::default());
    game.press_use();
    assert_eq!(game.doom.status().screen, Screen::Intermission);
}
