//! Times a demo that plays as fast as possible, for `-timedemo` and `-fastdemo`.

use std::time::Instant;

use doom_sim::{Status, TICS_PER_SECOND};

/// How a host runs a demo that is not played in real time. It quits when the demo ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DemoSpeed {
    /// `-timedemo`: one tic for each frame, with no limit on the frame rate.
    DrawEveryTic,
    /// `-fastdemo`: many tics for each frame.
    SkipFrames,
}

impl DemoSpeed {
    /// The number of tics between the frames of [`Self::SkipFrames`], which is five seconds of play.
    const SKIPPED_TICS: u32 = 5 * TICS_PER_SECOND as u32;

    /// Returns the number of tics to run before the next frame, or 0 if the demo has ended.
    pub fn count_due_tics(self, status: &Status) -> u32 {
        let remaining_tics = status.demo.map_or(0, |demo| demo.length.saturating_sub(demo.tic));
        remaining_tics.min(if self == Self::SkipFrames { Self::SKIPPED_TICS } else { 1 })
    }
}

/// Measures the rate at which a game runs.
#[derive(Clone, Copy, Debug)]
pub struct DemoTimer {
    start_time: Instant,
    start_tic: u64,
}

impl DemoTimer {
    /// Starts timing the game that has `status`.
    pub fn start_timing(status: &Status) -> Self {
        Self { start_time: Instant::now(), start_tic: status.tic }
    }

    /// Formats the number of tics from the start to `status`, their duration and their rate, as one line.
    pub fn format_report(&self, status: &Status) -> String {
        let (tic_count, seconds) =
            (status.tic.saturating_sub(self.start_tic), self.start_time.elapsed().as_secs_f64());
        let rate = tic_count as f64 / seconds.max(f64::MIN_POSITIVE);
        let (microseconds, speed) = (seconds * 1e6 / tic_count.max(1) as f64, rate / TICS_PER_SECOND as f64);
        format!(
            "{tic_count} tics in {seconds:.3} s: {rate:.0} tics a second, {microseconds:.2} µs each, \
             {speed:.0} times real time"
        )
    }
}
