//! Following a plan, for as long as it looks set to succeed.

use std::iter;

use puzzle_io::Report;

use super::advance;
use super::batches::Batches;
use super::memory::Memory;
use super::plan::Plan;
use super::state::State;
use super::steps::{self, Guess, Step};
use super::stop::Stop;
use crate::caves::Rule;
use crate::large::network::Network;
use crate::large::number::Totals;

/// About how many nanoseconds an outcome takes, and one whose twins must be sorted.
const OUTCOME_TIME: f64 = 50.0;
const SORTED_OUTCOME_TIME: f64 = 200.0;
/// The nanoseconds of counting, for each byte of the budget, before a forecast may end the count.
const PATIENCE: f64 = 1.2;
/// Early forecasts run low. Allowing for that refuses in seconds what would else fail in minutes.
const EARLY_MARGIN: f64 = 1.6;

/// The paths that `rule` allows, within `budget` bytes and about `time_limit` nanoseconds.
pub(super) fn follow(
    plan: &Plan,
    network: &Network,
    rule: Rule,
    budget: usize,
    time_limit: f64,
    report: Report,
) -> Result<Totals, Stop> {
    let memory = Memory::new(budget);
    let mut states = Batches::new(&memory, 1, None);
    states.push(State::initial(), &[1])?;
    let mut rings = Totals::default();
    let patience = PATIENCE * budget as f64;
    let (mut time, mut next_forecast) = (0.0, patience);
    let all_outcomes: f64 = plan.guesses.iter().map(|guess| guess.outcomes).sum();
    let mut outcomes_done = 0.0;

    let mut steps = steps::along(network, rule, plan.order.iter().copied())
        .flatten()
        .enumerate()
        .peekable();
    while let Some((index, (step, guess))) = steps.next() {
        let following = steps.peek().map(|(_, (step, _))| step);
        let mut next = Batches::new(&memory, states.len, following);
        let progress = |share: f64| {
            let done = (outcomes_done + share * guess.outcomes) / all_outcomes;
            report((done * 1e6) as u64, 1_000_000);
        };
        for produced in advance::all(states, &step, &mut next, &memory, progress)? {
            rings += produced.rings;
            time += produced.outcomes as f64 * outcome_time(&step);
        }
        states = next;
        outcomes_done += guess.outcomes;

        if time > time_limit {
            return Err(Stop::TooSlow);
        }
        if time > next_forecast {
            next_forecast = 1.1 * time;
            let margin = if time < 3.0 * patience {
                EARLY_MARGIN
            } else {
                1.0
            };
            if margin * forecast(&states, memory.used(), &plan.guesses, index) > budget as f64 {
                return Err(Stop::WillFill);
            }
        }
    }
    // Each ring was counted in both directions, and again with a cave and its double swapped.
    Ok(Totals {
        once: rings.once / 2_u8,
        twice: rings.twice / 4_u8,
    })
}

fn outcome_time(step: &Step) -> f64 {
    match step {
        Step::Small(step) if step.twins.is_none() => OUTCOME_TIME,
        _ => SORTED_OUTCOME_TIME,
    }
}

/// The most bytes that the states are expected to take, if they take `bytes` after step `done`.
///
/// The plan's guesses are too rough to use as they are. But if the states so far number some power
/// of the guess, then those to come are close to the same power of theirs.
fn forecast(states: &Batches, bytes: usize, guesses: &[Guess], done: usize) -> f64 {
    let now = states.len.max(1) as f64;
    let power = (now.ln() / guesses[done].states.max(2.0).ln()).min(1.0);
    let count_bytes = ((states.width - 1) * size_of::<u64>()) as f64;
    let later = iter::zip(done.., &guesses[done..]).map(|(index, guess)| {
        // Counts widen at a steady rate.
        let widening = count_bytes * (index - done) as f64 / (done + 1) as f64;
        guess.states.powf(power) * (bytes as f64 / now + widening)
    });
    later.fold(0.0, f64::max)
}
