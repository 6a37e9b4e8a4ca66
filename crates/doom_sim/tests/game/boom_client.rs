//! Tests the client's differences at the Boom level: weapon selection and sound channels.

use doom_sim::*;

use super::driver::{GameDriver, build_level_options, collect_events};
use crate::support::{MAP01, TestMapBuilder};

const CLIP: i32 = 2007;

/// Starts `map` at the Boom level, and waits until the pistol is raised.
fn start_boom_map(map: &TestMapBuilder) -> Doom {
    let options = Options { compatibility: CompatibilityLevel::Boom.into(), ..build_level_options(MAP01) };
    let mut doom = Doom::new(map.build_level("MAP01").build_content(), options).unwrap();
    doom.run_tics(20);
    doom
}

fn select_weapon(doom: &mut Doom, key: &str) -> Weapon {
    doom.press_keys(key);
    doom.run_tics(40);
    doom.get_player().ready_weapon
}

#[test]
fn number_keys_toggle_between_shared_weapons() {
    let mut doom = start_boom_map(&TestMapBuilder::with_plain_sectors(1));
    doom.type_text("idfa");
    let expected = [Weapon::SuperShotgun, Weapon::Shotgun, Weapon::Chainsaw, Weapon::Fist];
    assert_eq!(["3", "3", "1", "1"].map(|key| select_weapon(&mut doom, key)), expected);
}

#[test]
fn firing_empty_weapon_selects_another() {
    let mut doom = start_boom_map(&TestMapBuilder::with_plain_sectors(1));
    doom.input(Input::KeyDown("ctrl".parse().unwrap()));
    doom.run_tics(50 * 14 + 80);
    assert_eq!((doom.get_player().ammo[0], doom.get_player().ready_weapon), (0, Weapon::Fist));
}

#[test]
fn pickup_sound_does_not_stop_weapon_sound() {
    let mut doom = start_boom_map(&TestMapBuilder::with_plain_sectors(1).with_thing(CLIP, 72, 0));
    let mut events = doom.press_keys("ctrl");
    events.extend(doom.run_tics(4));
    doom.input(Input::KeyDown(Key::UP));
    events.extend(doom.run_tics(6));
    let started = Vec::from_iter(collect_events!(events, SoundStarted).iter().map(|started| started.sound));
    assert_eq!(
        (started, collect_events!(events, SoundStopped).len()),
        (vec![Sound::Pistol, Sound::ItemUp], 0)
    );
}
