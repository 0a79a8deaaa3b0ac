//! Converts a network to the form that the sweep over sets (`layers.rs`) uses: groups of twins, and
//! the numbers of ways between the groups.

use std::iter;

use itertools::{Itertools, iproduct};
use num_bigint::BigUint;

use super::network::Network;
use super::number::to_big;
use super::twins;
use crate::caves::{END, Kind, START};

/// The maximum number of groups. More than 2 to this power of sets cannot fit in memory, and each
/// group at least doubles the number of sets.
pub(super) const MAX_GROUPS: usize = 27;

/// A group of twins. The numbers of ways are for one cave of the group, and are the same for all of
/// its caves.
pub(super) struct Group {
    pub(super) size: u32,
    /// How much a set's number increases when the set gains one more cave of this group.
    pub(super) stride: u32,
    pub(super) from_start: u64,
    /// For each group, the number of ways from a cave of this group to one other cave in that
    /// group.
    pub(super) ways: Vec<u64>,
    /// The number of ways from a cave back to itself, as 64-bit digits.
    pub(super) round_trips: Vec<u64>,
}

impl Group {
    /// Counts the paths through this group when it is the only group. Returns the number of paths
    /// without a revisit, and the number with a revisit.
    ///
    /// A sweep would multiply a long number once for each cave, so its time would grow with the
    /// square of the number of caves. This function instead merges neighbouring runs of layers in
    /// pairs. For each run it keeps the factor by which the run multiplies the number of walks, and
    /// the numbers of paths that end within the run.
    pub(super) fn paths_alone(&self, to_end: u64, has_revisit: bool) -> [BigUint; 2] {
        let (size, ways, round_trips) = (self.size.into(), self.ways[0], to_big(&self.round_trips));
        let layers = (1..=size).map(|caves: u64| {
            let factor = (size - caves + 1) * if caves == 1 { self.from_start } else { ways };
            // The revisit can follow any cave. It is a round trip, or a step back to an earlier
            // cave.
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

/// Returns the groups, and a list of the numbers of ways to `end`. The list has an entry for each
/// group, and then an entry for `start`. Returns `None` if there would be too many sets.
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

/// For each size of set, a number of digits that is enough to count all the paths that visit that
/// many small caves.
///
/// The number of those paths is at most the product of the numbers of choices on leaving `start`
/// and on leaving each cave. A revisit can come after any of the caves. It multiplies that bound
/// either by a number of round trips or by one more number of choices.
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
