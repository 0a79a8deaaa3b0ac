//! A search's record of how it came to each state, and the path that is read back from it.

use std::iter;

/// A way from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestPath<S> {
    /// The sum of its moves' costs, or their number if they have none.
    pub cost: u64,
    /// Its states in order, the start and the goal included. None comes twice.
    pub states: Vec<S>,
}

/// One arrival at a state. A *trail* is a list of these, in the order that they were made.
#[derive(Clone, Copy)]
pub(super) struct Visit<S> {
    pub(super) state: S,
    /// The place in the trail of the visit that led here, or [`NOWHERE`] for a start.
    pub(super) from: usize,
}

/// A place that is in no trail.
pub(super) const NOWHERE: usize = usize::MAX;

/// The states that lead from a start to the visit at place `last`.
pub(super) fn states_up_to<S: Copy>(trail: &[Visit<S>], last: usize) -> Vec<S> {
    let back = iter::successors(trail.get(last), |visit| trail.get(visit.from));
    let mut states: Vec<S> = back.map(|visit| visit.state).collect();
    states.reverse();
    states
}
