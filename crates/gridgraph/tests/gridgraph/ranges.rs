use std::ops::Range;

use gridgraph::ranges::{merge, split};
use proptest::prelude::*;

use crate::seeded;

/// Short ranges within `-9..15`, some of them empty or backward.
fn ranges() -> impl Strategy<Value = Range<i64>> {
    (-9..9_i64, -2..7_i64).prop_map(|(start, length)| start..start + length)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn merging_gives_the_runs_of_covered_numbers(all in prop::collection::vec(ranges(), 0..6)) {
        let covered: Vec<_> = (-9..15).filter(|n| all.iter().any(|one| one.contains(n))).collect();
        let runs = covered.chunk_by(|a, b| a + 1 == *b);
        let expected: Vec<_> = runs.map(|run| run[0]..run[run.len() - 1] + 1).collect();
        prop_assert_eq!(merge(all), expected);
    }

    #[test]
    fn splitting_puts_each_number_on_its_side(range in ranges(), window in ranges()) {
        let mut expected = [None, None, None];
        for n in range.clone() {
            let side = if n < window.start { 0 } else if n < window.end { 1 } else { 2 };
            expected[side].get_or_insert(n..n).end += 1;
        }
        prop_assert_eq!(split(&range, &window), expected);
    }
}
