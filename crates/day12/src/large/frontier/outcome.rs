//! Where a choice of passages leads.

use super::state::{State, Twin};

/// Where a choice leads.
pub(super) enum Outcome {
    /// To this state, in so many ways.
    Open(State, u32),
    /// To a whole path, in so many half ways; see [`big`].
    Closed { halves: u32, has_twin: bool },
}

impl Outcome {
    /// Closing a ring in `state`, whose two ends are already taken. It is a path if it is all there is.
    pub(super) fn closing(state: &State, halves: u32) -> Option<Self> {
        state.is_complete().then_some(Self::Closed {
            halves,
            has_twin: state.twin != Twin::FREE,
        })
    }
}
