//! Starting inventories and respawning.

use doom_sim::math::Angle;
use doom_sim::*;

use super::test_game::*;
use crate::support::TestMapBuilder;

/// Kills the player at x = 300, runs `while_dead`, and respawns them.
fn die_and_respawn(game: &mut TestGame, while_dead: impl FnOnce(&mut TestGame)) {
    game.move_player(300, 0);
    game.edit_inventory(InventoryEdit::Health(0));
    game.wait_tics(40);
    while_dead(game);
    game.press_use();
}

fn start_game(options: Options) -> TestGame {
    TestGame::with_options(&TestMapBuilder::with_plain_sectors(2), options)
}

#[test]
fn starting_inventory_applies_to_every_life() {
    let inventory = StartingInventory {
        health: 150,
        armor: 50,
        ready_weapon: Weapon::Chaingun,
        ammo: [999, 3, 0, 0],
        backpack: true,
        ..StartingInventory::default()
    };
    let mut game = start_game(Options { starting_inventory: Some(inventory), ..Options::default() });
    for _ in 0..2 {
        let player = game.get_player();
        assert_eq!(
            (player.health, player.body.health, player.armour, player.armour_class),
            (150, 150, 50, 1)
        );
        assert_eq!((player.ready_weapon, player.ammo), (Weapon::Chaingun, [400, 3, 0, 0]));
        die_and_respawn(&mut game, |_| ());
    }
}

#[test]
fn single_player_respawn_restarts_the_level_and_is_reported() {
    let mut game = start_game(Options::default());
    die_and_respawn(&mut game, |_| ());
    assert_eq!(collect_events!(game, PlayerRespawned)[0].position, build_point(32, 0, 0));
    assert_eq!(collect_events!(game, LevelLoaded).len(), 2);
}

#[test]
fn respawning_in_place_keeps_the_level_and_the_keys() {
    let mut game = start_game(Options { respawn_in_place: true, ..Options::default() });
    game.edit_inventory(InventoryEdit::Key(KeyCard::RedCard, true));
    die_and_respawn(&mut game, |_| ());
    assert_eq!(collect_events!(game, PlayerRespawned)[0].position, build_point(300, 0, 0));
    assert_eq!(collect_events!(game, LevelLoaded).len(), 1);
    assert!(game.get_player().keys[KeyCard::RedCard as usize] && game.get_player().health == 100);
    game.doom.new_game(LevelId::new(0, 1), Skill::Medium).unwrap();
    assert_eq!(game.get_player().keys, [false; 6]);
}

#[test]
fn respawning_in_place_avoids_a_mobj_on_the_corpse() {
    let mut game = start_game(Options { respawn_in_place: true, ..Options::default() });
    let barrel =
        Edit::Spawn { kind: ThingKind::Barrel, position: build_point(300, 0, 0), angle: Angle::ZERO };
    die_and_respawn(&mut game, |game| _ = game.doom.edit(&barrel).unwrap());
    assert!((340..=348).contains(&game.get_player_x()));
}
