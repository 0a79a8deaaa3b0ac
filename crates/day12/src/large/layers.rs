//! The sweep over sets of small caves, exact at any size that fits in memory.
//!
//! It is the sweep of `sweep.rs`, by *layers*: the sets of one size need only the sets one smaller.
//! So just two layers are held at a time, and the sets of a layer are shared between cores.

use std::iter;
use std::sync::atomic::{AtomicU64, Ordering};

use itertools::{Itertools, iproduct, izip};
use num_bigint::BigUint;
use puzzle_io::{Report, on_all_cores};

use crate::caves::{END, Kind, Rule, START};
use crate::large::number::{Number, Stop, Totals};
use crate::large::prune::Pruned;

/// More small caves than this cannot fit in memory, whatever the rule.
const MAX_SMALL: usize = 23;
/// The sets in one task.
const TASK: usize = 1 << 10;

/// About how many nanoseconds [`count`] takes.
pub(crate) fn cost(small_caves: usize, rule: Rule) -> f64 {
    let products = (small_caves as f64).exp2() * (small_caves as f64).powi(2) / 4.0;
    match rule {
        _ if small_caves > MAX_SMALL => f64::INFINITY,
        Rule::Once => 2.0 * products,
        Rule::OneTwice => 6.0 * products,
    }
}

/// The paths that `rule` allows, in tables of at most `budget` bytes.
pub(crate) fn count<N: Number>(
    pruned: &Pruned,
    rule: Rule,
    budget: usize,
    report: Report,
) -> Result<Totals, Stop> {
    let sweep = Sweep::new::<N>(pruned, rule, budget).ok_or(Stop::Memory)?;
    let done = AtomicU64::new(0);
    let mut totals: [BigUint; 2] = [
        sweep.ways[sweep.small + START][sweep.small + END].into(),
        BigUint::ZERO,
    ];
    let mut smaller: Vec<N> = Vec::new();

    for (size, sets) in sweep.layers.iter().enumerate().skip(1) {
        let width = size * sweep.tables;
        let mut layer = vec![N::default(); sets.len() * width];
        let task = |ended: &mut [N; 2], (sets, counts): (&[u32], &mut [N])| {
            for (&set, counts) in izip!(sets, counts.chunks_mut(width)) {
                sweep.fill(set, counts, &smaller, ended);
            }
            let tally = sets.len() as u64;
            report(
                done.fetch_add(tally, Ordering::Relaxed) + tally,
                1 << sweep.small,
            );
        };
        let tasks = iter::zip(sets.chunks(TASK), layer.chunks_mut(TASK * width));
        let ended = on_all_cores(tasks, Default::default, task);
        for (table, paths) in ended
            .into_iter()
            .flat_map(|ended| ended.into_iter().enumerate())
        {
            if paths.is_full() {
                return Err(Stop::Overflow);
            }
            totals[table] += paths.into();
        }
        smaller = layer;
    }
    let [once, twice] = totals;
    Ok(Totals {
        all: &once + twice,
        once,
    })
}

/// What stays the same throughout a sweep.
struct Sweep {
    /// The number of small caves.
    small: usize,
    /// The ways between any two small caves, which `start` and `end` follow.
    ways: Vec<Vec<u32>>,
    /// 1 for paths that visit each cave once; 2 with those that have visited one twice.
    tables: usize,
    /// The sets of each size, as bits.
    layers: Vec<Vec<u32>>,
    /// Each set's index in its layer.
    ranks: Vec<u32>,
}

impl Sweep {
    /// `None` if two layers of `N` would not fit in `budget` bytes.
    fn new<N: Number>(pruned: &Pruned, rule: Rule, budget: usize) -> Option<Self> {
        let small = pruned.caves(Kind::Small).count();
        if small > MAX_SMALL {
            return None;
        }
        let (ways, tables) = (fold(pruned), 1 + rule.revisits());
        // A step multiplies a count by at most the sum of a row.
        let widest: u64 = ways
            .iter()
            .map(|row| row.iter().copied().map(u64::from).sum())
            .max()?;
        let bits = (small as u64 / 2 + 3) * u64::from(widest.max(1).ilog2() + 1);
        let middle_sets = (0..small / 2).fold(1, |sets, k| sets * (small - k) / (k + 1));
        if middle_sets * (small + 1) * tables * N::bytes(bits) + (8 << small) > budget {
            return None;
        }

        let mut layers: Vec<Vec<u32>> = vec![Vec::new(); small + 1];
        let place = |set: u32| {
            let layer = &mut layers[set.count_ones() as usize];
            layer.push(set);
            layer.len() as u32 - 1
        };
        let ranks: Vec<u32> = (0..1 << small).map(place).collect();
        Some(Self {
            small,
            ways,
            tables,
            layers,
            ranks,
        })
    }

    /// Counts the paths that visit just `set`, by table and by last cave, from the `smaller` layer.
    /// Those that go on to `end` are added to `ended`.
    fn fill<N: Number>(&self, set: u32, counts: &mut [N], smaller: &[N], ended: &mut [N; 2]) {
        let size = set.count_ones() as usize;
        let (once, twice) = counts.split_at_mut(size);
        for (index, last) in members(set).enumerate() {
            let before = set ^ 1 << last;
            let earlier =
                &smaller[self.ranks[before as usize] as usize * (size - 1) * self.tables..];
            once[index] = match before {
                0 => self.ways[last][self.small + START].into(),
                _ => self.arrivals(before, earlier, last),
            };
            if let Some(count) = twice.get_mut(index) {
                *count = self.arrivals(before, &earlier[size - 1..], last);
            }
        }
        for (count, again) in izip!(&mut *twice, members(set)) {
            count.add_product(&self.arrivals(set, once, again), 1);
        }
        for (ended, table) in izip!(ended, [once, twice]) {
            ended.add_product(&self.arrivals(set, table, self.small + END), 1);
        }
    }

    /// The ways to reach `next`, given the `counts` of paths that end in each cave of `set`.
    fn arrivals<N: Number>(&self, set: u32, counts: &[N], next: usize) -> N {
        let (mut sum, ways) = (N::default(), &self.ways[next]);
        izip!(members(set), counts).for_each(|(last, count)| sum.add_product(count, ways[last]));
        sum
    }
}

/// The caves in `set`, lowest first.
fn members(mut set: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// The ways between any two of the small caves, `start` and `end`: directly, or by one big cave.
fn fold(pruned: &Pruned) -> Vec<Vec<u32>> {
    let kept: Vec<usize> = pruned.caves(Kind::Small).chain([START, END]).collect();
    let places_around = |cave: usize| -> Vec<usize> {
        kept.iter()
            .positions(|other| pruned.neighbours[cave].binary_search(other).is_ok())
            .collect()
    };
    let mut ways = vec![vec![0; kept.len()]; kept.len()];
    for (row, &cave) in izip!(&mut ways, &kept) {
        places_around(cave)
            .into_iter()
            .for_each(|next| row[next] = 1);
    }
    for around in pruned.caves(Kind::Big).map(places_around) {
        iproduct!(&around, &around).for_each(|(&from, &next)| ways[from][next] += 1);
    }
    ways
}
