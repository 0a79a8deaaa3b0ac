//! The two sweeps that the [crate documentation](crate) explains, for inputs of real size. A row is
//! one SIMD vector of `f32`. The crate documentation also explains why the floats are exact.

use std::{array, iter};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, u32x8};
use puzzle_io::{ByPart, Part};

use crate::caves::{Caves, END, Kind, START};

/// The maximum number of small caves. Together with `end`, they fill a row of eight counts. If the
/// input has fewer small caves, the unused places have zero ways.
const SMALL: usize = 7;
/// A set of small caves is a number, with a bit for each cave.
const SETS: usize = 1 << SMALL;

/// Sets that differ only in the first `LOW_CAVES` caves make a *block*, whose rows fit in
/// registers. A set's number is `high * BLOCK + low`, where `high` is the number of its block and
/// `low` is its position in the block.
const LOW_CAVES: usize = 3;
const BLOCK: usize = 1 << LOW_CAVES;
const BLOCKS: usize = SETS / BLOCK;
type Block<S> = [f32x8<S>; BLOCK];
type Blocks<S> = [Option<Block<S>>; BLOCKS];

// Each cave has a place (an index) in the table of passages. The small caves come first, then
// `end`, then `start`, then the big caves.
const END_PLACE: usize = SMALL;
const START_PLACE: usize = SMALL + 1;
const FIRST_BIG: usize = SMALL + 2;
const PLACES: usize = 16;

/// The first whole number that may be the result of rounding an `f32`.
const INEXACT: f32 = (1 << f32::MANTISSA_DIGITS) as f32;

/// For each pair of places, 1 if a passage joins their caves and 0 if not.
struct Passages {
    joined: [[f32; PLACES]; PLACES],
    big_caves: usize,
}

/// Returns the answers to both parts, or `None` if this method cannot be used. That happens if
/// there are too many caves, if a count is too large for `f32`, or if big caves are joined.
pub(crate) fn count(caves: &Caves) -> Option<ByPart<u32>> {
    count_with(Level::new(), caves)
}

fn count_with(level: Level, caves: &Caves) -> Option<ByPart<u32>> {
    let passages = Passages::new(caves)?;
    let counts = dispatch!(level, simd => both_parts(simd, &passages));
    (counts[Part::Two] < INEXACT).then_some(counts.map(|count| count as u32))
}

#[inline(always)]
fn both_parts<S: Simd>(simd: S, passages: &Passages) -> ByPart<f32> {
    let ways = passages.fold_big_caves(simd);
    let zeros = f32x8::splat(simd, 0.0);

    // Each block depends on earlier blocks, so the two sweeps are interleaved to keep the processor
    // busy. A block is `None` until it is computed, which avoids writing 8 KiB of zeros.
    let mut from_start = [None; BLOCKS];
    let mut from_end = [None; BLOCKS];
    for high in 0..BLOCKS {
        let mut directly = [zeros; BLOCK];
        if high == 0 {
            directly[0] = ways[END_PLACE];
        }
        from_end[high] = Some(block(&from_end, high, directly, &ways));
        from_start[high] = Some(block(&from_start, high, [ways[START_PLACE]; BLOCK], &ways));
    }
    let once = known(&from_start, BLOCKS - 1)[BLOCK - 1][END_PLACE];

    // The two pieces of a path must meet at a cave of the set, so the counts for other caves are
    // masked out. The mask for the low caves is the same in every block, so it is applied only
    // once, to the sums.
    let bits = u32x8::from_fn(simd, |cave| 1 << cave);
    let only = |set: usize, row| (bits & set as u32).simd_eq(0).select(zeros, row);
    let mut sums = [zeros; BLOCK];
    for high in 0..BLOCKS {
        let ends = known(&from_end, high);
        let starts = known(&from_start, BLOCKS - 1 - high);
        for low in 0..BLOCK {
            let ends = only(high * BLOCK + BLOCK - 1, ends[low]);
            sums[low] = ends.mul_add(starts[BLOCK - 1 - low], sums[low]);
        }
    }
    let mut twice = zeros;
    for (low, &sum) in sums.iter().enumerate() {
        twice += only(SETS - BLOCK + low, sum);
    }
    [once, once + twice.reduce_sum()]
}

