//! The frontier method, which counts cave by cave and suits large, sparse systems. It is Knuth's
//! Simpath algorithm, extended to handle big caves and revisits.
//!
//! To *finish* a cave is to decide which of its remaining links the path takes. The *frontier* is
//! the unfinished caves that are next to finished caves. Part way through the count, the choices so
//! far form *strands*: fragments of a path, whose loose ends lie in the frontier.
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
//! - An imaginary strand joins `end` to `start`. That turns a path into a *ring*, so a path is
//!   complete when its ring closes.
//! - Any number of strands may end in a big cave. They are joined in pairs once all the big cave's
//!   neighbours are finished (`big.rs`).
//! - For part 2, one small cave may be given a *double*: a copy with the same links, which stands
//!   for its second visit (`small.rs`).
//! - States that differ only by swapping twins are one state (`symmetry.rs`).
//!
//! The order in which caves are finished decides how wide the frontier gets. `greedy.rs` and
//! `tree.rs` propose orders, and `plan.rs` searches among them for an order that keeps the frontier
//! narrow. `steps.rs` turns that order into *steps*, each of which finishes one cave. `run.rs` then
//! applies each step to every state (`advance.rs`), within a memory budget (`memory.rs`,
//! `forecast.rs`).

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

/// If the best plan is estimated to take more nanoseconds per cave than this, the order from
/// `tree.rs` gets a trial run. It is about ten times the time per cave in a binary tree whose
/// leaves lead to `end`.
const WORTH_A_TRIAL: f64 = 200_000.0;
/// The trial run gets the memory budget divided by this number. That is enough for such a binary
/// tree, and for little else.
const TRIAL_SHARE: usize = 1 << 10;
/// If this method is estimated to be quicker than the sweep, it may run for this many times the
/// sweep's time before it gives up. To tune it, time two kinds of system on which this method is
/// the slower of the two. On the benchmarks' random systems, it is slower by more than this factor.
/// On the generator's `cliques` shape with 20 caves, it is slower by less.
const LEEWAY: f64 = 2.5;
/// How long a count runs before a forecast of running out of memory can stop it, in nanoseconds per
/// byte of the budget. This decides how long most "too large to count" errors take to appear. To
/// tune it, time that error on a grid of 20 by 20.
const PATIENCE: f64 = 0.4;

/// Counts the paths through `network` that `rule` allows. The network must be connected.
///
/// `rival` is the time that the sweep would take, in nanoseconds, or infinity if the sweep cannot
/// be used. The count gives up rather than take much longer than that, or use more than `budget`
/// bytes.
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
    // The estimates are far too high for the order from `tree.rs`, so the only way to judge that
    // order is to try it.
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
    // An estimate can be far too high, so a plan gets some time even if it looks slower than the
    // sweep. The slower it looks, the less time it gets.
    follow(&plan, budget, LEEWAY * rival * (rival / plan.cost).min(1.0), PATIENCE * budget as f64)
}

/// A score that is higher for a network that is more likely to be too large to count.
pub(super) fn hardness(network: &Network) -> u128 {
    let peak = |plan: Plan| plan.states.into_iter().fold(0.0, f64::max) as u128;
    Search::new(network, Rule::Once).best.map_or(u128::MAX, peak)
}

fn tree_plan(network: &Network, rule: Rule) -> Option<Plan> {
    Plan::new(network, rule, tree::order(network).into_iter(), f64::INFINITY)
}

/// Counts the paths twice: in an order from `greedy.rs`, and in the order from `tree.rs`.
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
