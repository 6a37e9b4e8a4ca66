//! Tests of streamed songs. `doom_host` tests each file format.

use bevy::prelude::*;

use super::harness::{AudioTestApp, encode_wav, level_game_with_lumps};
use crate::support::{get_engine, get_engine_mut, spawn_game};

/// Starts `games` games that play `song`, and runs them for two tics.
fn start_song(song: &[u8], games: usize) -> (AudioTestApp, Vec<Entity>) {
    let (mut harness, game) = (AudioTestApp::new(), level_game_with_lumps(&[("D_E1M1", song)]));
    let games = (0..games).map(|_| spawn_game(&mut harness.app, game.clone())).collect();
    harness.capture_music(2);
    (harness, games)
}

#[test]
fn recording_plays_and_loops() {
    let (mut harness, games) = start_song(&encode_wav(&[192; 800]), 1);
    assert!(harness.capture_music(35).iter().all(|frame| (0.2..0.3).contains(&frame[0])));
    harness.app.world_mut().despawn(games[0]);
    assert!(!harness.is_audible());
}

#[test]
fn rewind_seeks_in_recording() {
    // Three seconds at half of full scale, then three of silence.
    let (mut harness, games) = start_song(&encode_wav(&[[192; 24_000], [128; 24_000]].concat()), 1);
    harness.capture_music(25);
    let checkpoint = get_engine(&harness.app, games[0]).checkpoint();
    harness.capture_music(90);
    assert!(!harness.is_audible());
    get_engine_mut(&mut harness.app, games[0]).restore(&checkpoint);
    assert!(harness.is_audible());
}

#[test]
fn shared_recording_continues_after_one_game_despawns() {
    let (mut harness, games) = start_song(&encode_wav(&[192; 800]), 2);
    let both = harness.measure_peaks()[0];
    harness.app.world_mut().despawn(games[0]);
    assert!((harness.measure_peaks()[0] - both / 2.0).abs() < 0.01);
}
