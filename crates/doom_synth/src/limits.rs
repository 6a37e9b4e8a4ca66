//! The input limits, which validation and error messages share.

pub const MAX_SONG_MINUTES: u64 = 60;
pub const MAX_EVENTS_PER_SECOND: u64 = 20_000;
pub const MIN_SAMPLE_RATE_HZ: u32 = 4_000;
pub const MAX_SAMPLE_RATE_HZ: u32 = 768_000;
