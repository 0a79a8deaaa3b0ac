//! The two sweeps of the [crate's essay](crate), for inputs of real size. A row is one vector of
//! `f32`, and the essay says why that is exact.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, u32x8};
use puzzle_io::{ByPart, Part};

use crate::caves::{Caves, END, Kind, START};

/// The most small caves. With `end`, they fill a row of eight. One that is missing has no ways.
const SMALL: usize = 7;
/// A set of small caves is a number, with a bit for each cave.
const SETS: usize = 1 << SMALL;
const ALL: usize = SETS - 1;

// Each cave has a place in the table of passages: the small caves, `end`, `start`, the big caves.
const END_PLACE: usize = SMALL;
const START_PLACE: usize = SMALL + 1;
const FIRST_BIG: usize = SMALL + 2;
const PLACES: usize = 16;

/// The first whole number that may be the result of rounding an `f32`.
const INEXACT: f32 = (1 << f32::MANTISSA_DIGITS) as f32;

/// For each two places, 1 if a passage joins them and 0 if not.
struct Passages {
    joined: [[f32; PLACES]; PLACES],
    big_caves: usize,
}

/// Parts one and two, or `None` if the caves or the counts are too many, or big caves are joined.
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

    let mut from_start = [ways[START_PLACE]; SETS];
    sweep(&mut from_start, &ways);
    let once = from_start[ALL][END_PLACE];

    let mut from_end = [zeros; SETS];
    from_end[0] = ways[END_PLACE];
    sweep(&mut from_end, &ways);
    let bits = u32x8::from_fn(simd, |cave| 1 << cave);
    let mut twice = zeros;
    for set in 0..SETS {
        let is_outside = (bits & set as u32).simd_eq(0);
        twice += is_outside.select(zeros, from_end[set] * from_start[ALL ^ set]);
    }
    [once, once + twice.reduce_sum()]
}

/// Adds `rows[set less last][last] × ways[last]` to each set's row, for each `last` cave in the set.
///
/// It takes eight sets at a time, which differ only in caves 0 to 2.
#[inline(always)]
fn sweep<S: Simd>(rows: &mut [f32x8<S>; SETS], ways: &[f32x8<S>; FIRST_BIG]) {
    let has = |set: usize, cave: usize| set & (1 << cave) != 0;
    for high in (0..SETS).step_by(8) {
        let mut eight: [_; 8] = array::from_fn(|low| rows[high + low]);
        for last in 3..SMALL {
            if has(high, last) {
                for (low, row) in eight.iter_mut().enumerate() {
                    *row = ways[last].mul_add(rows[(high ^ (1 << last)) + low][last], *row);
                }
            }
        }
        for low in 0..8 {
            for last in 0..3 {
                if has(low, last) {
                    eight[low] = ways[last].mul_add(eight[low ^ (1 << last)][last], eight[low]);
                }
            }
            rows[high + low] = eight[low];
        }
    }
}

impl Passages {
    fn new(caves: &Caves) -> Option<Self> {
        let mut places = [0; PLACES];
        (places[START], places[END]) = (START_PLACE, END_PLACE);
        let (mut free_small, mut free_big) = (0..SMALL, FIRST_BIG..PLACES);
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
            (joined[a][b], joined[b][a]) = (1.0, 1.0);
        }
        let big_caves = free_big.start - FIRST_BIG;
        Some(Self { joined, big_caves })
    }

    /// The ways from each small cave, `start` and `end` to each small cave and `end`: directly, or by a big cave.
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

    /// Every vector level that this processor has.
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
