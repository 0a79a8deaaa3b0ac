use std::panic::catch_unwind;

use gridgraph::{first_meeting, gcd, lcm};
use proptest::prelude::*;

use crate::seeded;

#[test]
fn a_gcd_or_lcm_that_does_not_fit_panics() {
    assert_eq!(lcm(u64::MAX, u64::MAX), u64::MAX);
    assert!(catch_unwind(|| lcm(u64::MAX, 2)).is_err());
    assert!(catch_unwind(|| lcm(i64::MIN, 1)).is_err());
    assert!(catch_unwind(|| gcd(i64::MIN, 0)).is_err());
}

#[test]
fn a_meeting_is_exact_or_an_error() {
    assert_eq!(first_meeting(&[(i64::MIN, i64::MAX), (6, 7)]), Ok((i64::MAX - 1, i64::MAX)));
    assert_eq!(first_meeting(&[(0, i64::MAX), (0, 2)]), Err("the wait outgrows an i64"));
    assert_eq!(first_meeting(&[(i64::MAX, 1), (0, 2)]), Err("the time outgrows an i64"));
    assert_eq!(first_meeting(&[(1, 0)]), Err("a period must be positive"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn gcd_and_lcm_match_trying_every_number(a in -12..12_i64, b in -12..12_i64) {
        let divisor = (1..=a.abs().max(b.abs())).rfind(|n| a % n == 0 && b % n == 0);
        let multiple = (1..=(a * b).abs()).find(|n| n % a == 0 && n % b == 0);
        prop_assert_eq!((gcd(a, b), lcm(a, b)), (divisor.unwrap_or(0), multiple.unwrap_or(0)));
    }

    #[test]
    fn a_meeting_matches_trying_every_time(
        cycles in prop::collection::vec((-20..40_i64, 1..8_i64), 0..4),
    ) {
        let mut meetings = (0..500).filter(|&time| {
            cycles.iter().all(|&(first, period)| time >= first && (time - first) % period == 0)
        });
        let expected = meetings.next().map(|time| (time, meetings.next().unwrap() - time));
        prop_assert_eq!(first_meeting(&cycles), expected.ok_or("the cycles never meet"));
    }
}
