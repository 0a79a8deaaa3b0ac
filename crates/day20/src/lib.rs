//! [Race Condition](https://adventofcode.com/2024/day/20): how many ways are there to cheat?
//!
//! A racer goes from `S` to `E` over a grid, one side step a picosecond. Once, it may jump from one
//! track cell to another, through anything, in as many picoseconds as their Manhattan distance.
//! Part one counts the jumps of at most 2 that save at least 100; part two, those of at most 20.
//!
//! # The plain method
//!
//! Search from each end. A cheat from `a` to `b` then finishes in
//! `from_start[a] + distance(a, b) + to_end[b]`, so try every pair. [`plain`] is that as code, and
//! every other method is tested against it. It takes thousands of times as long as what follows.
//!
//! # One corridor
//!
//! A real track is one *corridor*: it never branches, so it needs no search. [`parse()`] walks
//! along it and numbers the cells:
//!
//! ```text
//!   S # . . .        0  #  6  7  8
//!   . # . # .        1  #  5  #  9
//!   . . . # E        2  3  4  # 10
//! ```
//!
//! The *gap* between two cells is the difference of their numbers, which is the time that an honest
//! racer takes. A cheat takes only their distance, so **it saves the gap less the distance**. From
//! 0 to 6 the gap is 6 and the distance 2, which saves 4.
//!
//! # Part one
//!
//! Each pair of cells two apart whose gap is at least 102 is one cheat. The track above is too
//! small for that: 0–6 and 4–10 save 4, and 1–5 and 5–9 save 2.
//!
//! # Part two: all pairs, less the near ones
//!
//! A cheat's greatest length is its *reach*. With a reach of 20 there are 840 cells to try around
//! each cell, which is too many. But a pair within reach whose gap is 120 or more always saves 100,
//! and on a track of 9,400 cells that is most of them. (No distance is more than its gap, which is
//! the slope on the left.)
//!
//! ```text
//!  distance
//!     20 ┤    ┌────────────────────────┬───────────────────────
//!        │   ╱                        ╱┆
//!        │  ╱     saves too little   ╱ ┆  always saves enough
//!        │ ╱                        ╱  ┆
//!      0 ┼─────────────────────────┴───┴─────────────────────── gap
//!        0    20                  100  120                  9,400
//! ```
//!
//! 1. Count **all pairs** of track cells within reach, whatever their numbers. The cells within
//!    reach of a point form a diamond. Slide it down each column, adding the track cells that enter
//!    it and subtracting those that leave.
//! 2. Take away the pairs that are within reach but save too little. These are the **near pairs**,
//!    near along the corridor: their gap is under 120, so only the next 119 cells can be in one.
//!
//! Above, with a reach of 3 and a least saving of 4, there are 37 pairs within reach, and 33 save
//! too little. That leaves 4 cheats: 0–6, 0–7, 3–10 and 4–10.
//!
//! ```
//! use day20::Rules;
//!
//! let track = day20::parse("S#...\n.#.#.\n...#E")?;
//! assert_eq!(track.best_time(), 10);
//! assert_eq!(track.count(Rules { min_saving: 2, ..Rules::PART1 }), 4);
//! assert_eq!(track.count(Rules { min_saving: 4, max_cheat: 3 }), 4);
//! # Ok::<(), puzzle_io::ParseError>(())
//! ```
//!
//! # What makes it fast
//!
//! After each trick come its price and the file in `src/` that holds it. A price of 1.5× means that
//! a real input takes 1.5 times as long, to parse and answer both parts, with only that trick
//! switched off. The method above is itself worth 33×, against searching from both ends and trying
//! all 840 cells with vector code. These are from an AMD Zen 3, with AVX2; `docs/benchmarks.md` has
//! the method, and the time itself.
//!
//! **Vectors** (1.9×, `corridor/mod.rs`). Each kernel is written once and compiled for every set
//! of vector instructions, and the processor runs the best that it has. The price is that of SSE2,
//! which is all that a default build may assume, against AVX2.
//!
//! **The lattice** (2.9×, `corridor/lattice.rs`). A real track turns only at *nodes*, the cells
//! whose coordinates are both odd, counting the outer wall as 0. From each node to the next is one
//! cell, a *link*, so the nodes in order give the whole route. That is checked, not assumed. The
//! price includes those of the two tricks below that need it: shifted grids, and comparing only
//! nodes.
//!
//! ```text
//!   o - o # o      o  a node
//!   | # | # |      -  a link, as is |
//!   o # o - o
//! ```
//!
//! ## Reading and walking
//!
//! - **Check in bulk** (2.6×, `parse.rs`). One test shows that 32 characters are all wall or track.
//!   Only the few groups that fail it are read one character at a time.
//! - **Rows by their width** (1.03×, `parse.rs`). Each row must be as long as the first, so its end
//!   is not searched for. A short row would take in a line end, which the check above refuses.
//! - **No branch to guess** (1.6×, `corridor/walk.rs`). Looking for the open neighbour makes the
//!   processor guess at every turn. So a vector pass first gives each node its *bend*, the sum of
//!   the steps to its two neighbours. Suppose that we came heading right, and the track turns down:
//!   the bend is left + down. Add our last step, right, and what remains is down, the way on. On a
//!   straight the bend is left + right, or 0, and we keep going. Either way it is one addition.
//! - **Two walkers** (1.2×, `corridor/walk.rs`). Each step must wait for its bend to load. One
//!   walker sets out from `S` and one from `E`, so that two loads are under way at once, until they
//!   meet. The track's cells were counted first, so the one from `E` knows what to count down from.
//!
//! ## Part one's pairs
//!
//! - **Shifted grids** (1.5×, `corridor/short_cheats.rs`). The walkers leave each node's number in
//!   a grid. Subtracting that grid from itself, shifted by a column or a row, gives the gap across
//!   every wall between nodes at once. Links need no grid of their own, since each lies half way
//!   between two nodes whose numbers are consecutive. The price is against part two's method.
//!
//! ## All pairs
//!
//! - **Running sums** (110×, `corridor/all_pairs.rs`). The cells that enter or leave a diamond lie
//!   on its edges, which are diagonals. If a diagonal holds the track `1 0 1 1 0 1`, its running
//!   sums are `1 1 2 3 3 4`, and an edge on its last four cells holds 4 − 1 = 3. So an edge of any
//!   length is one subtraction, done for 32 columns at once. Only the diamond's right half is kept,
//!   which meets each pair once. The price is against adding cells one at a time.
//!
//! ## Near pairs
//!
//! - **A turn by 45°** (1.1×, `corridor/turned.rs`). The distance `|dx| + |dy|` is the greater of
//!   `|dx + dy|` and `|dx − dy|`: for 3 right and 5 up, those are 2 and 8. So in the coordinates
//!   `x + y` and `x − y` the diamond is a square, which takes fewer instructions to test.
//! - **Coordinates that wrap** (1.4×, `corridor/turned.rs`). Cells under 120 steps apart differ by
//!   less than 120, so the low 8 bits of a coordinate are enough, on a grid of any size. 250 and
//!   260 are kept as 250 and 4, and in 8 bits 4 − 250 is still 10. A vector then holds twice as
//!   many cells as with 16 bits.
//! - **Only nodes are compared** (1.5×, `corridor/node_pairs.rs`). Three pairs in four have a link
//!   in them, and those need no test, as follows.
//!
//! The track goes from node to node in *hops* of two cells. Each hop that leads away from where it
//! will end up wastes 4 steps: 2 out, and later 2 back. The distance between two nodes is therefore
//! their gap less a multiple of 4.
//!
//! ```text
//!   a - o - o - b      a # b
//!                      | # |
//!                      o - o
//!   gap 6              gap 6
//!   distance 6         distance 6 − 4 = 2
//! ```
//!
//! So nodes with a gap of 22, 26, 30… may be 18 apart, or 22, but never 20, which is the reach. Now
//! move one of the two a cell along the track, onto a link. That changes the distance by 1, which
//! is too little to cross the line:
//!
//! ```text
//!                         within reach ┆ out of reach
//!   node to node          14      18   ┆   22      26
//!                        ╱  ╲    ╱  ╲  ┆  ╱  ╲    ╱  ╲
//!   node to link        13  15  17  19 ┆ 21  23  25  27
//! ```
//!
//! Either node can move either way, so one test settles five pairs. Those with a link have the gaps
//! 21 and 23, 25 and 27, and so on, which is every odd gap that could be out of reach. The file has
//! like rules for a pair of links, and for the saving.
//!
//! # Any other track
//!
//! With dead ends, loops or rooms, the searches are needed after all. `any_track/` has two fast
//! forms of the plain method, for short cheats and for long. The puzzle's own inputs and limits
//! never need them.

