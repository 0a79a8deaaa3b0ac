//! The sweep over sets of small caves, for inputs of real size, a row of ways at a time.
//!
//! One sweep runs from both mouths. A path of part two splits at its second visit to a cave: the
//! half from `start` has visited some set, and the half from `end` keeps to the other caves.
//!
//! Counts are `f32`, because every processor multiplies a row of those in one or two
//! instructions. That is exact: whole numbers up to 2^24 never round, and nothing is ever
//! subtracted, so a result below 2^24 was made of such numbers alone. A larger one is discarded.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, u32x8};

use crate::caves::{Caves, END, Kind, START};

/// The most small caves, which take the first places. With `end`, they fill a row of eight.
const SMALL: usize = 7;
const END_PLACE: usize = SMALL;
const START_PLACE: usize = SMALL + 1;
const FIRST_BIG: usize = SMALL + 2;
const PLACES: usize = 16;
const SETS: usize = 1 << SMALL;

/// The first whole number that may be the result of rounding an `f32`.
const INEXACT: f32 = (1 << f32::MANTISSA_DIGITS) as f32;

/// Parts one and two, or `None` if the caves or the counts are too many, or big caves are joined.
pub(crate) fn count(caves: &Caves) -> Option<[u32; 2]> {
    let table: Table = Table::new(caves)?;
    let [once, all] = dispatch!(Level::new(), simd => sweep(simd, &table));
    (all < INEXACT).then_some([once as u32, all as u32])
}

#[inline(always)]
fn sweep<S: Simd>(simd: S, table: &Table) -> [f32; 2] {
    let ways: [f32x8<S>; FIRST_BIG] = table.fold(simd);
    let zeros: f32x8<S> = f32x8::splat(simd, 0.0);
    let everything: usize = (1 << table.small.min(SMALL)) - 1;

    // For each set of small caves, the ways to arrive at each cave: from `start` by all of the set,
    // and from `end` by any part of it.
    let mut from_start: [f32x8<S>; SETS] = [ways[START_PLACE]; SETS];
    let mut from_end: [f32x8<S>; SETS] = [ways[END_PLACE]; SETS];
    for set in 1..everything + 1 {
        let (mut forward, mut backward) = (zeros, ways[END_PLACE]);
        // From the top, since the sets that were counted longest ago are the first to be ready.
        for last in (0..SMALL).rev() {
            if set & 1 << last != 0 {
                forward += ways[last] * from_start[set ^ 1 << last][last];
                backward += ways[last] * from_end[set ^ 1 << last][last];
            }
        }
        (from_start[set], from_end[set]) = (forward, backward);
    }

    let bits: u32x8<S> = u32x8::from_fn(simd, |cave| 1 << cave);
    let (mut once, mut twice): (f32, f32x8<S>) = (0.0, zeros);
    for set in 0..everything + 1 {
        let is_new = (bits & set as u32).simd_eq(0);
        once += from_start[set][END_PLACE];
        twice += is_new.select(zeros, from_start[set] * from_end[everything ^ set]);
    }
    [once, once + twice.reduce_sum()]
}

/// The passages between places.
struct Table {
    joined: [[f32; PLACES]; PLACES],
    small: usize,
    big: usize,
}

impl Table {
    fn new(caves: &Caves) -> Option<Self> {
        let mut places: [usize; PLACES] = [0; PLACES];
        (places[START], places[END]) = (START_PLACE, END_PLACE);
        let (mut small, mut big): (usize, usize) = (0, 0);
        for (cave, place) in places
            .get_mut(..caves.len())?
            .iter_mut()
            .enumerate()
            .skip(END + 1)
        {
            let is_small: bool = caves.kind(cave) == Kind::Small;
            *place = if is_small { small } else { FIRST_BIG + big };
            small += usize::from(is_small);
            big += usize::from(!is_small);
        }
        if small > SMALL || FIRST_BIG + big > PLACES {
            return None;
        }

        let mut joined: [[f32; PLACES]; PLACES] = [[0.0; PLACES]; PLACES];
        for &(a, b) in caves.graph.edges() {
            let (a, b): (usize, usize) = (places[a], places[b]);
            if a.min(b) >= FIRST_BIG {
                return None;
            }
            (joined[a][b], joined[b][a]) = (1.0, 1.0);
        }
        Some(Self { joined, small, big })
    }

    /// The ways from each small cave and mouth to each small cave and `end`: directly, or by a big cave.
    #[inline(always)]
    fn fold<S: Simd>(&self, simd: S) -> [f32x8<S>; FIRST_BIG] {
        let direct = |from: usize| f32x8::from_slice(simd, &self.joined[from][..=END_PLACE]);
        let mut ways: [f32x8<S>; FIRST_BIG] = array::from_fn(direct);
        for via in FIRST_BIG..FIRST_BIG + self.big {
            for (from, row) in ways.iter_mut().enumerate() {
                *row += direct(via) * self.joined[from][via];
            }
        }
        ways
    }
}
