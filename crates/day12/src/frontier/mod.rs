//! Counting cave by cave, for large, sparse systems: Knuth's Simpath, with big caves and revisits.
//!
//! To *finish* a cave is to decide which of its remaining passages the path takes. Part way
//! through, the choices so far form *strands*, pieces of path whose loose ends lie in the
//! *frontier*: the unfinished caves next to finished ones.
//!
//! ```text
//!   finished   a───b   c───d          a───b───c───d
//!              │   │   │   │          │           │
//!   frontier   e   f   g   h          e   f   g   h
//!            e to f, and g to h          e to h
//! ```
//!
//! What can still happen depends only on which loose ends belong together. So all the choices with
//! the same loose ends are one [`State`] with a count, and the work grows with the width of the
//! frontier rather than the number of caves. `order.rs` keeps that width small.
//!
//! - An imaginary strand joins `end` to `start`. A path is then a ring, complete when it closes.
//! - Any number of strands may end in a big cave. They are paired off once all its neighbours are
//!   finished (`big.rs`).
//! - For part two, one small cave may be given a *twin*, with the same passages (`small.rs`).

mod big;
mod groups;
mod order;
mod plan;
mod small;
mod state;
mod table;

use num_bigint::BigUint;
use puzzle_io::Report;

use groups::Groups;
pub(crate) use plan::Plan;
use plan::{Stage, Step};
use state::{State, Twin};
use table::Table;

use crate::caves::Rule;
use crate::number::{Number, Stop, Totals};

/// Five hundred times as many states as fit in memory.
const ABSURD_STATES: f64 = 1e10;

/// Where a choice leads.
enum Outcome {
    /// To this state, in so many ways.
    Open(State, u32),
    /// To a whole path, in so many half ways; see [`big`].
    Closed { halves: u32, has_twin: bool },
}

impl Outcome {
    /// Closing a ring in `state`, whose two ends are already taken. It is a path if it is all there is.
    fn closing(state: &State, halves: u32) -> Option<Self> {
        state.is_complete().then_some(Self::Closed {
            halves,
            has_twin: state.twin != Twin::FREE,
        })
    }
}

/// The paths that `rule` allows, in tables of at most `budget` bytes.
pub(crate) fn count<N: Number>(
    plan: &Plan,
    rule: Rule,
    budget: usize,
    report: Report,
) -> Result<Totals, Stop> {
    // A frontier that is guessed to be absurdly wide gets only a short trial.
    let is_absurd: bool = plan.stages.iter().any(|stage| stage.states > ABSURD_STATES);
    let budget: usize = if is_absurd { budget / 16 } else { budget };
    let mut states: Groups<N> = Groups::new(1, None);
    states.push(State::initial(), N::from(1));
    let mut halves: [BigUint; 2] = Default::default();
    let mut progress: f64 = 0.0;

    for (index, Stage { step, cost, .. }) in plan.stages.iter().enumerate() {
        let mut next: Groups<N> = Groups::new(
            states.len(),
            plan.stages.get(index + 1).map(|stage| &stage.step),
        );
        let share_each: f64 = cost / plan.cost / states.len().max(1) as f64;
        while let Some(group) = states.pop() {
            progress += share_each * group.len() as f64;
            let held: usize = states.bytes() + next.bytes() + size_of_val(&*group);
            // Half of what is left, since the result is copied into `next`.
            let room: usize = budget.saturating_sub(held) / 2;
            for (state, count) in advance(group, step, rule, room, &mut halves)? {
                next.push(state, count);
            }
            report((progress * 1e6) as u64, 1_000_000);
        }
        if is_doomed(&plan.stages[index..], next.bytes(), budget) {
            return Err(Stop::Memory);
        }
        states = next;
    }
    // A cave and its twin can change places, so each path with a twin was met twice.
    let [once, twice] = halves;
    let once: BigUint = once / 2_u32;
    Ok(Totals {
        all: &once + twice / 4_u32,
        once,
    })
}

/// Whether states that take `bytes` after the first of `stages` are set to pass `budget` by far.
///
/// The plan's guesses are rough, but once the states are many, they grow at least as the guesses
/// do. So a hopeless count is given up early, not when it has filled the memory.
fn is_doomed(stages: &[Stage], bytes: usize, budget: usize) -> bool {
    const MARGIN: f64 = 4.0;
    let outgrows =
        |stage: &Stage| bytes as f64 * stage.states / stages[0].states > MARGIN * budget as f64;
    bytes > budget / 256 && stages.iter().any(outgrows)
}

/// The states that `step` leads to from `group`. Paths that it closes are added to `halves`.
fn advance<N: Number>(
    mut group: Vec<(State, N)>,
    step: &Step,
    rule: Rule,
    room: usize,
    halves: &mut [BigUint; 2],
) -> Result<Table<N>, Stop> {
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
    Ok(finished)
}
