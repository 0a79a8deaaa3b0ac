//! The sweep over sets of small caves, exact at any size that fits in memory.
//!
//! As in `sweep.rs`, big caves are folded into a table of ways, and a set of small caves has a row
//! that counts the walks through it to each next cave. Four things differ.
//!
//! - A set only records how many caves it holds from each *group* of twins (`groups.rs`). Its
//!   number is like the reading of an odometer, with one wheel for each group. If there are no
//!   twins, that is one bit for each cave.
//! - A walk passes through every cave of its set. So the sets of one size, called a *layer*, depend
//!   only on the sets with one cave fewer. Two layers are kept in memory at a time, and the sets of
//!   a layer are divided among the cores.
//! - A row leaves out the groups that have no unvisited cave.
//! - For part 2, each count has a second count beside it, for the walks that have already made
//!   their revisit.

use std::iter;

use itertools::{Itertools, iproduct};
use num_bigint::BigUint;
use puzzle_io::{OnProgress, on_all_cores};

use super::groups::{Group, MAX_GROUPS, fold, layer_sizes, widths};
use super::network::Network;
use super::number::{Counts, add_columns, product, to_big, trimmed};
use crate::caves::Rule;

/// The number of sets that a thread takes at a time. It is large enough that handing out the work
/// does not show in a profile.
const TASK: usize = 1 << 10;
/// The fixed cost of one sum in `steps`, in nanoseconds. Each term adds one more nanosecond. To
/// measure it, time dense systems of 12 and 18 caves.
const SUM_TIME: u64 = 4;

/// A sweep that is known to fit in memory.
pub(super) struct Sweep {
    groups: Vec<Group>,
    /// The number of ways to `end` from a cave of each group. The last entry is for `start`.
    to_end: Vec<u64>,
    /// For each size of set, how many sets there are, and the digits in their counts.
    sets: Vec<usize>,
    widths: Vec<usize>,
    /// How many counts a row holds for each next cave: one in part 1, and two in part 2.
    kinds: usize,
}

/// One thread's working data. In each array, the first item is for walks without a revisit and the
/// second is for walks with a revisit.
#[derive(Default)]
struct Walks {
    /// The counts of walks through the current set, one count for each last cave. The lowest digits
    /// of all the counts come first, then all the second digits, and so on.
    by_last: [Vec<u64>; 2],
    /// The count of walks that have gone on to `end`.
    ended: [Vec<u64>; 2],
}

impl Sweep {
    /// The sweep of `network`, or `None` if it would take more than `budget` bytes.
    pub(super) fn new(network: &Network, rule: Rule, budget: usize) -> Option<Self> {
        let (groups, to_end) = fold(network)?;
        let (sets, widths) = (layer_sizes(&groups), widths(&groups, &to_end));
        let sweep = Self { groups, to_end, sets, widths, kinds: 1 + rule.revisits() };
        (sweep.bytes() <= budget).then_some(sweep)
    }

    /// The memory for the lists of sets, and for the largest two layers.
    fn bytes(&self) -> usize {
        let digits = self.sets.iter().enumerate().map(|(size, sets)| sets * self.row(size));
        let most_digits = digits.tuple_windows().map(|(a, b)| a + b).max().unwrap_or(0);
        most_digits * size_of::<u64>() + 2 * self.sets.iter().sum::<usize>() * size_of::<u32>()
    }

    /// About how many nanoseconds [`Self::count`] takes.
    pub(super) fn cost(&self) -> u64 {
        let layers = self.sets.iter().enumerate().filter(|_| self.groups.len() > 1);
        layers.map(|(size, &sets)| sets as u64 * self.set_cost(size)).sum()
    }

    fn set_cost(&self, size: usize) -> u64 {
        let (sums, terms) = (self.groups.len() + 1, size.min(self.groups.len()));
        (self.widths[size] * self.kinds * sums) as u64 * (SUM_TIME + terms as u64)
    }

