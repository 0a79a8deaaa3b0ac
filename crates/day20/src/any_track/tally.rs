//! A growing set of points that can say how many lie in a range of columns and above a row.
//!
//! Across the columns it is a [Fenwick tree](https://en.wikipedia.org/wiki/Fenwick_tree): node `n`
//! covers the last `n & -n` of the first `n` columns, so any range is a sum of a few nodes.
//!
//! Within a node, rows are counted by their four hexadecimal digits. The points above row `0x0A53`
//! are those in rows `0x00__` to `0x09__`, `0x0A0_` to `0x0A4_`, and `0x0A50` to `0x0A52`. Each of
//! those counts is stored ready to read, in a *block* of sixteen: one for each value of a digit.
//! So to add a point is one vector addition for each digit.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

const BASE: usize = 16;

/// A block is faster to update if it lies within one cache line.
const CACHE_LINE: usize = 64;

pub(super) struct Tally {
    counts: Vec<u32>,
    /// The index in `counts` of the first block.
    aligned: usize,
    /// For each digit, from the lowest, the number of blocks before its own.
    first_blocks: [usize; 4],
    columns: usize,
    rows: usize,
}

impl Tally {
    /// An empty set, for points with `x < columns` and `y < rows`.
    pub(super) fn new(columns: usize, rows: usize) -> Self {
        let (mut first_blocks, mut blocks) = ([0; 4], 0);
        for (digit, first) in first_blocks.iter_mut().enumerate() {
            *first = blocks;
            blocks += ((rows >> (4 * digit)) / BASE + 1) * columns;
        }
        let counts = vec![0; (blocks + 1) * BASE];
        let aligned = counts.as_ptr().addr().wrapping_neg() % CACHE_LINE / size_of::<u32>();
        Self { counts, aligned, first_blocks, columns, rows }
    }

    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, simd: S, x: usize, y: usize) {
        let (places, columns, has_four_digits) =
            (self.places(y), self.columns, self.has_four_digits());
        let (blocks, _) = self.counts[self.aligned..].as_chunks_mut::<BASE>();
        let values = u32x16::from_fn(simd, |value| value as u32);
        let mut node = x + 1;
        while node <= columns {
            for (digit, &(block, value)) in places.iter().enumerate() {
                if digit < 3 || has_four_digits {
                    let counts = &mut blocks[block + node - 1];
                    let old = u32x16::load_array_ref(simd, counts);
                    // The point is above every row whose digit here is greater.
                    values.simd_gt(value as u32).select(old + 1, old).store_array(counts);
                }
            }
            node += node & node.wrapping_neg();
        }
    }

    /// The number of points in `columns` whose row is less than `y`.
    #[inline(always)]
    pub(super) fn above(&self, columns: Range<usize>, y: usize) -> i64 {
        let places = self.places(y.min(self.rows));
        // The columns before the range's end, less those before its start. Shared nodes cancel.
        let (mut start, mut end, mut points) = (columns.start, columns.end.min(self.columns), 0);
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
    fn in_node(&self, node: usize, [a, b, c, d]: [(usize, usize); 4]) -> i64 {
        let (blocks, _) = self.counts[self.aligned..].as_chunks::<BASE>();
        let read = |(block, value): (usize, usize)| i64::from(blocks[block + node - 1][value]);
        let highest = if self.has_four_digits() { read(d) } else { 0 };
        read(a) + read(b) + read(c) + highest
    }

    /// Most grids are too small to need the highest digit, and skipping it saves a quarter.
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
