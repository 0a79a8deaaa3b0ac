//! Taking one step from every state.

use std::iter;
use std::sync::{Mutex, PoisonError};

use num_bigint::BigUint;
use puzzle_io::on_all_cores;

use super::groups::Groups;
use super::outcome::Outcome;
use super::plan::Step;
use super::state::State;
use super::table::Table;
use super::{big, small};
use crate::caves::Rule;
use crate::large::number::{Number, Stop};

/// The most groups that are advanced at once. More would queue to hand in their results.
const WORKERS: usize = 4;
/// The number of states from which threads repay waking them.
const WORTH_THREADS: usize = 1 << 12;

/// Twice the number of closed rings: those without a twin, and those with one.
pub(super) type Halves = [BigUint; 2];

/// The states that `step` leads to, grouped for the step `following`.
///
/// Paths that it closes are added to `halves`, and `progress` is told what share is done.
pub(super) fn all<N: Number>(
    states: Groups<N>,
    step: &Step,
    following: Option<&Step>,
    rule: Rule,
    budget: usize,
    halves: &mut Halves,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<Groups<N>, Stop> {
    let total = states.len();
    let workers = if total < WORTH_THREADS {
        1
    } else {
        WORKERS.min(states.occupied())
    };
    let shared = Mutex::new((states, Groups::new(total, following), halves));
    let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);

    let take = || {
        let (states, next, _) = &mut *lock();
        // Half of a worker's share of what is left, since its result is copied into `next`.
        let room = budget.saturating_sub(states.bytes() + next.bytes()) / (2 * workers);
        progress(1.0 - states.len() as f64 / total.max(1) as f64);
        Some((states.pop()?, room))
    };
    let work = || {
        iter::from_fn(take).try_for_each(|(group, room)| {
            let (finished, closed) = one_group(group, step, rule, room)?;
            let (_, next, halves) = &mut *lock();
            finished
                .into_iter()
                .for_each(|(state, count)| next.push(state, count));
            iter::zip(halves.iter_mut(), closed).for_each(|(sum, more)| *sum += more);
            Ok(())
        })
    };
    on_all_cores(
        0..workers,
        || Ok(()),
        |done, _| *done = done.and_then(|()| work()),
    )
    .into_iter()
    .collect::<Result<(), Stop>>()?;
    let (_, next, _) = shared.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok(next)
}

/// The states that `step` leads to from `group`, and the paths that it closes.
fn one_group<N: Number>(
    mut group: Vec<(State, N)>,
    step: &Step,
    rule: Rule,
    room: usize,
) -> Result<(Table<N>, Halves), Stop> {
    let mut halves = Halves::default();
    let mut finished: Table<N> = Table::with_capacity(group.len(), room)?;
    let mut outcomes: Vec<Outcome> = Vec::new();
    // A small cave takes one round. A big one takes a round for each pair of strands.
    while !group.is_empty() {
        let mut unfinished: Table<N> = Table::default();
        for (state, count) in group {
            if count.is_full() {
                return Err(Stop::Overflow);
            }
            let mut emit = |outcome: Outcome| outcomes.push(outcome);
            match step {
                Step::Small(cave) => small::finish(cave, state, rule, &mut emit),
                &Step::Big(cave) => big::pair_off(cave, state, &mut emit),
            }
            for outcome in outcomes.drain(..) {
                match (outcome, step) {
                    (
                        Outcome::Closed {
                            halves: ways,
                            has_twin,
                        },
                        _,
                    ) => {
                        halves[usize::from(has_twin)] += count.clone().into() * ways;
                    }
                    (Outcome::Open(state, ways), &Step::Big(cave)) if state.has_end_in(cave) => {
                        unfinished.add(
                            state,
                            &count,
                            ways,
                            room.saturating_sub(finished.bytes()) / 2,
                        )?;
                    }
                    (Outcome::Open(state, ways), _) => {
                        finished.add(
                            state,
                            &count,
                            ways,
                            room.saturating_sub(unfinished.bytes()),
                        )?;
                    }
                }
            }
        }
        group = unfinished.into_iter().collect();
    }
    Ok((finished, halves))
}
