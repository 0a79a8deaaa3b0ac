//! A growing set of points that can say how many lie in a range of columns and above a row.
//!
//! Across the columns it is a [Fenwick tree](https://en.wikipedia.org/wiki/Fenwick_tree): node `n`
//! covers the last `n & -n` of the first `n` columns, so any range is a sum of a few nodes.
//!
//! Within a node, rows are counted by their four hexadecimal digits. The points above row `0x0A53`
//! are those in rows `0x00__` to `0x09__`, `0x0A0_` to `0x0A4_`, and `0x0A50` to `0x0A52`. Each of
//! those counts is stored ready to read, in a *block* of sixteen: one for each value of a digit.
//! So to add a point is one vector addition for each digit.

use std::array;
use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

const DIGITS: usize = 4;
const BASE: usize = 16;

pub(super) struct Tally {
    counts: Vec<u32>,
    /// For each digit, from the lowest, the index in `counts` where its blocks begin.
    first: [usize; DIGITS],
    columns: usize,
    rows: usize,
}

impl Tally {
    /// An empty set, for points with `x < columns` and `y < rows`.
    pub(super) fn new(columns: usize, rows: usize) -> Self {
        let sizes: [usize; DIGITS] =
            array::from_fn(|digit| ((rows >> (4 * digit)) / BASE + 1) * columns * BASE);
        let counts = vec![0; sizes.iter().sum::<usize>() + BASE];
        // A block is faster to update if it lies within one cache line.
        let aligned = counts.as_ptr().addr().wrapping_neg() / size_of::<u32>() % BASE;
        let first = array::from_fn(|digit| aligned + sizes[..digit].iter().sum::<usize>());
        Self {
            counts,
            first,
            columns,
            rows,
        }
    }

    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, simd: S, x: usize, y: usize) {
        let places = self.places(y);
        let values = u32x16::from_fn(simd, |value| value as u32);
        let mut node = x + 1;
        while node <= self.columns {
            for (block, value) in places {
                let counts = &mut self.counts[block + (node - 1) * BASE..][..BASE];
                let old = u32x16::from_slice(simd, counts);
                // The point is above every row whose digit here is greater.
                values
                    .simd_gt(value as u32)
                    .select(old + 1, old)
                    .store_slice(counts);
            }
            node += node & node.wrapping_neg();
        }
    }

    /// The number of points in `columns` whose row is less than `y`.
    #[inline(always)]
    pub(super) fn above(&self, columns: Range<usize>, y: usize) -> i64 {
        let [a, b, c, d] = self
            .places(y.min(self.rows))
            .map(|(block, value)| block + value);
        let in_node = |node: usize| {
            let counts = &self.counts[(node - 1) * BASE..];
            i64::from(counts[a] + counts[b] + counts[c] + counts[d])
        };
        // The columns before the range's end, less those before its start. Shared nodes cancel.
        let (mut start, mut end, mut points) = (columns.start, columns.end.min(self.columns), 0);
        while end > start {
            points += in_node(end);
            end &= end - 1;
        }
        while start > end {
            points -= in_node(start);
            start &= start - 1;
        }
        points
    }

    /// For each digit of `y`, the index of its block in the first node, and the digit's value.
    #[inline(always)]
    fn places(&self, y: usize) -> [(usize, usize); DIGITS] {
        array::from_fn(|digit| {
            let leading = y >> (4 * digit);
            (
                self.first[digit] + leading / BASE * self.columns * BASE,
                leading % BASE,
            )
        })
    }
}
