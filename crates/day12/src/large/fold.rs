//! Big caves as numbers of ways.
//!
//! A big cave remembers nothing, so all that it adds to either count is a way from each of its
//! neighbours to each. Big caves with the same neighbours are therefore one cave with several
//! copies. One with only two neighbours is a way between them, and a round trip from each.
//!
//! Other big caves stay, since a link for each pair of their neighbours would be too many.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::network::{Cave, Network};
use crate::caves::{Caves, Kind};

/// The network of `caves`, given their `neighbours` after pruning. Caves keep their numbers.
pub(super) fn big_caves(caves: &Caves, neighbours: Vec<Vec<usize>>) -> Network {
    let mut folded = (0..caves.len())
        .map(|cave| Cave::new(caves.kind(cave)))
        .collect_vec();
    let mut passages = Vec::new();
    let mut first_with: FxHashMap<&[usize], usize> = FxHashMap::default();

    for (cave, around) in neighbours.iter().enumerate() {
        match (caves.kind(cave), &around[..]) {
            (Kind::Small | Kind::Mouth, _) => {
                let direct = around
                    .iter()
                    .filter(|&&next| next >= cave && caves.kind(next) != Kind::Big);
                passages.extend(direct.map(|&next| (cave, next, 1)));
            }
            (Kind::Big, &[a]) => passages.push((a, a, 1)),
            (Kind::Big, &[a, b]) => passages.extend([(a, b, 1), (a, a, 1), (b, b, 1)]),
            (Kind::Big, _) => match *first_with.entry(around).or_insert(cave) {
                first if first == cave => {
                    passages.extend(around.iter().map(|&next| (cave, next, 1)))
                }
                first => folded[first].copies += 1,
            },
        }
    }
    Network::new(folded, passages)
}

#[cfg(test)]
mod tests {
    use super::super::testing::{Sketch, for_seeds};
    use crate::caves::Kind;

    #[test]
    fn folding_keeps_both_counts() {
        for_seeds(200, |rng| {
            let mut sketch = Sketch::new(rng);
            let caves = sketch.tangle(&["start", "end"], 3, 0);
            // Several big caves for each of two sets of neighbours, of any size.
            for _ in 0..2 {
                let around = sketch.some_of(&caves, 1..=4);
                for _ in 0..sketch.rng.u32(1..=3) {
                    let big = sketch.cave(Kind::Big);
                    around.iter().for_each(|cave| sketch.join(&big, cave));
                }
            }
            let network = sketch.network();
            assert!(network.of_kind(Kind::Big).count() <= 2);
            assert!(
                network
                    .of_kind(Kind::Big)
                    .all(|big| network.caves[big].links.len() > 2)
            );
            sketch.assert_methods_count(&network);
        });
    }
}
