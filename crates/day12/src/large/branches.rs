//! Branches: the regions of a system that meet only at `start` and `end`.
//!
//! A path never passes through a mouth, so it stays in one branch, and their counts add up.

use std::mem;

use gridgraph::breadth_first;
use itertools::Itertools;

use super::network::Network;
use crate::caves::{END, START};

/// The branches of `network`. A link straight from `start` to `end` is in none of them.
pub(super) fn split(network: &Network) -> impl Iterator<Item = Network> {
    let mut is_taken = vec![false; network.caves.len()];
    let inner = |&cave: &usize| network.neighbours(cave).filter(|&next| next > END);
    inner(&START).filter_map(move |first| {
        if mem::replace(&mut is_taken[first], true) {
            return None;
        }
        let caves = breadth_first(first, inner).map(|(cave, _)| cave).sorted().collect_vec();
        caves.iter().for_each(|&cave| is_taken[cave] = true);
        Some(network.part(&caves, |cave| [START, END].map(|mouth| network.ways(cave, mouth))))
    })
}

#[cfg(test)]
mod tests {
    use super::super::number::Totals;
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
            let mut totals = Totals::of_once(network.ways(START, END).into());
            split(&network).for_each(|branch| totals += count_whole(&branch, Rule::OneTwice));
            assert_eq!(totals, sketch.plain_totals(), "{}", sketch.text());
        });
    }
}