mod any_track;
mod cheats;
mod cores;
mod corridor;
pub mod generate;
mod limits;
mod parse;
mod picture;
pub mod plain;
#[cfg(test)]
mod tests;
mod tiles;
mod track;

use fearless_simd::Level;
use puzzle_io::picture::Picture;
use puzzle_io::{Error, OnProgress, SILENT};

pub use cheats::{Cheat, histogram, seconds_to_visit};
pub use gridgraph::Point;
pub use limits::Rules;
pub use parse::parse;
pub use picture::picture;
pub use tiles::MAX_SIDE;
pub use track::Track;

impl Track {
    /// The number of cheats that `rules` allow.
    pub fn count(&self, rules: Rules) -> u64 {
        count_cheats(self, rules, SILENT)
    }

    /// The cheats that `rules` allow, in the order of `from`'s row and column, then `to`'s.
    ///
    /// ```
    /// let track = day20::parse("S#E\n.#.\n...")?;
    /// let lines = track.cheats(day20::Rules::part1(1)).map(|cheat| cheat.to_string());
    /// assert!(lines.eq(["0,0 2,0 4", "0,1 2,1 2"]));
    /// # Ok::<(), puzzle_io::ParseError>(())
    /// ```
    pub fn cheats(&self, rules: Rules) -> impl Iterator<Item = Cheat> {
        self.cheats_by_row(rules).flatten()
    }

