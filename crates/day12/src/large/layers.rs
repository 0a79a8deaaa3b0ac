//! The sweep over sets of small caves, exact at any size that fits in memory.
//!
//! As in `sweep.rs`, big caves are folded into a table of ways, and paths are counted by the set
//! of small caves behind them and the last of those. Three things differ.
//!
//! - A set only says how many of each *group* of twins it holds. It is numbered like a reading of
//!   an odometer with a wheel for each group. Without twins, that is a bit for each cave.
//! - The sets of one size, a *layer*, need only the sets one smaller. So two layers are held at a
//!   time, and the sets of a layer are shared between the cores.
//! - For part two, a set has a second row of counts, for the paths that have made their revisit.

use std::iter;

use itertools::{Itertools, iproduct};
use puzzle_io::{Report, on_all_cores};

use super::network::Network;
use super::number::{Totals, add_products, to_big, trimmed};
use super::twins;
use crate::caves::{END, Kind, Rule, START};

/// More sets than 2 to this power cannot fit in memory, and neither can more groups than this.
const MAX_GROUPS: usize = 27;
/// The sets that a thread takes at a time.
const TASK: usize = 1 << 10;

/// A sweep that is known to fit in memory.
pub(super) struct Sweep {
    groups: Vec<Group>,
    /// The ways straight from `start` to `end`.
    direct: u64,
    /// A layer for each size of set, from the empty set up.
    layers: Vec<Layer>,
    has_revisit: bool,
}

/// Some twins. The ways are those of any one of them.
struct Group {
    size: u32,
    /// What one more of this group adds to the number of a set.
    stride: u32,
    from_start: u64,
    to_end: u64,
    /// The ways to another cave, for each group that it may be in.
    ways: Vec<u64>,
    /// The ways back to the same cave, in digits.
    round_trips: Vec<u64>,
}

/// The shape of a layer's table. A row has a count for each group that its set has a cave of.
#[derive(Clone, Copy)]
struct Layer {
    sets: usize,
    /// The digits in a count, in a row, and in all of a set's rows.
    width: usize,
    row: usize,
    rows: usize,
}

impl Sweep {
    /// The sweep of `network`, or `None` if it would take more than `budget` bytes.
    pub(super) fn new(network: &Network, rule: Rule, budget: usize) -> Option<Self> {
        let (groups, direct) = fold(network)?;
        let layers = iter::zip(layer_sizes(&groups), widths(&groups)).enumerate();
        let layers = layers.map(|(size, (sets, width))| {
            let row = width * size.min(groups.len());
            Layer {
                sets,
                width,
                row,
                rows: row * (1 + rule.revisits()),
            }
        });
        let layers = layers.collect_vec();
        let digits = layers.iter().map(|layer| layer.sets * layer.rows);
        let most_digits = digits
            .tuple_windows()
            .map(|(a, b)| a + b)
            .max()
            .unwrap_or(0);
        let sets: usize = layers.iter().map(|layer| layer.sets).sum();
        let bytes = most_digits * size_of::<u64>() + 2 * sets * size_of::<u32>();
        let has_revisit = rule == Rule::OneTwice;
        (bytes <= budget).then_some(Self {
            groups,
            direct,
            layers,
            has_revisit,
        })
    }

    /// About how many nanoseconds [`Self::count`] takes.
    pub(super) fn cost(&self) -> f64 {
        let digits = self
            .layers
            .iter()
            .map(|layer| (layer.sets * layer.rows) as f64);
        digits.sum::<f64>() * (10 + self.groups.len()) as f64
    }

    pub(super) fn count(&self, report: Report) -> Totals {
        let (sets_by_size, ranks) = self.list_sets();
        let mut totals = Totals::of_once(self.direct.into());
        let mut smaller = vec![Vec::new()];
        let mut done = 0;

        for (size, sets) in sets_by_size.iter().enumerate().skip(1) {
            let Layer { width, rows, .. } = self.layers[size];
            // A block for each task, since small blocks can reuse memory that was freed earlier.
            let mut blocks = vec![Vec::new(); sets.len().div_ceil(TASK)];
            let tasks = iter::zip(sets.chunks(TASK), &mut blocks);
            let tasks = tasks.inspect(|(sets, _)| {
                done += sets.len() as u64;
                report(done, ranks.len() as u64);
            });
            let rows_before = self.layers[size - 1].rows;
            let before = |set: u32| {
                let rank = ranks[set as usize] as usize;
                &smaller[rank / TASK][rank % TASK * rows_before..][..rows_before]
            };
            let nothing_ended = || [vec![0; width], vec![0; width]];
            let ended = on_all_cores(tasks, nothing_ended, |ended, (sets, block)| {
                *block = vec![0; sets.len() * rows];
                for (&set, rows) in iter::zip(sets, block.chunks_mut(rows)) {
                    self.fill(set, size, rows, before, ended);
                }
            });
            for [once, twice] in ended {
                totals += Totals {
                    once: to_big(&once),
                    twice: to_big(&twice),
                };
            }
            smaller = blocks;
        }
        totals
    }

    /// The sets of each size, and each set's place among those of its size.
    fn list_sets(&self) -> (Vec<Vec<u32>>, Vec<u32>) {
        // First this holds each set's size.
        let mut ranks = vec![0];
        for group in &self.groups {
            ranks.reserve_exact((group.stride * group.size) as usize);
            for set in 0..group.stride * group.size {
                ranks.push(ranks[set as usize] + 1);
            }
        }
        let mut by_size = self
            .layers
            .iter()
            .map(|layer| Vec::with_capacity(layer.sets))
            .collect_vec();
        for (set, rank) in (0..).zip(&mut ranks) {
            let sets = &mut by_size[*rank as usize];
            *rank = sets.len() as u32;
            sets.push(set);
        }
        (by_size, ranks)
    }

