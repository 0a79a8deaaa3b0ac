use gridgraph::skip_ahead;
use proptest::prelude::*;

use crate::seeded;

#[test]
fn the_largest_total_fits() {
    let total = i128::from(i64::MIN) * i128::from(u64::MAX);
    assert_eq!(skip_ahead((), u64::MAX, |_| i64::MIN), ((), total));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn skipping_matches_taking_every_step(
        moves in prop::collection::vec((0..8_usize, any::<i64>()), 8),
        steps in 0..40_u64,
    ) {
        let step = |state: &mut usize| {
            let (next, score) = moves[*state];
            *state = next;
            score
        };
        let mut state = 0;
        let total = (0..steps).map(|_| i128::from(step(&mut state))).sum();
        prop_assert_eq!(skip_ahead(0, steps, step), (state, total));
    }
}