    /// The number of digits in the row of a set of `size` caves.
    fn row(&self, size: usize) -> usize {
        let caves_left = self.sets.len() - 1 - size;
        self.widths[size] * self.kinds * caves_left.min(self.groups.len()).max(1)
    }

    pub(super) fn count(&self, report: OnProgress) -> Counts {
        let [once, twice] = match &self.groups[..] {
            [group] => group.paths_alone(self.to_end[0], self.kinds == 2),
            _ => self.paths(report),
        };
        let once = once + self.to_end[self.groups.len()];
        [once.clone(), once + twice]
    }

    /// Counts the paths that visit at least one small cave. Returns the number without a revisit,
    /// and the number with a revisit.
    fn paths(&self, report: OnProgress) -> [BigUint; 2] {
        let (sets_by_size, ranks) = self.list_sets();
        let mut smaller = vec![vec![0; self.row(0)]];
        for (place, group) in self.groups.iter().enumerate() {
            smaller[0][place * self.kinds * self.widths[0]] = group.from_start * group.size as u64;
        }
        let (mut paths, mut done, cost) = ([BigUint::ZERO; 2], self.set_cost(0), self.cost());

        for (size, sets) in sets_by_size.iter().enumerate().skip(1) {
            let (width, row, earlier_row) = (self.widths[size], self.row(size), self.row(size - 1));
            // Each task gets its own block of memory, since small blocks can reuse memory that was
            // freed earlier.
            let mut blocks = vec![Vec::new(); sets.len().div_ceil(TASK)];
            let tasks = iter::zip(sets.chunks(TASK), &mut blocks).inspect(|(sets, _)| {
                done += sets.len() as u64 * self.set_cost(size);
                report(done, cost);
            });
            let before = |set: u32| {
                let rank = ranks[set as usize] as usize;
                &smaller[rank / TASK][rank % TASK * earlier_row..]
            };
            let no_walks = || Walks { ended: [vec![0; width], vec![0; width]], ..Walks::default() };
            let all_walks = on_all_cores(tasks, no_walks, |walks, (sets, block)| {
                *block = vec![0; sets.len() * row];
                for (&set, row) in iter::zip(sets, block.chunks_mut(row)) {
                    self.fill(set, size, row, before, walks);
                }
            });
            for Walks { ended, .. } in all_walks {
                iter::zip(&mut paths, ended).for_each(|(paths, ended)| *paths += to_big(&ended));
            }
            smaller = blocks;
        }
        paths
    }

    /// The sets of each size, and each set's place among those of its size.
    fn list_sets(&self) -> (Vec<Vec<u32>>, Vec<u32>) {
        // `ranks` starts out holding each set's size. The loop below replaces the size by the rank.
        let mut ranks = self.groups.iter().fold(vec![0], |sizes, group| {
            iproduct!(0..group.size + 1, &sizes).map(|(visited, size)| size + visited).collect()
        });
        let mut by_size = self.sets.iter().map(|&sets| Vec::with_capacity(sets)).collect_vec();
        for (set, rank) in (0..).zip(&mut ranks) {
            let sets = &mut by_size[*rank as usize];
            *rank = sets.len() as u32;
            sets.push(set);
        }
        (by_size, ranks)
    }

