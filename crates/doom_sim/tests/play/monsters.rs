//! Monsters' behavior.

use doom_sim::{Options, Skill, ThingKind, Weapon};

use super::test_game::*;
use crate::support::{TestLinedef, TestMapBuilder, TestSector, TestThing};

const AMBUSH: i32 = 8;
const BLOCKS_SOUND: i32 = 64;

fn with_monster(mut rooms: TestMapBuilder, editor_number: i32, x: i32) -> TestMapBuilder {
    rooms.things.push(TestThing { degrees: 180, ..TestThing::new(editor_number, x, 0) });
    rooms
}

#[test]
fn every_monster_attacks_a_player_that_it_sees() {
    for number in [3004, 9, 65, 3001, 3002, 58, 3005, 3003, 69, 3006, 71, 66, 67, 68, 64, 16, 84] {
        let mut game = TestGame::new(&with_monster(TestMapBuilder::with_plain_sectors(3), number, 400));
        game.wait_tics(600);
        assert!(!collect_events!(game, PlayerDamaged).is_empty(), "monster {number} did no damage");
    }
}

#[test]
fn a_monster_behind_a_shut_door_wakes_when_it_opens() {
    let first = TestSector { east: TestLinedef::with_special(1, 0), ..TestSector::default() };
    let door = TestSector { width: 16, ceiling: 0, ..TestSector::default() };
    let mut game =
        TestGame::new(&with_monster(TestMapBuilder::new([first, door, TestSector::default()]), 3001, 450));
    game.move_player(220, 0);
    game.run_ticcmd(FIRE, 100);
    assert_eq!(collect_events!(game, EnemyAwakened), []);
    game.press_use();
    game.wait_tics(60);
    assert_eq!(collect_events!(game, EnemyAwakened).len(), 1);
}

#[test]
fn sound_propagation_stops_at_second_sound_blocking_linedef() {
    let count_awakened_behind = |lines: usize| {
        let blocking_sector = TestSector {
            east: TestLinedef { flags: BLOCKS_SOUND, ..TestLinedef::default() },
            ..TestSector::default()
        };
        let rooms = [vec![blocking_sector; lines], vec![TestSector::default()]].concat();
        // It faces away, and stands clear of the shots.
        let mut game =
            TestGame::new(&TestMapBuilder::new(rooms).with_thing(3001, 256 * lines as i32 + 128, 100));
        game.run_ticcmd(FIRE, 40);
        collect_events!(game, EnemyAwakened).len()
    };
    assert_eq!((count_awakened_behind(1), count_awakened_behind(2)), (1, 0));
}

#[test]
fn a_monster_in_ambush_ignores_a_noise_that_it_cannot_see() {
    let count_awakened = |flags: i32| {
        let wall = TestSector { width: 16, floor: 120, ..TestSector::default() };
        let mut rooms = TestMapBuilder::new([TestSector::default(), wall, TestSector::default()]);
        rooms.things.push(TestThing { flags: 7 | flags, ..TestThing::new(3001, 400, 0) });
        let mut game = TestGame::new(&rooms);
        game.run_ticcmd(FIRE, 40);
        collect_events!(game, EnemyAwakened).len()
    };
    assert_eq!((count_awakened(0), count_awakened(AMBUSH)), (1, 0));
}

#[test]
fn monster_retaliates_against_another_species() {
    let mut game =
        TestGame::new(&with_monster(with_monster(TestMapBuilder::with_plain_sectors(4), 3002, 300), 65, 900))
            .with_god_mode();
    while collect_events!(game, EnemyDamaged).is_empty() && game.doom.status().tic < 700 {
        game.wait_tics(1);
    }
    assert_eq!(game.get_mobj(ThingKind::Demon).target, Some(game.get_mobj(ThingKind::Chaingunner).id));
}

#[test]
fn a_zombie_drops_a_clip_and_counts_as_a_kill() {
    let mut game =
        TestGame::new(&TestMapBuilder::with_plain_sectors(1).with_thing(3004, 150, 0)).with_god_mode();
    game.run_ticcmd(FIRE, 150);
    assert_eq!(collect_events!(game, EnemyKilled)[0].weapon, Some(Weapon::Pistol));
    assert_eq!((game.get_player().kills, game.find_mobjs(ThingKind::Clip).len()), (1, 1));
}

#[test]
fn an_arch_vile_raises_a_corpse_in_its_path() {
    let mut game = TestGame::new(&with_monster(
        TestMapBuilder::with_plain_sectors(7).with_thing(3002, 1300, 0),
        64,
        1700,
    ))
    .with_god_mode();
    game.kill_mobj(ThingKind::Demon);
    game.wait_tics(400);
    assert!(game.get_mobj(ThingKind::Demon).health > 0);
}

#[test]
fn dying_pain_elemental_spawns_three_lost_souls() {
    let mut game =
        TestGame::new(&TestMapBuilder::with_plain_sectors(3).with_thing(71, 500, 0)).with_god_mode();
    game.kill_mobj(ThingKind::PainElemental);
    game.wait_tics(40);
    assert_eq!(game.find_mobjs(ThingKind::LostSoul).len(), 3);
}

#[test]
fn the_last_keen_opens_the_door() {
    let door = TestSector { width: 16, ceiling: 0, tag: 666, ..TestSector::default() };
    let mut game = TestGame::new(
        &TestMapBuilder::new([TestSector::default(), door, TestSector::default()]).with_thing(72, 150, 0),
    );
    game.kill_mobj(ThingKind::CommanderKeen);
    game.wait_tics(150);
    assert_eq!(game.get_sector(1).ceiling.floor(), 124);
}

#[test]
fn monsters_respawn_on_nightmare() {
    let options = Options { skill: Skill::Nightmare, ..Options::default() };
    let mut game =
        TestGame::with_options(&TestMapBuilder::with_plain_sectors(3).with_thing(3002, 600, 0), options)
            .with_god_mode();
    game.edit_mobj(game.get_mobj(ThingKind::Demon).id, doom_sim::ObjectEdit::Health(0));
    let corpse = game.get_mobj(ThingKind::Demon).id;
    game.wait_tics(12 * 35);
    assert_eq!(game.get_mobj(ThingKind::Demon).id, corpse);
    game.wait_tics(9000);
    assert!(game.get_mobj(ThingKind::Demon).id > corpse);
}

#[test]
fn no_monsters_option_keeps_other_things() {
    let options = Options { no_monsters: true, ..Options::default() };
    let game = TestGame::with_options(
        &TestMapBuilder::with_plain_sectors(1).with_thing(3006, 150, 0).with_thing(2035, 150, 64),
        options,
    );
    assert_eq!(
        (game.find_mobjs(ThingKind::LostSoul).len(), game.find_mobjs(ThingKind::Barrel).len()),
        (0, 1)
    );
}
