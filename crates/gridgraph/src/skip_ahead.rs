//! Taking a great many steps, by skipping the laps of a cycle.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// The state after so many `steps`, and the sum of what they returned, which always fits.
///
/// Once a state comes back, all that followed it will follow again, so whole laps are skipped. The
/// state must hold everything that the next step depends on, and no running total: `step` returns
/// what it adds to the total, or 0. A [`Grid`](crate::Grid) can be a state.
///
/// Every state up to the first repeat is kept. If they are too many, `pathfinding`'s `brent` finds
/// the cycle without keeping them.
///
/// ```
/// // A dial of 12 marks doubles its reading, and scores it: from 1 to 2, then 4, 8, 4, 8 and so on.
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
