//! Finishing a big cave: pairing off the strands that end in it, one pair a round.
//!
//! A *loop* is a strand with both ends in one big cave. A path can run along it in either
//! direction, and those two ways are counted when the loop is made. The ring as a whole has no
//! direction, so one that is made of loops alone has been counted twice: it closes in half a way.

use super::outcome::Outcome::{self, Open};
use super::state::{Label, State};

/// The ways that are counted on making a strand of several caves, with its ends in `a` and `b`.
#[inline]
pub(super) fn ways_to_lay(a: Label, b: Label) -> u32 {
    if a == b { 2 } else { 1 }
}

/// Emits every way to take two loose ends away from `cave`, or `state` itself if it has none.
pub(super) fn pair_off(cave: Label, mut state: State, emit: &mut impl FnMut(Outcome)) {
    let (mut loops, mut leaving) = (0, 0);
    for (far, strands) in state.ends_in(cave) {
        *(if far == cave {
            &mut loops
        } else {
            &mut leaving
        }) += strands;
    }
    if leaving % 2 == 1 {
        return;
    }
    if loops > 0 {
        // A loop is spliced into one of the other times that the path passes through the cave.
        state.untie(cave, cave);
        match leaving / 2 + loops - 1 {
            0 => Outcome::closing(&state, 1).into_iter().for_each(emit),
            passes => emit(Open(state, passes)),
        }
        return;
    }
    let Some((first, _)) = state.ends_in(cave).next() else {
        return emit(Open(state, 1));
    };
    state.untie(cave, first);
    for (second, strands) in state.ends_in(cave) {
        let mut next = state.clone();
        next.untie(cave, second);
        next.tie(first, second);
        emit(Open(next, strands * ways_to_lay(first, second)));
    }
}
