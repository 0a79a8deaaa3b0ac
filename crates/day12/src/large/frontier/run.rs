//! Following a plan, for as long as it looks set to succeed.

use puzzle_io::Report;

use super::advance;
use super::batches::Batches;
use super::forecast::Forecast;
use super::memory::Memory;
use super::plan::Plan;
use super::state::State;
use super::steps::{self, Step};
use super::stop::Stop;
use crate::caves::Rule;
use crate::large::network::Network;
use crate::large::number::Totals;

/// About how many nanoseconds an outcome takes.
const OUTCOME_TIME: f64 = 50.0;
/// The same where twins are sorted, or a big cave is finished.
const SLOW_OUTCOME_TIME: f64 = 200.0;
/// What each digit of its count adds.
const DIGIT_TIME: f64 = 2.0;

/// When to stop a count.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) bytes: usize,
    pub(super) nanoseconds: f64,
    /// Whether to stop on a forecast that the bytes will run out.
    pub(super) heeds_forecast: bool,
}

/// The paths that `rule` allows.
pub(super) fn follow(
    plan: &Plan,
    network: &Network,
    rule: Rule,
    limits: Limits,
    report: Report,
) -> Result<Totals, Stop> {
    let memory = Memory::new(limits.bytes);
    let mut states = Batches::new(&memory, 1, None);
    states.push(State::initial(), &[1])?;
    let mut rings = Totals::default();
    let mut forecast = Forecast::new(&plan.guesses, limits.bytes);
    let all_outcomes: f64 = plan.guesses.iter().map(|guess| guess.outcomes).sum();
    let (mut outcomes_done, mut time) = (0.0, 0.0);

    let mut steps = steps::along(network, rule, plan.order.iter().copied()).flatten().peekable();
    while let Some((step, guess)) = steps.next() {
        let following = steps.peek().map(|(step, _)| step);
        let mut next = Batches::new(&memory, states.len, following);
        let progress = |share: f64| {
            let done = (outcomes_done + share * guess.outcomes) / all_outcomes;
            report((done * 1e6) as u64, 1_000_000);
        };
        for produced in advance::all(states, &step, &mut next, &memory, progress)? {
            rings += produced.rings;
            time += produced.outcomes as f64 * outcome_time(&step, next.width);
        }
        states = next;
        outcomes_done += guess.outcomes;

        if time > limits.nanoseconds {
            return Err(Stop::TooSlow);
        }
        if limits.heeds_forecast && forecast.is_doomed(&states, memory.used(), time) {
            return Err(Stop::WillFill);
        }
    }
    // Each ring was counted in both directions, and again with a cave and its double swapped.
    Ok(Totals { once: rings.once / 2_u8, twice: rings.twice / 4_u8 })
}

fn outcome_time(step: &Step, width: usize) -> f64 {
    let is_plain = matches!(step, Step::Small(step) if step.twins.is_none());
    DIGIT_TIME * width as f64 + if is_plain { OUTCOME_TIME } else { SLOW_OUTCOME_TIME }
}
