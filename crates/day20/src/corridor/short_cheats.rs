//! Counting cheats of two picoseconds on a lattice. There are so few per node that the fastest
//! method is to try them all.
//!
//! Such a cheat must go straight through one wall. A diagonal cheat would join two links of the
//! same node, which saves nothing. So each square of four nodes has four cheats to try. One goes
//! from `a` to `b`, and one from `a` to `c`. The other two go through the middle, between the links
//! on opposite sides, if both links are track.
//!
//! Only nodes are numbered, so gaps are measured in *hops* of two picoseconds. Two nodes have a
//! link between them exactly when their numbers differ by 1.
//!
//! ```text
//!   a # b        7 # 40       The gap from `a` to `b` is 33 hops, so that cheat saves 66 - 2.
//!   | # |        | #  |       The links are at 7½ and 39½, so their gap equals the gap of their
//!   c # d        8 # 39       earlier nodes: 39 - 7, or 32 hops.
//! ```

use gridgraph::Grid;
use itertools::izip;

/// The number of squares in a batch, which is small enough that a 16-bit count cannot overflow.
const BATCH: usize = 1 << 14;

/// Uses the nodes' `numbers` to count the pairs of cells that are two apart and have a gap of at
/// least `min_saving + 2`.
#[inline(always)]
pub(super) fn count(numbers: &Grid<i16>, min_saving: usize) -> u64 {
    let least_hops = (min_saving + 2).div_ceil(2) as i16;
    let hops = |a: i16, b: i16| a.wrapping_sub(b).wrapping_abs();
    let between_nodes = |a: i16, b: i16| u16::from((a.min(b) != 0) & (hops(a, b) >= least_hops));
    let between_links = |[a, b]: [i16; 2], [c, d]: [i16; 2]| {
        let are_links = (hops(a, b) == 1) & (hops(c, d) == 1);
        u16::from(are_links & (hops(a.min(b), c.min(d)) >= least_hops))
    };
    let from = |corner: usize| numbers.cells()[corner..].chunks(BATCH);
    let mut cheats = 0;
    for (a, b, c, d) in izip!(from(0), from(1), from(numbers.width()), from(numbers.width() + 1)) {
        let mut tally = 0_u16;
        for (&a, &b, &c, &d) in izip!(a, b, c, d) {
            let from_a = between_nodes(a, b) + between_nodes(a, c);
            let through_middle = between_links([a, b], [c, d]) | between_links([a, c], [b, d]);
            tally = tally.wrapping_add(from_a + through_middle);
        }
        cheats += u64::from(tally);
    }
    cheats
}
