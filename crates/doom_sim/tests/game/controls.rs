//! Keys, actions, the mouse and cheats.

use doom_sim::event::Cheat;
use doom_sim::math::{Angle, Fixed};
use doom_sim::*;

use super::driver::*;
use crate::support::{MAP01, TestMapBuilder};

fn send_action(doom: &mut Doom, action: Action, held: bool) {
    doom.input(Input::Action { player: PlayerId::One, action, held });
}

#[test]
fn a_tap_shorter_than_a_tic_fires_once() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    send_action(&mut doom, Action::Fire, true);
    send_action(&mut doom, Action::Fire, false);
    assert_eq!(collect_events!(doom.run_tics(60), WeaponFired).len(), 1);
}

#[test]
fn interface_keys_type_cheats_and_do_not_move_the_player() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    let start = doom.get_player().body.position;
    doom.input(Input::UiKeyDown(Key::UP));
    "iddqd".bytes().for_each(|letter| doom.input(Input::UiKeyDown(Key(letter))));
    let cheats = collect_events!(doom.run_tics(10), CheatEntered);
    assert_eq!(
        (cheats[0].cheat, doom.get_player().cheats.god, doom.status().cheated),
        (Cheat::God, true, true)
    );
    assert_eq!(doom.get_player().body.position, start);
}

#[test]
fn nightmare_allows_no_cheat_but_the_warp() {
    let mut doom =
        Doom::new(load_phase(2), Options { skill: Skill::Nightmare, ..build_level_options(MAP01) }).unwrap();
    assert_eq!(collect_events!(doom.type_text("iddqdidclev99"), CheatEntered), []);
    doom.type_text("idclev07");
    assert_eq!(doom.status().level, Some(LevelId::new(0, 7)));
}

#[test]
fn releasing_everything_stops_keys_actions_and_sticks() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(4));
    doom.input(Input::KeyDown(Key::UP));
    send_action(&mut doom, Action::StrafeLeft, true);
    doom.input(Input::Analog { player: PlayerId::One, forward: 1.0, side: 0.0, turn: 0.5 });
    doom.run_tics(5);
    doom.input(Input::ReleaseAll);
    doom.run_tics(100);
    let resting = doom.get_player().body;
    doom.run_tics(5);
    assert!(resting.position.x > Fixed::from_int(64));
    assert_eq!(
        (doom.get_player().body.position, doom.get_player().body.angle),
        (resting.position, resting.angle)
    );
}

#[test]
fn the_mouse_turns_the_view_before_the_tick_and_loses_no_fraction() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(2));
    let ahead = doom.hash_frame();
    doom.input(Input::Turn { player: PlayerId::One, dx: -512.0 });
    assert_ne!(doom.hash_frame(), ahead);
    assert_eq!(doom.get_player().body.angle, Angle::ZERO);
    for _ in 0..256 {
        doom.input(Input::Turn { player: PlayerId::One, dx: -1.0 / 32.0 });
        doom.tick();
    }
    assert_eq!(doom.get_player().body.angle, Angle((520 * 8) << 16));
}

#[test]
fn the_next_weapon_is_one_that_is_owned() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    send_action(&mut doom, Action::NextWeapon, true);
    assert_eq!(
        collect_events!(doom.run_tics(60), WeaponChanged).iter().map(|it| it.to).collect::<Vec<_>>(),
        [Weapon::Fist]
    );
}

#[test]
fn a_command_replaces_the_input_for_one_tic() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    let command = TicCommand { turn: 0x4000, ..TicCommand::default() };
    doom.input(Input::Command { player: PlayerId::One, command });
    doom.run_tics(3);
    assert_eq!(doom.get_player().body.angle, Angle::DEG_90);
}

#[test]
fn a_game_can_move_between_threads() {
    fn require_send_sync<T: Send + Sync>(value: T) -> T {
        value
    }
    let mut doom = require_send_sync(start_test_map(&TestMapBuilder::with_plain_sectors(1)));
    let checkpoint = require_send_sync(doom.checkpoint());
    let ticked =
        std::thread::spawn(move || doom.run_tics(5).len() as u64 + doom.status().tic).join().unwrap();
    assert!(ticked >= checkpoint.tic() + 5);
}
