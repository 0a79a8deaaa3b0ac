//! Seeing early that a count will run out of memory.
//!
//! A plan's guesses at its numbers of states are too rough to use as they are. But if the states so
//! far are some power of the highest guess so far, then those to come are close to the same power
//! of their guesses. Turned round, that gives the most states that a step can afford to leave.
//!
//! The constants come from printing each step's states and guess for random systems of 28 to 75
//! small caves. They must leave a grid of 17 by 17 within reach in part one, and 14 by 14 in part two.

/// How many times too low a forecast tends to be: compare the first with the peak of a long count.
const MARGIN: f64 = 1.25;
/// At their peak, a random system's states are seldom fewer than its highest guess over this.
const WORST_GUESS: f64 = 14.0;
/// A few finished caves cannot give all the states that a frontier could hold, so at first the
/// power is too low. After so many steps it has yet to double.
const YOUTH: f64 = 7.0;

pub(super) struct Forecast {
    /// Steps to come that are guessed to have more states than any after them, the last one first.
    peaks: Vec<(usize, f64)>,
    budget: f64,
    /// The number of steps that have been begun.
    steps: usize,
    highest_guess: f64,
}

impl Forecast {
    pub(super) fn new(guesses: &[f64], budget: usize) -> Self {
        let mut peaks: Vec<(usize, f64)> = Vec::new();
        for (step, &guess) in guesses.iter().enumerate().rev() {
            if peaks.last().is_none_or(|&(_, states)| guess > states) {
                peaks.push((step, guess));
            }
        }
        Self { peaks, budget: budget as f64 / MARGIN, steps: 0, highest_guess: 2.0 }
    }

    /// The most states that the next step may leave, given its `guess`, and that a state now takes
    /// so many `bytes`, with a count of `width` digits.
    pub(super) fn most_states(&mut self, guess: f64, bytes: usize, width: usize) -> usize {
        self.highest_guess = self.highest_guess.max(guess);
        self.steps += 1;
        self.peaks.pop_if(|&mut (step, _)| step < self.steps);
        let steps = self.steps as f64;
        let affordable = self.peaks.iter().map(|&(step, guess)| {
            // Counts widen at a steady rate, and their top digit is about half used.
            let more_digits = (width as f64 - 0.5) * (step as f64 / steps - 1.0) - 0.5;
            let room = self.budget / (bytes as f64 + more_digits * size_of::<u64>() as f64);
            let lag = if guess > WORST_GUESS * room { (YOUTH / steps).powi(2) } else { 0.0 };
            room.powf(1.0 / (guess.log(self.highest_guess) + lag))
        });
        affordable.fold(f64::INFINITY, f64::min) as usize
    }
}
