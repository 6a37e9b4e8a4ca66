//! Boom's linedef and sector specials. Every east linedef points south and is 256 units long, which is the vector
//! of a scroller or a pusher.

use doom_sim::math::Fixed;
use doom_sim::{
    Action, CompatibilityChoice, CompatibilityLevel, Direction, Input, InventoryEdit, KeyCard, KeyColor,
    Lock, Options, PlatformKind, PlayerId, ThingKind, TicInput, TicOutput, View,
};

use super::test_game::*;
use crate::support::{TestLinedef, TestMapBuilder, TestSector};

/// The trigger bits of a generalized special that is a repeatable switch.
const SWITCH: i32 = 3;
const FRICTION_BIT: i32 = 256;
const PUSHER_BIT: i32 = 512;

fn start_boom_game(map: &TestMapBuilder) -> TestGame {
    TestGame::with_options(
        map,
        Options { compatibility: CompatibilityLevel::Boom.into(), ..Options::default() },
    )
}

fn start_vanilla_game(map: &TestMapBuilder) -> TestGame {
    TestGame::with_options(map, Options { compatibility: CompatibilityChoice::Vanilla, ..Options::default() })
}

/// Returns a sector whose east linedef has `special` and tag 1.
fn build_trigger_sector(special: i32) -> TestSector {
    TestSector { east: TestLinedef::with_special(special, 1), ..TestSector::default() }
}

/// Starts with the player in front of a linedef that has `special`, and `target` as the tagged sector 1.
fn start_at_linedef(special: i32, target: TestSector, last: TestSector) -> TestGame {
    let map = TestMapBuilder::new([build_trigger_sector(special), TestSector { tag: 1, ..target }, last]);
    let mut game = start_boom_game(&map);
    game.move_player(220, 0);
    game
}

fn build_sector(floor: i32, ceiling: i32) -> TestSector {
    TestSector { floor, ceiling, ..TestSector::default() }
}

fn get_heights(game: &TestGame, sector: usize) -> (i32, i32) {
    (game.get_sector(sector).floor.floor(), game.get_sector(sector).ceiling.floor())
}

/// Waits for `tic_count` tics, and asserts that a reloaded save and a copy without caches reach the same state.
fn wait_and_verify_state(game: &mut TestGame, tic_count: usize) {
    let (save, mut uncached) = (game.doom.save("").unwrap(), game.doom.simulation().clone());
    uncached.set_caches_enabled(false);
    (0..tic_count).for_each(|_| uncached.run_tic(&TicInput::default(), &mut TicOutput::default()));
    game.wait_tics(tic_count);
    let (expected, event_count) = (game.doom.checksum(), game.events.len());
    game.doom.load(&save).unwrap();
    game.wait_tics(tic_count);
    game.events.truncate(event_count);
    assert_eq!([uncached.compute_checksum(), game.doom.checksum()], [expected; 2], "[uncached, reloaded]");
}

#[test]
fn extended_special_does_nothing_in_vanilla() {
    let map =
        TestMapBuilder::new([build_trigger_sector(161), TestSector { tag: 1, ..TestSector::default() }]);
    let floors = [start_vanilla_game(&map), start_boom_game(&map)].map(|mut game| {
        game.move_player(220, 0);
        game.press_use();
        game.wait_tics(40);
        get_heights(&game, 1).0
    });
    assert_eq!(floors, [0, 24]);
}

#[test]
fn generalized_floor_copies_type_of_numeric_model_on_arrival() {
    // Up to the next floor, with the numeric model's flat and type.
    let special = 0x6000 | 3 << 10 | 2 << 7 | 1 << 6 | 1 << 5 | SWITCH;
    let mut game =
        start_at_linedef(special, TestSector::default(), TestSector { special: 7, ..build_sector(40, 128) });
    game.press_use();
    assert_eq!(game.get_sector(1).special, 0);
    wait_and_verify_state(&mut game, 50);
    assert_eq!((get_heights(&game, 1).0, game.get_sector(1).special), (40, 7));
    assert_eq!(collect_events!(game, PlaneStarted)[0].destination, Fixed::from_int(40));
}

