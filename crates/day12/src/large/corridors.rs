//! Shortens each corridor to one cave.
//!
//! A *corridor* is a chain of small caves. Each of its caves has exactly two passages, and neither
//! passage leads to a big cave. A path can go right through a corridor, or step into its first cave
//! and turn back. To turn back any further in, the path would have to visit two caves twice. So the
//! length of a corridor does not affect either answer.
//!
//! If both ends of a corridor lead to the same cave, the corridor becomes one cave with two ways to
//! reach it. That allows four round trips, just as the corridor did: two that go through it, one in
//! each direction, and two that step into one end and back.

use gridgraph::breadth_first;
use itertools::Itertools;
use num_bigint::BigUint;

use super::network::{Cave, Network};
use crate::caves::Kind;

/// Merges each corridor of `network` into one of its caves. The corridor's other caves are left
/// with no links.
pub(super) fn shorten(mut network: Network) -> Network {
    let caves = 0..network.caves.len();
    let in_corridor = caves.clone().map(|cave| is_in_corridor(&network, cave)).collect_vec();
    let along = |&cave: &usize| network.neighbours(cave).filter(|&next| in_corridor[next]);
    let mut merged = caves.collect_vec();
    for first in in_corridor.iter().positions(|&is_in| is_in) {
        if merged[first] == first {
            breadth_first(first, along).for_each(|(cave, _)| merged[cave] = first);
        }
    }

    let mut passages = Vec::new();
    for (cave, Cave { links, .. }) in network.caves.iter_mut().enumerate() {
        let kept = links.drain(..).filter(|link| merged[cave] < merged[link.to]);
        passages.extend(kept.map(|link| (merged[cave], merged[link.to], link.ways)));
    }
    Network::new(network.caves, passages)
}

fn is_in_corridor(network: &Network, cave: usize) -> bool {
    let Cave { kind, round_trips, links, .. } = &network.caves[cave];
    *kind == Kind::Small
        && *round_trips == BigUint::ZERO
        && links.len() == 2
        && links.iter().all(|link| link.ways == 1 && network.caves[link.to].kind != Kind::Big)
}

#[cfg(test)]
mod tests {
    use super::super::testing::{Sketch, for_seeds};
    use super::*;

    #[test]
    fn shortening_keeps_both_counts() {
        for_seeds(200, |rng| {
            let mut sketch = Sketch::new(rng);
            let caves = sketch.tangle(&["start", "end"], 3, 1);
            // Corridors between any caves: big ones, mouths, or a cave and itself.
            for _ in 0..2 {
                let mut last = sketch.one_of(&caves);
                for _ in 0..sketch.rng.u32(1..=6) {
                    let next = sketch.cave(Kind::Small);
                    sketch.join(&last, &next);
                    last = next;
                }
                let far_end = sketch.one_of(&caves);
                sketch.join(&last, &far_end);
            }
            let network = shorten(sketch.network());
            // A corridor between big caves also keeps the cave next to each.
            assert!(network.of_kind(Kind::Small).count() <= 3 + 2 * 3);
            sketch.assert_methods_count(&network);
        });
    }
}
