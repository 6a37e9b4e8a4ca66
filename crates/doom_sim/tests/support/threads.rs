//! Runs a frame's strips on several threads, as a host would.

use std::sync::Mutex;

use doom_sim::{Strip, Workers};

/// This many threads, the caller's included, each taking the last strip that is left.
pub struct Threads(pub usize);

impl Workers for Threads {
    fn run(&self, strips: &mut [Strip<'_>]) {
        let queue = Mutex::new(strips.iter_mut().rev());
        let work = || std::iter::from_fn(|| queue.lock().unwrap().next()).for_each(Strip::draw);
        std::thread::scope(|scope| {
            for _ in 1..self.0 {
                scope.spawn(work);
            }
            work();
        });
    }
}
