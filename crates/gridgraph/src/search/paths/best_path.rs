//! What a search for one path returns.

/// A path from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestPath<S> {
    /// The total cost of the moves. For a search without costs, this is the number of moves.
    pub cost: u64,
    /// The states along the path, in order, including the start and the goal. No state is repeated.
    pub states: Vec<S>,
}
