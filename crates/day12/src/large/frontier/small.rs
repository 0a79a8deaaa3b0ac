//! Finishing a small cave, `start` or `end`: the path takes two of its links, or none.

use super::big::ways_to_lay;
use super::outcome::Outcome::{self, Finished, Unfinished};
use super::state::{DOUBLE, Label, PASSED, Revisit, SLOTS, State, UNTOUCHED};
use super::steps::{Exit, SmallStep};

/// If `state` has not used its revisit, yields a copy of `state` for each cave that may be given
/// the double in this step. In each copy, that cave has the double.
#[inline]
pub(super) fn doubled(step: &SmallStep, state: &State) -> impl Iterator<Item = State> {
    let is_spare = state.revisit() == Revisit::SPARE;
    let caves = if is_spare { &step.may_be_doubled[..] } else { &[] };
    caves.iter().map(|&cave| {
        let mut doubled = state.clone();
        doubled.set_revisit(Revisit(cave));
        doubled
    })
}

/// Emits `state` with one round trip added, from the step's cave to its double.
pub(super) fn take_round_trip(step: &SmallStep, state: &State, emit: &mut impl FnMut(Outcome)) {
    connect(step, state, step.cave, DOUBLE, 1, emit);
}

/// Emits every way to choose the links of the cave of `step`, from `state`.
#[inline]
pub(super) fn finish(step: &SmallStep, state: State, emit: &mut impl FnMut(Outcome)) {
    if state.revisit() == Revisit(step.cave) {
        // The cave and its double must both be visited, which takes a round each.
        let next = if state.mate(DOUBLE) == PASSED { step.cave } else { DOUBLE };
        return visit(step, next, state, emit);
    }
    if state.mate(step.cave) == UNTOUCHED {
        emit(leave(step, state.clone(), 1));
    }
    visit(step, step.cave, state, emit);
}

/// Emits every way for a strand to pass through `cave`, which is the step's cave or its double.
#[inline]
fn visit(step: &SmallStep, cave: Label, mut state: State, emit: &mut impl FnMut(Outcome)) {
    // A link to the doubled cave is also a link to its double.
    let doubled = step.exits.iter().find(|exit| Revisit(exit.to) == state.revisit());
    let to_double = doubled.map(|exit| Exit { to: DOUBLE, ..*exit });
    let mut exits = step.exits.iter().copied().chain(to_double);

    match state.mate(cave) {
        PASSED => emit(leave(step, state, 1)),
        UNTOUCHED => {
            state.set_mate(cave, PASSED);
            while let Some(a) = exits.next() {
                // Only a big cave can be both the way in and the way out.
                if a.to >= SLOTS {
                    connect(step, &state, a.to, a.to, 1, emit);
                }
                for b in exits.clone() {
                    connect(step, &state, a.to, b.to, a.ways * b.ways, emit);
                }
            }
        }
        _ => exits.for_each(|exit| connect(step, &state, cave, exit.to, exit.ways, emit)),
    }
}

/// Emits `state` with a connection added from `a` to `b`, which can be made in `ways` ways. It
/// emits nothing if a strand already passes through `a` or `b`.
#[inline]
fn connect(
    step: &SmallStep,
    state: &State,
    a: Label,
    b: Label,
    ways: u64,
    emit: &mut impl FnMut(Outcome),
) {
    if state.mate(a) == PASSED || state.mate(b) == PASSED {
        return;
    }
    let mut next = state.clone();
    let [far_a, far_b] = [a, b].map(|near| match state.mate(near) {
        UNTOUCHED => near,
        far => {
            next.set_mate(near, PASSED);
            far
        }
    });
    if far_a == b && b < SLOTS {
        return Outcome::closing(&next, 2 * ways).into_iter().for_each(emit);
    }
    next.tie(far_a, far_b);
    // A strand of one cave is the same in either direction.
    let directions = if a == b { 1 } else { ways_to_lay(far_a, far_b) };
    emit(leave(step, next, ways * directions));
}

/// Frees the slot of the step's cave. If that cave has the double, the slot is only freed once both
/// the cave and its double have been visited.
#[inline]
fn leave(step: &SmallStep, mut state: State, ways: u64) -> Outcome {
    let is_doubled = state.revisit() == Revisit(step.cave);
    let is_finished =
        !is_doubled || [step.cave, DOUBLE].map(|cave| state.mate(cave)) == [PASSED; 2];
    if is_finished {
        state.set_mate(step.cave, UNTOUCHED);
        if is_doubled {
            state.set_mate(DOUBLE, UNTOUCHED);
            state.set_revisit(Revisit::SPENT);
        }
    }
    match &step.twins {
        Some(twins) => twins.sort(&mut state),
        None => state.sort_double(),
    }
    if is_finished { Finished(state, ways) } else { Unfinished(state, ways) }
}
