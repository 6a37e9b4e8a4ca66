//! Converts the chip's samples to the host's rate with a windowed sinc filter.

use alloc::{boxed::Box, vec};
use core::f64::consts::PI;

use fearless_simd::{Level, Simd, dispatch, f32x16, prelude::*};

use crate::{Frame, SampleRate};

const CHIP_HZ: u32 = SampleRate::CHIP.hz();
/// The number of frames in one SIMD vector.
const FRAMES_PER_VECTOR: usize = 8;
/// The filter's length, in periods of the lower of the two rates.
const FILTER_PERIODS: u32 = 28;
/// The filter's half-power point, as a fraction of the lower rate.
const CUTOFF: f64 = 0.44;
const MAX_TAPS: usize = count_taps(SampleRate::MIN);
/// The number of phases times the number of taps. A longer filter is smoother and needs fewer phases, so one
/// size serves every rate.
const WEIGHT_TABLE_SIZE: usize = 2048;
/// The number of frames requested from the chip at a time.
const BLOCK_FRAMES: usize = 256;
const FULL_SCALE: f32 = 32768.0;

const fn count_taps(rate: SampleRate) -> usize {
    let hz = if rate.hz() < CHIP_HZ { rate.hz() } else { CHIP_HZ };
    ((FILTER_PERIODS * CHIP_HZ).div_ceil(hz) as usize).next_multiple_of(FRAMES_PER_VECTOR)
}

/// A polyphase filter and its input buffer.
pub struct Resampler {
    rate: SampleRate,
    tap_count: usize,
    phase_count: usize,
    /// `phase_count + 1` rows of `tap_count` weights. Each weight is duplicated for left and right.
    weights: Box<[Frame]>,
    input: Box<[Frame]>,
    /// The filter's position in `input` is `start + fraction / rate` frames.
    start: usize,
    fraction: u32,
    input_length: usize,
    simd_level: Level,
}

impl Resampler {
    pub fn new(rate: SampleRate) -> Self {
        let mut resampler = Self {
            rate,
            tap_count: 0,
            phase_count: 0,
            weights: vec![[0.0; 2]; WEIGHT_TABLE_SIZE + MAX_TAPS].into(),
            input: vec![[0.0; 2]; MAX_TAPS + BLOCK_FRAMES].into(),
            start: 0,
            fraction: 0,
            input_length: 0,
            simd_level: crate::detect_simd_level(),
        };
        resampler.set_rate(rate);
        resampler
    }

    pub fn rate(&self) -> SampleRate {
        self.rate
    }

    /// Computes the filter weights for `rate`, without allocating.
    pub fn set_rate(&mut self, rate: SampleRate) {
        let tap_count = if rate == SampleRate::CHIP { FRAMES_PER_VECTOR } else { count_taps(rate) };
        (self.rate, self.tap_count, self.phase_count) = (rate, tap_count, WEIGHT_TABLE_SIZE / tap_count);
        // At the chip's own rate, a bandwidth of 1 makes the sinc 1 at its center and 0 at every other tap.
        let bandwidth = if rate == SampleRate::CHIP {
            1.0
        } else {
            2.0 * CUTOFF * (f64::from(rate.hz()) / f64::from(CHIP_HZ)).min(1.0)
        };
        for (phase, row) in self.weights.chunks_exact_mut(tap_count).take(self.phase_count + 1).enumerate() {
            let center = (tap_count / 2 - 1) as f64 + phase as f64 / self.phase_count as f64;
            for (tap, weight) in row.iter_mut().enumerate() {
                let offset = tap as f64 - center;
                *weight = [(bandwidth
                    * evaluate_sinc(bandwidth * offset)
                    * evaluate_blackman_window(offset / tap_count as f64)) as f32;
                    2];
            }
        }
        self.clear_input();
    }

    /// Discards the buffered input, and centers the filter on the next input frame.
    pub fn clear_input(&mut self) {
        (self.start, self.fraction, self.input_length) = (0, 0, self.tap_count / 2 - 1);
        self.input[..self.input_length].fill([0.0; 2]);
    }

    /// Skips `frame_count` output frames, and returns the corresponding number of chip frames.
    pub fn skip_frames(&mut self, frame_count: usize) -> usize {
        let total = frame_count as u64 * u64::from(CHIP_HZ) + u64::from(self.fraction);
        self.fraction = (total % u64::from(self.rate.hz())) as u32;
        (total / u64::from(self.rate.hz())) as usize
    }

