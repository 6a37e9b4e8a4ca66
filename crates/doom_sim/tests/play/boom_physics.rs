//! The rules that differ between vanilla and Boom, apart from the specials. Each result is `[vanilla, boom]`.

use doom_sim::math::Fixed;
use doom_sim::*;

use super::test_game::{FIRE, IDLE, TestGame, WALK, build_point};
use crate::support::{MAP01, TestLinedef, TestMapBuilder, TestSector, TestThing, build_patched_content};

const LEVELS: [CompatibilityLevel; 2] =
    [CompatibilityLevel::Vanilla(GameVersion::V1_9), CompatibilityLevel::Boom];
const IMP: i32 = 3001;
const DEMON: i32 = 3002;
const PAIN_ELEMENTAL: i32 = 71;
const BARREL: i32 = 2035;

fn start_games(map: &TestMapBuilder, patch: &str, options: &Options) -> [TestGame; 2] {
    let content = build_patched_content([map.lumps().build_pwad()], patch);
    LEVELS.map(|level| {
        let options = Options {
            start: Start::Level(MAP01),
            melt: false,
            compatibility: level.into(),
            ..options.clone()
        };
        let mut game = TestGame { doom: Doom::new(content.clone(), options).unwrap(), events: Vec::new() };
        game.wait_tics(1);
        game
    })
}

fn run_both<T>(map: &TestMapBuilder, patch: &str, scenario: impl FnMut(TestGame) -> T) -> [T; 2] {
    start_games(map, patch, &Options::default()).map(scenario)
}

#[test]
fn thing_flags_exclude_it_from_one_game_mode() {
    let mut map = TestMapBuilder::with_plain_sectors(2);
    map.things.extend(
        [(0x27, 300), (0x47, 400)].map(|(flags, x)| TestThing { flags, ..TestThing::new(BARREL, x, 0) }),
    );
    for (mode, expected) in
        [(GameMode::Single, &[300, 400][..]), (GameMode::Cooperative, &[300]), (GameMode::Deathmatch, &[400])]
    {
        let positions = start_games(&map, "", &Options { mode, ..Options::default() }).map(|game| {
            Vec::from_iter(game.find_mobjs(ThingKind::Barrel).iter().map(|mobj| mobj.position.x.floor()))
        });
        assert_eq!(positions, [&[300, 400][..], expected], "{mode:?}");
    }
}

#[test]
fn first_entry_of_a_blockmap_list_is_skipped() {
    // The west wall is linedef 0, which the builder lists only as the first entry.
    let has_left_map = run_both(&TestMapBuilder::with_plain_sectors(1), "", |mut game| {
        game.run_ticcmd(TicCommand { forward: -25, ..IDLE }, 20);
        game.get_player_x() < 0
    });
    assert_eq!(has_left_map, [false, true]);
}

#[test]
fn momentum_carries_a_mobj_over_a_ledge() {
    let ledge = TestSector { floor: 64, ceiling: 256, ..TestSector::default() };
    let map = TestMapBuilder::new([ledge, TestSector { floor: 0, ..ledge }]).with_thing(BARREL, 230, 0);
    let heights = run_both(&map, "", |mut game| {
        game.edit_mobj(game.get_mobj(ThingKind::Barrel).id, ObjectEdit::Momentum(build_point(10, 0, 0)));
        game.wait_tics(50);
        game.get_mobj(ThingKind::Barrel).position.z.floor()
    });
    assert_eq!(heights, [64, 0]);
}

#[test]
fn mobj_that_is_not_solid_passes_through_solid_ones() {
    let map = TestMapBuilder::with_plain_sectors(2).with_thing(2011, 150, 0).with_thing(BARREL, 200, 0);
    let has_passed = run_both(&map, "", |mut game| {
        game.edit_mobj(game.get_mobj(ThingKind::Stimpack).id, ObjectEdit::Momentum(build_point(10, 0, 0)));
        game.wait_tics(50);
        game.get_mobj(ThingKind::Stimpack).position.x.floor() > 200
    });
    assert_eq!(has_passed, [false, true]);
}

