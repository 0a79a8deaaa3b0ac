//! Counts of any size.
//!
//! A method holds millions of counts, too many to give each a [`BigUint`] on the heap. So a count
//! in a table is a run of 64-bit *digits*, lowest first, and all the counts of a table have the
//! same *width*. Time and memory grow in step with that width.

use std::ops::AddAssign;

use num_bigint::BigUint;

/// The paths that visit no small cave twice, and those that visit one twice.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Totals {
    pub(super) once: BigUint,
    pub(super) twice: BigUint,
}

impl Totals {
    pub(super) fn of_once(once: BigUint) -> Self {
        Self { once, twice: BigUint::ZERO }
    }

    /// The paths made of one of these and then one of `next`. Only one half may have a revisit.
    pub(super) fn then(self, next: Self) -> Self {
        Self {
            twice: &self.once * next.twice + self.twice * &next.once,
            once: self.once * next.once,
        }
    }
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        self.once += other.once;
        self.twice += other.twice;
    }
}

/// Adds to `sum` each of the `counts`, which are `width` digits wide, times its factor.
///
/// `sum` must be at least as wide, and the factors together must fit in one digit. The value is
/// the digit that is carried out of `sum`.
#[inline]
#[must_use]
pub(super) fn add_products(sum: &mut [u64], counts: &[u64], width: usize, factors: &[u64]) -> u64 {
    let mut carry = 0;
    for (place, digit) in sum.iter_mut().enumerate() {
        let mut column = u128::from(*digit) + u128::from(carry);
        if place < width {
            for (index, &factor) in factors.iter().enumerate() {
                column += u128::from(counts[index * width + place]) * u128::from(factor);
            }
        }
        (*digit, carry) = (column as u64, (column >> u64::BITS) as u64);
    }
    carry
}

/// `digits` without the zeros at the top.
#[inline]
pub(super) fn trimmed(digits: &[u64]) -> &[u64] {
    let top = digits.iter().rposition(|&digit| digit != 0);
    &digits[..top.map_or(0, |top| top + 1)]
}

pub(super) fn to_big(digits: &[u64]) -> BigUint {
    let halves = digits.iter().flat_map(|&digit| [digit as u32, (digit >> u32::BITS) as u32]);
    BigUint::new(halves.collect())
}
