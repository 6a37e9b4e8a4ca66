//! Passes audio frames from a mixing thread to the audio callback through a wait-free ring buffer.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, Thread};
use std::time::Duration;

use doom_synth::{Frame, SampleRate};
use rtrb::{Consumer, RingBuffer};

/// Limits of the margin: the audio that is mixed ahead in addition to one callback's worth. It absorbs
/// scheduling delays and bursts of callbacks, at the cost of latency.
const MIN_MARGIN_SECONDS: f32 = 0.015;
const MAX_MARGIN_SECONDS: f32 = 0.15;
/// Each underrun increases the margin by this much.
const MARGIN_STEP_SECONDS: f32 = 0.01;
/// The margin decreases by this much per second of audio.
const MARGIN_DECAY_SECONDS: f32 = 0.002;
/// Underruns in this first part of the stream are ignored: the device fills its empty buffer in one burst.
const STARTUP_SECONDS: f32 = 0.5;
/// Without callbacks, the mixing thread checks at this interval whether the queue has been dropped.
const IDLE_TIMEOUT: Duration = Duration::from_millis(100);

/// The audio callback's end of the ring buffer. Dropping it ends the mixing thread.
pub struct AudioQueue {
    consumer: Consumer<Frame>,
    /// The number of frames that the mixing thread keeps in the queue.
    target_count: Arc<AtomicUsize>,
    margin: AdaptiveMargin,
    mixing_thread: Thread,
}

impl AudioQueue {
    /// Starts a thread that calls `render_frames` to keep the queue filled. `render_frames` may block.
    pub fn spawn_mixing_thread(
        rate: SampleRate,
        mut render_frames: impl FnMut(&mut [Frame]) + Send + 'static,
    ) -> Self {
        let frames_per_second = rate.hz() as usize;
        let (mut producer, consumer) = RingBuffer::new(frames_per_second);
        let target_count = Arc::new(AtomicUsize::new(0));
        let shared_target_count = Arc::clone(&target_count);
        let handle = thread::spawn(move || {
            while !producer.is_abandoned() {
                let target_count = shared_target_count.load(Ordering::Relaxed).min(frames_per_second);
                let queued_count = frames_per_second - producer.slots();
                if let Ok(mut chunk) = producer.write_chunk(target_count.saturating_sub(queued_count)) {
                    let (first, second) = chunk.as_mut_slices();
                    [first, second]
                        .into_iter()
                        .filter(|frames| !frames.is_empty())
                        .for_each(&mut render_frames);
                    chunk.commit_all();
                }
                thread::park_timeout(IDLE_TIMEOUT);
            }
        });
        let margin = AdaptiveMargin::new(rate);
        Self { consumer, margin, target_count, mixing_thread: handle.thread().clone() }
    }

    /// Fills `frames` from the queue, and with silence once it is empty. It never blocks or allocates.
    pub fn read_frames(&mut self, frames: &mut [Frame]) {
        let margin = self.margin.update_margin(frames.len(), self.consumer.slots() < frames.len());
        frames.fill_with(|| self.consumer.pop().unwrap_or_default());
        self.target_count.store(frames.len() + margin, Ordering::Relaxed);
        self.mixing_thread.unpark();
    }
}

struct AdaptiveMargin {
    frames_per_second: f32,
    seconds: f32,
    remaining_startup_seconds: f32,
}

impl AdaptiveMargin {
    fn new(rate: SampleRate) -> Self {
        Self {
            frames_per_second: rate.hz() as f32,
            seconds: MIN_MARGIN_SECONDS,
            remaining_startup_seconds: STARTUP_SECONDS,
        }
    }

    /// Accounts for a callback that requested `frame_count` frames, and returns the new margin in frames.
    fn update_margin(&mut self, frame_count: usize, is_underrun: bool) -> usize {
        let elapsed_seconds = frame_count as f32 / self.frames_per_second;
        let change = if is_underrun && self.remaining_startup_seconds <= 0.0 {
            MARGIN_STEP_SECONDS
        } else {
            -MARGIN_DECAY_SECONDS * elapsed_seconds
        };
        self.remaining_startup_seconds -= elapsed_seconds;
        self.seconds = (self.seconds + change).clamp(MIN_MARGIN_SECONDS, MAX_MARGIN_SECONDS);
        (self.seconds * self.frames_per_second).round() as usize
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;

    #[test]
    fn margin_grows_with_underruns_after_startup_and_then_decays() {
        let mut margin = AdaptiveMargin::new(SampleRate::new(8000).unwrap());
        let mut run_callbacks =
            |count, is_underrun| (0..count).fold(0, |_, _| margin.update_margin(800, is_underrun));
        assert_eq!(run_callbacks(4, true), 120);
        assert_eq!(run_callbacks(20, true), 1200);
        assert_eq!(run_callbacks(100, false), 1040);
        assert_eq!(run_callbacks(1000, false), 120);
    }

    #[test]
    fn callback_does_not_wait_for_locked_mixer_and_loses_no_frames() {
        let counter = Arc::new(Mutex::new(0.0));
        let guard = counter.lock().unwrap();
        let shared_counter = Arc::clone(&counter);
        let rate = SampleRate::new(8000).unwrap();
        let mut queue = AudioQueue::spawn_mixing_thread(rate, move |frames| {
            let mut counter = shared_counter.lock().unwrap();
            for frame in frames {
                *counter += 1.0;
                *frame = [*counter; 2];
            }
        });
        let mut frames = [[1.0; 2]; 700];
        queue.read_frames(&mut frames);
        assert_eq!(frames, [[0.0; 2]; 700]);

        drop(guard);
        // More frames than the ring buffer holds, so that it wraps around.
        let mut samples = Vec::new();
        while samples.len() < 10_000 {
            queue.read_frames(&mut frames);
            samples.extend(frames.iter().map(|frame| frame[0]).filter(|&sample| sample != 0.0));
            thread::yield_now();
        }
        assert!(samples.iter().zip(1_u16..).all(|(&sample, expected)| sample == f32::from(expected)));
    }
}
