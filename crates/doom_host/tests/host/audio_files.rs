//! Songs and effects in Ogg Vorbis, FLAC, MP3 and WAV format.

#[path = "../support/audio.rs"]
mod support;

use std::time::Duration;

use doom_host::{AudioClip, GameMixer, MusicLump};
use doom_sim::{Action, AudioSources, Doom, Input, Key, PlayerId};
use doom_synth::{Frame, MAX_VOLUME, SampleRate};
use support::{TONES, start_game_with_lump};

/// Encodes a mono 8-bit WAV file at 8 kHz.
fn encode_wav(samples: &[u8]) -> Vec<u8> {
    let [size, riff_size] = [samples.len(), 36 + samples.len()].map(|number| (number as u32).to_le_bytes());
    let format = b"WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data";
    [b"RIFF", &riff_size[..], format, &size, samples].concat()
}

/// Runs one second, and returns each channel's peak in its second half.
fn measure_peaks(doom: &mut Doom, mixer: &mut GameMixer) -> [f32; 2] {
    let mut frames: Vec<Frame> = Vec::new();
    for _ in 0..35 {
        doom.tick();
        doom.events().collect::<Vec<_>>().iter().for_each(|event| mixer.handle_event(&event.kind, doom));
        frames.extend(mixer.render_tic());
    }
    [0, 1].map(|channel| frames[24_000..].iter().fold(0.0, |peak: f32, frame| peak.max(frame[channel].abs())))
}

/// Streams `frame_count` frames of `song` from `position`, at full volume and the file's own sample rate.
fn stream_song(song: &[u8], position: Duration, is_looping: bool, frame_count: usize) -> Vec<Frame> {
    let Ok(MusicLump::Streamed(streamed)) = MusicLump::parse_lump("D_E1M1".into(), song) else {
        panic!("not streamed")
    };
    let doom = start_game_with_lump("D_E1M1", song);
    let (mut decoder, mut player) = streamed.start_stream(doom.content(), position, is_looping, MAX_VOLUME);
    let mut frames = vec![Frame::default(); frame_count];
    decoder.decode_and_mix(&mut player, &mut frames, AudioClip::decode_file(song).unwrap().rate);
    frames
}

#[test]
fn song_in_each_format_keeps_level_and_channel_and_pauses() {
    for (format, tone) in TONES {
        let mut doom = start_game_with_lump("D_E1M1", tone);
        let mut mixer = GameMixer::new(&doom, SampleRate::default());
        for expected_left in [0.25, 0.0, 0.25] {
            let [left, right] = measure_peaks(&mut doom, &mut mixer);
            assert!((left - expected_left).abs() < 0.04 && right < 0.02, "{format}: {left}, {right}");
            doom.input(Input::KeyDown(Key::PAUSE));
            doom.input(Input::KeyUp(Key::PAUSE));
        }
        assert_eq!(mixer.drain_warnings().count(), 0);
    }
}

#[test]
fn stream_equals_whole_file_and_loops_without_a_gap() {
    for (format, tone) in TONES {
        let frames = AudioClip::decode_file(tone).unwrap().frames;
        assert!(stream_song(tone, Duration::ZERO, true, 3 * frames.len()) == frames.repeat(3), "{format}");
        let once = stream_song(tone, Duration::ZERO, false, 2 * frames.len());
        assert!(once == [&frames[..], &vec![Frame::default(); frames.len()]].concat(), "{format}");
    }
}

#[test]
fn start_position_wraps_around_a_looping_song() {
    let ramp = encode_wav(&(0..8000).map(|index| (index / 32) as u8).collect::<Vec<_>>());
    let position = Duration::from_millis(2750);
    assert!(
        stream_song(&ramp, position, true, 2000) == AudioClip::decode_file(&ramp).unwrap().frames[6000..]
    );
    assert!(stream_song(&ramp, position, false, 2000) == [Frame::default(); 2000]);
    for (format, tone) in TONES {
        // Without looping, the audio ends at the file's end, which shows where it started.
        let AudioClip { rate, frames } = AudioClip::decode_file(tone).unwrap();
        let streamed = stream_song(tone, Duration::from_millis(500), false, frames.len());
        let length = streamed.iter().rposition(|frame| frame[0] != 0.0).unwrap();
        let expected_length =
            frames.iter().rposition(|frame| frame[0] != 0.0).unwrap() - rate.hz() as usize / 2;
        assert!(length.abs_diff(expected_length) <= 2048, "{format}: {length} instead of {expected_length}");
    }
}

#[test]
fn truncated_song_plays_its_intact_part_and_short_song_is_padded() {
    // The Ogg file has all its audio in one page.
    for song in [TONES[0].1, TONES[1].1, &encode_wav(&[192; 8000])] {
        let frames = stream_song(&song[..song.len() * 2 / 3], Duration::ZERO, true, 200_000);
        assert!(frames[150_000..].iter().any(|frame| frame[0] > 0.4));
    }
    let clicks = stream_song(&encode_wav(&[192; 2]), Duration::ZERO, true, 8000);
    assert_eq!(clicks.iter().filter(|frame| frame[0] != 0.0).count(), 20);
}

#[test]
fn effect_is_mixed_or_causes_one_warning() {
    let mut panicking_header = encode_wav(&[200; 4000]);
    // 65,535 channels of 16 bits.
    (panicking_header[22], panicking_header[23], panicking_header[34]) = (0xff, 0xff, 16);
    for (effect, is_playable) in [
        (encode_wav(&[200; 4000]), true),
        (TONES[2].1.to_vec(), true),
        (encode_wav(&vec![200; AudioClip::MAX_FRAMES + 1]), false),
        (encode_wav(&[]), false),
        (panicking_header, false),
    ] {
        let mut doom = start_game_with_lump("DSPISTOL", &effect);
        let sources = AudioSources { effects: true, music: false };
        let mut mixer = GameMixer::with_sources(&doom, SampleRate::default(), sources);
        doom.input(Input::Action { player: PlayerId::One, action: Action::Fire, held: true });
        assert_eq!(measure_peaks(&mut doom, &mut mixer).map(|peak| peak > 0.03), [is_playable; 2]);
        assert_eq!(mixer.drain_warnings().count(), usize::from(!is_playable));
    }
}