#[test]
fn ticcmd_selects_the_exact_weapon() {
    let weapons = run_both(&TestMapBuilder::with_plain_sectors(1), "", |mut game| {
        [Weapon::Shotgun, Weapon::SuperShotgun].map(|weapon| {
            game.edit_inventory(InventoryEdit::Weapon(Weapon::Shotgun, true));
            game.edit_inventory(InventoryEdit::Weapon(Weapon::SuperShotgun, true));
            game.run_ticcmd(TicCommand { buttons: Buttons::select_exact(weapon), ..IDLE }, 1);
            game.wait_tics(60);
            game.get_player().ready_weapon
        })
    });
    assert_eq!(weapons, [[Weapon::SuperShotgun, Weapon::Fist], [Weapon::Shotgun, Weapon::SuperShotgun]]);
}

/// Runs `ticcmd` for `tic_count` tics without a client, and returns the player.
fn simulate_player(
    compatibility: Compatibility,
    patch: &str,
    ticcmd: TicCommand,
    tic_count: usize,
) -> PlayerSnapshot {
    let mut map = TestMapBuilder::with_plain_sectors(3);
    map.things[0].x = 300;
    let content = build_patched_content([map.lumps().build_pwad()], patch);
    let (mut setup, mut output, mut input) =
        (GameSetup::new(&content, MAP01), TicOutput::default(), TicInput::default());
    (setup.compatibility, input.players[PlayerId::One].ticcmd) = (compatibility, ticcmd);
    let mut simulation = Simulation::start_game(content, setup, &mut output).unwrap();
    (0..tic_count).for_each(|_| simulation.run_tic(&input, &mut output));
    simulation.level().unwrap().player(PlayerId::One).unwrap()
}

#[test]
fn simulation_keeps_an_empty_weapon() {
    let players = LEVELS
        .map(|level| simulate_player(Compatibility::new(level), "Misc 0\nInitial Bullets = 1\n", FIRE, 100));
    assert_eq!(players.map(|player| player.ready_weapon), [Weapon::Fist, Weapon::Pistol]);
}

#[test]
fn recoil_and_bobbing_options_apply_only_to_boom() {
    let mut options = CompatibilityOptions::default();
    (options.weapon_recoil, options.player_bobbing) = (true, false);
    let simulate =
        |ticcmd| LEVELS.map(|level| simulate_player(resolve_compatibility(level, &options), "", ticcmd, 38));
    assert_eq!(simulate(FIRE).map(|player| player.body.position.x < Fixed::from_int(300)), [false, true]);
    assert_eq!(simulate(WALK).map(|player| player.view_z == Fixed::from_int(41)), [false, true]);
}

#[test]
fn max_health_limits_medikits() {
    let map = TestMapBuilder::with_plain_sectors(2).with_thing(2012, 100, 0).with_thing(2014, 160, 0);
    let health = run_both(&map, "Misc 0\nMax Health = 110\n", |mut game| {
        game.run_ticcmd(WALK, 40);
        game.get_player().health
    });
    assert_eq!(health, [101, 111]);
}

#[test]
fn pain_elemental_ignores_the_lost_soul_limit() {
    let map = (0..21).fold(TestMapBuilder::with_plain_sectors(9), |map, index| {
        map.with_thing(3006, 1200 + 40 * index, 90)
    });
    let counts = run_both(&map.with_thing(PAIN_ELEMENTAL, 500, 0), "", |mut game| {
        game.kill_mobj(ThingKind::PainElemental);
        game.wait_tics(40);
        game.find_mobjs(ThingKind::LostSoul).len()
    });
    assert_eq!(counts, [21, 24]);
}

#[test]
fn lost_soul_does_not_spawn_beyond_a_wall() {
    let map = TestMapBuilder::with_plain_sectors(3).with_thing(PAIN_ELEMENTAL, 500, 90);
    let counts = run_both(&map, "", |mut game| {
        game.kill_mobj(ThingKind::PainElemental);
        game.wait_tics(40);
        game.find_mobjs(ThingKind::LostSoul).len()
    });
    assert_eq!(counts, [3, 2]);
}

