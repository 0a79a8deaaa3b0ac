//! Sharing long work between the processor's cores.

use std::num::NonZero;
use std::panic::resume_unwind;
use std::sync::{LazyLock, Mutex};
use std::thread;

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));

/// Calls `work` once for each of the `tasks`, and spreads the calls over all the processor's cores.
///
/// Each thread creates its own state with `new_state`, and passes that state to `work` with each
/// task. The result is the final state of every thread, for you to combine.
///
/// The calling thread runs tasks too. So if another thread cannot be started, the work is slower
/// but still finishes.
///
/// Starting a thread takes tens of microseconds. This function is not worth using if all the work
/// takes less than a millisecond.
///
/// ```
/// let sums = puzzle_io::on_all_cores(1..=100, || 0, |sum, number| *sum += number);
/// assert_eq!(sums.into_iter().sum::<u32>(), 5050);
/// ```
pub fn on_all_cores<Task, State: Send>(
    tasks: impl Iterator<Item = Task> + Send,
    new_state: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, Task) + Sync,
) -> Vec<State> {
    let threads = CORES.min(tasks.size_hint().1.unwrap_or(usize::MAX));
    let tasks = Mutex::new(tasks.fuse());
    let next_task = || tasks.lock().ok()?.next();
    let worker = || {
        let mut state = new_state();
        while let Some(task) = next_task() {
            work(&mut state, task);
        }
        state
    };
    thread::scope(|scope| {
        let others: Vec<_> = (1..threads)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, worker).ok())
            .collect();
        let mut states = vec![worker()];
        for other in others {
            states.push(other.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        states
    })
}
