//! Channels and songs.

use std::collections::BTreeSet;

use doom_sim::*;

use super::driver::*;
use crate::support::{MAP01, TestMapBuilder, WadBuilder, encode_i16s, encode_i32s};

#[test]
fn at_most_eight_effects_play_and_each_stops_once() {
    let mut doom = start_demo(&load_phase(2), 1);
    let (mut playing, mut updates) = (BTreeSet::new(), 0);
    for event in doom.run_tics(1200) {
        match event.kind {
            EventKind::SoundStarted(start) => assert!(playing.insert(start.handle) && playing.len() <= 8),
            EventKind::SoundStopped(stop) => assert!(playing.remove(&stop.handle)),
            EventKind::SoundUpdated(update) => {
                assert!(playing.contains(&update.handle));
                updates += 1;
            }
            _ => {}
        }
    }
    assert!(updates > 0);
}

#[test]
fn an_effect_lasts_as_long_as_its_samples() {
    let one_second = [encode_i16s(&[3, 11_025]), encode_i32s(&[11_025]), vec![128; 11_025]].concat();
    let lumps = TestMapBuilder::with_plain_sectors(1)
        .build_level("MAP01")
        .with_lumps(WadBuilder::default().with_lump("DSSWTCHN", one_second));
    let mut doom = Doom::new(lumps.build_content(), build_level_options(MAP01)).unwrap();
    doom.input(Input::KeyDown(Key::ESCAPE));
    let events = doom.run_tics(50);
    let stop = events.iter().find(|event| matches!(event.kind, EventKind::SoundStopped(_)));
    assert_eq!(stop.unwrap().tic, 1 + 35);
}

#[test]
fn pause_key_pauses_the_music() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    assert_eq!(collect_events!(doom.press_keys("pause"), MusicPaused).len(), 1);
    doom.run_tics(10);
    let music = doom.music().unwrap();
    assert_eq!((music.lump, music.paused, music.tics), ("D_RUNNIN".into(), true, 20));
    assert_eq!(collect_events!(doom.press_keys("pause"), MusicResumed).len(), 1);
}

#[test]
fn players_who_share_a_game_are_all_heard() {
    let far_apart = TestMapBuilder::with_plain_sectors(8).with_thing(2, 2000, 0).build_level("MAP01");
    let mut doom =
        Doom::new(far_apart.build_content(), Options { players: 2, ..build_level_options(MAP01) }).unwrap();
    doom.run_tics(20);
    doom.input(Input::Action { player: PlayerId::Two, action: Action::Fire, held: true });
    let heard = collect_events!(doom.run_tics(10), SoundHeard);
    assert_eq!((heard[0].sound, heard[0].volume), (Sound::Pistol, 64));
}
