//! A thread for each connection, all working from one [`Plan`].
//!
//! The thread that receives a reply also sends the next request. So one thread can crawl a whole
//! corridor without passing work to another thread. The other threads wake only when there are more
//! cells to request.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use parking_lot::{Condvar, Mutex, MutexGuard};

use super::plan::{Ask, Plan};
use crate::error::Error;
use crate::model::{Cell, Maze};

/// How often progress is reported: about as often as the eye can follow a number.
const PROGRESS_EVERY: Duration = Duration::from_millis(100);

/// What the threads share.
struct Crew<Fetch> {
    fetch: Fetch,
    state: Mutex<State>,
    has_work: Condvar,
    has_outcome: Condvar,
}

struct State {
    plan: Plan,
    is_over: bool,
    /// Set when the crawl is over, and then taken by the thread that started the crawl.
    outcome: Option<Result<Maze, Error>>,
}

/// Carries out `plan`, with up to `connections` calls of `fetch` at a time.
///
/// The threads are not joined, so that a prefetch which never gets a reply cannot delay the result.
pub(super) fn run(
    mut plan: Plan,
    connections: usize,
    fetch: impl Fn(Ask) -> Result<Cell, Error> + Send + Sync + 'static,
    mut progress: impl FnMut(usize),
) -> Result<Maze, Error> {
    plan.advance()?;
    let crew = Arc::new(Crew {
        fetch,
        state: Mutex::new(State { plan, is_over: false, outcome: None }),
        has_work: Condvar::new(),
        has_outcome: Condvar::new(),
    });
    let start_worker = || {
        let crew = crew.clone();
        thread::Builder::new().spawn(move || crew.work())
    };
    // The crawl needs only one thread, so it is not an error if the other threads cannot start.
    start_worker().map_err(|cause| Error::Threads(cause.to_string()))?;
    for _ in 1..connections {
        let _ = start_worker();
    }

    let mut state = crew.state.lock();
    loop {
        if let Some(outcome) = state.outcome.take() {
            return outcome;
        }
        crew.has_outcome.wait_for(&mut state, PROGRESS_EVERY);
        if !state.is_over {
            let seen = state.plan.seen();
            MutexGuard::unlocked(&mut state, || progress(seen));
        }
    }
}

impl<Fetch: Fn(Ask) -> Result<Cell, Error>> Crew<Fetch> {
    fn work(&self) {
        let mut state = self.state.lock();
        while !state.is_over {
            let Some(ask) = state.plan.ask() else {
                self.has_work.wait(&mut state);
                continue;
            };
            if state.plan.may_ask() {
                self.has_work.notify_one();
            }
            let reply = MutexGuard::unlocked(&mut state, || (self.fetch)(ask));
            if !state.is_over {
                let recorded = state.plan.record(ask, reply);
                if let Some(outcome) = recorded.and_then(|()| state.plan.advance()).transpose() {
                    (state.is_over, state.outcome) = (true, Some(outcome));
                    self.has_work.notify_all();
                    self.has_outcome.notify_one();
                }
            }
        }
    }
}
