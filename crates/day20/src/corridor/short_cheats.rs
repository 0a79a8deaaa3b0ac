//! Cheats of two picoseconds on a lattice: so few to a node that trying each is fastest.
//!
//! Such a cheat goes straight through one wall, since diagonal neighbours are two links of one
//! node, and save nothing. So each square of four nodes has four to try: from `a` to `b`, from `a`
//! to `c`, and two through the middle, between the links on opposite sides if both are track. Only
//! nodes are numbered, so gaps are in *hops* of two picoseconds, and two nodes have a link between
//! them just when their numbers differ by 1.
//!
//! ```text
//!   a # b        7 # 40       The gap from `a` to `b` is 33 hops, so that cheat saves 66 - 2.
//!   | # |        | #  |       The links are at 7½ and 39½, so their gap is that between their
//!   c # d        8 # 39       earlier nodes: 39 - 7, or 32 hops.
//! ```

use gridgraph::Grid;
use itertools::izip;

/// Few enough squares for a 16-bit tally.
const BATCH: usize = 1 << 14;

/// The pairs of cells two apart whose gap is `min_saving + 2` or more, from the nodes' `numbers`.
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
