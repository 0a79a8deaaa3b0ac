//! A network as the sweep over sets sees it: groups of twins, and the ways between them.

use std::iter;

use itertools::{Itertools, iproduct};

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
    pub(super) to_end: u64,
    /// The ways to another cave, for each group that it may be in.
    pub(super) ways: Vec<u64>,
    /// The ways back to the same cave, in digits.
    pub(super) round_trips: Vec<u64>,
}

/// The groups of twins and the ways from `start` to `end`, or `None` if the sets are too many.
pub(super) fn fold(network: &Network) -> Option<(Vec<Group>, u64)> {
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
            to_end: ways(cave, END),
            ways: twins.iter().map(|other| ways(cave, other[other.len() - 1])).collect(),
            round_trips: round_trips.to_u64_digits(),
        });
        sets = sets.checked_mul(size + 1).filter(|&sets| sets <= 1 << MAX_GROUPS)?;
    }
    Some((groups, ways(START, END)))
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
pub(super) fn widths(groups: &[Group]) -> Vec<usize> {
    let bits = |ways: u64| (ways.max(1) as f64).log2();
    let onward = |group: &Group| {
        let to_caves =
            iter::zip(&group.ways, groups).map(|(ways, next)| ways * u64::from(next.size));
        to_caves.sum::<u64>() + group.to_end
    };
    let caves = groups.iter().flat_map(|group| iter::repeat_n(onward(group), group.size as usize));
    let choices = caves.sorted().rev().collect_vec();
    let from_start = groups.iter().map(|group| group.from_start * u64::from(group.size)).sum();
    let round_trip =
        groups.iter().map(|group| to_big(&group.round_trips).bits()).max().unwrap_or(0);
    let revisit = bits(choices.len() as u64)
        + bits(choices.first().copied().unwrap_or(0)).max(round_trip as f64);

    let mut total = bits(from_start) + revisit + 2.0;
    let widths = iter::once(1).chain(choices).map(|choices| {
        total += bits(choices);
        (total / f64::from(u64::BITS)).ceil() as usize
    });
    widths.collect()
}
