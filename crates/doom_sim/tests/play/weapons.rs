//! Weapons.

use doom_sim::{Ammo, InventoryEdit, ThingKind, Weapon};

use super::test_game::*;
use crate::support::{TestMapBuilder, TestSector};

fn start_with_weapon(rooms: &TestMapBuilder, weapon: Weapon) -> TestGame {
    let mut game = TestGame::new(rooms);
    for ammo in [Ammo::Shells, Ammo::Cells, Ammo::Rockets] {
        game.edit_inventory(InventoryEdit::Ammo(ammo, 50));
    }
    game.edit_inventory(InventoryEdit::ReadyWeapon(weapon));
    game.wait_tics(20);
    game
}

#[test]
fn every_weapon_deals_damage_and_is_credited() {
    use Weapon::*;
    for weapon in [Fist, Chainsaw, Pistol, Shotgun, SuperShotgun, Chaingun, RocketLauncher, PlasmaRifle, Bfg]
    {
        let mut game =
            start_with_weapon(&TestMapBuilder::with_plain_sectors(1).with_thing(3003, 90, 0), weapon)
                .with_god_mode();
        game.run_ticcmd(FIRE, 50);
        let (hit, fired) = (&collect_events!(game, EnemyDamaged)[0], &collect_events!(game, WeaponFired)[0]);
        assert_eq!((hit.weapon, hit.shot), (Some(weapon), Some(fired.shot)));
    }
}

#[test]
fn a_gun_aims_up_at_a_target_on_a_ledge() {
    let (low, high) = (
        TestSector { ceiling: 400, ..TestSector::default() },
        TestSector { floor: 96, ceiling: 400, ..TestSector::default() },
    );
    let mut game =
        start_with_weapon(&TestMapBuilder::new([low, high]).with_thing(3001, 290, 0), Weapon::Pistol);
    game.run_ticcmd(FIRE, 6);
    assert_eq!(collect_events!(game, EnemyDamaged).len(), 1);
}

#[test]
fn empty_weapon_switches_to_best_weapon_with_ammo() {
    let mut game = start_with_weapon(&TestMapBuilder::with_plain_sectors(1), Weapon::Shotgun);
    game.edit_inventory(InventoryEdit::Ammo(Ammo::Shells, 1));
    game.run_ticcmd(FIRE, 100);
    assert_eq!(
        (game.get_player().ready_weapon, game.get_player().ammo[Ammo::Shells as usize]),
        (Weapon::Pistol, 0)
    );
}

#[test]
fn a_rocket_at_a_near_wall_hurts_its_owner() {
    let mut game = start_with_weapon(&TestMapBuilder::with_plain_sectors(1), Weapon::RocketLauncher);
    game.move_player(180, 0);
    game.run_ticcmd(FIRE, 15);
    assert_eq!(collect_events!(game, PlayerDamaged)[0].weapon, Some(Weapon::RocketLauncher));
}

#[test]
fn barrel_chain_reaction_credits_the_weapon() {
    let rooms = TestMapBuilder::with_plain_sectors(3)
        .with_thing(2035, 400, 0)
        .with_thing(2035, 440, 40)
        .with_thing(72, 500, 100);
    let mut game = start_with_weapon(&rooms, Weapon::SuperShotgun);
    game.run_ticcmd(FIRE, 200);
    assert_eq!((collect_events!(game, Explosion).len(), game.find_mobjs(ThingKind::Barrel).len()), (2, 0));
    assert!(collect_events!(game, EnemyDamaged).iter().all(|hit| hit.weapon == Some(Weapon::SuperShotgun)));
    assert!(game.get_mobj(ThingKind::CommanderKeen).health < 100);
}
