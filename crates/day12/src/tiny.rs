//! The sweep over sets of small caves, for inputs of real size, a row of ways at a time.
//!
//! Counts are `f32`, because every processor multiplies a row of those in one or two
//! instructions. That is exact: whole numbers below 2^24 never round, and nothing is ever
//! subtracted, so a result below 2^24 was made of such numbers alone. A larger one is discarded.

use std::array;

use crate::caves::{Caves, END, Kind, START};

/// The most small caves. With `end`, they fill a row.
const SMALL: usize = 7;
/// The most big caves.
const BIG: usize = 7;
/// The first whole number from which an `f32` may have been rounded.
const INEXACT: f32 = (1 << f32::MANTISSA_DIGITS) as f32;

/// A number for each small cave, and last for `end`.
type Row = [f32; SMALL + 1];

/// Parts one and two, or `None` if the caves or the counts are too many, or big caves are joined.
pub(crate) fn count(caves: &Caves) -> Option<[u32; 2]> {
    let (ways, small) = fold(caves)?;

    // For each set of small caves, the ways to visit just those and then arrive at each cave:
    // having visited each once, and having visited one of them twice.
    let mut once: [Row; 1 << SMALL] = [Row::default(); 1 << SMALL];
    let mut twice: [Row; 1 << SMALL] = [Row::default(); 1 << SMALL];
    once[0] = ways[SMALL + 1];
    let (mut part1, mut more): (f32, f32) = (once[0][SMALL], 0.0);
    for set in 1..1 << small {
        once[set] = onward(&ways, set, |last| once[set ^ 1 << last][last]);
        // The last cave was either new, or the one that is visited again.
        twice[set] = onward(&ways, set, |last| {
            twice[set ^ 1 << last][last] + once[set][last]
        });
        part1 += once[set][SMALL];
        more += twice[set][SMALL];
    }
    (part1 + more < INEXACT).then_some([part1 as u32, (part1 + more) as u32])
}

/// The ways to each next cave, given the number of `paths` that end in each cave of `set`.
#[inline(always)]
fn onward(ways: &[Row], mut set: usize, paths: impl Fn(usize) -> f32) -> Row {
    let mut sums: Row = Row::default();
    while set != 0 {
        let last: usize = set.trailing_zeros() as usize;
        add_multiple(&mut sums, paths(last), &ways[last]);
        set &= set - 1;
    }
    sums
}

#[inline(always)]
fn add_multiple(sums: &mut Row, times: f32, row: &Row) {
    *sums = array::from_fn(|next| sums[next] + times * row[next]);
}

/// The ways onward from each small cave, from `end` and from `start`; and the small caves' number.
fn fold(caves: &Caves) -> Option<([Row; SMALL + 2], usize)> {
    // Small caves take the first places, then come `end`, `start` and the big caves.
    const FIRST_BIG: usize = SMALL + 2;
    const PLACES: usize = FIRST_BIG + BIG;
    let mut places: [usize; PLACES] = [0; PLACES];
    (places[END], places[START]) = (SMALL, SMALL + 1);
    let (mut small, mut big): (usize, usize) = (0, 0);
    for (cave, place) in places
        .get_mut(..caves.len())?
        .iter_mut()
        .enumerate()
        .skip(2)
    {
        let is_small: bool = caves.kind(cave) == Kind::Small;
        *place = if is_small { small } else { FIRST_BIG + big };
        small += usize::from(is_small);
        big += usize::from(!is_small);
    }
    if small > SMALL || big > BIG {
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
    let direct = |from: usize| -> Row { array::from_fn(|next| joined[from][next]) };
    let ways: [Row; FIRST_BIG] = array::from_fn(|from| {
        let mut row: Row = direct(from);
        (FIRST_BIG..FIRST_BIG + big)
            .for_each(|via| add_multiple(&mut row, joined[from][via], &direct(via)));
        row
    });
    Some((ways, small))
}
