//! Counts of any size.
//!
//! A method holds millions of counts, too many to give each a [`BigUint`] on the heap. So a count
//! in a table is a run of 64-bit *digits*, lowest first, and all the counts of a table have the
//! same *width*. Time and memory grow in step with that width. So a piece whose digits are in
//! proportion to its size, such as a long, narrow grid, takes time that grows with its square.

use num_bigint::BigUint;
use puzzle_io::ByPart;

/// The paths for each part. If they were counted with no revisit allowed, the two are equal.
pub(super) type Counts = ByPart<BigUint>;

/// The paths of either `a` or `b`.
pub(super) fn side_by_side([a_one, a_two]: Counts, [b_one, b_two]: Counts) -> Counts {
    [a_one + b_one, a_two + b_two]
}

/// The paths made of one of `a` and then one of `b`. Only one half may have a revisit.
pub(super) fn in_a_row([a_one, a_two]: Counts, [b_one, b_two]: Counts) -> Counts {
    let one = &a_one * &b_one;
    let with_revisit = (a_two - &a_one) * &b_one + a_one * (b_two - b_one);
    [one.clone(), one + with_revisit]
}

#[inline]
pub(super) fn product(a: u64, b: u64) -> u128 {
    u128::from(a) * u128::from(b)
}

/// Adds one of the `columns` to each digit of `sum`, and gives the digit that is carried out.
/// No column may be larger than a [`product`] can be.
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
