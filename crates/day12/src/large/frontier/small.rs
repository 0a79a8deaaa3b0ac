//! Finishing a small cave, `start` or `end`: the path takes two of its passages, or none.

use super::big::ways_to_lay;
use super::outcome::Outcome::{self, Open};
use super::plan::SmallStep;
use super::state::{Label, PASSED, SLOTS, State, TWIN, Twin, UNTOUCHED};
use crate::caves::Rule;

/// Emits every way to finish the cave of `step` from `state`.
#[inline]
pub(super) fn finish(step: &SmallStep, state: State, rule: Rule, emit: &mut impl FnMut(Outcome)) {
    if rule == Rule::OneTwice && state.twin == Twin::FREE {
        // A cave is offered the twin as it joins the frontier.
        for &newcomer in &step.newcomers {
            let mut twinned = state.clone();
            twinned.twin = Twin(newcomer);
            finish_visits(step, twinned, emit);
        }
    }
    finish_visits(step, state, emit);
}

#[inline]
fn finish_visits(step: &SmallStep, state: State, emit: &mut impl FnMut(Outcome)) {
    let cave = step.cave;
    let is_twinned = state.twin == Twin(cave);
    let mut leave = |mut outcome: Outcome| {
        if let Open(state, _) = &mut outcome {
            state.set_mate(cave, UNTOUCHED);
            if is_twinned {
                state.set_mate(TWIN, UNTOUCHED);
                state.twin = Twin::SPENT;
            }
            state.sort_twins();
        }
        emit(outcome);
    };
    let (with_twin, without_twin) = (&step.exits[..], &step.exits[..step.exits.len() - 1]);

    if is_twinned {
        // Both must be visited. A passage from the cave to itself leads to the twin.
        let exits = if step.has_loop {
            with_twin
        } else {
            without_twin
        };
        visit(cave, exits, state, 1, &mut |outcome| match outcome {
            Open(state, ways) => visit(TWIN, without_twin, state, ways, &mut leave),
            closed => leave(closed),
        });
    } else {
        if state.mate(cave) == UNTOUCHED {
            leave(Open(state.clone(), 1));
        }
        let twin_is_near = state.twin.0 < SLOTS && without_twin.contains(&state.twin.0);
        visit(
            cave,
            if twin_is_near {
                with_twin
            } else {
                without_twin
            },
            state,
            1,
            &mut leave,
        );
    }
}

/// Emits every way for a strand to pass through `cave`, by `exits` where it has not come already.
#[inline]
fn visit(
    cave: Label,
    exits: &[Label],
    mut state: State,
    ways: u32,
    emit: &mut impl FnMut(Outcome),
) {
    match state.mate(cave) {
        PASSED => emit(Open(state, ways)),
        UNTOUCHED => {
            state.set_mate(cave, PASSED);
            for (index, &a) in exits.iter().enumerate() {
                // Only a big cave can be both the way in and the way out.
                for &b in &exits[index + usize::from(a < SLOTS)..] {
                    connect(&state, a, b, ways).into_iter().for_each(&mut *emit);
                }
            }
        }
        _ => exits
            .iter()
            .filter_map(|&next| connect(&state, cave, next, ways))
            .for_each(emit),
    }
}

/// `state` with a piece of path laid from `a` to `b`, if they have room for it.
#[inline]
fn connect(state: &State, a: Label, b: Label, ways: u32) -> Option<Outcome> {
    if state.mate(a) == PASSED || state.mate(b) == PASSED {
        return None;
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
        return Outcome::closing(&next, 2 * ways);
    }
    next.tie(far_a, far_b);
    // A strand of one cave is the same in either direction.
    Some(Open(
        next,
        if a == b {
            ways
        } else {
            ways * ways_to_lay(far_a, far_b)
        },
    ))
}
