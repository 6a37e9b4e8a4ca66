//! Decoding and mixing effects.

use doom_synth::{Bank, ChipKind, Effect, Error, Frame, Mixer, PlaybackParameters, SampleRate};

use crate::music::measure_peak;

const FULL_VOLUME: PlaybackParameters = PlaybackParameters {
    volume: 127,
    separation: PlaybackParameters::CENTER,
    pitch: PlaybackParameters::NORMAL_PITCH,
};

fn build_lump(hz: u16, samples: &[u8]) -> Vec<u8> {
    let count = samples.len() as u32 + 32;
    [&[3, 0][..], &hz.to_le_bytes(), &count.to_le_bytes(), &[0; 16], samples, &[255; 16]].concat()
}

/// Builds an effect of 100 ms with a constant value of half full scale.
pub fn build_constant_effect(hz: u16) -> Effect {
    Effect::parse(&build_lump(hz, &vec![192; usize::from(hz / 10)])).unwrap()
}

fn create_mixer() -> Mixer {
    Mixer::new(Bank::default(), ChipKind::Opl3, SampleRate::default())
}

fn render_frames(mixer: &mut Mixer, frame_count: usize) -> Vec<Frame> {
    let mut frames = vec![[1.0; 2]; frame_count];
    mixer.render(&mut frames);
    frames
}

#[test]
fn padding_samples_are_skipped() {
    assert_eq!(Effect::parse(&build_lump(11_025, &[0, 128, 192])).unwrap().samples(), [-1.0, 0.0, 0.5]);
}

#[test]
fn invalid_effects_are_rejected_with_the_cause() {
    for (lump, expected_error) in [
        (vec![0; 4], Error::Empty),
        (build_lump(11_025, &[]), Error::Empty),
        (b"RIFF....WAVE".to_vec(), Error::WrongFormat("a DMX sound effect")),
        (
            build_lump(11_025, &[1; 9])[..45].to_vec(),
            Error::Damaged("the sample count exceeds the lump size"),
        ),
        (build_lump(0, &[1; 9]), Error::Damaged("the sample rate is 0")),
    ] {
        assert_eq!(Effect::parse(&lump).unwrap_err(), expected_error);
    }
}

#[test]
fn duration_follows_sample_rate_and_pitch() {
    for (hz, pitch, frames) in [(8000, 128, 4800), (22_050, 128, 4800), (64_000, 128, 4800), (8000, 64, 9600)]
    {
        let mut mixer = create_mixer();
        mixer.start_effect(7, build_constant_effect(hz), PlaybackParameters { pitch, ..FULL_VOLUME });
        assert_eq!(
            render_frames(&mut mixer, 20_000).iter().rposition(|frame| frame[0] != 0.0),
            Some(frames - 1)
        );
        assert!(!mixer.is_playing(7));
    }
}

#[test]
fn effect_is_updated_and_stopped_by_handle() {
    let mut mixer = create_mixer();
    mixer.start_effect(1, build_constant_effect(8000), FULL_VOLUME);
    assert_eq!(render_frames(&mut mixer, 500)[499], [0.25, 0.25]);
    mixer.update_effect(1, PlaybackParameters { separation: 0, ..FULL_VOLUME });
    mixer.stop_effect(2);
    assert_eq!(render_frames(&mut mixer, 500)[499], [0.5, 0.0]);
    mixer.start_effect(1, build_constant_effect(8000), PlaybackParameters { separation: 192, ..FULL_VOLUME });
    assert_eq!(render_frames(&mut mixer, 500)[499], [0.125, 0.375]);
    mixer.stop_effect(1);
    assert_eq!(render_frames(&mut mixer, 500)[499], [0.0, 0.0]);
}

#[test]
fn channel_overflow_ends_oldest_effect_and_output_does_not_clip() {
    let mut mixer = create_mixer();
    for handle in 0..=Mixer::MAX_CHANNELS as u32 {
        mixer.start_effect(handle, build_constant_effect(8000), FULL_VOLUME);
    }
    assert!(!mixer.is_playing(0) && mixer.is_playing(1));
    assert!((0.95..1.0).contains(&measure_peak(&render_frames(&mut mixer, 500))));
}
