//! Sharing a long count between cores.

use std::sync::atomic::{AtomicU64, Ordering};

use puzzle_io::Report;
use rayon::prelude::*;

/// The cost, in vector steps, from which threads repay their start: about a millisecond of work.
const WORTH_THREADS: u64 = 1_000_000;

/// The sum of `task(0)` to `task(tasks - 1)`, which together take about `cost` vector steps.
pub(crate) fn sum(
    tasks: usize,
    cost: u64,
    report: Report,
    task: impl Fn(usize) -> u64 + Sync,
) -> u64 {
    if cost < WORTH_THREADS {
        return (0..tasks).map(task).sum();
    }
    let done: AtomicU64 = AtomicU64::new(0);
    let reported = |index: usize| {
        let count: u64 = task(index);
        report(done.fetch_add(1, Ordering::Relaxed) + 1, tasks as u64);
        count
    };
    (0..tasks)
        .into_par_iter()
        .with_max_len(1)
        .map(reported)
        .sum()
}
