//! Edits that act as the game's own mechanisms do: specials, teleports, pickups and attacks.

use doom_sim::math::{Angle, Fixed, Vec2};
use doom_sim::*;

use super::test_game::*;
use crate::support::{TestLinedef, TestMapBuilder, TestSector};

const PLAYER: PlayerId = PlayerId::One;
const IMP: i32 = 3001;

/// The player's sector, a closed door with tag 1 behind a linedef with `special`, and a strobing sector.
fn build_door_map(special: i32) -> TestMapBuilder {
    TestMapBuilder::new([
        TestSector { east: TestLinedef::with_special(special, 1), ..TestSector::default() },
        TestSector { width: 64, ceiling: 0, tag: 1, ..TestSector::default() },
        TestSector { special: 12, ..TestSector::default() },
    ])
}

/// Asserts that `edit` is rejected with `expected` and leaves the game unchanged.
fn assert_rejected(game: &mut TestGame, edit: Edit, expected: EditError) {
    let checksum = game.doom.checksum();
    assert_eq!((game.doom.edit(&edit), game.doom.checksum()), (Err(expected), checksum));
}

#[test]
fn activating_a_linedef_needs_no_key_or_proximity() {
    let linedef = LinedefId(TestMapBuilder::get_east_linedef(0) as u32);
    // A locked manual door, a walk-over, a switch, a locked switch and a gunfire special.
    for (special, is_single_use) in [(32, true), (2, true), (61, false), (133, true), (46, false)] {
        let mut game = TestGame::new(&build_door_map(special));
        game.doom.edit(&Edit::ActivateLinedef { linedef, player: PLAYER }).unwrap();
        game.wait_tics(70);
        assert_eq!(game.get_sector(1).ceiling.floor(), 124, "special {special}");
        let result = game.doom.edit(&Edit::ActivateLinedef { linedef, player: PLAYER });
        assert_eq!(result.err(), is_single_use.then_some(EditError::NoLinedefSpecial(linedef)));
    }
}

#[test]
fn activating_a_tag_applies_the_special_to_its_sectors() {
    let mut game = TestGame::new(&build_door_map(0));
    assert_rejected(&mut game, Edit::ActivateTag { tag: 0, special: 2 }, EditError::NoSuchTag(0));
    assert_rejected(&mut game, Edit::ActivateTag { tag: 1, special: 999 }, EditError::UnknownSpecial(999));
    game.doom.edit(&Edit::ActivateTag { tag: 1, special: 2 }).unwrap();
    game.wait_tics(70);
    assert_eq!((game.get_sector(1).ceiling.floor(), collect_events!(game, DoorMoved).len()), (124, 1));
}

#[test]
fn moved_plane_reaches_its_height_and_carries_the_player() {
    let mut game = TestGame::new(&TestMapBuilder::with_plain_sectors(1));
    let sector = SectorId(0);
    let build_edit = |plane, height| Edit::MoveSector {
        sector,
        plane,
        height: Fixed::from_int(height),
        speed: Fixed::from_int(4),
    };
    for (plane, height) in
        [(Plane::Floor, 40), (Plane::Ceiling, 200), (Plane::Ceiling, 100), (Plane::Floor, -10)]
    {
        game.doom.edit(&build_edit(plane, height)).unwrap();
        assert_rejected(&mut game, build_edit(plane, height), EditError::SectorIsMoving(sector));
        game.wait_tics(30);
    }
    let (heights, z) = (game.get_sector(0), game.get_player().body.position.z);
    assert_eq!([heights.floor, heights.ceiling, z].map(Fixed::floor), [-10, 100, -10]);
    assert!(game.doom.edit(&build_edit(Plane::Floor, 101)).is_err());
}

#[test]
fn set_light_stops_a_strobe() {
    let mut game = TestGame::new(&build_door_map(0));
    game.doom.edit(&Edit::SetLight { sector: SectorId(2), level: 77 }).unwrap();
    for _ in 0..80 {
        game.wait_tics(1);
        assert_eq!(game.get_sector(2).light, 77);
    }
    assert_rejected(
        &mut game,
        Edit::SetLight { sector: SectorId(3), level: 0 },
        EditError::NoSuchSector(SectorId(3)),
    );
}

#[test]
fn exit_edit_completes_the_level() {
    let mut game = TestGame::new(&TestMapBuilder::with_plain_sectors(1));
    game.doom.edit(&Edit::ExitLevel { secret: true }).unwrap();
    game.wait_tics(1);
    assert!(collect_events!(game, LevelCompleted)[0].secret_exit);
}