#[test]
fn floor_and_ceiling_move_at_the_same_time() {
    let mut game = start_at_linedef(151, build_sector(16, 100), TestSector::default());
    game.run_ticcmd(WALK, 16);
    assert_eq!(collect_events!(game, PlaneStarted).len(), 2);
    wait_and_verify_state(&mut game, 40);
    assert_eq!(get_heights(&game, 1), (0, 128));
}

#[test]
fn rising_floor_stops_at_its_ceiling() {
    let mut game = start_at_linedef(178, build_sector(0, 32), TestSector::default());
    game.press_use();
    game.wait_tics(60);
    assert_eq!(get_heights(&game, 1), (32, 32));
}

#[test]
fn elevator_keeps_distance_between_floor_and_ceiling() {
    let mut game = start_at_linedef(230, TestSector::default(), build_sector(64, 256));
    game.press_use();
    wait_and_verify_state(&mut game, 30);
    assert_eq!(get_heights(&game, 1), (64, 192));
    assert_eq!(collect_events!(game, ElevatorStarted)[0].direction, Direction::Up);
}

#[test]
fn toggle_platform_alternates_between_ceiling_and_floor() {
    let mut game = start_at_linedef(211, TestSector::default(), TestSector::default());
    for expected_floor in [128, 0, 128] {
        game.press_use();
        wait_and_verify_state(&mut game, 2);
        assert_eq!(get_heights(&game, 1).0, expected_floor);
    }
    assert_eq!(collect_events!(game, PlatformStarted)[0].kind, PlatformKind::Toggle);
}

#[test]
fn generalized_stairs_are_locked_until_all_steps_arrive_then_reverse() {
    // Steps of 8 units, upward at a quarter of a unit per tic.
    let special = 0x3000 | 1 << 8 | 1 << 6 | SWITCH;
    let mut game = start_at_linedef(special, TestSector::default(), TestSector::default());
    game.press_use();
    game.wait_tics(40);
    game.press_use();
    wait_and_verify_state(&mut game, 40);
    assert_eq!([1, 2].map(|sector| get_heights(&game, sector).0), [8, 16]);
    game.press_use();
    game.wait_tics(120);
    assert_eq!([1, 2].map(|sector| get_heights(&game, sector).0), [0, -8]);
}

#[test]
fn generalized_lock_distinguishes_card_from_skull() {
    let red_skull_door = 0x3800 | 4 << 6 | SWITCH;
    let mut game = start_at_linedef(red_skull_door, build_sector(0, 0), TestSector::default());
    game.edit_inventory(InventoryEdit::Key(KeyCard::RedCard, true));
    game.press_use();
    assert_eq!(collect_events!(game, DoorLocked)[0].lock, Lock::Skull(KeyColor::Red));
    assert_eq!(get_heights(&game, 1), (0, 0));
    game.edit_inventory(InventoryEdit::Key(KeyCard::RedSkull, true));
    game.press_use();
    assert_eq!(get_heights(&game, 1), (0, 4));
}

#[test]
fn manual_door_sets_light_of_tagged_sector() {
    let door = TestSector { light: 100, ..build_sector(0, 0) };
    let mut game = start_at_linedef(1, door, TestSector { light: 50, ..TestSector::default() });
    game.press_use();
    wait_and_verify_state(&mut game, 70);
    assert_eq!(game.get_sector(1).light, 255);
    game.wait_tics(220);
    assert_eq!(game.get_sector(1).light, 50);
}

#[test]
fn use_continues_past_pass_use_linedef() {
    let floors = [0, 512].map(|flags| {
        let first = TestSector {
            east: TestLinedef { flags, ..TestLinedef::with_special(139, 1) },
            ..TestSector::default()
        };
        let second = TestSector { width: 16, ..build_trigger_sector(161) };
        let mut game = start_boom_game(&TestMapBuilder::new([
            first,
            second,
            TestSector { tag: 1, ..TestSector::default() },
        ]));
        game.move_player(220, 0);
        game.press_use();
        get_heights(&game, 2).0
    });
    assert_eq!(floors, [0, 2]);
}

