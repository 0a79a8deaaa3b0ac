//! Sharing long work between cores, and reporting its progress.
//!
//! The `cost` argument is an estimate of the nanoseconds that all the tasks would take on one core.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use puzzle_io::{OnProgress, on_all_cores};

/// Threads are used only for work that takes at least this many nanoseconds, so that starting a
/// thread adds only a few percent. To measure it again, time `thread::spawn(|| ()).join()` and
/// multiply by 25.
const WORTH_THREADS: f64 = 1e6;

/// The values of `task(0)` to `task(tasks - 1)`, in that order.
pub(crate) fn map<T: Send + Sync>(
    tasks: usize,
    cost: f64,
    report: OnProgress,
    task: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let values: Vec<OnceLock<T>> = (0..tasks).map(|_| OnceLock::new()).collect();
    for_each(tasks, cost, report, &|number| _ = values[number].set(task(number)));
    values.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// The sum of `task(0)` to `task(tasks - 1)`.
pub(crate) fn sum(
    tasks: usize,
    cost: f64,
    report: OnProgress,
    task: &(dyn Fn(usize) -> u64 + Sync),
) -> u64 {
    let sum = AtomicU64::new(0);
    for_each(tasks, cost, report, &|number| _ = sum.fetch_add(task(number), Ordering::Relaxed));
    sum.into_inner()
}

/// `task` is `dyn` so that the code that starts threads is compiled only once.
fn for_each(tasks: usize, cost: f64, report: OnProgress, task: &(dyn Fn(usize) + Sync)) {
    if cost < WORTH_THREADS {
        return (0..tasks).for_each(task);
    }
    let done = AtomicU64::new(0);
    let work = |_: &mut (), number| {
        task(number);
        report(done.fetch_add(1, Ordering::Relaxed) + 1, tasks as u64);
    };
    on_all_cores(0..tasks, || (), work);
}
