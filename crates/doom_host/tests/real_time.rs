//! Checks the allocations of a streamed song. It is a program of its own, because the allocator counts all threads.

#[path = "support/audio.rs"]
mod support;

use std::alloc::System;

use doom_host::GameMixer;
use doom_synth::SampleRate;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[test]
fn render_does_not_allocate_and_memory_does_not_grow() {
    for (format, tone) in support::TONES {
        let doom = support::start_game_with_lump("D_E1M1", tone);
        let (mut mixer, mut frames) = (GameMixer::new(&doom, SampleRate::default()), [[0.0; 2]; 4800]);
        let (playback, mut audible_count) = (Region::new(ALLOCATOR), 0);
        for _ in 0..300 {
            mixer.decode_ahead();
            let region = Region::new(ALLOCATOR);
            mixer.render(&mut frames);
            assert_eq!(region.change(), Default::default(), "{format}");
            audible_count += usize::from(frames.iter().any(|frame| frame[0] > 0.2));
        }
        // The MP3 file starts and ends with its encoder's padding.
        assert!(audible_count > 250, "{format}: {audible_count} of 300 blocks");
        let change = playback.change();
        let growth = change.bytes_allocated.saturating_sub(change.bytes_deallocated);
        assert!(growth < 64 << 10, "{format}: {growth} more bytes after 30 s");
    }
}