#[test]
fn silent_teleporter_keeps_speed_and_spawns_no_fog() {
    let rooms =
        [build_trigger_sector(208), TestSector::default(), TestSector { tag: 1, ..TestSector::default() }];
    let mut game = start_boom_game(&TestMapBuilder::new(rooms).with_thing(14, 560, 0));
    game.move_player(240, 0);
    game.run_ticcmd(WALK, 12);
    assert!(collect_events!(game, Teleported)[0].silent);
    assert!(game.get_player_x() > 560 && game.get_player().body.momentum.x > Fixed::from_int(4));
    assert_eq!(game.find_mobjs(ThingKind::TeleportFog), []);
}

#[test]
fn linedef_teleporter_keeps_position_along_linedef() {
    let rooms =
        [build_trigger_sector(263), TestSector::default(), build_trigger_sector(0), TestSector::default()];
    let mut game = start_boom_game(&TestMapBuilder::new(rooms));
    game.move_player(240, 64);
    game.run_ticcmd(WALK, 12);
    let destination = collect_events!(game, Teleported)[0].to;
    assert_eq!([destination.x, destination.y].map(|value| value.to_f32().round()), [768.0, 64.0]);
}

#[test]
fn conveyor_wakes_and_carries_resting_mobj() {
    let rooms = [build_trigger_sector(253), TestSector { tag: 1, ..TestSector::default() }];
    let mut game = start_boom_game(&TestMapBuilder::new(rooms).with_thing(2011, 400, 100));
    wait_and_verify_state(&mut game, 20);
    assert!(game.get_mobj(ThingKind::Stimpack).position.y < Fixed::from_int(50));
    assert_eq!(game.get_player().body.position.y, Fixed::ZERO);
}

#[test]
fn displacement_conveyor_runs_only_while_control_sector_moves() {
    let control = TestSector { tag: 1, east: TestLinedef::with_special(247, 2), ..TestSector::default() };
    let rooms = [build_trigger_sector(161), control, TestSector { tag: 2, ..TestSector::default() }];
    let mut game = start_boom_game(&TestMapBuilder::new(rooms).with_thing(2011, 600, 100));
    game.move_player(220, 0);
    game.wait_tics(20);
    assert_eq!(game.get_mobj(ThingKind::Stimpack).position.y, Fixed::from_int(100));
    game.press_use();
    wait_and_verify_state(&mut game, 100);
    let item = game.get_mobj(ThingKind::Stimpack);
    assert!(item.position.y < Fixed::ZERO && item.momentum.y == Fixed::ZERO);
}

/// Starts with the player in a sector that has `sector_special` and is tagged by a linedef with `special`.
fn start_in_tagged_sector(special: i32, sector_special: i32, thing: i32) -> TestGame {
    let room = TestSector { width: 2048, tag: 1, special: sector_special, ..build_trigger_sector(special) };
    start_boom_game(&TestMapBuilder::new([room]).with_thing(thing, 200, 0))
}

#[test]
fn ice_keeps_momentum_only_with_friction_bit() {
    let [normal_speed, ice_speed] = [0, FRICTION_BIT].map(|sector_special| {
        let mut game = start_in_tagged_sector(223, sector_special, 0);
        game.move_player(1900, 0);
        game.run_ticcmd(WALK, 10);
        wait_and_verify_state(&mut game, 50);
        game.get_player().body.momentum.x
    });
    assert_eq!(normal_speed, Fixed::ZERO);
    // A linedef this long gives a friction above 1 and a negative move factor, which Boom does not clamp.
    assert!(ice_speed < Fixed::from_int(-4));
}

#[test]
fn wind_has_half_the_force_of_current_on_the_ground() {
    let [wind, current, without_bit] =
        [(224, PUSHER_BIT), (225, PUSHER_BIT), (225, 0)].map(|(special, bit)| {
            let mut game = start_in_tagged_sector(special, bit, 0);
            let first_thrust = game.get_player().body.momentum.y.floor();
            wait_and_verify_state(&mut game, 5);
            first_thrust
        });
    assert_eq!([wind, current, without_bit], [-1, -2, 0]);
}

