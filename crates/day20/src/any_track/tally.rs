//! A growing set of points that can say how many lie in a range of columns and above a row.
//!
//! Across the columns it is a [Fenwick tree](https://en.wikipedia.org/wiki/Fenwick_tree): node `n`
//! covers the last `n & -n` of the first `n` columns, so any range is a sum of a few nodes.
//!
//! Within a node, the points are counted by the four hexadecimal digits of their row. For example,
//! the points above row `0x0A53` are the points in rows `0x00__` to `0x09__`, `0x0A0_` to `0x0A4_`,
//! and `0x0A50` to `0x0A52`. Each of these counts is stored, so it takes only one read. The counts
//! are stored in *blocks* of sixteen, with one count for each value of a digit. Adding a point to a
//! node therefore takes one SIMD addition per digit.
//!
//! Fifteen blocks in sixteen are for the lowest digit, so those hold 16-bit counts to save memory.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u32x16};

use crate::tiles::MAX_SIDE;

const BASE: usize = 16;

// Checks that the 16-bit counts cannot overflow. The widest node covers a number of columns that is
// a power of two, and a count for the lowest digit covers up to 15 rows of those columns.
const _: () = assert!((BASE - 1) << MAX_SIDE.ilog2() <= u16::MAX as usize);

/// The size of a cache line in bytes. A block is faster to update if it lies within one cache line.
const CACHE_LINE: usize = 64;

pub(super) struct Tally {
    /// `low` has the blocks of the lowest digit, and `high` has the blocks of the other three.
    low: Blocks<u16>,
    high: Blocks<u32>,
    /// For each digit, from the lowest, the index of its first block in `low` or `high`.
    first_blocks: [usize; 4],
    columns: usize,
    rows: usize,
}

impl Tally {
    /// An empty set, for distinct points with `x < columns` and `y < rows`.
    pub(super) fn new(columns: usize, rows: usize) -> Self {
        let [a, b, c, d] = [1, 2, 3, 4].map(|digits| (rows / BASE.pow(digits) + 1) * columns);
        let low = Blocks::new(a);
        let high = Blocks::new(b + c + d);
        Self { low, high, first_blocks: [0, 0, b, b + c], columns, rows }
    }

    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, simd: S, x: usize, y: usize) {
        let [(low_block, low_value), higher @ ..] = self.places(y);
        let has_four_digits = self.has_four_digits();
        // The point is above every row whose digit is greater.
        let low_ones = u16x16::from_fn(simd, |value| value as u16).simd_gt(low_value as u16);
        let values = u32x16::from_fn(simd, |value| value as u32);
        let low = self.low.all_mut();
        let high = self.high.all_mut();
        let mut node = x + 1;
        while node <= self.columns {
            let counts = &mut low[low_block + node - 1];
            let old = u16x16::load_array_ref(simd, counts);
            low_ones.select(old + 1, old).store_array(counts);
            for (digit, &(block, value)) in higher.iter().enumerate() {
                if digit < 2 || has_four_digits {
                    let counts = &mut high[block + node - 1];
                    let old = u32x16::load_array_ref(simd, counts);
                    values.simd_gt(value as u32).select(old + 1, old).store_array(counts);
                }
            }
            node += node & node.wrapping_neg();
        }
    }

    /// The number of points in `columns` whose row is less than `y`.
    // This has no SIMD code, so it need not be compiled again for each instruction set.
    #[inline(never)]
    pub(super) fn above(&self, columns: Range<usize>, y: usize) -> u64 {
        let places = self.places(y.min(self.rows));
        // Count the columns before the range's end, and subtract the columns before its start.
        // Nodes that are in both sums cancel out, so they are not read.
        let mut start = columns.start;
        let mut end = columns.end.min(self.columns);
        let mut points = 0;
        while end > start {
            points += self.in_node(end, places);
            end &= end - 1;
        }
        while start > end {
            points -= self.in_node(start, places);
            start &= start - 1;
        }
        points
    }

    #[inline(always)]
    fn in_node(&self, node: usize, [a, b, c, d]: [(usize, usize); 4]) -> u64 {
        let low =
            |(block, value): (usize, usize)| u64::from(self.low.all()[block + node - 1][value]);
        let high =
            |(block, value): (usize, usize)| u64::from(self.high.all()[block + node - 1][value]);
        low(a) + high(b) + high(c) + if self.has_four_digits() { high(d) } else { 0 }
    }

    /// Most grids are too small to need the highest digit. Skipping it saves a quarter of the work.
    #[inline(always)]
    fn has_four_digits(&self) -> bool {
        self.rows >= BASE.pow(3)
    }

    /// For each digit of `y`, the number of its block in the first node, and the digit's value.
    #[inline(always)]
    fn places(&self, y: usize) -> [(usize, usize); 4] {
        let place = |digit: usize| {
            let leading = y >> (4 * digit);
            (self.first_blocks[digit] + leading / BASE * self.columns, leading % BASE)
        };
        [place(0), place(1), place(2), place(3)]
    }
}

/// Blocks of counts, aligned to the start of a cache line.
///
/// The alignment is done by hand, because creating a `Vec` of an aligned type would write all of
/// its zeros. A zeroed `Vec` of plain integers takes no memory until it is used. This matters for a
/// wide grid with few rows, which uses few of its blocks.
struct Blocks<T> {
    counts: Vec<T>,
    /// The index in `counts` of the first block.
    first: usize,
}

impl<T: Clone + Default> Blocks<T> {
    fn new(blocks: usize) -> Self {
        let counts = vec![T::default(); blocks * BASE + CACHE_LINE];
        let first = counts.as_ptr().addr().wrapping_neg() % CACHE_LINE / size_of::<T>();
        Self { counts, first }
    }

    #[inline(always)]
    fn all(&self) -> &[[T; BASE]] {
        self.counts[self.first..].as_chunks().0
    }

    #[inline(always)]
    fn all_mut(&mut self) -> &mut [[T; BASE]] {
        self.counts[self.first..].as_chunks_mut().0
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use itertools::iproduct;

    use super::*;

    #[test]
    fn full_rows_of_the_widest_grid_do_not_overflow_the_lowest_digit() {
        let mut tally = Tally::new(MAX_SIDE, BASE + 1);
        dispatch!(Level::new(), simd => for (x, y) in iproduct!(0..MAX_SIDE, 0..=BASE) {
            tally.add(simd, x, y);
        });
        for y in 0..=BASE + 1 {
            assert_eq!(tally.above(0..MAX_SIDE, y), (MAX_SIDE * y) as u64);
        }
    }
}
