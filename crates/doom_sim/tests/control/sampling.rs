//! Sampling local input as a ticcmd.

use doom_sim::*;

use crate::driver::*;
use crate::support::{MAP01, Random, TestMapBuilder};

#[test]
fn sampled_ticcmds_play_the_same_game_as_direct_input() {
    let keys = [Key::UP, Key::LEFT, Key::RIGHT, Key::CTRL, Key::SHIFT, Key::ALT, Key::PAUSE, Key(b'1')];
    let options = Options { melt: true, ..build_level_options(MAP01) };
    let [mut direct, mut sampled] = [(); 2].map(|()| Doom::new(load_phase(2), options.clone()).unwrap());
    let mut random = Random(1);
    for tic in 0..400 {
        let key = keys[random.next_below(keys.len() as _)];
        let inputs = [Input::KeyDown(key), Input::KeyUp(key), Input::Turn { player: PlayerId::One, dx: 7.3 }];
        let input = inputs[random.next_below(3)];
        direct.input(input);
        sampled.input(input);
        if let Some(command) = sampled.sample_ticcmd(PlayerId::One) {
            sampled.input(Input::Command { player: PlayerId::One, command });
        }
        direct.tick();
        sampled.tick();
        assert_eq!(sampled.checksum(), direct.checksum(), "tic {tic}");
    }
    assert!(direct.status().level_time > 50);
}

#[test]
fn sampling_consumes_a_tap_and_runs_no_tic() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    let checksum = doom.checksum();
    for input in [Input::KeyDown(Key::UP), Input::KeyDown(Key::CTRL), Input::KeyUp(Key::CTRL)] {
        doom.input(input);
    }
    let held = TicCommand { forward: 25, ..TicCommand::default() };
    assert_eq!(doom.sample_ticcmd(PlayerId::One), Some(TicCommand { buttons: Buttons::ATTACK, ..held }));
    assert_eq!(doom.sample_ticcmd(PlayerId::One), Some(held));
    assert_eq!(doom.checksum(), checksum);
    assert_eq!(doom.sample_ticcmd(PlayerId::Two), None);
    assert_eq!(start_demo(&load_phase(2), 1).sample_ticcmd(PlayerId::One), None);
}
