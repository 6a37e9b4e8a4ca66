//! Tests of sound effects, which need an output device. Each test reruns itself with its own ALSA
//! configuration.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;
use std::process::Command;

use bevy::prelude::*;
use bevy_doom::prelude::*;
use bevy_doom::sim::{Action, Input};
use bevy_kira_audio::{AudioInstance, AudioPlugin, AudioSource};

use super::harness::{AudioTestApp, encode_wav, level_game_with_lumps};
use crate::support::{
    demo_game, get_engine_mut, get_messages, level_game, record_messages, run_tics, spawn_game,
};

const ALSA_DIRECTORY_VARIABLE: &str = "BEVY_DOOM_TEST_ALSA";
const PIPED: &str = "pcm.!default { type file; slave.pcm { type null }; format raw; file \"PIPE\" }";

/// In the parent process, reruns the calling test with the ALSA `config` and returns `None`. In the child,
/// returns the path of the FIFO that replaces `PIPE` in `config`.
fn with_alsa(config: &str) -> Option<PathBuf> {
    if let Some(directory) = std::env::var_os(ALSA_DIRECTORY_VARIABLE) {
        return Some(PathBuf::from(directory).join("pipe"));
    }
    let directory = tempfile::tempdir().unwrap();
    let [pipe, config_file] = ["pipe", "alsa.conf"].map(|name| directory.path().join(name));
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    fs::write(&config_file, config.replace("PIPE", pipe.to_str().unwrap())).unwrap();
    let output = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap()])
        .envs([(ALSA_DIRECTORY_VARIABLE, directory.path()), ("ALSA_CONFIG_PATH", &config_file)])
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("ok. 1 passed"), "{report}");
    None
}

fn set_fire_held(app: &mut App, game: Entity, held: bool) {
    get_engine_mut(app, game).input(Input::Action { player: default(), action: Action::Fire, held });
}

/// Runs 35 tics at the device's rate, and returns whether any sample was nonzero.
fn is_audible(app: &mut App, device: &mut File) -> bool {
    let mut tic = vec![0; 48_000 / 35 * size_of::<[f32; 2]>()];
    let heard = (0..35).filter(|_| {
        app.update();
        device.read_exact(&mut tic).unwrap();
        // A silent sample has no bits set, except possibly the sign.
        tic.iter().any(|byte| byte & 0x7f != 0)
    });
    heard.count() > 0
}

fn assert_shot_is_audible(harness: impl FnOnce() -> AudioTestApp, game: impl FnOnce() -> DoomGame) {
    let Some(pipe) = with_alsa(PIPED) else { return };
    let mut device = File::options().read(true).write(true).open(pipe).unwrap();
    let (mut game, app) = (game(), &mut harness().app);
    game.options.no_monsters = true;
    let game = spawn_game(app, game);
    assert!(!is_audible(app, &mut device));
    set_fire_held(app, game, true);
    assert!(is_audible(app, &mut device));
    app.world_mut().despawn(game);
    is_audible(app, &mut device);
    assert!(!is_audible(app, &mut device));
    assert!(app.world().resource::<Assets<AudioInstance>>().is_empty());
}

#[test]
fn shot_is_audible() {
    assert_shot_is_audible(AudioTestApp::new, level_game);
}

#[test]
fn wav_effect_is_audible_with_host_audio_plugin() {
    assert_shot_is_audible(
        || AudioTestApp::with_plugins(AudioPlugin),
        || level_game_with_lumps(&[("DSPISTOL", &encode_wav(&[200; 4000]))]),
    );
}

fn assert_shot_is_silent(recording: &[u8]) {
    let Some(pipe) = with_alsa(PIPED) else { return };
    let mut device = File::options().read(true).write(true).open(pipe).unwrap();
    let mut game = level_game_with_lumps(&[("DSPISTOL", recording)]);
    game.options.no_monsters = true;
    let app = &mut AudioTestApp::new().app;
    record_messages::<SoundStarted>(app);
    let game = spawn_game(app, game);
    set_fire_held(app, game, true);
    assert!(!is_audible(app, &mut device) && !is_audible(app, &mut device));
    assert!(get_messages::<SoundStarted>(app).iter().any(|start| start.lump == "DSPISTOL".into()));
}

#[test]
fn wav_effect_over_length_limit_is_silent() {
    assert_shot_is_silent(&encode_wav(&vec![200; (1 << 22) + 1]));
}

#[test]
fn wav_effect_with_invalid_sample_rate_is_silent() {
    let mut recording = encode_wav(&vec![200; 1 << 20]);
    recording[24..28].copy_from_slice(&1_000_000_u32.to_le_bytes());
    assert_shot_is_silent(&recording);
}

#[test]
fn wav_effect_that_panics_decoder_is_silent() {
    let mut recording = encode_wav(&[200; 4000]);
    // 65,535 channels of 16 bits.
    (recording[22], recording[23], recording[34]) = (0xff, 0xff, 16);
    assert_shot_is_silent(&recording);
}

#[test]
fn effect_queue_does_not_grow_without_device() {
    if with_alsa("").is_none() {
        return;
    }
    let app = &mut AudioTestApp::with_plugins(AudioPlugin).app;
    record_messages::<SoundStarted>(app);
    spawn_game(app, demo_game("DEMO1"));
    run_tics(app, 600);
    // An effect is decoded just before it is first queued.
    let started: HashSet<_> = get_messages::<SoundStarted>(app).iter().map(|start| start.lump).collect();
    let queued = app.world().resource::<Assets<AudioSource>>().len();
    assert!(started.len() > 5 && queued <= 2, "{queued} of {started:?} were queued");
}
