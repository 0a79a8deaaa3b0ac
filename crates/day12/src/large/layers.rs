//! The sweep over sets of small caves, exact at any size that fits in memory.
//!
//! As in `sweep.rs`, big caves are folded into a table of ways, and paths are counted by the set
//! of small caves behind them and the last of those. Three things differ.
//!
//! - A set only says how many of each *group* of twins it holds (`groups.rs`). It is numbered
//!   like an odometer with a wheel for each group. Without twins, that is a bit for each cave.
//! - The sets of one size, a *layer*, need only the sets one smaller. So two layers are held at a
//!   time, and the sets of a layer are shared between the cores.
//! - For part two, a set has a second row of counts, for the paths that have made their revisit.

use std::iter;

use itertools::Itertools;
use puzzle_io::{Report, on_all_cores};

use super::groups::{Group, MAX_GROUPS, fold, layer_sizes, widths};
use super::network::Network;
use super::number::{Totals, add_products, to_big, trimmed};
use crate::caves::Rule;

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

/// The shape of a layer's table. A row has a count for each group that its set has a cave of.
#[derive(Clone, Copy)]
struct Layer {
    sets: usize,
    /// The digits in a count.
    width: usize,
    /// The digits in a row.
    row: usize,
    /// The digits in all the rows of a set.
    rows: usize,
}

impl Sweep {
    /// The sweep of `network`, or `None` if it would take more than `budget` bytes.
    pub(super) fn new(network: &Network, rule: Rule, budget: usize) -> Option<Self> {
        let (groups, direct) = fold(network)?;
        let layers = iter::zip(layer_sizes(&groups), widths(&groups)).enumerate();
        let layers = layers.map(|(size, (sets, width))| {
            let row = width * size.min(groups.len());
            Layer { sets, width, row, rows: row * (1 + rule.revisits()) }
        });
        let layers = layers.collect_vec();
        let digits = layers.iter().map(|layer| layer.sets * layer.rows);
        let most_digits = digits.tuple_windows().map(|(a, b)| a + b).max().unwrap_or(0);
        let sets: usize = layers.iter().map(|layer| layer.sets).sum();
        let bytes = most_digits * size_of::<u64>() + 2 * sets * size_of::<u32>();
        let has_revisit = rule == Rule::OneTwice;
        (bytes <= budget).then_some(Self { groups, direct, layers, has_revisit })
    }

    /// About how many nanoseconds [`Self::count`] takes.
    pub(super) fn cost(&self) -> f64 {
        let digits = self.layers.iter().map(|layer| (layer.sets * layer.rows) as f64);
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
                totals += Totals { once: to_big(&once), twice: to_big(&twice) };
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
        let mut by_size =
            self.layers.iter().map(|layer| Vec::with_capacity(layer.sets)).collect_vec();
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
        let room = &mut [0; MAX_GROUPS];
        let (once, twice) = rows.split_at_mut(row);

        for (place, &(next, visited)) in members.iter().enumerate() {
            // The path steps to any cave of this group that it had not yet visited.
            let group = &self.groups[next];
            let choices = u64::from(group.size - visited + 1);
            let lasts = members.iter().filter(|&&member| member != (next, 1));
            let factors = gather(lasts.map(|&(last, _)| group.ways[last] * choices), room);
            let (once_before, twice_before) = before(set - group.stride).split_at(earlier.row);
            let count = place * width..(place + 1) * width;
            if size == 1 {
                once[0] = group.from_start * choices;
            }
            add(&mut once[count.clone()], once_before, earlier.width, factors);
            if self.has_revisit {
                add(&mut twice[count], twice_before, earlier.width, factors);
            }
        }
        if self.has_revisit {
            self.revisit(members, width, once, twice);
        }
        let to_end = members.iter().map(|&(last, _)| self.groups[last].to_end);
        let factors = gather(to_end, room);
        for (ended, row) in iter::zip(ended, rows.chunks(row)) {
            add(ended, row, width, factors);
        }
    }

    /// Adds to a set's row `twice` the paths of its row `once` that now return to a cave.
    fn revisit(&self, members: &[(usize, u32)], width: usize, once: &[u64], twice: &mut [u64]) {
        let room = &mut [0; MAX_GROUPS];
        for (place, &(again, visited)) in members.iter().enumerate() {
            let group = &self.groups[again];
            let sum = &mut twice[place * width..][..width];
            // A path steps to any visited cave of this group but the one that it is in.
            let ways = |last| group.ways[last] * u64::from(visited - u32::from(last == again));
            add(sum, once, width, gather(members.iter().map(|&(last, _)| ways(last)), room));
            // Or it makes a round trip. Their number is multiplied in a digit at a time.
            let here = trimmed(&once[place * width..][..width]);
            for (shift, &digit) in group.round_trips.iter().enumerate() {
                add(&mut sum[shift..], here, here.len(), &[digit]);
            }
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

/// The `factors` as a slice, without the time that allocating one would take.
#[inline]
fn gather(factors: impl Iterator<Item = u64>, room: &mut [u64]) -> &[u64] {
    let mut gathered = 0;
    for factor in factors {
        room[gathered] = factor;
        gathered += 1;
    }
    &room[..gathered]
}

#[inline]
fn add(sum: &mut [u64], counts: &[u64], width: usize, factors: &[u64]) {
    let carry = add_products(sum, counts, width, factors);
    assert_eq!(carry, 0, "a layer is wide enough for any of its counts");
}
