//! Finishes a big cave. The strands that end in it are joined in pairs, one pair per round.
//!
//! A *loop* is a strand with both ends in one big cave. A path can run along it in either
//! direction, and those two ways are counted when the loop is made. So when the last loop closes
//! the ring, both of the ring's directions have been counted already.

use super::outcome::Outcome::{self, Finished, Unfinished};
use super::state::{Label, State};

/// The number of directions to count when making a strand of several caves, with its ends in `a`
/// and `b`. It is 2 for a loop, and 1 for any other strand.
#[inline]
pub(super) fn ways_to_lay(a: Label, b: Label) -> u64 {
    if a == b { 2 } else { 1 }
}

/// Emits every way to join two of the loose ends in `cave`. If `cave` has no loose ends, it emits
/// `state` unchanged.
///
/// The path may pass from one of those ends to the other through any of the cave's `copies`.
pub(super) fn pair_off(cave: Label, copies: u64, mut state: State, emit: &mut impl FnMut(Outcome)) {
    let (loops, leaving) = state.ends_in(cave).fold((0, 0), |(loops, leaving), (far, strands)| {
        if far == cave { (loops + strands, leaving) } else { (loops, leaving + strands) }
    });
    if leaving % 2 == 1 {
        return;
    }
    if loops > 0 {
        // Insert the loop at any of the other points where the path passes through this cave.
        state.untie(cave, cave);
        match leaving / 2 + loops - 1 {
            0 => Outcome::closing(&state, copies).into_iter().for_each(emit),
            passes => emit(Unfinished(state, passes * copies)),
        }
        return;
    }
    let Some((first, _)) = state.ends_in(cave).next() else {
        return emit(Finished(state, 1));
    };
    state.untie(cave, first);
    for (second, strands) in state.ends_in(cave) {
        let mut next = state.clone();
        next.untie(cave, second);
        next.tie(first, second);
        let ways = strands * copies * ways_to_lay(first, second);
        emit(if leaving == 2 { Finished(next, ways) } else { Unfinished(next, ways) });
    }
}
