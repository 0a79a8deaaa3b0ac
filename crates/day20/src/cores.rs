//! Sharing a long loop between cores, and reporting its progress.

use std::sync::atomic::{AtomicU64, Ordering};

use puzzle_io::{Report, on_all_cores};

/// The cost, in vector steps, from which threads repay their start: about a millisecond of work.
const WORTH_THREADS: u64 = 1_000_000;

/// The sum of `task(0)` to `task(tasks - 1)`, which together take about `cost` vector steps.
pub(crate) fn sum(
    tasks: usize,
    cost: u64,
    report: Report,
    task: &(dyn Fn(usize) -> u64 + Sync),
) -> u64 {
    if cost < WORTH_THREADS {
        return (0..tasks).map(task).sum();
    }
    let done = AtomicU64::new(0);
    let add = |sum: &mut u64, number| {
        *sum += task(number);
        report(done.fetch_add(1, Ordering::Relaxed) + 1, tasks as u64);
    };
    on_all_cores(0..tasks, || 0, add).iter().sum()
}
