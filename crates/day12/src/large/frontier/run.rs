//! Carries out a plan, and stops early if the count looks likely to exceed its limits.

use puzzle_io::{OnProgress, Progress};

use super::advance::{self, Allowance};
use super::batches::Batches;
use super::forecast::Forecast;
use super::memory::Memory;
use super::plan::Plan;
use super::state::State;
use super::steps::{self, SmallStep, Step};
use super::stop::Stop;
use crate::caves::{Kind, Rule};
use crate::large::network::Network;
use crate::large::number::{Counts, side_by_side};

/// The time per outcome, in nanoseconds. It is the time to count a grid of 12 by 12, divided by the
/// number of outcomes.
const OUTCOME_TIME: f64 = 80.0;
/// The time per outcome when there are big caves or twins. It was measured on the generator's
/// `random` shape with size 40.
const SLOW_OUTCOME_TIME: f64 = 250.0;
/// The extra nanoseconds per outcome for each digit of its count. It was measured on a grid of 3 by
/// 20,000.
const DIGIT_TIME: f64 = 2.0;
/// A step with more exits than this splits badly into batches, so it also counts as slow. To check
/// this number, time the steps of a dense system of 30 caves.
const FEW_EXITS: usize = 6;

/// When to stop a count.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) bytes: usize,
    pub(super) nanoseconds: f64,
    /// After this many nanoseconds, the count also stops if memory is forecast to run out.
    pub(super) patience: f64,
}

/// Counts the paths that `rule` allows, by following `plan`.
pub(super) fn follow(
    plan: &Plan,
    network: &Network,
    rule: Rule,
    limits: Limits,
    report: OnProgress,
) -> Result<Counts, Stop> {
    let memory = Memory::new(limits.bytes);
    let mut states = Batches::new(&memory, 1, None);
    states.push(State::initial(), &[1])?;
    let mut forecast = Forecast::new(&plan.states, limits.bytes);
    let has_big_caves = network.of_kind(Kind::Big).next().is_some();
    let (mut rings, mut time, mut done) = (Counts::default(), 0.0, 0.0);

    let mut steps = steps::along(network, rule, plan.order.iter().copied()).flatten().peekable();
    while let Some((step, guess)) = steps.next() {
        let is_plain = |step: &SmallStep| step.twins.is_none() && step.exits.len() <= FEW_EXITS;
        let is_quick = !has_big_caves && matches!(&step, Step::Small(step) if is_plain(step));
        let digits_time = DIGIT_TIME * states.width as f64;
        let outcome_time = digits_time + if is_quick { OUTCOME_TIME } else { SLOW_OUTCOME_TIME };
        let state_bytes = (memory.used() / states.len.max(1)).max(size_of::<State>());
        let allowance = Allowance {
            outcomes: ((limits.nanoseconds - time) / outcome_time) as u64,
            free_outcomes: ((limits.patience - time) / outcome_time) as u64,
            states: forecast.most_states(guess.states, state_bytes, states.width),
        };
        // The times of the steps vary widely and unpredictably. The number of steps done says
        // little about the time left, so progress is reported as rough.
        let progress = |share: f64| {
            let share = (done + share) / plan.states.len() as f64;
            report((share * Progress::ROUGH as f64) as u64, Progress::ROUGH);
        };
        let mut next = Batches::new(&memory, states.len, steps.peek().map(|(step, _)| step));
        let produced = advance::all(states, &step, allowance, &mut next, &memory, progress)?;
        rings = side_by_side(rings, produced.rings);
        time += produced.outcomes as f64 * outcome_time;
        (states, done) = (next, done + 1.0);
    }
    // Each ring was counted in both directions, and again with a cave and its double swapped.
    let [once, twice] = rings;
    Ok([&once / 2_u8, once / 2_u8 + twice / 4_u8])
}
