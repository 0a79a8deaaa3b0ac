//! Predicts early that a count will run out of memory.
//!
//! A plan guesses the number of states in each step, but the guesses are too rough to use directly.
//! However, suppose that the real number of states so far is the highest guess so far raised to
//! some power `p`. Then the real numbers in later steps are close to their guesses raised to the
//! same power `p`. Working backward from the memory budget, that gives the largest number of states
//! that a step can leave without a later step running out of memory.
//!
//! The constants were chosen by printing each step's real and guessed number of states, for random
//! systems of 28 to 75 small caves. If you change them, it must still be possible to count a grid
//! of 17 by 17 in part 1, and a grid of 14 by 14 in part 2.

/// The factor by which a forecast tends to be too low. To measure it, compare the first forecast of
/// a long count with that count's real peak.
const MARGIN: f64 = 1.25;
/// For a random system, the peak number of states is seldom less than the highest guess divided by
/// this number.
const WORST_GUESS: f64 = 14.0;
/// A few finished caves cannot produce all the states that a frontier could hold, so in the early
/// steps the power `p` is too low. After this number of steps, it is about half its final value.
const YOUTH: f64 = 7.0;

pub(super) struct Forecast {
    /// The future steps whose guess is higher than the guess of every later step. Each entry is a
    /// step's index and its guess, and the last step comes first.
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

    /// Returns the maximum number of states that the next step may leave. `guess` is the plan's
    /// guess for that step. `bytes` is the current size of one state, whose count has `width`
    /// digits.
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
