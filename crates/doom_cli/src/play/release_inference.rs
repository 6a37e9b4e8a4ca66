//! Infers key releases on terminals that report only key presses.
//!
//! A held key is reported once, again after the repeat delay, and then at the repeat interval. Both durations
//! are estimated from the input. Only the most recent key repeats, so an older key stops being reported
//! whether or not it is still held.

use std::time::Duration;

use doom_sim::Key;

const DEFAULT_REPEAT_DELAY: Duration = Duration::from_millis(500);
const DEFAULT_REPEAT_INTERVAL: Duration = Duration::from_millis(40);
const MAX_REPEAT_DELAY: Duration = Duration::from_millis(1200);
/// Presses closer together than this are repeats: it is faster than a person taps, and slower than any usable
/// repeat rate.
const MAX_REPEAT_INTERVAL: Duration = Duration::from_millis(110);
/// Tolerance for repeats delayed by the network or by system load.
const JITTER_TOLERANCE: Duration = Duration::from_millis(45);
/// How long a single press of a [`KeyRole::Other`] key lasts: three tics, or a turn of about five degrees.
const TAP_DURATION: Duration = Duration::from_millis(80);

/// How a key is treated during the repeat delay, when a tap and a hold are indistinguishable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyRole {
    /// Treated as held, because interrupted movement is worse than overshooting. The number identifies the
    /// axis, which opposite keys share.
    Movement(u8),
    /// Treated as tapped, because aiming needs small turns and one press should fire once.
    Other,
}

struct HeldKey {
    key: Key,
    role: KeyRole,
    release_time: Duration,
    /// The key has repeated, which confirms that it was held.
    has_repeated: bool,
}

pub struct ReleaseInference {
    repeat_delay: Duration,
    interval: Duration,
    held: Vec<HeldKey>,
    /// The most recent key and the time of its last press.
    last_press: Option<(Key, Duration)>,
    /// The intervals before that key's last three presses, oldest first.
    gaps: [Duration; 3],
}

impl ReleaseInference {
    pub fn new() -> Self {
        let gaps = [Duration::MAX; 3];
        Self {
            repeat_delay: DEFAULT_REPEAT_DELAY,
            interval: DEFAULT_REPEAT_INTERVAL,
            held: Vec::new(),
            last_press: None,
            gaps,
        }
    }

    /// Records a press of `key` at `now`. The key counts as held until [`Self::drain_released_keys`] returns
    /// it.
    pub fn record_press(&mut self, key: Key, role: KeyRole, now: Duration) {
        let gap = self
            .last_press
            .filter(|last_press| last_press.0 == key)
            .map_or(Duration::MAX, |(_, press_time)| now - press_time);
        self.last_press = Some((key, now));
        self.update_estimates(gap);

        let has_repeated = gap <= MAX_REPEAT_INTERVAL;
        let is_repeat = has_repeated || gap.abs_diff(self.repeat_delay) <= JITTER_TOLERANCE;
        let repeat_deadline =
            now + JITTER_TOLERANCE + if is_repeat { self.interval * 3 / 2 } else { self.repeat_delay };
        self.held.retain(|held| held.key != key);
        for held in self.held.iter_mut().filter(|held| held.release_time > now) {
            match held.role {
                KeyRole::Movement(_) if held.role == role => held.release_time = now,
                // The new key stops the older key's repeats, so assume that both are held equally long.
                KeyRole::Movement(_) if held.has_repeated => held.release_time = repeat_deadline,
                _ => {}
            }
        }
        let release_time =
            if role == KeyRole::Other && !is_repeat { now + TAP_DURATION } else { repeat_deadline };
        self.held.push(HeldKey { key, role, release_time, has_repeated });
    }

    /// Removes and returns the keys whose inferred release time is at or before `now`.
    pub fn drain_released_keys(&mut self, now: Duration) -> Vec<Key> {
        self.held.extract_if(.., |held| held.release_time <= now).map(|held| held.key).collect()
    }

    fn update_estimates(&mut self, gap: Duration) {
        self.gaps = [self.gaps[1], self.gaps[2], gap];
        let [first, second, third] = self.gaps;
        if second.max(third) > MAX_REPEAT_INTERVAL {
            return;
        }
        let interval = (second + third) / 2;
        if first <= MAX_REPEAT_INTERVAL {
            self.interval = (self.interval * 7 + interval) / 8;
        } else if first <= MAX_REPEAT_DELAY
            && first.saturating_sub(interval) > self.interval.max(TAP_DURATION)
        {
            (self.repeat_delay, self.interval) = (first, interval.max(self.interval / 2));
        }
    }
}

#[cfg(test)]
mod tests;
