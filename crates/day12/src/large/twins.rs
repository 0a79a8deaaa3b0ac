//! Twins: small caves with the same links, leaving aside any link between the two.
//!
//! Swapping two twins turns each path into another path that the same rule allows. So it only
//! matters how many caves of a group of twins a path has visited, and not which caves.

use super::network::Network;
use crate::caves::Kind;

/// Whether `a` and `b` would be twins if the network had only the caves that `is_left` accepts.
pub(super) fn are_twins(
    network: &Network,
    a: usize,
    b: usize,
    is_left: impl Fn(usize) -> bool,
) -> bool {
    let links = |cave: usize| {
        let all = network.caves[cave].links.iter();
        all.filter(|link| link.to != a && link.to != b && is_left(link.to))
    };
    network.caves[a].round_trips == network.caves[b].round_trips && links(a).eq(links(b))
}

/// The small caves in groups of twins, or `None` if that makes more than `most` groups.
pub(super) fn groups(network: &Network, most: usize) -> Option<Vec<Vec<usize>>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for cave in network.of_kind(Kind::Small) {
        match groups.iter().position(|group| are_twins(network, group[0], cave, |_| true)) {
            Some(index) => groups[index].push(cave),
            None if groups.len() < most => groups.push(vec![cave]),
            None => return None,
        }
    }
    Some(groups)
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::super::testing::{Sketch, for_seeds};
    use super::*;

    #[test]
    fn counting_twins_together_keeps_both_counts() {
        for_seeds(200, |rng| {
            let mut sketch = Sketch::new(rng);
            let big = sketch.cave(Kind::Big);
            let mut groups = vec![vec!["start".to_owned()], vec!["end".to_owned()], vec![big]];
            for size in [2, 3] {
                let group = (0..size).map(|_| sketch.cave(Kind::Small)).collect_vec();
                // Twins may be joined to each other, and each to itself.
                let (is_clique, has_loops) = (sketch.rng.bool(), sketch.rng.bool());
                for (a, b) in iproduct!(&group, &group) {
                    if a == b && has_loops || a != b && is_clique {
                        sketch.join(a, b);
                    }
                }
                groups.push(group);
            }
            for [first, second] in groups.iter().array_combinations() {
                if sketch.rng.bool() {
                    iproduct!(first, second).for_each(|(a, b)| sketch.join(a, b));
                }
            }
            let network = sketch.network();
            assert!(super::groups(&network, 2).is_some());
            sketch.assert_methods_count(&network);
        });
    }
}
