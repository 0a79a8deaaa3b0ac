//! Where a choice of passages leads.

use puzzle_io::Part;

use super::state::{Revisit, State};

/// Each comes with the number of ways to make the choice.
pub(super) enum Outcome {
    /// To a state in which the step's cave is finished.
    Finished(State, u64),
    /// To a state that needs another round of the same step.
    Unfinished(State, u64),
    /// To a whole path, and the first part that allows it. Both ways round the ring are counted.
    Closed { ways: u64, first_part: Part },
}

impl Outcome {
    /// Closing a ring in `state`, whose ends are already taken. It is a path if nothing is left.
    pub(super) fn closing(state: &State, ways: u64) -> Option<Self> {
        let first_part = if state.revisit() == Revisit::SPARE { Part::One } else { Part::Two };
        state.is_complete().then_some(Self::Closed { ways, first_part })
    }
}
