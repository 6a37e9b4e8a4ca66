//! Pickups.

use doom_sim::{Ammo, Edit, GameMode, KeyCard, Options, Power, Skill, ThingKind, Weapon};

use super::test_game::*;
use crate::support::TestMapBuilder;

fn walk_over(editor_number: i32, options: Options) -> TestGame {
    let mut game = TestGame::with_options(
        &TestMapBuilder::with_plain_sectors(1).with_thing(editor_number, 100, 0),
        options,
    );
    game.run_ticcmd(WALK, 30);
    game
}

#[test]
fn full_health_blocks_medikit_but_not_health_bonus() {
    assert_eq!(walk_over(2012, Options::default()).find_mobjs(ThingKind::Medikit).len(), 1);
    let player = walk_over(2014, Options::default()).get_player();
    assert_eq!((player.health, player.body.health, player.items), (101, 101, 1));
}

#[test]
fn green_armor_absorbs_a_third_of_damage() {
    let mut game = walk_over(2018, Options::default());
    game.doom.edit(&Edit::Damage { id: game.get_player().body.id, amount: 30 }).unwrap();
    assert_eq!((game.get_player().health, game.get_player().armour), (80, 90));
}

#[test]
fn the_easiest_and_hardest_skills_double_ammunition() {
    let shells = |skill| {
        walk_over(2008, Options { skill, ..Options::default() }).get_player().ammo[Ammo::Shells as usize]
    };
    assert_eq!([Skill::Baby, Skill::Medium, Skill::Nightmare].map(shells), [8, 4, 8]);
}

#[test]
fn a_new_weapon_is_raised() {
    let mut game = walk_over(2001, Options::default());
    game.wait_tics(30);
    assert_eq!(game.get_player().ready_weapon, Weapon::Shotgun);
}

#[test]
fn a_backpack_doubles_what_can_be_carried() {
    assert_eq!(walk_over(8, Options::default()).get_player().max_ammo, [400, 100, 600, 100]);
}

#[test]
fn invulnerability_runs_out_after_30_seconds() {
    let mut game = walk_over(2022, Options::default());
    game.wait_tics(29 * 35);
    assert!(game.get_player().powers[Power::Invulnerability as usize] > 0);
    game.wait_tics(35);
    assert_eq!(game.get_player().powers[Power::Invulnerability as usize], 0);
}

#[test]
fn in_cooperative_play_a_key_stays_for_the_others() {
    let game = walk_over(5, Options { mode: GameMode::Cooperative, ..Options::default() });
    assert!(game.get_player().keys[KeyCard::BlueCard as usize]);
    assert_eq!(
        (game.find_mobjs(ThingKind::BlueKeycard).len(), collect_events!(game, KeyObtained).len()),
        (1, 1)
    );
}

#[test]
fn items_respawn_in_altdeath() {
    let mut game = walk_over(2008, Options { mode: GameMode::AltDeath, ..Options::default() });
    assert_eq!(game.find_mobjs(ThingKind::Shells), []);
    game.wait_tics(30 * 35);
    assert_eq!(game.find_mobjs(ThingKind::Shells).len(), 1);
}
