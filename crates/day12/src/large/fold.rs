//! Replaces big caves by numbers of ways between their neighbours.
//!
//! A path may visit a big cave any number of times. So all that a big cave adds is one way from
//! each of its neighbours to each of its neighbours. The way from a neighbour back to itself is
//! called a *round trip*. A big cave with few neighbours is replaced by those ways.
//!
//! A big cave with many neighbours is kept, since a link for each pair of neighbours would be too
//! many links. If several such big caves have the same neighbours, they are merged into one cave
//! that records its number of copies.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::network::{Cave, Network};
use crate::caves::{Caves, Kind};

/// Builds the network of `caves`, given their `neighbours` after pruning. Caves keep their indices.
///
/// A big cave is kept if it has more than `few` neighbours.
pub(super) fn big_caves(caves: &Caves, neighbours: Vec<Vec<usize>>, few: usize) -> Network {
    let is_big = |cave| caves.kind(cave) == Kind::Big;
    let mut folded = (0..caves.cave_count()).map(|cave| Cave::new(caves.kind(cave))).collect_vec();
    let mut passages = Vec::new();
    let mut first_with: FxHashMap<_, usize> = FxHashMap::default();

    for (cave, around) in neighbours.iter().enumerate() {
        if !is_big(cave) {
            let direct = around.iter().filter(|&&next| next >= cave && !is_big(next));
            passages.extend(direct.map(|&next| (cave, next, 1)));
        } else if around.len() <= few {
            for (index, &from) in around.iter().enumerate() {
                passages.extend(around[index..].iter().map(|&to| (from, to, 1)));
            }
        } else if let Some(&first) = first_with.get(around) {
            folded[first].copies += 1;
        } else {
            first_with.insert(around, cave);
            passages.extend(around.iter().map(|&next| (cave, next, 1)));
        }
    }
    Network::new(folded, passages)
}

#[cfg(test)]
mod tests {
    use super::super::testing::{Sketch, for_seeds, network};
    use crate::caves::Kind;

    #[test]
    fn folding_keeps_both_counts() {
        for_seeds(200, |rng| {
            let mut sketch = Sketch::new(rng);
            let caves = sketch.tangle(&["start", "end"], 3, 0);
            // Several big caves for each of two sets of neighbours, of any size.
            for _ in 0..2 {
                let size = sketch.rng.u32(1..=5);
                let around: Vec<_> = (0..size).map(|_| sketch.one_of(&caves)).collect();
                for _ in 0..sketch.rng.u32(1..=3) {
                    let big = sketch.cave(Kind::Big);
                    around.iter().for_each(|cave| sketch.join(&big, cave));
                }
            }
            let few = sketch.rng.u8(..=4).into();
            let network = network(&sketch.text(), few);
            let mut big_caves = network.of_kind(Kind::Big);
            assert!(big_caves.all(|big| network.caves[big].links.len() > few));
            assert!(network.of_kind(Kind::Big).count() <= 2);
            sketch.assert_methods_count(&network);
        });
    }
}
