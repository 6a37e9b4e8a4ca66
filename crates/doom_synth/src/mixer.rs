//! Mixes sound effects and music into one stream, for hosts that have no mixer.

use alloc::vec::Vec;

use crate::{Bank, ChipKind, Effect, Frame, MusicPlayer, PlaybackParameters, SampleRate};

/// The amplitude above which the soft limiter compresses samples, instead of clipping them at full scale.
const LIMITER_KNEE: f32 = 0.75;
/// The duration of a full-scale gain change. Ramping the gain prevents clicks.
const GAIN_RAMP_SECONDS: f32 = 0.003;
/// One source sample in the 32.32 fixed-point format of a channel's position.
const ONE_SAMPLE: u64 = 1 << 32;

/// The playback state of one effect, which may have finished.
struct Channel {
    handle: u32,
    effect: Effect,
    parameters: PlaybackParameters,
    position: u64,
    gains: [f32; 2],
    is_stopped: bool,
}

impl Channel {
    fn is_playing(&self) -> bool {
        !self.is_stopped && self.position < self.end_position()
    }

    fn is_audible(&self) -> bool {
        self.position < self.end_position() && !(self.is_stopped && self.gains == [0.0; 2])
    }

    fn end_position(&self) -> u64 {
        self.effect.samples().len() as u64 * ONE_SAMPLE
    }

    fn mix_into(&mut self, frames: &mut [Frame], rate: SampleRate) {
        let speed = f64::from(self.parameters.playback_rate()) * f64::from(self.effect.sample_rate())
            / f64::from(rate.hz());
        let step = libm::ceil(speed * ONE_SAMPLE as f64) as u64;
        let remaining_frames =
            usize::try_from((self.end_position() - self.position).div_ceil(step)).unwrap_or(usize::MAX);
        let target = if self.is_stopped { [0.0; 2] } else { self.parameters.channel_gains() };
        let gain_step = 1.0 / (GAIN_RAMP_SECONDS * rate.hz() as f32);
        let samples = self.effect.samples();
        for frame in frames.iter_mut().take(remaining_frames) {
            if self.gains != target {
                for (gain, target) in self.gains.iter_mut().zip(target) {
                    *gain = target.clamp(*gain - gain_step, *gain + gain_step);
                }
            }
            let sample = interpolate_sample(samples, self.position);
            *frame = [frame[0] + sample * self.gains[0], frame[1] + sample * self.gains[1]];
            self.position += step;
        }
    }
}

/// Interpolates the four samples around `position`.
#[inline]
fn interpolate_sample(samples: &[f32], position: u64) -> f32 {
    let first_index = ((position / ONE_SAMPLE) as usize).wrapping_sub(1);
    let window = match samples.get(first_index..).and_then(<[f32]>::first_chunk) {
        Some(&window) => window,
        None => core::array::from_fn(|i| samples.get(first_index.wrapping_add(i)).copied().unwrap_or(0.0)),
    };
    interpolate_cubic(window, position as u32 as f32 / ONE_SAMPLE as f32)
}

/// Interpolates four consecutive samples with a Catmull-Rom spline. `t` goes from 0 at `b` to 1 at `c`.
#[inline]
pub fn interpolate_cubic([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}

fn apply_soft_limiter(sample: f32) -> f32 {
    let excess = (sample.abs() - LIMITER_KNEE).max(0.0);
    (sample.abs().min(LIMITER_KNEE) + (1.0 - LIMITER_KNEE) * excess / (excess + 1.0 - LIMITER_KNEE))
        .copysign(sample)
}

/// Mixes sound effects with the output of a [`MusicPlayer`]. The caller chooses a handle to identify each
/// effect.
pub struct Mixer {
    music: MusicPlayer,
    /// The channels, oldest first. A finished one remains until the next effect starts, so that rendering
    /// frees no memory.
    channels: Vec<Channel>,
}

impl Mixer {
    /// The maximum number of simultaneous effects. Starting another one ends the oldest.
    pub const MAX_CHANNELS: usize = 32;

    /// Creates a silent mixer with the output sample rate `rate`. Music uses `bank` and `chip`.
    pub fn new(bank: Bank, chip: ChipKind, rate: SampleRate) -> Self {
        Self { music: MusicPlayer::new(bank, chip, rate), channels: Vec::with_capacity(Self::MAX_CHANNELS) }
    }

    /// The music player. Its sample rate is also the mixer's.
    pub fn music(&self) -> &MusicPlayer {
        &self.music
    }

    /// The music player, for controlling playback.
    pub fn music_mut(&mut self) -> &mut MusicPlayer {
        &mut self.music
    }

    /// Starts `effect`, and stops any effect that has the same `handle`.
    pub fn start_effect(&mut self, handle: u32, effect: Effect, parameters: PlaybackParameters) {
        self.stop_effect(handle);
        self.channels.retain(Channel::is_audible);
        if self.channels.len() == Self::MAX_CHANNELS {
            self.channels.remove(self.channels.iter().position(|channel| channel.is_stopped).unwrap_or(0));
        }
        self.channels.push(Channel {
            handle,
            effect,
            parameters,
            position: 0,
            gains: parameters.channel_gains(),
            is_stopped: false,
        });
    }

    /// Changes the volume, separation and pitch of the effect `handle`, if it is still playing.
    pub fn update_effect(&mut self, handle: u32, parameters: PlaybackParameters) {
        if let Some(index) = self.find_channel(handle) {
            self.channels[index].parameters = parameters;
        }
    }

    /// Stops the effect `handle`, if it is still playing.
    pub fn stop_effect(&mut self, handle: u32) {
        if let Some(index) = self.find_channel(handle) {
            self.channels[index].is_stopped = true;
        }
    }

    /// Stops every effect.
    pub fn stop_effects(&mut self) {
        self.channels.iter_mut().for_each(|channel| channel.is_stopped = true);
    }

    /// Whether the effect `handle` has been started, and has neither been stopped nor finished.
    pub fn is_playing(&self, handle: u32) -> bool {
        self.find_channel(handle).is_some()
    }

    /// Overwrites `frames` with the next frames of mixed audio.
    pub fn render(&mut self, frames: &mut [Frame]) {
        self.render_with_source(frames, |_| ());
    }

    /// Like [`Self::render`], but calls `add_source` before the limiter, to add other audio to the frames.
    pub fn render_with_source(&mut self, frames: &mut [Frame], add_source: impl FnOnce(&mut [Frame])) {
        self.music.render(frames);
        add_source(frames);
        for channel in self.channels.iter_mut().filter(|channel| channel.is_audible()) {
            channel.mix_into(frames, self.music.rate());
        }
        frames.as_flattened_mut().iter_mut().for_each(|sample| *sample = apply_soft_limiter(*sample));
    }

    fn find_channel(&self, handle: u32) -> Option<usize> {
        self.channels.iter().position(|channel| channel.handle == handle && channel.is_playing())
    }
}