#[test]
fn crushed_corpse_is_resurrected_at_full_size() {
    let map = TestMapBuilder::with_plain_sectors(7).with_thing(DEMON, 1400, 0);
    let heights = run_both(&map, "", |game| {
        let mut game = game.with_god_mode();
        game.kill_mobj(ThingKind::Demon);
        game.wait_tics(60);
        for height in [0, 128] {
            let (sector, height) = (game.get_mobj(ThingKind::Demon).sector, Fixed::from_int(height));
            game.doom
                .edit(&Edit::MoveSector { sector, plane: Plane::Ceiling, height, speed: Fixed::from_int(8) })
                .unwrap();
            game.wait_tics(20);
        }
        let (position, angle) = (build_point(1700, 0, 0), math::Angle::DEG_180);
        game.doom.edit(&Edit::Spawn { kind: ThingKind::ArchVile, position, angle }).unwrap();
        game.wait_tics(300);
        let demon = game.get_mobj(ThingKind::Demon);
        assert!(demon.health > 0);
        demon.height.floor()
    });
    assert_eq!(heights, [0, 56]);
}

#[test]
fn monster_returns_to_its_last_enemy_after_a_load() {
    // A closed door hides the player from both monsters.
    let (room, door) = (TestSector::default(), TestSector { width: 16, ceiling: 0, ..TestSector::default() });
    let map = TestMapBuilder::new([room, door, room]).with_thing(IMP, 350, 0).with_thing(3004, 480, 0);
    let targets_player = run_both(&map, "", |mut game| {
        let [imp, zombieman] = [ThingKind::Imp, ThingKind::Zombieman].map(|kind| game.get_mobj(kind).id);
        game.doom.edit(&Edit::Attack { id: imp, amount: 1, attacker: game.get_player().body.id }).unwrap();
        while game.get_mobj(ThingKind::Imp).threshold > 0 {
            game.wait_tics(1);
        }
        game.doom.edit(&Edit::Attack { id: imp, amount: 1, attacker: zombieman }).unwrap();
        game.kill_mobj(ThingKind::Zombieman);
        game.doom.load(&game.doom.save("").unwrap()).unwrap();
        game.wait_tics(60);
        game.get_mobj(ThingKind::Imp).target == Some(game.get_player().body.id)
    });
    assert_eq!(targets_player, [false, true]);
}

#[test]
fn cycle_of_instant_states_stops_before_it_repeats() {
    // The barrel's two idle states are 806 and 807. It spawns in the state before them.
    let patch = "Thing 31\nInitial frame = 805\n\nFrame 805\nDuration = 1\nNext frame = 806\n\n\
                 Frame 806\nDuration = 0\n\nFrame 807\nDuration = 0\n";
    let [_, mut game] = start_games(
        &TestMapBuilder::with_plain_sectors(1).with_thing(BARREL, 150, 0),
        patch,
        &Options::default(),
    );
    game.wait_tics(2);
    let barrel = game.get_mobj(ThingKind::Barrel);
    assert_eq!((barrel.state.number(), barrel.tics), (807, -1));
}

#[test]
fn fake_floor_hides_a_submerged_mobj() {
    // The first sector's floor is the surface of the water in the second.
    let shore = TestSector { east: TestLinedef::with_special(242, 1), ..TestSector::default() };
    let pool = TestSector { width: 1024, floor: -64, tag: 1, ..TestSector::default() };
    let is_visible = run_both(&TestMapBuilder::new([shore, pool]).with_thing(BARREL, 1200, 0), "", |game| {
        game.doom
            .level()
            .unwrap()
            .has_line_of_sight(game.get_player().body.id, game.get_mobj(ThingKind::Barrel).id)
    });
    assert_eq!(is_visible, [true, false]);
}
