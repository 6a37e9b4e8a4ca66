//! Distributes games, and the strips of a large frame, over Bevy's compute task pool.

use std::iter;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use bevy::tasks::ComputeTaskPool;
use doom_sim::{Strip, Workers};

static NEXT_THREAD_INDEX: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// Selects the chunk of items that this thread starts with.
    static THREAD_INDEX: usize = NEXT_THREAD_INDEX.fetch_add(1, Ordering::Relaxed);
}

/// Calls `work` on each of `items`, using the calling thread and the pool.
///
/// A thread starts with the same chunk on every call, so that a game stays in one core's cache. Games differ
/// tenfold in cost, so a thread that finishes early steals items from the back of the other chunks.
pub(crate) fn for_each_mut<T: Send>(items: &mut [T], work: impl Fn(&mut T) + Sync) {
    let pool = ComputeTaskPool::try_get().filter(|_| items.len() > 1);
    let Some(pool) = pool else { return items.iter_mut().for_each(work) };
    let chunk_size = items.len().div_ceil(pool.thread_num() + 1);
    let chunks = Vec::from_iter(items.chunks_mut(chunk_size).map(|chunk| Mutex::new(chunk.iter_mut())));
    let drain = || {
        let thread_index = THREAD_INDEX.with(|thread_index| *thread_index);
        for offset in 0..chunks.len() {
            let chunk = &chunks[(thread_index + offset) % chunks.len()];
            let next = || {
                let mut remaining = chunk.lock().unwrap_or_else(PoisonError::into_inner);
                if offset == 0 { remaining.next() } else { remaining.next_back() }
            };
            iter::from_fn(next).for_each(&work);
        }
    };
    pool.scope(|scope| {
        (1..chunks.len()).for_each(|_| scope.spawn(async { drain() }));
        drain();
    });
}

/// Draws a frame's strips on the compute task pool.
pub(crate) struct PoolWorkers;

impl Workers for PoolWorkers {
    fn run(&self, strips: &mut [Strip<'_>]) {
        for_each_mut(strips, |strip| strip.draw());
    }
}
