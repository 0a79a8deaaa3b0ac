//! Seeing early that a count will run out of memory.
//!
//! A plan's guesses at its numbers of states are too rough to use as they are. But if the most
//! states so far are some power of the highest guess so far, then those to come are close to the
//! same power of their guesses.

use std::iter;

use super::batches::Batches;
use super::steps::Guess;

/// The nanoseconds of counting, for each byte of the budget, after which a forecast is trusted.
const PATIENCE: f64 = 1.2;
/// Forecasts tend to be this many times too low.
const MARGIN: f64 = 1.5;

pub(super) struct Forecast<'a> {
    guesses: &'a [Guess],
    budget: f64,
    /// The number of steps that have been taken.
    done: usize,
    highest_guess: f64,
    most_states: f64,
    /// The bytes that each took when there were most, apart from its count.
    state_bytes: f64,
    /// The time into the count at which to look ahead again.
    next_look: f64,
}

impl<'a> Forecast<'a> {
    pub(super) fn new(guesses: &'a [Guess], budget: usize) -> Self {
        let budget = budget as f64;
        let next_look = PATIENCE * budget / 10.0;
        Self {
            guesses,
            budget,
            done: 0,
            highest_guess: 2.0,
            most_states: 1.0,
            state_bytes: 0.0,
            next_look,
        }
    }

    /// Notes that the next step gave `states`, which take `bytes`, at `time` nanoseconds into the
    /// count. The value is whether to give up.
    pub(super) fn is_doomed(&mut self, states: &Batches, bytes: usize, time: f64) -> bool {
        self.highest_guess = self.highest_guess.max(self.guesses[self.done].states);
        self.done += 1;
        if states.len as f64 > self.most_states {
            self.most_states = states.len as f64;
            self.state_bytes = bytes as f64 / self.most_states - count_bytes(states.width as f64);
        }
        if time < self.next_look {
            return false;
        }
        self.next_look = 1.1 * time;
        // At first only a wild excess ends the count. Then for a few seconds the margin applies,
        // since a refusal is better made now than in minutes. After that, the count is under way.
        let trust = match time / (PATIENCE * self.budget) {
            waited @ ..1.0 => MARGIN * waited * waited,
            ..3.0 => MARGIN,
            _ => 1.0,
        };
        trust * self.most_bytes(states.width) > self.budget
    }

    /// The most bytes that a later step is expected to leave, if counts now have `width` digits.
    fn most_bytes(&self, width: usize) -> f64 {
        let power = (self.most_states.ln() / self.highest_guess.ln()).min(1.0);
        let later = iter::zip(self.done.., &self.guesses[self.done..]).map(|(step, guess)| {
            // Counts widen at a steady rate, and their top digit is about half used.
            let width = 0.5 + (width as f64 - 0.5) * step as f64 / self.done as f64;
            guess.states.powf(power) * (self.state_bytes + count_bytes(width))
        });
        later.fold(0.0, f64::max)
    }
}

fn count_bytes(digits: f64) -> f64 {
    digits * size_of::<u64>() as f64
}
