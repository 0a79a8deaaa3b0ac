//! A network as the sweep over sets sees it: groups of twins, and the ways between them.

use std::iter;

use itertools::{Itertools, iproduct};
use num_bigint::BigUint;

use super::network::Network;
use super::number::to_big;
use super::twins;
use crate::caves::{END, Kind, START};

/// More sets than 2 to this power cannot fit in memory, and neither can more groups than this.
pub(super) const MAX_GROUPS: usize = 27;

/// Some twins. The ways are those of any one of them.
pub(super) struct Group {
    pub(super) size: u32,
    /// What one more of this group adds to the number of a set.
    pub(super) stride: u32,
    pub(super) from_start: u64,
    /// The ways to another cave, for each group that it may be in.
    pub(super) ways: Vec<u64>,
    /// The ways back to the same cave, in digits.
    pub(super) round_trips: Vec<u64>,
}

impl Group {
    /// The paths through this group if there is no other, without a revisit and with one.
    ///
    /// A sweep would multiply a long number for each cave, in time that grows with their square.
    /// Here runs of layers are joined in pairs. A run has the factor by which it multiplies the
    /// walks, and the paths that end within it.
    pub(super) fn paths_alone(&self, to_end: u64, has_revisit: bool) -> [BigUint; 2] {
        let (size, ways, round_trips) = (self.size.into(), self.ways[0], to_big(&self.round_trips));
        let layers = (1..=size).map(|caves: u64| {
            let factor = (size - caves + 1) * if caves == 1 { self.from_start } else { ways };
            // After any cave comes a round trip, or a step back to any cave before it.
            let revisits = &round_trips * caves + caves * (caves - 1) / 2 * ways;
            let once = BigUint::from(factor) * to_end;
            [factor.into(), once.clone(), revisits * u8::from(has_revisit) * once]
        });
        let joined = layers.tree_reduce(|[factor, once, twice], later| {
            let [factor, more_once, more_twice] = later.map(|number| number * &factor);
            [factor, once + more_once, twice + more_twice]
        });
        joined.map(|[_, once, twice]| [once, twice]).unwrap_or_default()
    }
}

/// The groups, and the ways to `end` from each and from `start`. `None` if the sets are too many.
pub(super) fn fold(network: &Network) -> Option<(Vec<Group>, Vec<u64>)> {
    let twins = twins::groups(network, MAX_GROUPS)?;
    let by_big_caves = |from: usize, to: usize| -> u64 {
        let around = network.neighbours(from).filter(|&via| network.caves[via].kind == Kind::Big);
        around.map(|via| network.ways(via, to) * network.caves[via].copies).sum()
    };
    let ways = |from, to| network.ways(from, to) + by_big_caves(from, to);

    let (mut groups, mut sets) = (Vec::new(), 1_u32);
    for caves in &twins {
        let (cave, size) = (caves[0], caves.len() as u32);
        let round_trips = &network.caves[cave].round_trips + by_big_caves(cave, cave);
        groups.push(Group {
            size,
            stride: sets,
            from_start: ways(cave, START),
            ways: twins.iter().map(|other| ways(cave, other[other.len() - 1])).collect(),
            round_trips: round_trips.to_u64_digits(),
        });
        sets = sets.checked_mul(size + 1).filter(|&sets| sets <= 1 << MAX_GROUPS)?;
    }
    let firsts = twins.iter().map(|caves| caves[0]).chain([START]);
    Some((groups, firsts.map(|cave| ways(cave, END)).collect()))
}

/// The number of sets of each size.
pub(super) fn layer_sizes(groups: &[Group]) -> Vec<usize> {
    groups.iter().fold(vec![1], |before, group| {
        let mut sizes = vec![0; before.len() + group.size as usize];
        for (size, visited) in iproduct!(0..before.len(), 0..=group.size as usize) {
            sizes[size + visited] += before[size];
        }
        sizes
    })
}

/// For each size of set, enough digits to count all the paths that visit so many caves.
///
/// Those are at most the product of the choices on leaving `start` and on leaving each cave. A
/// revisit can come after any of the caves, and brings either a round trip or one more choice.
pub(super) fn widths(groups: &[Group], to_end: &[u64]) -> Vec<usize> {
    let bits = |ways: u64| (ways.max(1) as f64).log2();
    let caves = iter::zip(groups, to_end).flat_map(|(group, to_end)| {
        let onward = iter::zip(&group.ways, groups).map(|(ways, next)| ways * u64::from(next.size));
        iter::repeat_n(onward.sum::<u64>() + to_end, group.size as usize)
    });
    let choices = caves.sorted().rev().collect_vec();
    let from_start = groups.iter().map(|group| group.from_start * u64::from(group.size)).sum();
    let round_trip = groups.iter().map(|group| to_big(&group.round_trips).bits()).max();
    let most = bits(choices.first().copied().unwrap_or(0)).max(round_trip.unwrap_or(0) as f64);

    // Two bits more allow for adding those kinds of path together, and for rounding.
    let mut total = bits(from_start) + bits(choices.len() as u64) + most + 2.0;
    let widths = iter::once(1).chain(choices).map(|choices| {
        total += bits(choices);
        (total / f64::from(u64::BITS)).ceil() as usize
    });
    widths.collect()
}
