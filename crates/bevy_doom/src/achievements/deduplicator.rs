//! Prevents actions that are repeated after a rewind from being counted twice.
//!
//! A rewind adds the events that it undoes to `undone_amounts`. Later events with the same key are subtracted
//! from that amount before they are counted, however much later they occur. A count is therefore the maximum
//! over all timelines, not their sum.

use bevy::platform::collections::HashMap;
use doom_sim::LevelId;

use super::statistic_event::StatisticEvent;

type EventKey = (LevelId, StatisticEvent);

struct Entry {
    tic: u64,
    key: EventKey,
    amount: u64,
}

#[derive(Default)]
pub(super) struct RewindDeduplicator {
    /// Sorted by tic. Entries from index `active_count` onward are undone, but a forward seek can restore them.
    entries: Vec<Entry>,
    active_count: usize,
    undone_amounts: HashMap<EventKey, u64>,
}

impl RewindDeduplicator {
    /// Records `statistic`, and returns the part of `amount` that does not repeat an undone event.
    pub fn record_event(&mut self, tic: u64, level: LevelId, statistic: StatisticEvent, amount: u64) -> u64 {
        let key = (level, statistic.deduplication_key());
        self.entries.truncate(self.active_count);
        self.entries.push(Entry { tic, key, amount });
        self.active_count += 1;
        let Some(undone) = self.undone_amounts.get_mut(&key) else { return amount };
        let repeated = amount.min(*undone);
        *undone -= repeated;
        amount - repeated
    }

    /// Marks the entries after `tic` as undone, and all others as active.
    pub fn seek_to_tic(&mut self, tic: u64) {
        let active_count = self.entries.partition_point(|entry| entry.tic <= tic);
        for entry in &self.entries[active_count.min(self.active_count)..active_count.max(self.active_count)] {
            let undone = self.undone_amounts.entry(entry.key).or_default();
            *undone = if active_count < self.active_count {
                *undone + entry.amount
            } else {
                undone.saturating_sub(entry.amount)
            };
        }
        self.active_count = active_count;
    }
}
