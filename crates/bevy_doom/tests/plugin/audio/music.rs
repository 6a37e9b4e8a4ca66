//! Tests of music playback, captured from a kira manager that the app owns.

use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;
use bevy_doom::audio::{Bank, DoomAudioSources, DoomMusicTrack, Song, SynthMusic};
use bevy_doom::prelude::*;

use super::harness::{AudioTestApp, RATE, encode_wav, level_game_with_lumps};
use crate::support::{get_engine, get_engine_mut, level_game, load_freedoom, spawn_game};

/// A game whose song is one second long: a note for the first half, and a rest.
fn beeping_game() -> DoomGame {
    let beep = b"MUS\x1a\0\0\x08\0\x90\x45\x46\x80\x45\x46\x60";
    // Every instrument is a sine that holds its level and stops at once.
    let sine = [&[0; 11][..], &[0x21, 0xf0, 0x0f], &[0; 22]].concat();
    level_game_with_lumps(&[("D_E1M1", beep), ("GENMIDI", &[&b"#OPL_II#"[..], &sine.repeat(175)].concat())])
}

/// Returns one character for each fifth of a second: `#` if it is audible a quarter of the way in, or else `.`.
fn capture_rhythm(harness: &mut AudioTestApp, fifths: usize) -> String {
    let loud = |frames: Vec<[f32; 2]>| frames[2000..2500].iter().any(|frame| frame[0].abs() > 0.003);
    (0..fifths).map(|_| if loud(harness.capture_music(7)) { '#' } else { '.' }).collect()
}

#[test]
fn music_plays_only_while_game_runs() {
    let mut harness = AudioTestApp::new();
    assert!(!harness.is_audible());
    let game = spawn_game(&mut harness.app, level_game());
    assert!(harness.is_audible());
    for paused in [true, false] {
        harness.app.world_mut().get_mut::<DoomClock>(game).unwrap().paused = paused;
        assert_eq!(harness.is_audible(), !paused);
    }
    harness.app.world_mut().resource_mut::<Time<Virtual>>().pause();
    assert!(!harness.is_audible());
    harness.app.world_mut().resource_mut::<Time<Virtual>>().unpause();
    harness.app.world_mut().entity_mut(game).insert(Disabled);
    assert!(!harness.is_audible());
    harness.app.world_mut().entity_mut(game).remove::<Disabled>();
    assert!(harness.is_audible());
    harness.app.world_mut().despawn(game);
    assert!(!harness.is_audible());
    assert_eq!(harness.app.world().resource::<DoomMusicTrack>().0.num_sounds(), 0);
}

#[test]
fn game_and_global_volumes_multiply() {
    let peak = |own: DoomVolume, global: DoomVolume| {
        let mut harness = AudioTestApp::new();
        harness.app.insert_resource(GlobalDoomVolume(global));
        spawn_game(&mut harness.app, (level_game(), own));
        harness.measure_peaks()[0]
    };
    let full = peak(default(), default());
    assert!(full > 0.01);
    assert_eq!(peak(DoomVolume::new(0.5), DoomVolume::new(0.25)), full / 8.0);
    assert_eq!(peak(DoomVolume::MUTED, default()), 0.0);
    assert_eq!(peak(default(), DoomVolume::MUTED), 0.0);
}

#[test]
fn spatial_sound_pans_and_attenuates() {
    let peaks = |position: Vec3| {
        let mut harness = AudioTestApp::new();
        harness.app.world_mut().spawn((DoomListener, Transform::default().looking_to(Vec3::X, Vec3::Y)));
        spawn_game(
            &mut harness.app,
            (level_game(), SpatialSound::default(), Transform::from_translation(position)),
        );
        harness.measure_peaks()
    };
    let [near, far, right, beyond] = [Vec3::X, 6.0 * Vec3::X, 3.0 * Vec3::Z, 20.0 * Vec3::X].map(peaks);
    assert!(near[0] == near[1] && near[0] > 2.0 * far[0] && far[0] > 0.0, "{near:?}, {far:?}");
    assert!(right[1] > 2.0 * right[0], "{right:?}");
    assert_eq!(beyond, [0.0; 2]);
}

#[test]
fn muted_music_advances_its_position() {
    let mut harness = AudioTestApp::new();
    let game = spawn_game(&mut harness.app, (beeping_game(), DoomVolume::MUTED));
    assert_eq!(capture_rhythm(&mut harness, 3), "...");
    harness.app.world_mut().entity_mut(game).remove::<DoomVolume>();
    assert_eq!(capture_rhythm(&mut harness, 5), "..###");
}

#[test]
fn music_seeks_after_rewind() {
    let mut harness = AudioTestApp::new();
    let game = spawn_game(&mut harness.app, beeping_game());
    assert_eq!(capture_rhythm(&mut harness, 3), "###");
    let resting = get_engine(&harness.app, game).checkpoint();
    assert_eq!(capture_rhythm(&mut harness, 2), "..");
    get_engine_mut(&mut harness.app, game).restore(&resting);
    assert_eq!(capture_rhythm(&mut harness, 5), "..###");
}

#[test]
fn invalid_song_is_silent() {
    for lump in [&b"MUS\x1a\0\0\x08\0\x10"[..], b"not a song at all", &encode_wav(&[])] {
        let mut harness = AudioTestApp::new();
        let game = spawn_game(&mut harness.app, level_game_with_lumps(&[("D_E1M1", lump)]));
        assert!(!harness.is_audible());
        assert!(get_engine(&harness.app, game).status().level_time > 30);
    }
}

#[test]
fn synth_music_plays_without_a_game() {
    let (content, mut harness) = (load_freedoom(), AudioTestApp::new());
    let song = Song::parse(content.find_lump("D_E1M1").unwrap()).unwrap();
    let bank = Bank::parse(content.find_lump("GENMIDI").unwrap()).unwrap();
    let handle = harness.manager.play(SynthMusic::new(song, bank)).unwrap();
    let mut frames = vec![[0.0; 2]; RATE as usize];
    harness.render_audio(&mut frames);
    assert!(frames.iter().any(|frame| frame[0] > 0.01));
    drop(handle);
    assert!(!harness.is_audible());
}

#[test]
fn music_can_be_disabled_for_all_games() {
    let mut harness = AudioTestApp::new();
    spawn_game(&mut harness.app, level_game());
    for music in [false, true] {
        harness.app.world_mut().resource_mut::<DoomAudioSources>().music = music;
        assert_eq!(harness.is_audible(), music);
    }
}
