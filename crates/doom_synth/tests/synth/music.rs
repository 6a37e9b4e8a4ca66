//! The music player's controls.

use std::time::Duration;

use doom_synth::{ChipKind, DEFAULT_VOLUME, Frame, MusicPlayer, SampleRate, Song};

use crate::{
    freedoom::Wad,
    songs::{build_mus, build_sine_bank},
};

const FRAMES_PER_SECOND: usize = 48_000;

pub fn measure_peak(frames: &[Frame]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn render_frames(player: &mut MusicPlayer, frame_count: usize) -> Vec<Frame> {
    let mut frames = vec![[1.0; 2]; frame_count];
    player.render(&mut frames);
    frames
}

/// Starts a song of one second: a note for 500 ms, then silence.
fn start_beep_song(is_looping: bool) -> MusicPlayer {
    let mut player = MusicPlayer::new(build_sine_bank(), ChipKind::Opl3, SampleRate::default());
    player.play(Song::parse(&build_mus(&[0x90, 69, 70, 0x80, 69, 70, 0x60])).unwrap(), is_looping);
    player
}

/// Renders `tenths` intervals of 100 ms, and returns `#` for each audible one and `.` for each silent one.
fn render_pattern(player: &mut MusicPlayer, tenths: usize) -> String {
    let is_audible = |tenth: Vec<Frame>| measure_peak(&tenth[1000..4000]) > 0.01;
    (0..tenths)
        .map(|_| if is_audible(render_frames(player, FRAMES_PER_SECOND / 10)) { '#' } else { '.' })
        .collect()
}

#[test]
fn song_ends_unless_looping() {
    let mut once = start_beep_song(false);
    assert_eq!(render_pattern(&mut once, 20), "#####...............");
    assert!(!once.is_playing());
    assert_eq!(measure_peak(&render_frames(&mut once, 100)), 0.0);
    assert_eq!(render_pattern(&mut start_beep_song(true), 20), "#####.....#####.....");
}

#[test]
fn looping_leaves_no_gap() {
    let mut player = start_beep_song(true);
    player.skip(1000 * FRAMES_PER_SECOND - FRAMES_PER_SECOND / 10);
    let frames = render_frames(&mut player, FRAMES_PER_SECOND / 5);
    let onset = frames.iter().position(|frame| frame[0].abs() > 0.01).unwrap();
    assert!(onset.abs_diff(FRAMES_PER_SECOND / 10) < 50, "the 1,001st pass began at {onset}");
}

#[test]
fn pause_is_silent_and_preserves_position() {
    let mut player = start_beep_song(true);
    assert_eq!(render_pattern(&mut player, 2), "##");
    player.set_paused(true);
    assert_eq!(render_pattern(&mut player, 4), "....");
    player.set_paused(false);
    assert_eq!(render_pattern(&mut player, 5), "###..");
}

#[test]
fn stopped_player_is_silent_until_next_song() {
    let mut player = start_beep_song(true);
    assert_eq!(render_pattern(&mut player, 1), "#");
    player.stop();
    assert_eq!(render_pattern(&mut player, 12), "............");
    player.play(Song::parse(&build_mus(&[0x90, 60, 28, 0x60])).unwrap(), false);
    assert_eq!(render_pattern(&mut player, 3), "##.");
}

#[test]
fn seek_wraps_around_looping_song() {
    let mut player = start_beep_song(true);
    player.seek(Duration::from_millis(7800));
    assert_eq!(render_pattern(&mut player, 4), "..##");
}

#[test]
fn volume_change_applies_to_active_note() {
    let mut player = start_beep_song(true);
    let [loud, quiet, off] = [100, 30, 0].map(|volume| {
        player.set_volume(volume);
        measure_peak(&render_frames(&mut player, 4000)[1000..])
    });
    assert!(loud > 2.0 * quiet && quiet > 0.0 && off == 0.0, "{loud}, {quiet}, {off}");
}

#[test]
fn output_is_independent_of_buffer_size() {
    let expected = render_frames(&mut start_beep_song(true), 3 * FRAMES_PER_SECOND);
    let mut player = start_beep_song(true);
    let chunked_frames: Vec<Frame> = (0..500).flat_map(|count| render_frames(&mut player, count)).collect();
    assert!(expected.starts_with(&chunked_frames));
}

#[test]
fn setting_the_same_volume_changes_nothing() {
    let mut player = start_beep_song(true);
    player.set_volume(DEFAULT_VOLUME);
    let mut frames = Vec::new();
    for _ in 0..FRAMES_PER_SECOND {
        frames.extend(render_frames(&mut player, 2));
        player.set_volume(DEFAULT_VOLUME);
    }
    assert!(frames == render_frames(&mut start_beep_song(true), 2 * FRAMES_PER_SECOND));
}

#[test]
fn stolen_voice_restarts_its_attack() {
    // Ten piano notes for nine voices: the last comes when the others have faded.
    let mut events: Vec<u8> = (60..68).flat_map(|key| [0x10, key]).collect();
    events.extend([0x90, 68, 0x90, 0, 0x90, 72, 70, 0x60]);
    let mut player =
        MusicPlayer::new(Wad::load_freedoom(1).parse_bank(), ChipKind::Opl2, SampleRate::default());
    player.play(Song::parse(&build_mus(&events)).unwrap(), false);
    let frames = render_frames(&mut player, 15 * FRAMES_PER_SECOND);
    let last_note = 2048 * FRAMES_PER_SECOND / 140;
    assert!(
        measure_peak(&frames[last_note..])
            > 4.0 * measure_peak(&frames[last_note - FRAMES_PER_SECOND / 4..last_note])
    );
}

#[test]
fn every_freedoom_song_is_audible_and_does_not_clip() {
    for wad in [1, 2].map(Wad::load_freedoom) {
        let mut player = MusicPlayer::new(wad.parse_bank(), ChipKind::Opl3, SampleRate::default());
        for (name, song) in wad.parse_songs() {
            let fifth = (song.duration().as_secs_f64() * FRAMES_PER_SECOND as f64) as usize / 5;
            player.play(song, false);
            let excerpts = (0..5).map(|_| {
                let excerpt = measure_peak(&render_frames(&mut player, FRAMES_PER_SECOND / 2));
                player.skip(fifth.saturating_sub(FRAMES_PER_SECOND / 2));
                excerpt
            });
            let peak = excerpts.fold(0.0, f32::max);
            assert!((0.005..1.0).contains(&peak), "{name} peaks at {peak}");
        }
    }
}
