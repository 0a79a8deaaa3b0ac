//! The result of one choice of passages.

use puzzle_io::Part;

use super::state::{Revisit, State};

/// The result of a choice. Each variant includes the number of ways to make that choice.
pub(super) enum Outcome {
    /// The choice leads to a state in which the step's cave is finished.
    Finished(State, u64),
    /// The choice leads to a state that needs another round of the same step.
    Unfinished(State, u64),
    /// The choice completes a path. `ways` counts both directions round the ring. `first_part` is
    /// part 1 if the path has no revisit, and part 2 if it has a revisit.
    Closed { ways: u64, first_part: Part },
}

impl Outcome {
    /// The outcome of closing a ring. The two ends that were joined must already be removed from
    /// `state`. Returns `None` if `state` is not complete, because the ring is then not a whole
    /// path.
    pub(super) fn closing(state: &State, ways: u64) -> Option<Self> {
        let first_part = if state.revisit() == Revisit::SPARE { Part::One } else { Part::Two };
        state.is_complete().then_some(Self::Closed { ways, first_part })
    }
}
