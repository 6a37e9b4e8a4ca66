//! Checks that the methods meant for an audio thread neither allocate nor free.

use std::time::Duration;

use doom_synth::{ChipKind, Mixer, PlaybackParameters, SampleRate};

use crate::{effects::build_constant_effect, freedoom::Wad, music::measure_peak};

#[test]
fn playback_and_rendering_do_not_allocate_or_free() {
    let wad = Wad::load_freedoom(2);
    let songs: Vec<_> = wad.parse_songs().take(8).collect();
    let mut mixer = Mixer::new(wad.parse_bank(), ChipKind::Opl3, SampleRate::default());
    mixer.start_effect(0, build_constant_effect(8000), PlaybackParameters::default());
    let mut frames = vec![[0.0; 2]; 20_000];
    let mut max_peak = 0.0;
    let allocations = allocation_counter::measure(|| {
        for (round, (_, song)) in (1..).zip(&songs) {
            let music = mixer.music_mut();
            music.play(song.clone(), true);
            music.set_rate(SampleRate::new(round * 8000).unwrap());
            music.seek(Duration::from_secs(20));
            music.skip(10_000_000);
            (0..=127).for_each(|volume| music.set_volume(volume));
            mixer.render(&mut frames);
            max_peak = measure_peak(&frames).max(max_peak);
            mixer.music_mut().stop();
        }
    });
    assert_eq!((allocations.count_total, allocations.count_current), (0, 0));
    assert!(max_peak > 0.01);
}