#[test]
fn generalized_sector_combines_damage_and_secret() {
    let mut game = start_in_tagged_sector(0, 128 | 1 << 5, 0);
    wait_and_verify_state(&mut game, 64);
    assert_eq!((game.get_player().health, game.get_player().secrets), (85, 1));
    assert_eq!(game.get_sector(0).special, 1 << 5);
}

#[test]
fn wind_has_no_force_under_water() {
    let thrusts = [20, 100].map(|water_height| {
        let room = TestSector { tag: 1, special: PUSHER_BIT, ..build_trigger_sector(224) };
        let control = TestSector { floor: water_height, ..build_trigger_sector(242) };
        start_boom_game(&TestMapBuilder::new([room, control])).get_player().body.momentum.y.floor()
    });
    assert_eq!(thrusts, [-1, 0]);
}

#[test]
fn wall_scroller_offset_is_drawn_and_saved() {
    let draw_frame = |game: &mut TestGame| game.doom.draw(View::default()).to_rows();
    let [mut scrolling, mut still] = [85, 0].map(|special| {
        let mut game = start_boom_game(&TestMapBuilder::new([build_trigger_sector(special)]));
        game.wait_tics(20);
        game
    });
    let (expected, save) = (draw_frame(&mut scrolling), scrolling.doom.save("").unwrap());
    assert!(expected != draw_frame(&mut still));
    scrolling.wait_tics(5);
    scrolling.doom.load(&save).unwrap();
    // The middle rows show the wall, and no message.
    let rows = 320 * 70..320 * 90;
    assert!(draw_frame(&mut scrolling)[rows.clone()] == expected[rows]);
}

#[test]
fn automap_draws_lock_in_its_color_only_in_boom() {
    const BLUE: u8 = 200;
    const ALREADY_MAPPED: i32 = 256;
    let has_blue_line = |start_game: fn(&TestMapBuilder) -> TestGame, special| {
        let east = TestLinedef { flags: ALREADY_MAPPED, ..TestLinedef::with_special(special, 1) };
        let mut game = start_game(&TestMapBuilder::new([
            TestSector { east, ..TestSector::default() },
            build_sector(0, 0),
        ]));
        game.move_player(220, 0);
        game.doom.input(Input::Action { player: PlayerId::One, action: Action::Automap, held: true });
        game.wait_tics(2);
        game.doom.draw(View::default()).to_rows()[320 * 20..320 * 150].contains(&BLUE)
    };
    let [red_card_door, blue_card_door] = [1, 2].map(|key| 0x3800 | key << 6 | SWITCH);
    assert!(has_blue_line(start_boom_game, blue_card_door) && has_blue_line(start_boom_game, 26));
    assert!(!has_blue_line(start_boom_game, red_card_door) && !has_blue_line(start_vanilla_game, 26));
}

#[test]
fn point_source_pushes_or_pulls_the_player() {
    let thrusts = [5001, 5002].map(|editor_number| {
        let room = TestSector { tag: 1, special: PUSHER_BIT, ..build_trigger_sector(226) };
        let mut game = start_boom_game(&TestMapBuilder::new([room]).with_thing(editor_number, 200, 0));
        wait_and_verify_state(&mut game, 5);
        game.get_player().body.momentum.x.0.signum()
    });
    assert_eq!(thrusts, [-1, 1]);
}

#[test]
fn added_thing_types_spawn_only_at_the_boom_level() {
    let things = [(888, ThingKind::Dog), (2016, ThingKind::Sceptre), (14101, ThingKind::MusicChanger)];
    for (editor_number, kind) in things {
        let map = TestMapBuilder::with_plain_sectors(1).with_thing(editor_number, 200, 0);
        let counts =
            [start_vanilla_game(&map), start_boom_game(&map)].map(|game| game.find_mobjs(kind).len());
        assert_eq!(counts, [0, 1], "{kind:?}");
    }
}
