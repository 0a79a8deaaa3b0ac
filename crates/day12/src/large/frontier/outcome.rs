//! Where a choice of passages leads.

use super::state::{Revisit, State};

/// Each comes with the number of ways to make the choice.
pub(super) enum Outcome {
    /// To a state in which the step's cave is finished.
    Finished(State, u64),
    /// To a state that needs another round of the same step.
    Unfinished(State, u64),
    /// To a whole path. Its ways are counted in both directions around the ring.
    Closed { ways: u64, has_revisit: bool },
}

impl Outcome {
    /// Closing a ring in `state`, whose ends are already taken. It is a path if nothing is left.
    pub(super) fn closing(state: &State, ways: u64) -> Option<Self> {
        let has_revisit = state.revisit() != Revisit::SPARE;
        state.is_complete().then_some(Self::Closed { ways, has_revisit })
    }
}
