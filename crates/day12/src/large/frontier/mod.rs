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

use puzzle_io::OnProgress;

use super::network::Network;
use super::number::Counts;
use crate::caves::Rule;
use plan::{Plan, Search};
use run::Limits;
pub(super) use stop::Stop;

/// The guessed nanoseconds for each cave above which the order for trees is worth a trial: about
/// ten times what a cave takes in a binary tree whose leaves lead to `end`.
const WORTH_A_TRIAL: f64 = 200_000.0;
/// The bytes of the budget for each that the trial gets: enough for that tree, and little else.
const TRIAL_SHARE: usize = 1 << 10;
/// How many times its rival's time a count may take, if it is guessed to win. To tune it, time the
/// benchmarks' random systems, which lose by more, and `cliques` of 20 caves, which lose by less.
const LEEWAY: f64 = 2.5;
/// The nanoseconds of counting, for each byte of the budget, after which the forecast is heeded.
/// It sets how long most refusals take: time one on a grid of 20 by 20.
const PATIENCE: f64 = 0.4;

/// The paths through `network`, which must be connected, that `rule` allows.
///
/// It stops rather than take more than `budget` bytes, or much longer than a `rival`'s nanoseconds.
pub(super) fn count(
    network: &Network,
    rule: Rule,
    budget: usize,
    rival: f64,
    report: OnProgress,
) -> Result<Counts, Stop> {
    let follow = |plan: &Plan, bytes, nanoseconds, patience| {
        run::follow(plan, network, rule, Limits { bytes, nanoseconds, patience }, report)
    };
    let mut search = Search::new(network, rule);
    // Guesses are far too high for the order for trees, so the only way to judge it is to try it.
    if rival.is_infinite()
        && search.cost() > WORTH_A_TRIAL * network.caves.len() as f64
        && let Some(plan) = tree_plan(network, rule)
    {
        if let Ok(counts) = follow(&plan, budget / TRIAL_SHARE, rival, f64::INFINITY) {
            return Ok(counts);
        }
        search.offer(plan);
    }
    search.improve(LEEWAY * rival);
    let plan = search.best.ok_or(Stop::TooWide)?;
    // A guess can be far too high, so even a likely loser gets some time: the likelier, the less.
    follow(&plan, budget, LEEWAY * rival * (rival / plan.cost).min(1.0), PATIENCE * budget as f64)
}

/// A number that is higher for a network that is likelier to be refused.
pub(super) fn hardness(network: &Network) -> u128 {
    let peak = |plan: Plan| plan.states.into_iter().fold(0.0, f64::max) as u128;
    Search::new(network, Rule::Once).best.map_or(u128::MAX, peak)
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
) -> [Result<Counts, Stop>; 2] {
    let limits = Limits { bytes: budget, nanoseconds: f64::MAX, patience: f64::MAX };
    [Search::new(network, rule).best, tree_plan(network, rule)].map(|plan| {
        run::follow(&plan.ok_or(Stop::TooWide)?, network, rule, limits, puzzle_io::SILENT)
    })
}