#[test]
fn teleport_edit_telefrags_but_does_not_enter_walls() {
    let mut game = TestGame::new(&build_door_map(0).with_thing(IMP, 500, 0));
    let build_edit =
        |x| Edit::TeleportPlayer { player: PLAYER, position: Vec2::from_ints(x, 0), angle: Angle::DEG_90 };
    for x in [5, 288, -100] {
        assert_rejected(&mut game, build_edit(x), EditError::DoesNotFit { kind: ThingKind::Player, x, y: 0 });
    }
    game.doom.edit(&build_edit(500)).unwrap();
    game.wait_tics(1);
    assert_eq!((game.get_player_x(), game.get_player().body.angle), (500, Angle::DEG_90));
    assert_eq!((collect_events!(game, Teleported).len(), game.get_player().kills), (1, 1));
}

#[test]
fn given_item_has_the_effects_and_limits_of_a_pickup() {
    let mut game = TestGame::new(&TestMapBuilder::with_plain_sectors(1));
    let build_edit = |kind| Edit::GiveItem { player: PLAYER, kind };
    assert_rejected(
        &mut game,
        build_edit(ThingKind::Medikit),
        EditError::ItemNotNeeded(PLAYER, ThingKind::Medikit),
    );
    assert_rejected(&mut game, build_edit(ThingKind::Imp), EditError::NotAnItem(ThingKind::Imp));
    game.doom.edit(&build_edit(ThingKind::Shotgun)).unwrap();
    game.wait_tics(40);
    assert_eq!(
        (game.get_player().ready_weapon, game.get_player().ammo[Ammo::Shells as usize]),
        (Weapon::Shotgun, 8)
    );
    assert_eq!(collect_events!(game, ItemPickedUp)[0].item.kind, ThingKind::Shotgun);
    assert_eq!(collect_events!(game, SoundHeard)[0].sound, Sound::WeaponUp);
    assert_eq!(game.doom.message(PLAYER), Some(game.doom.content().get_string(StringId::GotShotgun)));
    assert!(!game.doom.status().cheated);
}

#[test]
fn attack_edit_provokes_the_victim_and_credits_the_attacker() {
    let mut game = TestGame::new(
        &TestMapBuilder::with_plain_sectors(3).with_thing(IMP, 500, 0).with_thing(3002, 600, 0),
    );
    let (id, demon) = (game.get_mobj(ThingKind::Imp).id, game.get_mobj(ThingKind::Demon).id);
    game.doom.edit(&Edit::Attack { id, amount: 1, attacker: demon }).unwrap();
    assert_eq!(game.get_mobj(ThingKind::Imp).target, Some(demon));
    game.doom.edit(&Edit::Attack { id, amount: 100, attacker: game.get_player().body.id }).unwrap();
    game.wait_tics(1);
    assert_eq!(collect_events!(game, EnemyKilled)[0].killer.unwrap().player, Some(PLAYER));
}

#[test]
fn totals_follow_removed_and_changed_mobjs() {
    let map =
        (1..=3).fold(TestMapBuilder::with_plain_sectors(3), |map, index| map.with_thing(IMP, 200 * index, 0));
    let mut game = TestGame::new(&map);
    let [alive, dead, changed] = [0, 1, 2].map(|index| game.find_mobjs(ThingKind::Imp)[index].id);
    game.edit_mobj(dead, ObjectEdit::Health(0));
    game.edit_mobj(changed, ObjectEdit::Kind(ThingKind::HealthBonus));
    for id in [alive, dead] {
        game.doom.edit(&Edit::Remove { id }).unwrap();
    }
    assert_eq!(game.doom.level().unwrap().totals(), Totals { kills: 1, items: 1, secrets: 0 });
}

#[test]
fn spawn_that_does_not_fit_is_rejected_unless_forced() {
    let mut game = TestGame::new(&build_door_map(0));
    let (kind, angle) = (ThingKind::Imp, Angle::ZERO);
    // Inside the player, in a wall, and under the closed door.
    for (x, y) in [(40, 0), (128, 120), (288, 0)] {
        let position = build_point(x, y, 0);
        assert_rejected(
            &mut game,
            Edit::Spawn { kind, position, angle },
            EditError::DoesNotFit { kind, x, y },
        );
        assert!(game.doom.edit(&Edit::ForceSpawn { kind, position, angle }).unwrap().is_some());
    }
}
