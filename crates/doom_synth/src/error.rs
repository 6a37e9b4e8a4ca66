//! The crate's error type.

use crate::limits::{MAX_EVENTS_PER_SECOND, MAX_SAMPLE_RATE_HZ, MAX_SONG_MINUTES, MIN_SAMPLE_RATE_HZ};

/// An invalid lump or sample rate. The message is written to follow the lump's name and a colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The lump is not in the expected format, which the value names.
    #[error("it is not {0}")]
    WrongFormat(&'static str),
    /// The lump is malformed, for the reason that the value gives.
    #[error("it is damaged: {0}")]
    Damaged(&'static str),
    /// A song has no notes, or an effect has no samples.
    #[error("it is empty")]
    Empty,
    /// A song is longer than [`Song::MAX_DURATION`](crate::Song::MAX_DURATION).
    #[error("it lasts more than {MAX_SONG_MINUTES} minutes")]
    TooLong,
    /// A song averages more than [`MAX_EVENTS_PER_SECOND`](crate::Song::MAX_EVENTS_PER_SECOND).
    #[error("it has more than {MAX_EVENTS_PER_SECOND} events per second")]
    TooDense,
    /// An output rate is outside the range of [`SampleRate`](crate::SampleRate).
    #[error("the sample rate must be from {MIN_SAMPLE_RATE_HZ} to {MAX_SAMPLE_RATE_HZ} Hz, not {0}")]
    SampleRate(u32),
}