    /// Fills `frames`, calling `source` for blocks of the chip's frames as it needs them.
    pub fn render_frames(&mut self, mut frames: &mut [Frame], mut source: impl FnMut(&mut [[i16; 2]])) {
        loop {
            let output_count = dispatch!(self.simd_level, simd => self.filter_frames(simd, frames));
            frames = &mut frames[output_count..];
            if frames.is_empty() {
                return;
            }
            let mut block = [[0; 2]; BLOCK_FRAMES];
            source(&mut block);
            self.input.copy_within(self.start..self.input_length, 0);
            let retained_count = self.input_length - self.start;
            for (sample, chip) in
                self.input[retained_count..].as_flattened_mut().iter_mut().zip(block.as_flattened())
            {
                *sample = f32::from(*chip) / FULL_SCALE;
            }
            (self.start, self.input_length) = (0, retained_count + BLOCK_FRAMES);
        }
    }

    /// Fills as many of `frames` as the buffered input allows, and returns that count.
    #[inline(always)]
    fn filter_frames<S: Simd>(&mut self, simd: S, frames: &mut [Frame]) -> usize {
        let (hz, tap_count) = (self.rate.hz(), self.tap_count);
        let (whole_step, fraction_step) = ((CHIP_HZ / hz) as usize, CHIP_HZ % hz);
        let phases_per_unit = self.phase_count as f32 / hz as f32;
        for (output_count, frame) in frames.iter_mut().enumerate() {
            if self.start + tap_count > self.input_length {
                return output_count;
            }
            let exact_phase = self.fraction as f32 * phases_per_unit;
            let phase = (exact_phase as usize).min(self.phase_count - 1);
            let input = split_into_vectors(&self.input[self.start..][..tap_count]);
            let (before, after) = self.weights[phase * tap_count..][..2 * tap_count].split_at(tap_count);
            let [mut early, mut late] = [f32x16::splat(simd, 0.0); 2];
            for ((input, before), after) in
                input.iter().zip(split_into_vectors(before)).zip(split_into_vectors(after))
            {
                let input = f32x16::load_array_ref(simd, input);
                early = input.mul_add(f32x16::load_array_ref(simd, before), early);
                late = input.mul_add(f32x16::load_array_ref(simd, after), late);
            }
            let (low, high) = (late - early).mul_add(exact_phase - phase as f32, early).split();
            let (low, high) = (low + high).split();
            let sums = (low + high).to_array();
            *frame = [sums[0] + sums[2], sums[1] + sums[3]];

            self.fraction += fraction_step;
            let carry = self.fraction >= hz;
            self.fraction -= if carry { hz } else { 0 };
            self.start += whole_step + usize::from(carry);
        }
        frames.len()
    }
}

#[inline(always)]
fn split_into_vectors(frames: &[Frame]) -> &[[f32; 2 * FRAMES_PER_VECTOR]] {
    frames.as_flattened().as_chunks().0
}

fn evaluate_sinc(x: f64) -> f64 {
    if x == 0.0 { 1.0 } else { libm::sin(PI * x) / (PI * x) }
}

/// The Blackman window, which is 0 at `x` = -0.5 and `x` = 0.5.
fn evaluate_blackman_window(x: f64) -> f64 {
    let cosine = libm::cos(2.0 * PI * x);
    0.34 + 0.5 * cosine + 0.16 * cosine * cosine
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the maximum difference between a resampled full-scale tone and the ideal tone scaled by
    /// `gain`.
    fn measure_error(tone_hz: f64, rate: u32, gain: f64) -> f64 {
        let tone = |frame: usize, hz: u32| libm::sin(2.0 * PI * tone_hz * frame as f64 / f64::from(hz));
        let mut frames = vec![[0.0; 2]; 4000];
        let mut next = 0;
        Resampler::new(SampleRate::new(rate).unwrap()).render_frames(&mut frames, |block| {
            for frame in block {
                let sample = libm::round(32767.0 * tone(next, CHIP_HZ)) as i16;
                (*frame, next) = ([sample, -sample], next + 1);
            }
        });
        let errors = frames.iter().enumerate().skip(500).map(|(i, &[left, right])| {
            assert_eq!(left, -right);
            (f64::from(left) - gain * tone(i, rate)).abs()
        });
        errors.fold(0.0, f64::max)
    }

    #[test]
    fn passband_tones_keep_frequency_and_amplitude() {
        for rate in [4000, 8000, 11_025, 22_050, 44_100, 48_000, CHIP_HZ, 96_000, 768_000] {
            for fraction in [0.01, 0.3] {
                let error = measure_error(fraction * f64::from(rate.min(CHIP_HZ)), rate, 1.0);
                assert!(error < 1e-3, "{rate} Hz: maximum error is {error}");
            }
        }
    }

    #[test]
    fn tones_above_nyquist_frequency_are_removed() {
        for rate in [4000, 11_025, 22_050, 44_100] {
            let error = measure_error(0.55 * f64::from(rate), rate, 0.0);
            assert!(error < 1e-3, "{rate} Hz: aliasing amplitude is {error}");
        }
    }
}