    /// Fills the `rows` of `set`, given the rows of any set `before` it. The paths that go on to
    /// `end` are added to `ended`.
    fn fill<'a>(
        &self,
        set: u32,
        size: usize,
        rows: &mut [u64],
        before: impl Fn(u32) -> &'a [u64],
        ended: &mut [Vec<u64>; 2],
    ) {
        let (Layer { width, row, .. }, earlier) = (self.layers[size], self.layers[size - 1]);
        let mut members = [(0, 0); MAX_GROUPS];
        let members = self.members(set, &mut members);
        let factors = &mut [0; MAX_GROUPS][..members.len()];
        let (once, twice) = rows.split_at_mut(row);

        for (place, &(next, visited)) in members.iter().enumerate() {
            // The path steps to any cave of this group that it had not yet visited.
            let group = &self.groups[next];
            let choices = u64::from(group.size - visited + 1);
            let lasts = members.iter().filter(|&&member| member != (next, 1));
            let filled = iter::zip(&mut *factors, lasts)
                .map(|(factor, &(last, _))| *factor = group.ways[last] * choices)
                .count();
            let (factors, before) = (&factors[..filled], before(set - group.stride));
            let count = place * width..(place + 1) * width;
            if size == 1 {
                once[0] = group.from_start * choices;
            }
            add(&mut once[count.clone()], before, earlier.width, factors);
            if self.has_revisit {
                add(
                    &mut twice[count],
                    &before[earlier.row..],
                    earlier.width,
                    factors,
                );
            }
        }
        if self.has_revisit {
            for (place, &(again, visited)) in members.iter().enumerate() {
                // The path returns to a cave of this group: from another cave, or by a round trip.
                let group = &self.groups[again];
                for (factor, &(last, _)) in iter::zip(&mut *factors, members) {
                    *factor = group.ways[last] * u64::from(visited - u32::from(last == again));
                }
                let sum = &mut twice[place * width..][..width];
                add(sum, once, width, factors);
                let here = trimmed(&once[place * width..][..width]);
                for (shift, &digit) in group.round_trips.iter().enumerate() {
                    add(&mut sum[shift..], here, here.len(), &[digit]);
                }
            }
        }
        iter::zip(&mut *factors, members)
            .for_each(|(factor, &(last, _))| *factor = self.groups[last].to_end);
        for (ended, row) in iter::zip(ended, rows.chunks(row)) {
            add(ended, row, width, factors);
        }
    }

    /// The groups that `set` has caves of, each with their number.
    fn members<'a>(&self, mut set: u32, room: &'a mut [(usize, u32)]) -> &'a [(usize, u32)] {
        let mut found = 0;
        for (index, group) in self.groups.iter().enumerate() {
            let visited = set % (group.size + 1);
            set /= group.size + 1;
            room[found] = (index, visited);
            found += usize::from(visited > 0);
        }
        &room[..found]
    }
}

#[inline]
fn add(sum: &mut [u64], counts: &[u64], width: usize, factors: &[u64]) {
    let carry = add_products(sum, counts, width, factors);
    assert_eq!(carry, 0, "a layer is wide enough for any of its counts");
}

/// The groups of twins and the ways from `start` to `end`, or `None` if the sets are too many.
fn fold(network: &Network) -> Option<(Vec<Group>, u64)> {
    let twins = twins::groups(network, MAX_GROUPS)?;
    let by_big_caves = |from: usize, to: usize| -> u64 {
        let around = network
            .neighbours(from)
            .filter(|&via| network.caves[via].kind == Kind::Big);
        around
            .map(|via| network.ways(via, to) * network.caves[via].copies)
            .sum()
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
            ways: twins
                .iter()
                .map(|other| ways(cave, other[other.len() - 1]))
                .collect(),
            round_trips: round_trips.to_u64_digits(),
        });
        sets = sets
            .checked_mul(size + 1)
            .filter(|&sets| sets <= 1 << MAX_GROUPS)?;
    }
    Some((groups, ways(START, END)))
}

/// The number of sets of each size.
fn layer_sizes(groups: &[Group]) -> Vec<usize> {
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
/// revisit can come after any of the caves, and brings a round trip and one more choice.
fn widths(groups: &[Group]) -> Vec<usize> {
    let bits = |ways: u64| (ways.max(1) as f64).log2();
    let onward = |group: &Group| {
        let to_caves =
            iter::zip(&group.ways, groups).map(|(ways, next)| ways * u64::from(next.size));
        to_caves.sum::<u64>() + group.to_end
    };
    let caves = groups
        .iter()
        .flat_map(|group| iter::repeat_n(onward(group), group.size as usize));
    let choices = caves.sorted().rev().collect_vec();
    let from_start = groups
        .iter()
        .map(|group| group.from_start * u64::from(group.size))
        .sum();
    let round_trip = groups
        .iter()
        .map(|group| to_big(&group.round_trips).bits())
        .max()
        .unwrap_or(0);
    let revisit = bits(choices.len() as u64)
        + bits(choices.first().copied().unwrap_or(0)).max(round_trip as f64);

    let mut total = bits(from_start) + revisit + 2.0;
    let widths = iter::once(1).chain(choices).map(|choices| {
        total += bits(choices);
        (total / f64::from(u64::BITS)).ceil() as usize
    });
    widths.collect()
}
