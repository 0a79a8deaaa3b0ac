//! Branches: the regions of a system that meet only at `start` and `end`.
//!
//! A path never visits `start` or `end` on the way, so it stays in one branch. The total count is
//! therefore the sum of the branches' counts.

use gridgraph::breadth_first;
use itertools::Itertools;

use super::choose::hardest_first;
use super::network::Network;
use crate::caves::{END, START};

/// The branches of `network`. A link straight from `start` to `end` is in none of them.
pub(super) fn split(network: &Network) -> impl Iterator<Item = Network> {
    let (mut branches, mut is_taken) = (Vec::new(), vec![false; network.caves.len()]);
    let inner = |&cave: &usize| network.neighbours(cave).filter(|&next| next > END);
    for first in inner(&START) {
        if !is_taken[first] {
            let caves = breadth_first(first, inner).map(|(cave, _)| cave).sorted().collect_vec();
            caves.iter().for_each(|&cave| is_taken[cave] = true);
            branches.push(caves);
        }
    }
    let to_mouths = |cave| [START, END].map(|mouth| network.ways(cave, mouth));
    hardest_first(&mut branches, Vec::len, |caves| network.part(caves, to_mouths));
    branches.into_iter().map(move |caves| network.part(&caves, to_mouths))
}

#[cfg(test)]
mod tests {
    use super::super::number::side_by_side;
    use super::super::testing::{Sketch, count_whole, for_seeds};
    use super::*;
    use crate::caves::Rule;

    #[test]
    fn the_counts_of_branches_add_up() {
        for_seeds(200, |rng| {
            let mut sketch = Sketch::new(rng);
            for _ in 0..3 {
                sketch.connected_tangle(&["start", "end"], 3, 1);
            }
            let network = sketch.network();
            assert_eq!(split(&network).count(), 3);
            let direct = [network.ways(START, END); 2].map(Into::into);
            let counts = split(&network).map(|branch| count_whole(&branch, Rule::OneTwice));
            let sum = counts.fold(direct, side_by_side);
            assert_eq!(sum, sketch.plain_counts(), "{}", sketch.text());
        });
    }
}
