//! Edits of the level by a host.

use doom_sim::math::Angle;
use doom_sim::{Ammo, Edit, EditError, InventoryEdit, ObjectEdit, PlayerId, SectorId, ThingKind};

use super::test_game::*;
use crate::support::{TestMapBuilder, TestSector};

#[test]
fn moved_mobj_blocks_only_at_its_new_position() {
    let mut game = TestGame::new(
        &TestMapBuilder::new([TestSector::default(), TestSector { floor: 16, ..TestSector::default() }])
            .with_thing(30, 128, 0),
    );
    game.edit_mobj(
        game.get_mobj(ThingKind::TallGreenPillar).id,
        ObjectEdit::Position(build_point(400, 0, 0)),
    );
    let pillar = game.get_mobj(ThingKind::TallGreenPillar);
    assert_eq!((pillar.sector, pillar.position), (SectorId(1), build_point(400, 0, 16)));
    game.run_ticcmd(WALK, 100);
    assert!((350..=368).contains(&game.get_player_x()));
}

#[test]
fn momentum_edit_wakes_sleeping_mobj() {
    let mut game = TestGame::new(&TestMapBuilder::with_plain_sectors(2).with_thing(2007, 128, 64));
    game.wait_tics(20);
    game.edit_mobj(game.get_mobj(ThingKind::Clip).id, ObjectEdit::Momentum(build_point(8, 0, 0)));
    game.wait_tics(1);
    assert_eq!(game.get_mobj(ThingKind::Clip).position, build_point(136, 64, 0));
}

#[test]
fn health_edit_updates_player_and_mobj() {
    let mut game = TestGame::new(&TestMapBuilder::with_plain_sectors(1));
    game.edit_mobj(game.get_player().body.id, ObjectEdit::Health(7));
    assert_eq!((game.get_player().health, game.get_player().body.health), (7, 7));
    game.edit_inventory(InventoryEdit::Health(150));
    assert_eq!((game.get_player().health, game.get_player().body.health), (150, 150));
    assert!(game.doom.status().edited);
}

#[test]
fn removed_mobj_id_stays_invalid_after_more_spawns() {
    let mut game = TestGame::new(&TestMapBuilder::with_plain_sectors(1));
    let spawn =
        Edit::Spawn { kind: ThingKind::Barrel, position: build_point(128, 64, 0), angle: Angle::ZERO };
    let mut ids = Vec::new();
    for _ in 0..200 {
        let id = game.doom.edit(&spawn).unwrap().unwrap();
        game.doom.edit(&Edit::Remove { id }).unwrap();
        game.wait_tics(1);
        ids.push(id);
    }
    game.doom.edit(&spawn).unwrap();
    for id in ids {
        assert_eq!(game.doom.edit(&Edit::Remove { id }), Err(EditError::NoSuchObject(id)));
    }
}

#[test]
fn impossible_edits_are_refused_and_change_nothing() {
    let mut game = TestGame::new(&TestMapBuilder::with_plain_sectors(1));
    let (id, before) = (game.get_player().body.id, game.doom.checksum());
    for edit in [
        Edit::Remove { id },
        Edit::Damage { id, amount: -1 },
        Edit::Object { id, change: ObjectEdit::Position(build_point(9000, 0, 0)) },
        Edit::Object { id, change: ObjectEdit::Kind(ThingKind::Imp) },
        Edit::Inventory { player: PlayerId::One, change: InventoryEdit::Ammo(Ammo::Rockets, 51) },
        Edit::Inventory { player: PlayerId::Two, change: InventoryEdit::Armour(1) },
    ] {
        assert!(game.doom.edit(&edit).is_err(), "{edit:?}");
    }
    assert_eq!(game.doom.checksum(), before);
    assert!(!game.doom.status().edited);
}
