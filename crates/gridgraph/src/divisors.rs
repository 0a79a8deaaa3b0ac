//! Common divisors and multiples, and when cycles meet.
//!
//! The `gcd` and `lcm` of `num-integer` wrap around when overflow checks are off. The functions
//! here always check for overflow.

use num_integer::{ExtendedGcd, Integer};
use num_traits::{CheckedMul, CheckedSub};

/// The greatest common divisor, which is never negative. `gcd(0, 0)` is 0.
///
/// ```
/// assert_eq!(gridgraph::gcd(12, -18), 6);
/// ```
///
/// # Panics
/// If the result does not fit in a `T`, as for `i64::MIN` and 0.
pub fn gcd<T: Integer + CheckedSub>(a: T, b: T) -> T {
    checked_abs(a.gcd(&b)).expect("the gcd overflows")
}

/// The least common multiple, which is never negative. It is 0 if either number is 0.
///
/// ```
/// assert_eq!([4_u64, 6, 10].into_iter().fold(1, gridgraph::lcm), 60);
/// ```
///
/// # Panics
/// If the result does not fit in a `T`.
pub fn lcm<T: Integer + CheckedMul + CheckedSub>(a: T, b: T) -> T {
    if a.is_zero() || b.is_zero() {
        return T::zero();
    }
    let divisor = a.gcd(&b);
    a.checked_mul(&(b / divisor)).and_then(checked_abs).expect("the lcm overflows")
}

fn checked_abs<T: Integer + CheckedSub>(number: T) -> Option<T> {
    if number < T::zero() { T::zero().checked_sub(&number) } else { Some(number) }
}

/// Finds when several repeating events first happen together. Returns that time, and the interval
/// after which they happen together again.
///
/// Each cycle is a pair `(first, period)`. Its event happens at `first`, at `first + period`, and
/// so on. The periods may share factors. The time that is returned is never negative, and is never
/// earlier than any cycle's `first`.
///
/// To solve a Chinese remainder problem, pass each pair as `(remainder, modulus)`, with the
/// remainder smaller than the modulus.
///
/// ```
/// use gridgraph::first_meeting;
///
/// // One lamp flashes at 3, 7, 11 and so on, and another at -1, 5, 11.
/// assert_eq!(first_meeting(&[(3, 4), (-1, 6)]), Ok((11, 12)));
/// assert_eq!(first_meeting(&[(6, 6), (10, 10)]), Ok((30, 30)));
/// assert_eq!(first_meeting(&[(9, 4), (7, 6)]), Ok((13, 12)));
/// assert_eq!(first_meeting(&[(0, 4), (1, 6)]), Err("the cycles never meet"));
/// ```
///
/// # Errors
/// If the cycles never meet, if a period is not positive, or if either result does not fit in an
/// `i64`.
#[inline]
pub fn first_meeting(cycles: &[(i64, i64)]) -> Result<(i64, i64), &'static str> {
    // The first meeting of the cycles so far. Products of two `i64`s fit in an `i128`.
    let mut meeting = (0_i64, 1_i64);
    for &(first, period) in cycles {
        if period <= 0 {
            return Err("a period must be positive");
        }
        let [time, wait, first, period] = [meeting.0, meeting.1, first, period].map(i128::from);

        // Adding `x * wait` to the time advances this cycle by `gcd`. The earlier cycles still
        // meet.
        let ExtendedGcd { gcd, x, .. } = wait.extended_gcd(&period);
        let gap = first - time;
        if gap % gcd != 0 {
            return Err("the cycles never meet");
        }
        let choices = period / gcd;
        let in_step = time + wait * (gap / gcd * x).rem_euclid(choices);
        let longer_wait = wait * choices;

        let earliest = time.max(first);
        let later_time = earliest + (in_step - earliest).rem_euclid(longer_wait);
        meeting = (
            later_time.try_into().or(Err("the time outgrows an i64"))?,
            longer_wait.try_into().or(Err("the wait outgrows an i64"))?,
        );
    }
    Ok(meeting)
}
