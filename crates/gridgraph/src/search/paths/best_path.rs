//! What a search for one path returns.

/// A way from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestPath<S> {
    /// The sum of its moves' costs, or their number if they have none.
    pub cost: u64,
    /// Its states in order, the start and the goal included. None comes twice.
    pub states: Vec<S>,
}
