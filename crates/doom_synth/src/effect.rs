//! Decodes DMX sound effects, and defines their playback parameters.

use alloc::sync::Arc;
use core::{fmt, time::Duration};

use crate::{DEFAULT_VOLUME, Error, MAX_VOLUME, SampleRate};

const FORMAT: [u8; 2] = [3, 0];
/// The number of samples that DMX skips at each end of a lump.
const PADDING_SAMPLES: usize = 16;
const ZERO_LEVEL: f32 = 128.0;

/// A decoded mono sound effect. Clones share the samples.
#[derive(Clone)]
pub struct Effect {
    hz: u32,
    samples: Arc<[f32]>,
}

impl Effect {
    /// Parses a sound effect lump in DMX format, such as `DSPISTOL`.
    ///
    /// # Errors
    ///
    /// Fails if `lump` is in another format, is truncated, has no samples, or has a sample rate of 0.
    pub fn parse(lump: &[u8]) -> Result<Self, Error> {
        let (&[format_low, format_high, rate_low, rate_high, sample_count @ ..], body) =
            lump.split_first_chunk::<8>().ok_or(Error::Empty)?;
        if [format_low, format_high] != FORMAT {
            return Err(Error::WrongFormat("a DMX sound effect"));
        }
        let padded = body
            .get(..u32::from_le_bytes(sample_count) as usize)
            .ok_or(Error::Damaged("the sample count exceeds the lump size"))?;
        if padded.len() <= 2 * PADDING_SAMPLES {
            return Err(Error::Empty);
        }
        let hz = u16::from_le_bytes([rate_low, rate_high]).into();
        if hz == 0 {
            return Err(Error::Damaged("the sample rate is 0"));
        }
        let samples = padded[PADDING_SAMPLES..padded.len() - PADDING_SAMPLES].iter();
        Ok(Self { hz, samples: samples.map(|&sample| f32::from(sample) / ZERO_LEVEL - 1.0).collect() })
    }

    /// Creates an effect from mono `samples` in the range -1 to 1, such as those of a decoded WAV file.
    pub fn from_samples(rate: SampleRate, samples: impl IntoIterator<Item = f32>) -> Self {
        Self { hz: rate.hz(), samples: samples.into_iter().collect() }
    }

    /// The sample rate, in Hz.
    pub fn sample_rate(&self) -> u32 {
        self.hz
    }

    /// The samples, from -1 to 1.
    pub fn samples(&self) -> &[f32] {
        &self.samples
    }

    /// The duration at normal pitch.
    pub fn duration(&self) -> Duration {
        Duration::from_secs(self.samples.len() as u64) / self.hz
    }
}

impl fmt::Debug for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Effect").field("hz", &self.hz).field("samples", &self.samples.len()).finish()
    }
}

/// The playback parameters of an effect. The default is centered, at normal pitch and the default volume.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaybackParameters {
    /// The volume, from 0 to 127.
    pub volume: u8,
    /// The stereo position, from 0 (left) through 128 (center) to 255 (right).
    pub separation: u8,
    /// The playback speed, where 128 is the recorded speed.
    pub pitch: u8,
}

impl PlaybackParameters {
    /// The separation of a sound that is straight ahead.
    pub const CENTER: u8 = 128;
    /// The pitch at which an effect was recorded.
    pub const NORMAL_PITCH: u8 = 128;

    /// Returns the gain factors of the left and right channels, each from 0 to 1.
    pub fn channel_gains(self) -> [f32; 2] {
        let volume = f32::from(self.volume.min(MAX_VOLUME)) / f32::from(MAX_VOLUME);
        let right = f32::from(self.separation) / (2.0 * f32::from(Self::CENTER));
        [volume * (1.0 - right), volume * right]
    }

    /// The playback speed as a factor. It is never 0, so every effect ends.
    pub fn playback_rate(self) -> f32 {
        f32::from(self.pitch.max(1)) / f32::from(Self::NORMAL_PITCH)
    }
}

impl Default for PlaybackParameters {
    fn default() -> Self {
        Self { volume: DEFAULT_VOLUME, separation: Self::CENTER, pitch: Self::NORMAL_PITCH }
    }
}