/// Computes the rows of block `high` from the earlier blocks. A set's row is its row of `directly`,
/// plus `rows[set less last][last] × ways[last]` for each `last` cave in the set.
#[inline(always)]
fn block<S: Simd>(
    blocks: &Blocks<S>,
    high: usize,
    directly: Block<S>,
    ways: &[f32x8<S>; FIRST_BIG],
) -> Block<S> {
    let mut rows = directly;
    for last in LOW_CAVES..SMALL {
        let bit = 1 << (last - LOW_CAVES);
        if high & bit != 0 {
            for (row, without) in iter::zip(&mut rows, known(blocks, high ^ bit)) {
                *row = ways[last].mul_add(without[last], *row);
            }
        }
    }
    for low in 0..BLOCK {
        for last in 0..LOW_CAVES {
            let bit = 1 << last;
            if low & bit != 0 {
                rows[low] = ways[last].mul_add(rows[low ^ bit][last], rows[low]);
            }
        }
    }
    rows
}

#[inline(always)]
fn known<S: Simd>(blocks: &Blocks<S>, high: usize) -> &Block<S> {
    blocks[high].as_ref().expect("smaller sets are swept first")
}

impl Passages {
    fn new(caves: &Caves) -> Option<Self> {
        let mut places = [0; PLACES];
        places[START] = START_PLACE;
        places[END] = END_PLACE;
        let mut free_small = 0..SMALL;
        let mut free_big = FIRST_BIG..PLACES;
        for cave in END + 1..caves.cave_count() {
            *places.get_mut(cave)? = match caves.kind(cave) {
                Kind::Small => free_small.next()?,
                _ => free_big.next()?,
            };
        }

        let mut joined = [[0.0; PLACES]; PLACES];
        for &(a, b) in caves.graph.edges() {
            let (a, b) = (places[a], places[b]);
            if a.min(b) >= FIRST_BIG {
                return None;
            }
            joined[a][b] = 1.0;
            joined[b][a] = 1.0;
        }
        let big_caves = free_big.start - FIRST_BIG;
        Some(Self { joined, big_caves })
    }

    /// Builds the table of ways. It has a row for each small cave, `end` and `start`, and a column
    /// for each small cave and `end`. A way is either a direct passage or a route through one big
    /// cave.
    #[inline(always)]
    fn fold_big_caves<S: Simd>(&self, simd: S) -> [f32x8<S>; FIRST_BIG] {
        let direct = |from: usize| f32x8::from_slice(simd, &self.joined[from][..=END_PLACE]);
        let mut ways = array::from_fn(direct);
        for via in FIRST_BIG..FIRST_BIG + self.big_caves {
            for (from, row) in ways.iter_mut().enumerate() {
                *row += direct(via) * self.joined[from][via];
            }
        }
        ways
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use puzzle_io::{Parts, SILENT};

    use super::*;
    use crate::{Rule, generate, large, parse, plain};

    /// Every SIMD level that this processor supports.
    fn levels() -> Vec<Level> {
        let best = Level::new();
        let levels = [
            Some(Level::baseline()),
            #[cfg(target_arch = "x86_64")]
            best.as_sse4_2().map(Simd::level),
            #[cfg(target_arch = "x86_64")]
            best.as_avx2().map(Simd::level),
            Some(best),
        ];
        levels.into_iter().flatten().collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(12), ..ProptestConfig::default() })]

        #[test]
        fn every_level_matches_the_plain_solver(
            text in "start-[a-cA]\n[a-cA]-end\n((start|end|[a-gA-C])-(end|[a-g])\n){0,12}",
        ) {
            let caves = parse(&text).unwrap();
            let walked = [Rule::Once, Rule::OneTwice].map(|rule| plain::count_paths(&caves, rule).unwrap() as u32);
            for level in levels() {
                prop_assert_eq!(count_with(level, &caves), Some(walked));
            }
        }
    }

    #[test]
    fn every_level_is_exact_below_the_limit_of_f32_and_gives_up_above_it() {
        let dense =
            (1..=7).flat_map(|small| (0..=7).map(move |big| generate::dense(small, big, 1)));
        for text in dense.chain((0..50).map(|seed| generate::random(7, seed))) {
            let caves = parse(&text).unwrap();
            let [one, two] = large::count(&caves, Parts::Both, SILENT)
                .map(|count| u64::try_from(count.unwrap().unwrap()).unwrap());
            let expected = (two < 1 << 24).then_some([one as u32, two as u32]);
            for level in levels() {
                assert_eq!(count_with(level, &caves), expected, "{text}");
            }
        }
    }
}
