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

mod advance;
mod big;
mod groups;
mod order;
mod outcome;
mod plan;
mod small;
mod state;
mod table;

use puzzle_io::Report;

use advance::Halves;
use groups::Groups;
pub(crate) use plan::Plan;
use plan::Stage;
use state::State;

use crate::caves::Rule;
use crate::large::number::{Number, Stop, Totals};

/// Five hundred times as many states as fit in memory.
const ABSURD_STATES: f64 = 1e10;

/// The paths that `rule` allows, in tables of at most `budget` bytes.
pub(crate) fn count<N: Number>(
    plan: &Plan,
    rule: Rule,
    budget: usize,
    report: Report,
) -> Result<Totals, Stop> {
    // A frontier that is guessed to be absurdly wide gets only a short trial.
    let is_absurd = plan.stages.iter().any(|stage| stage.states > ABSURD_STATES);
    let budget = if is_absurd { budget / 16 } else { budget };
    let mut states: Groups<N> = Groups::new(1, None);
    states.push(State::initial(), N::from(1));
    let mut halves = Halves::default();
    let mut spent = 0.0;

    for (index, Stage { step, cost, .. }) in plan.stages.iter().enumerate() {
        let following = plan.stages.get(index + 1).map(|stage| &stage.step);
        let progress =
            |share: f64| report(((spent + share * cost) / plan.cost * 1e6) as u64, 1_000_000);
        states = advance::all(
            states,
            step,
            following,
            rule,
            budget,
            &mut halves,
            &progress,
        )?;
        if is_doomed(&plan.stages[index..], states.bytes(), budget) {
            return Err(Stop::Memory);
        }
        spent += cost;
    }
    // A cave and its twin can change places, so each path with a twin was met twice.
    let [once, twice] = halves;
    let once = once / 2_u32;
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
