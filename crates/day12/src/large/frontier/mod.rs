//! Counting cave by cave, for large, sparse systems: Knuth's Simpath, with big caves and revisits.
//!
//! To *finish* a cave is to decide which of its remaining links the path takes. Part way through,
//! the choices so far form *strands*, pieces of path whose loose ends lie in the *frontier*: the
//! unfinished caves next to finished ones.
//!
//! ```text
//!   finished   a───b   c───d          a───b───c───d
//!              │   │   │   │          │           │
//!   frontier   e   f   g   h          e   f   g   h
//!            e to f, and g to h          e to h
//! ```
//!
//! What can still happen depends only on which loose ends belong together. So all the choices with
//! the same loose ends are one *state* with a count (`state.rs`), and the work grows with the width
//! of the frontier rather than the number of caves.
//!
//! - An imaginary strand joins `end` to `start`. A path is then a ring, complete when it closes.
//! - Any number of strands may end in a big cave. They are paired off once all its neighbours are
//!   finished (`big.rs`).
//! - For part two, one small cave may be given a *double*: a copy with the same links, which stands
//!   for its second visit (`small.rs`).
//! - States that differ only by swapping twins are one state (`symmetry.rs`).
//!
//! `plan.rs` searches the orders of `greedy.rs` and `tree.rs` for one that keeps the frontier
//! narrow, and `steps.rs` spells an order out. `run.rs` then takes each step from every state
//! (`advance.rs`), within a budget (`memory.rs`, `forecast.rs`).

mod advance;
mod batches;
mod big;
mod forecast;
mod greedy;
mod memory;
mod outcome;
mod plan;
mod run;
mod small;
mod state;
mod steps;
mod stop;
mod symmetry;
mod table;
mod tree;

use puzzle_io::Report;

use super::network::Network;
use super::number::Totals;
use crate::caves::Rule;
use plan::{Plan, Search};
use run::Limits;
pub(super) use stop::Stop;

/// The guessed nanoseconds for each cave above which the order for trees is worth a trial.
const WORTH_A_TRIAL: f64 = 50_000.0;
/// The share of the memory that the trial gets. In anything but a tree, that soon runs out.
const TRIAL_SHARE: usize = 1 << 10;
/// A plan's cost is seldom guessed more than this many times too high.
const WORST_GUESS: f64 = 10.0;

/// The paths through `network`, which must be connected, that `rule` allows.
///
/// It stops rather than take more than `budget` bytes, or much over `time_limit` nanoseconds.
pub(super) fn count(
    network: &Network,
    rule: Rule,
    budget: usize,
    time_limit: f64,
    report: Report,
) -> Result<Totals, Stop> {
    let follow = |plan: &Plan, limits| run::follow(plan, network, rule, limits, report);
    let limits = Limits { bytes: budget, nanoseconds: time_limit, heeds_forecast: true };
    let mut search = Search::new(network, rule);
    // Guesses are far too high for the order for trees, so the only way to judge it is to try it.
    if search.cost() > WORTH_A_TRIAL * network.caves.len() as f64
        && let Some(plan) = tree_plan(network, rule)
    {
        let trial = Limits { bytes: budget / TRIAL_SHARE, heeds_forecast: false, ..limits };
        if let Ok(totals) = follow(&plan, trial) {
            return Ok(totals);
        }
        search.offer(plan);
    }
    search.improve(time_limit);
    let plan = search.best.ok_or(Stop::TooWide)?;
    if plan.cost > WORST_GUESS * time_limit {
        return Err(Stop::TooSlow);
    }
    follow(&plan, limits)
}

fn tree_plan(network: &Network, rule: Rule) -> Option<Plan> {
    Plan::new(network, rule, tree::order(network).into_iter(), f64::INFINITY)
}

/// The counts in a greedy order and in the order for trees.
#[cfg(test)]
pub(super) fn count_in_each_order(
    network: &Network,
    rule: Rule,
    budget: usize,
) -> [Result<Totals, Stop>; 2] {
    let limits = Limits { bytes: budget, nanoseconds: f64::INFINITY, heeds_forecast: false };
    [Search::new(network, rule).best, tree_plan(network, rule)].map(|plan| {
        run::follow(&plan.ok_or(Stop::TooWide)?, network, rule, limits, puzzle_io::SILENT)
    })
}
