//! The random number generator behind the original mazes. It produces the same numbers as Go's
//! `math/rand.NewSource`.
//!
//! The numbers are an additive lagged Fibonacci sequence, `s(n) = s(n - 607) + s(n - 273)`, with
//! addition that wraps at 64 bits. The latest 607 numbers are kept in a ring buffer. To *draw* is
//! to compute the next number.

use std::sync::LazyLock;
use std::{array, iter};

const LONG_LAG: usize = 607;
const SHORT_LAG: usize = 273;
/// The ring is written backward, starting just below this index.
const FEED: usize = LONG_LAG - SHORT_LAG;
/// The number of draws that it takes to produce [`TABLE`].
const WARM_UP: u64 = 7_800_000_000_000;

type Words = [u64; LONG_LAG];

/// A fixed table that is XORed into the ring of every new generator. It is the state of the ring
/// after [`WARM_UP`] draws from seed 1.
///
/// Making those draws would take hours, so the code jumps ahead with polynomial arithmetic. Divide
/// `x^n` by `x^607 - x^334 - 1`, and let `r[i]` be the coefficients of the remainder. Then
/// `s(n + k)` is the sum of `r[i] * s(i + k)` over all `i`. Computing the remainder takes only one
/// squaring for each bit of `n`.
static TABLE: LazyLock<Words> = LazyLock::new(|| {
    let place = |n: u64| (FEED + LONG_LAG - 1 - (n % LONG_LAG as u64) as usize) % LONG_LAG;
    let first = fill(1, 20, 10);
    let mut terms: Vec<u64> = (0..LONG_LAG as u64).map(|n| first[place(n)]).collect();
    for n in LONG_LAG..2 * LONG_LAG {
        terms.push(terms[n - LONG_LAG].wrapping_add(terms[n - SHORT_LAG]));
    }
    let remainder = power_of_x(WARM_UP);
    let mut table = [0; LONG_LAG];
    for (n, window) in (WARM_UP..).zip(terms.windows(LONG_LAG).take(LONG_LAG)) {
        let products = iter::zip(remainder, window).map(|(r, &s)| r.wrapping_mul(s));
        table[place(n)] = products.fold(0, u64::wrapping_add);
    }
    table
});

pub(super) struct Random {
    ring: Words,
    index: usize,
}

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        let filled = fill(seed, 40, 20);
        Self { ring: array::from_fn(|at| filled[at] ^ TABLE[at]), index: FEED }
    }

    /// A number below `bound`. Draws that would favour the low numbers are thrown away.
    pub(super) fn below(&mut self, bound: u32) -> u32 {
        const RANGE: u32 = 1 << 31;
        loop {
            let drawn = (self.draw() >> 32) as u32 % RANGE;
            if drawn < RANGE - RANGE % bound {
                return drawn % bound;
            }
        }
    }

    /// The numbers 0 to 3, shuffled.
    pub(super) fn permutation(&mut self) -> [u8; 4] {
        let mut order = [0, 1, 2, 3];
        for last in 0..4 {
            order.swap(last as usize, self.below(last + 1) as usize);
        }
        order
    }

    fn draw(&mut self) -> u64 {
        self.index = (self.index + LONG_LAG - 1) % LONG_LAG;
        let lagged = self.ring[(self.index + SHORT_LAG) % LONG_LAG];
        self.ring[self.index] = self.ring[self.index].wrapping_add(lagged);
        self.ring[self.index]
    }
}

/// Fills a ring from `seed`. Each word combines three outputs of a Lehmer generator, which are
/// shifted and then XORed together.
fn fill(seed: u64, high_shift: u32, middle_shift: u32) -> Words {
    const MODULUS: u64 = (1 << 31) - 1;
    let mut state = match seed % MODULUS {
        0 => 89_482_311,
        state => state,
    };
    let mut step = || {
        state = state * 48_271 % MODULUS;
        state
    };
    for _ in 0..20 {
        step();
    }
    array::from_fn(|_| (step() << high_shift) ^ (step() << middle_shift) ^ step())
}

/// The coefficients of `x^exponent` modulo `x^607 - x^334 - 1`, lowest first.
fn power_of_x(exponent: u64) -> Words {
    let mut power = array::from_fn(|degree| u64::from(degree == 0));
    for bit in (0..=exponent.ilog2()).rev() {
        // Square, and multiply by x if the bit is set.
        let shift = (exponent >> bit & 1) as usize;
        let mut product = [0_u64; 2 * LONG_LAG];
        for (degree, &a) in power.iter().enumerate().filter(|&(_, &a)| a != 0) {
            for (sum, &b) in iter::zip(&mut product[degree + shift..], &power) {
                *sum = sum.wrapping_add(a.wrapping_mul(b));
            }
        }
        for degree in (LONG_LAG..2 * LONG_LAG).rev() {
            for lag in [LONG_LAG, SHORT_LAG] {
                product[degree - lag] = product[degree - lag].wrapping_add(product[degree]);
            }
        }
        power.copy_from_slice(&product[..LONG_LAG]);
    }
    power
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_jump_lands_on_the_table_that_go_ships() {
        assert_eq!(TABLE[0] as i64, -4181792142133755926);
        assert_eq!(TABLE[LONG_LAG - 1] as i64, 4152330101494654406);
    }
}
