//! A list of checkpoints, sorted by tic and limited by a memory budget.

use std::ops::RangeInclusive;

use doom_sim::Checkpoint;

struct Entry {
    tic: u64,
    size: usize,
    checkpoint: Checkpoint,
}

#[derive(Default)]
pub(super) struct History {
    entries: Vec<Entry>,
    size: usize,
}

impl History {
    pub fn size_in_bytes(&self) -> usize {
        self.size
    }

    pub fn range(&self) -> Option<RangeInclusive<u64>> {
        Some(self.entries.first()?.tic..=self.entries.last()?.tic)
    }

    /// Returns the last checkpoint at or before `tic`, or the first checkpoint if there is none.
    pub fn find_nearest(&self, tic: u64) -> Option<&Checkpoint> {
        self.entries.get(self.count_through_tic(tic).saturating_sub(1)).map(|entry| &entry.checkpoint)
    }

    pub fn truncate_after(&mut self, tic: u64) {
        let kept = self.count_through_tic(tic);
        self.size -= self.entries.drain(kept..).map(|entry| entry.size).sum::<usize>();
    }

    /// Inserts `checkpoint`, replacing any with the same tic, then evicts entries until they fit in `budget`
    /// bytes.
    pub fn insert(&mut self, checkpoint: Checkpoint, budget: usize) {
        let tic = checkpoint.tic();
        let entry = Entry { tic, size: checkpoint.size_in_bytes(), checkpoint };
        self.size += entry.size;
        match self.entries.binary_search_by_key(&tic, |entry| entry.tic) {
            Ok(index) => self.size -= std::mem::replace(&mut self.entries[index], entry).size,
            Err(index) => self.entries.insert(index, entry),
        }
        while self.size > budget {
            self.size -= self.entries.remove(self.find_eviction_index(tic)).size;
        }
    }

    fn count_through_tic(&self, tic: u64) -> usize {
        self.entries.partition_point(|entry| entry.tic <= tic)
    }

    /// Returns the index of the checkpoint whose removal leaves the smallest gap relative to its distance from
    /// the tic `now`. The first and last checkpoints are evicted last.
    fn find_eviction_index(&self, now: u64) -> usize {
        let gaps = self
            .entries
            .array_windows()
            .map(|[before, entry, after]| (after.tic - before.tic) as f32 / entry.tic.abs_diff(now) as f32);
        (1..).zip(gaps).min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }
}
