//! Counts of any size.
//!
//! A counting method holds millions of counts, which is too many to give each count its own
//! [`BigUint`] on the heap. So a count in a table is a slice of 64-bit *digits*, lowest first. All
//! the counts of a table have the same number of digits, called their *width*.
//!
//! Time and memory are proportional to that width. In some pieces, such as a long, narrow grid, the
//! width is proportional to the size of the piece. The time for such a piece grows with the square
//! of its size.

use num_bigint::BigUint;
use puzzle_io::ByPart;

/// The number of paths for each part. If no revisit was allowed, the two numbers are equal.
pub(super) type Counts = ByPart<BigUint>;

/// The counts when a path can be either a path of `a` or a path of `b`.
pub(super) fn side_by_side([a_one, a_two]: Counts, [b_one, b_two]: Counts) -> Counts {
    [a_one + b_one, a_two + b_two]
}

/// The counts when a path is a path of `a` followed by a path of `b`. At most one of the two halves
/// may have a revisit.
pub(super) fn in_a_row([a_one, a_two]: Counts, [b_one, b_two]: Counts) -> Counts {
    let one = &a_one * &b_one;
    let with_revisit = (a_two - &a_one) * &b_one + a_one * (b_two - b_one);
    [one.clone(), one + with_revisit]
}

#[inline]
pub(super) fn product(a: u64, b: u64) -> u128 {
    u128::from(a) * u128::from(b)
}

/// Adds each of the `columns` to the matching digit of `sum`, and returns the carry out of the top
/// digit. No column may be larger than the largest possible [`product`].
#[inline]
#[must_use]
pub(super) fn add_columns<'a>(
    sum: impl IntoIterator<Item = &'a mut u64>,
    mut columns: impl Iterator<Item = u128>,
) -> u64 {
    let mut carry = 0;
    for digit in sum {
        let column = columns.next().unwrap_or(0) + u128::from(*digit) + u128::from(carry);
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
