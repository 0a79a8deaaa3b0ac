//! Simulating a huge number of steps, by skipping the repeats of a cycle.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Applies `step` to `state` a total of `steps` times. Returns the final state, and the sum of the
/// values that `step` returned. The sum is an `i128`, so it cannot overflow.
///
/// As soon as a state repeats, the steps after it must repeat too, so whole cycles are skipped. For
/// this to work, the state must hold everything that the next step depends on. A
/// [`Grid`](crate::Grid) can be a state.
///
/// Do not keep a running total in the state, because the state would then not repeat. Instead, make
/// `step` return the amount to add to the total. Return 0 if you need no total.
///
/// Every state up to the first repeat is kept in memory. If there are too many, use `brent` from
/// the `pathfinding` crate, which finds the cycle without keeping the states.
///
/// ```
/// // Each step doubles a number modulo 12 and scores the result: 1 becomes 2, 4, 8, 4, 8, ...
/// let double = |dial: &mut i64| {
///     *dial = *dial * 2 % 12;
///     *dial
/// };
/// assert_eq!(gridgraph::skip_ahead(1, 1_000_000_000_001, double), (8, 6_000_000_000_002));
/// ```
pub fn skip_ahead<State: Clone + Eq + Hash>(
    mut state: State,
    steps: u64,
    mut step: impl FnMut(&mut State) -> i64,
) -> (State, i128) {
    let mut seen = FxHashMap::default();
    let mut total = 0;
    for now in 0..steps {
        if let Some((then, total_then)) = seen.insert(state.clone(), (now, total)) {
            let left = steps - now;
            let lap = now - then;
            total += i128::from(left / lap) * (total - total_then);
            for _ in 0..left % lap {
                total += i128::from(step(&mut state));
            }
            break;
        }
        total += i128::from(step(&mut state));
    }
    (state, total)
}
