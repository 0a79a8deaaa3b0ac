//! Applies one step to every state.

use std::mem;
use std::sync::{Mutex, PoisonError};

use puzzle_io::on_all_cores;

use super::batches::{Batch, Batches};
use super::memory::Memory;
use super::outcome::Outcome;
use super::state::{Revisit, State};
use super::steps::{SmallStep, Step};
use super::stop::Stop;
use super::table::{List, Table};
use super::{big, small};
use crate::large::number::{Counts, side_by_side, to_big};

/// The maximum number of batches that are processed in parallel. Only one thread at a time can
/// store its results, and storing them takes about a quarter of the time when counting a grid.
const WORKERS: usize = 4;
/// The number of states at which it becomes worth starting threads. It is about a millisecond of
/// work.
const WORTH_THREADS: usize = 1 << 12;

/// What steps have produced, apart from states.
#[derive(Default)]
pub(super) struct Produced {
    /// The number of rings that were closed. Rings without a revisit are counted under part 1, and
    /// rings with a revisit under part 2.
    pub(super) rings: Counts,
    /// The number of outcomes, which is a measure of time.
    pub(super) outcomes: u64,
}

/// Limits on what one step may produce. They are checked during the step, since one step can take
/// longer than all the earlier steps together.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub(super) outcomes: u64,
    /// After this many outcomes, the step must stop if it holds more than `states` states.
    pub(super) free_outcomes: u64,
    pub(super) states: usize,
}

impl Allowance {
    #[inline]
    fn check(self, outcomes: u64, states: usize) -> Result<(), Stop> {
        match outcomes {
            _ if outcomes > self.outcomes => Err(Stop::TooSlow),
            _ if outcomes > self.free_outcomes && states > self.states => Err(Stop::WillFill),
            _ => Ok(()),
        }
    }
}

/// Applies `step` to each of `states`, and puts the resulting states in `next`. `progress` is
/// called with the fraction of the work that is done.
pub(super) fn all<'m>(
    states: Batches<'m>,
    step: &Step,
    allowance: Allowance,
    next: &mut Batches<'m>,
    memory: &'m Memory,
    progress: impl Fn(f64) + Sync,
) -> Result<Produced, Stop> {
    let batches = states.batches.len();
    let workers = if states.len < WORTH_THREADS { 1 } else { WORKERS };
    let mut all = Produced::default();
    let shared = Mutex::new((states.batches, next, &mut all));
    let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let take = || {
        let (waiting, ..) = &mut *lock();
        progress(1.0 - waiting.len() as f64 / batches as f64);
        waiting.pop()
    };
    let work = || {
        while let Some(batch) = take() {
            let (finished, produced) = one_batch(batch, step, allowance, memory)?;
            let (_, next, all) = &mut *lock();
            all.rings = side_by_side(mem::take(&mut all.rings), produced.rings);
            all.outcomes += produced.outcomes;
            allowance.check(all.outcomes, next.len + finished.len())?;
            finished.try_for_each(|state, count| next.push(state, count))?;
        }
        Ok(())
    };
    // A worker that stops takes the remaining batches away, so that the others stop too.
    let work_or_stop =
        |results: &mut Vec<_>, _| results.push(work().inspect_err(|_| lock().0.clear()));
    on_all_cores(0..workers, Vec::new, work_or_stop).into_iter().flatten().try_for_each(|it| it)?;
    Ok(all)
}

/// The states that `step` leads to from `batch`.
fn one_batch<'m>(
    mut batch: Batch<'m>,
    step: &Step,
    allowance: Allowance,
    memory: &'m Memory,
) -> Result<(List<'m>, Produced), Stop> {
    let states: usize = batch.iter().map(List::len).sum();
    let width = batch.iter().map(|list| list.width).max().unwrap_or(1);
    let table = |expected| Table::new(memory, expected, width);
    let (finished, unfinished, produced) = (table(states * 3 / 2)?, table(0)?, Produced::default());
    let mut round = Round { is_first: true, finished, unfinished, produced, status: Ok(()) };
    loop {
        for list in batch {
            list.try_for_each(|state, count| {
                round.advance(step, state, count)?;
                allowance.check(round.produced.outcomes, round.finished.list.len())
            })?;
        }
        if round.unfinished.list.len() == 0 {
            return Ok((round.finished.list, round.produced));
        }
        (batch, round.is_first) =
            (vec![mem::replace(&mut round.unfinished, table(0)?).list], false);
    }
}

/// Collects the outcomes of one round. A step repeats in *rounds* until its cave is finished in
/// every state.
struct Round<'m> {
    is_first: bool,
    finished: Table<'m>,
    unfinished: Table<'m>,
    produced: Produced,
    status: Result<(), Stop>,
}

impl Round<'_> {
    #[inline]
    fn advance(&mut self, step: &Step, state: State, count: &[u64]) -> Result<(), Stop> {
        match *step {
            Step::Small(ref step) => {
                small::doubled(step, &state)
                    .for_each(|state| self.finish_small(step, state, count));
                self.finish_small(step, state, count);
            }
            Step::Big { cave, copies } => {
                big::pair_off(cave, copies, state, &mut |outcome| self.record(outcome, count))
            }
        }
        self.status
    }

    #[inline]
    fn finish_small(&mut self, step: &SmallStep, state: State, count: &[u64]) {
        // The number of round trips may not fit in an outcome's `u64` number of ways, so it is
        // multiplied into the state's count instead.
        if let Some(round_trips) = step.round_trips
            && self.is_first
            && state.revisit() == Revisit(step.cave)
        {
            let count = (to_big(count) * round_trips).to_u64_digits();
            small::take_round_trip(step, &state, &mut |outcome| self.record(outcome, &count));
        }
        small::finish(step, state, &mut |outcome| self.record(outcome, count));
    }

    /// Records `outcome` of a state that was reached in `count` ways.
    #[inline]
    fn record(&mut self, outcome: Outcome, count: &[u64]) {
        self.produced.outcomes += 1;
        self.status = match outcome {
            _ if self.status.is_err() => return,
            Outcome::Finished(state, ways) => self.finished.add(state, count, ways),
            Outcome::Unfinished(state, ways) => self.unfinished.add(state, count, ways),
            Outcome::Closed { ways, first_part } => {
                self.produced.rings[first_part] += to_big(count) * ways;
                Ok(())
            }
        };
    }
}
