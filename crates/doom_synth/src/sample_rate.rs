//! The validated output sample rate.

use crate::{Error, limits};

/// An output sample rate within the range that the resampler supports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SampleRate(u32);

impl SampleRate {
    /// The lowest rate, 4,000 Hz.
    pub const MIN: Self = Self(limits::MIN_SAMPLE_RATE_HZ);
    /// The highest rate, 768,000 Hz.
    pub const MAX: Self = Self(limits::MAX_SAMPLE_RATE_HZ);
    /// The OPL3's own rate, 49,716 Hz, at which music is not resampled.
    pub const CHIP: Self = Self(49_716);

    /// Creates a sample rate of `hz` frames per second.
    ///
    /// # Errors
    ///
    /// Fails if `hz` is outside the range [`Self::MIN`] to [`Self::MAX`].
    pub const fn new(hz: u32) -> Result<Self, Error> {
        if Self::MIN.0 <= hz && hz <= Self::MAX.0 { Ok(Self(hz)) } else { Err(Error::SampleRate(hz)) }
    }

    /// The rate in Hz.
    pub const fn hz(self) -> u32 {
        self.0
    }
}

/// 48,000 Hz.
impl Default for SampleRate {
    fn default() -> Self {
        Self(48_000)
    }
}
