//! Resamples a streamed song's frames from a wait-free ring buffer.

use doom_synth::{Frame, MAX_VOLUME, SampleRate, interpolate_cubic};
use rtrb::Consumer;

/// The duration of a full-scale gain change. Ramping the gain prevents clicks.
const GAIN_RAMP_SECONDS: f32 = 0.005;

/// Plays the frames that a [`SongDecoder`](crate::SongDecoder) provides. It never allocates, locks or frees, except
/// when it is dropped.
#[derive(Debug)]
pub struct StreamPlayer {
    consumer: Consumer<Frame>,
    source_rate: SampleRate,
    /// The last four frames from `consumer`.
    window: [Frame; 4],
    /// The playback position, in source frames after `window[1]`.
    position: f64,
    volume: u8,
    is_paused: bool,
    /// The current gain, which ramps toward that of `volume`. It is `None` until playback starts.
    gain: Option<f32>,
}

impl StreamPlayer {
    pub(super) fn new(consumer: Consumer<Frame>, source_rate: SampleRate, volume: u8) -> Self {
        // From position 3, the first output reads three frames, which puts the song's first one in `window[1]`.
        Self {
            consumer,
            source_rate,
            window: Default::default(),
            position: 3.0,
            volume,
            is_paused: false,
            gain: None,
        }
    }

    /// Sets the volume, from 0 to 127, where 127 is the recorded level.
    pub fn set_volume(&mut self, volume: u8) {
        self.volume = volume;
    }

    /// Pauses the song, or resumes it from the same position.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
    }

    /// Adds the song's next frames, resampled to `rate`, to `frames`. While the buffer is empty, it adds silence.
    pub fn mix_into(&mut self, frames: &mut [Frame], rate: SampleRate) {
        let step = f64::from(self.source_rate.hz()) / f64::from(rate.hz());
        let gain_step = 1.0 / (GAIN_RAMP_SECONDS * rate.hz() as f32);
        let volume = if self.is_paused { 0 } else { self.volume.min(MAX_VOLUME) };
        let target_gain = f32::from(volume) / f32::from(MAX_VOLUME);
        let gain = self.gain.get_or_insert(target_gain);
        for frame in frames {
            *gain = target_gain.clamp(*gain - gain_step, *gain + gain_step);
            if self.is_paused && *gain == 0.0 {
                return;
            }
            while self.position >= 1.0 {
                let [_, a, b, c] = self.window;
                self.window = [a, b, c, self.consumer.pop().unwrap_or_default()];
                self.position -= 1.0;
            }
            for (channel, sample) in frame.iter_mut().enumerate() {
                *sample +=
                    *gain * interpolate_cubic(self.window.map(|frame| frame[channel]), self.position as f32);
            }
            self.position += step;
        }
    }
}