    /// [`Track::cheats`], split by the row that they start in. There are no rows if `rules` ask for
    /// more than any cheat could save.
    pub fn cheats_by_row(&self, rules: Rules) -> impl Iterator<Item = impl Iterator<Item = Cheat>> {
        self.limits(rules).into_iter().flat_map(move |limits| {
            (0..self.tiles.height()).map(move |y| cheats::from_row(self, limits, y))
        })
    }

    /// Each amount that a cheat saves under `rules`, rising, with how many cheats save it.
    pub fn histogram(&self, rules: Rules) -> Vec<(u64, u64)> {
        histogram(self, rules, SILENT)
    }

    /// Whether the track is small enough for [`Track::picture`].
    pub fn can_be_drawn(&self) -> bool {
        self.tiles.width.max(self.tiles.height()) <= picture::MAX_DRAWN_SIDE
    }

    /// The track with the best cheats under each of `rules`, as [`picture()`] describes.
    pub fn picture(&self, rules: &[Rules]) -> Result<Picture, Error> {
        picture(self, rules, SILENT)
    }
}

/// The number of cheats of at most 2 picoseconds that save at least `min_saving`.
pub fn part1(track: &Track, min_saving: u64) -> u64 {
    track.count(Rules::part1(min_saving))
}

/// The number of cheats of at most `max_cheat` picoseconds that save at least `min_saving`.
///
/// [`Track::count`] is the same with the two numbers named, so that they cannot be swapped.
pub fn part2(track: &Track, min_saving: u64, max_cheat: u64) -> u64 {
    track.count(Rules { min_saving, max_cheat })
}

/// [`Track::count`], telling `report` of its progress.
///
/// The rules are cut down to what the grid allows, and then the method that costs least is used:
///
/// | Track | Method, in `src/` | Work for each cell |
/// |---|---|---|
/// | A lattice of up to about 380 cells a side, cheats of 2 | `corridor/short_cheats.rs` | Constant |
/// | One corridor, apart from unreachable track | The rest of `corridor/` | `min_saving + max_cheat` |
/// | Any, cheats of up to about 60 | `any_track/scan.rs` | `max_cheat` squared |
/// | Any, longer cheats | `any_track/sweep.rs` | The logarithm of a side |
///
/// A count of more than about a millisecond uses all cores. The sweep uses up to four, and one on a
/// grid of more than about 2,900 cells a side.
pub fn count_cheats(track: &Track, rules: Rules, report: OnProgress) -> u64 {
    let Some(limits) = track.limits(rules) else {
        return 0;
    };
    let level = Level::new();
    let tiles = &track.tiles;
    match &track.corridor {
        Some(corridor) if corridor.cost(limits) <= any_track::cost(tiles, limits) => {
            corridor.count(level, tiles, limits, report)
        }
        _ => any_track::count(level, tiles, track.times(), limits, report),
    }
}

/// Part two on a corridor, whose cells from `S` to `E` are `route`: `all_pairs - near_pairs`.
///
/// These are the essay's two steps as plain loops, which the kernels are tested against.
#[cfg(test)]
mod scalar {
    use gridgraph::{Grid, Point};

    /// The pairs of track cells that are at most `reach` apart.
    pub(crate) fn all_pairs(is_track: &Grid<bool>, reach: i64) -> i64 {
        let track = |x, y| i64::from(is_track.get(Point::new(x, y)) == Some(&true));
        let mut pairs = 0;
        for x in 0..is_track.width() as i64 {
            // The track cells in the diamond around (x, y), which starts above the grid.
            let mut in_diamond = 0;
            for y in -reach..is_track.height() as i64 {
                for dx in -reach..=reach {
                    let dy = reach - dx.abs();
                    in_diamond += track(x + dx, y + dy) - track(x + dx, y - dy - 1);
                }
                pairs += track(x, y) * (in_diamond - 1);
            }
        }
        // Each pair was met from both of its cells.
        pairs / 2
    }

    /// The pairs that are at most `reach` apart, but save less than `min_saving`.
    pub(crate) fn near_pairs(route: &[Point], min_saving: u64, reach: u64) -> u64 {
        let mut pairs = 0;
        for (number, here) in route.iter().enumerate() {
            for (gap, &there) in (1..min_saving + reach).zip(&route[number + 1..]) {
                let distance = here.manhattan(there);
                pairs += u64::from(distance <= reach && gap - distance < min_saving);
            }
        }
        pairs
    }
}