    /// Fills the `row` of `set`. `before` returns the row of any set in the previous layer.
    fn fill<'a>(
        &self,
        set: u32,
        size: usize,
        row: &mut [u64],
        before: impl Fn(u32) -> &'a [u64],
        Walks { by_last, ended }: &mut Walks,
    ) {
        let (width, narrow) = (self.widths[size], self.widths[size - 1]);
        // `lasts` lists the groups that have a cave in the set. `places` holds the position of each
        // of those groups in a row of the previous layer. `nexts` lists the groups that still have
        // an unvisited cave.
        let [mut lasts, mut places, mut nexts] = [[0; MAX_GROUPS]; 3];
        let (mut visited, mut wheels, mut held, mut open) = ([0; MAX_GROUPS], set, 0, 0);
        for (index, &Group { size, .. }) in self.groups.iter().enumerate() {
            // Most groups are one cave, and need no division.
            (wheels, visited[index]) = match size {
                1 => (wheels / 2, wheels % 2),
                _ => (wheels / (size + 1), wheels % (size + 1)),
            };
            (lasts[held], places[held], nexts[open]) = (index, open, index);
            held += usize::from(visited[index] > 0);
            open += usize::from(visited[index] < size);
        }
        let (lasts, by_last) = (&lasts[..held], &mut by_last[..self.kinds]);

        // Reading the earlier rows misses the cache. They are fetched in a short loop of their own,
        // so that the misses overlap.
        let mut arrivals = [&[][..]; MAX_GROUPS];
        for (index, &last) in lasts.iter().enumerate() {
            let earlier = before(set - self.groups[last].stride);
            arrivals[index] = &earlier[places[index] * self.kinds * narrow..];
        }
        for (kind, walks) in by_last.iter_mut().enumerate() {
            walks.clear();
            for digit in kind * narrow..(kind + 1) * narrow {
                walks.extend(arrivals[..held].iter().map(|counts| counts[digit]));
            }
        }
        if let [once, twice] = by_last {
            self.revisit(lasts, &visited, once, twice);
        }
        for (kind, walks) in by_last.iter().enumerate() {
            let walks = trimmed(walks);
            add(&mut ended[kind], steps(walks, lasts, &self.to_end));
            for (place, &next) in nexts[..open].iter().enumerate() {
                let Group { size, ways, .. } = &self.groups[next];
                let choices = u128::from(size - visited[next]);
                let count = &mut row[(place * self.kinds + kind) * width..][..width];
                add(count, steps(walks, lasts, ways).map(|column| column * choices));
            }
        }
    }

    /// Extends the walks counted in `once` by a return to a visited cave, and adds them to `twice`.
    /// `lasts` lists the groups that have a visited cave.
    fn revisit(&self, lasts: &[usize], visited: &[u32], once: &[u64], twice: &mut [u64]) {
        let held = lasts.len();
        let once = &once[..trimmed(once).len().next_multiple_of(held)];
        for (index, &again) in lasts.iter().enumerate() {
            let Group { ways, round_trips, .. } = &self.groups[again];
            let here = |ways| once.chunks(held).map(move |digits| product(digits[index], ways));
            // A walk can step to any visited cave of this group, except the cave that it is in.
            let to_any = steps(once, lasts, ways).map(|column| column * u128::from(visited[again]));
            let to_others = iter::zip(to_any, here(ways[again])).map(|(any, same)| any - same);
            add(twice[index..].iter_mut().step_by(held), to_others);
            // Or it can make a round trip. Multiply by the number of round trips, digit by digit.
            for (shift, &digit) in round_trips.iter().enumerate() {
                add(twice[shift * held + index..].iter_mut().step_by(held), here(digit));
            }
        }
    }
}

/// Multiplies the `walks` that end in each group of `lasts` by the `ways` onward from that group,
/// and adds up the products. It yields one sum per digit, without carrying.
#[inline]
fn steps(walks: &[u64], lasts: &[usize], ways: &[u64]) -> impl Iterator<Item = u128> {
    let term = |(&digit, &last): (&u64, &usize)| product(digit, ways[last]);
    walks.chunks(lasts.len()).map(move |digits| iter::zip(digits, lasts).map(term).sum())
}

#[inline]
fn add<'a>(sum: impl IntoIterator<Item = &'a mut u64>, mut columns: impl Iterator<Item = u128>) {
    let fits = add_columns(sum, &mut columns) == 0 && columns.all(|column| column == 0);
    assert!(fits, "a layer is wide enough for any of its counts");
}
