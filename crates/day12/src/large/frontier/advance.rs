//! Taking one step from every state.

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
use crate::large::number::{Totals, to_big};

/// The most batches that are advanced at once. More would queue to hand in their results.
const WORKERS: usize = 4;
/// The number of states from which threads repay starting them.
const WORTH_THREADS: usize = 1 << 12;

/// What steps have produced, apart from states.
#[derive(Default)]
pub(super) struct Produced {
    /// The rings that were closed.
    pub(super) rings: Totals,
    /// The number of outcomes, which is a measure of time.
    pub(super) outcomes: u64,
}

/// Moves each of `states` on by `step`, into `next`. `progress` is told what share is done.
pub(super) fn all<'m>(
    states: Batches<'m>,
    step: &Step,
    next: &mut Batches<'m>,
    memory: &'m Memory,
    progress: impl Fn(f64) + Sync,
) -> Result<Vec<Produced>, Stop> {
    let batches = states.batches.len();
    let workers = if states.len < WORTH_THREADS { 1 } else { WORKERS };
    let shared = Mutex::new((states.batches, next));
    let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let take = || {
        let (waiting, _) = &mut *lock();
        progress(1.0 - waiting.len() as f64 / batches as f64);
        waiting.pop()
    };
    let work = || {
        let mut produced = Produced::default();
        while let Some(batch) = take() {
            let finished = one_batch(batch, step, memory, &mut produced)?;
            let (_, next) = &mut *lock();
            finished.try_for_each(|state, count| next.push(state, count))?;
        }
        Ok(produced)
    };
    // A worker that stops takes the remaining batches away, so that the others stop too.
    let work_or_stop =
        |results: &mut Vec<_>, _| results.push(work().inspect_err(|_| lock().0.clear()));
    on_all_cores(0..workers, Vec::new, work_or_stop).into_iter().flatten().collect()
}

/// The states that `step` leads to from `batch`.
fn one_batch<'m>(
    mut batch: Batch<'m>,
    step: &Step,
    memory: &'m Memory,
    produced: &mut Produced,
) -> Result<List<'m>, Stop> {
    let states: usize = batch.iter().map(List::len).sum();
    let width = batch.iter().map(List::width).max().unwrap_or(1);
    let mut finished = Table::new(memory, states + states / 2, width)?;
    let mut is_first = true;
    while batch.iter().any(|list| list.len() > 0) {
        let mut unfinished = Table::new(memory, 0, width)?;
        let mut round = Round {
            is_first,
            finished: &mut finished,
            unfinished: &mut unfinished,
            produced,
            status: Ok(()),
        };
        for list in batch {
            list.try_for_each(|state, count| round.advance(step, state, count))?;
        }
        (batch, is_first) = (vec![unfinished.into_list()], false);
    }
    Ok(finished.into_list())
}

/// Where the outcomes of one round go.
struct Round<'a, 'm> {
    is_first: bool,
    finished: &'a mut Table<'m>,
    unfinished: &'a mut Table<'m>,
    produced: &'a mut Produced,
    status: Result<(), Stop>,
}

impl Round<'_, '_> {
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
        // Round trips may be too many for an outcome's ways, so they go into the count.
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
        if self.status.is_err() {
            return;
        }
        match outcome {
            Outcome::Finished(state, ways) => self.status = self.finished.add(state, count, ways),
            Outcome::Unfinished(state, ways) => {
                self.status = self.unfinished.add(state, count, ways)
            }
            Outcome::Closed { ways, has_revisit } => {
                let Totals { once, twice } = &mut self.produced.rings;
                *(if has_revisit { twice } else { once }) += to_big(count) * ways;
            }
        }
    }
}
