//! [Race Condition](https://adventofcode.com/2024/day/20): how many ways are there to cheat?
//!
//! A racer goes from `S` to `E` on a grid. Each step up, down, left or right takes one picosecond.
//! Once in the race, the racer may *cheat* by jumping from one track cell to another, through any
//! walls. The jump takes as many picoseconds as the Manhattan distance between the two cells.
//!
//! Both parts count the cheats that save at least 100 picoseconds. A cheat may last up to 2
//! picoseconds in part 1, and up to 20 in part 2.
//!
//! # The brute-force method
//!
//! Search from `S` and from `E`, to find the time from each end to every cell. A race with a cheat
//! from `a` to `b` then takes `from_start[a] + distance(a, b) + to_end[b]`, so try every pair of
//! cells. The [`plain`] module does exactly this, and every other method is tested against it. It
//! takes thousands of times as long as the method below.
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
//! The *gap* between two cells is the difference of their numbers. It is the time that an *honest*
//! racer, who does not cheat, takes between them. A cheat takes only their distance, so **it saves
//! the gap minus the distance**. From 0 to 6 the gap is 6 and the distance is 2, so that cheat
//! saves 4.
//!
//! # Part 1
//!
//! Each pair of cells two apart whose gap is at least 102 is one cheat. The track above is too
//! small for that: 0–6 and 4–10 save 4, and 1–5 and 5–9 save 2.
//!
//! # Part 2: all pairs minus the near pairs
//!
//! The maximum length of a cheat is called the *reach*. With a reach of 20 there are 840 cells to
//! try around each cell, which is too many. But a pair within reach whose gap is 120 or more always
//! saves at least 100. On a track of 9,400 cells, most pairs within reach have such a gap.
//!
//! The diagram shows the pairs within reach. Its left edge slopes because a pair's distance is
//! never more than its gap.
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
//! 2. Subtract the pairs that are within reach but save too little. These are called the **near
//!    pairs**, because they are near each other along the corridor. Their gap is under 120, so each
//!    cell has to be compared with only the next 119 cells.
//!
//! Take the small track above, with a reach of 3 and a minimum saving of 4. There are 37 pairs
//! within reach, and 33 of them save too little. That leaves 4 cheats: 0–6, 0–7, 3–10 and 4–10.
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
//! Each optimisation below is followed by its speed-up and the file in `src/` that contains it. A
//! speed-up of 1.5× means that switching off only that optimisation makes a real input take 1.5
//! times as long. The time covers parsing and both parts.
//!
//! The method above is itself 33× as fast as searching from both ends and trying all 840 cells with
//! SIMD code. These figures are from an AMD Zen 3 with AVX2. `docs/benchmarks.md` explains how they
//! were measured, and has the actual times.
//!
//! **SIMD** (1.9×, `corridor/mod.rs`). Each inner loop, or *kernel*, is written once and compiled
//! for every SIMD instruction set. At run time, the best version that the processor supports is
//! chosen. The speed-up compares AVX2 with SSE2, which is all that a default build may assume.
//!
//! **The lattice** (2.9×, `corridor/lattice.rs`). A real track turns only at *nodes*, the cells
//! whose coordinates are both odd, counting the outer wall as 0. Between each node and the next is
//! one cell, called a *link*, so the nodes in order describe the whole route. Such a track is *on a
//! lattice*. The solver checks this before relying on it. The speed-up includes two optimisations
//! below that need the lattice: "Shifted grids" and "Only nodes are compared".
//!
//! ```text
//!   o - o # o      o  a node
//!   | # | # |      -  a link (so is |)
//!   o # o - o
//! ```
//!
//! ## Reading and walking
//!
//! - **Check in bulk** (2.6×, `parse.rs`). One test shows that 32 characters are all wall or track.
//!   Only the few groups that fail it are read one character at a time.
//! - **Rows by their width** (1.03×, `parse.rs`). Each row must be as long as the first, so the
//!   parser does not search for its end. If a row is too short, the bytes taken for it include a
//!   line ending, which the check above rejects.
//! - **No branch to predict** (1.6×, `corridor/walk.rs`). Looking for the open neighbour needs a
//!   branch that the processor must predict at every turn. So a SIMD pass first gives each node its
//!   *bend*, the sum of the steps to its two neighbours. Suppose that we arrive heading right, and
//!   the track turns down. The bend is left + down. Add our last step, right, and what remains is
//!   down, which is the next step. Where the track is straight, the bend is left + right, or 0, and
//!   we keep going. In both cases it is one addition.
//! - **Two walkers** (1.2×, `corridor/walk.rs`). Each step must wait for its bend to load from
//!   memory. One walker starts from `S` and another from `E`, so that two loads are in progress at
//!   once, until the walkers meet. The track's cells were counted first, so the walker from `E`
//!   knows which number to count down from.
//!
//! ## The pairs of part 1
//!
//! - **Shifted grids** (1.5×, `corridor/short_cheats.rs`). The walkers write each node's number in
//!   a grid. Shift that grid by a column or a row, and subtract it from the original. The result is
//!   the gap across every wall between two nodes. Links need no grid of their own, since each link
//!   lies half way between two nodes whose numbers are consecutive. The speed-up is compared with
//!   using the method of part 2 for part 1.
//!
//! ## All pairs
//!
//! - **Running sums** (110×, `corridor/all_pairs.rs`). The cells that enter or leave a diamond lie
//!   on its edges, which are diagonals. Suppose that a diagonal holds `1 0 1 1 0 1`, where 1 is
//!   track. Its running sums are `1 1 2 3 3 4`, so an edge on its last four cells has 4 − 1 = 3
//!   track cells. An edge of any length therefore costs one subtraction, which is done for 32
//!   columns at once. Only the right half of the diamond is used, so that each pair is counted
//!   once. The speed-up is compared with adding the cells one at a time.
//!
//! ## Near pairs
//!
//! - **A turn by 45°** (1.1×, `corridor/turned.rs`). The distance `|dx| + |dy|` is the greater of
//!   `|dx + dy|` and `|dx − dy|`. For 3 right and 5 up, these are 2 and 8, and the distance is 8.
//!   So in the coordinates `x + y` and `x − y` the diamond is a square, which takes fewer
//!   instructions to test.
//! - **Coordinates that wrap** (1.4×, `corridor/turned.rs`). If two cells are under 120 steps
//!   apart, their coordinates differ by less than 120. So the low 8 bits of a coordinate are
//!   enough, on a grid of any size. 250 and 260 are stored as 250 and 4, and in 8 bits 4 − 250 is
//!   still 10. A SIMD vector then holds twice as many cells as with 16 bits.
//! - **Only nodes are compared** (1.5×, `corridor/node_pairs.rs`). Three pairs in four include a
//!   link. Those pairs need no test of their own, for the following reason.
//!
//! The track goes from node to node in *hops* of two cells. Follow it from one node to a later
//! node. Each hop that leads away from the later node wastes 4 steps: 2 to go out, and 2 more to
//! come back. The distance between two nodes is therefore their gap minus a multiple of 4.
//!
//! ```text
//!   a - o - o - b      a # b
//!                      | # |
//!                      o - o
//!   gap 6              gap 6
//!   distance 6         distance 6 − 4 = 2
//! ```
//!
//! So nodes with a gap of 22, 26, 30… may be 18 apart, or 22, but never exactly 20, which is the
//! reach. Now replace one of the two nodes with a link next to it. That changes the distance by 1,
//! which is too little to move the pair into or out of reach:
//!
//! ```text
//!                         within reach ┆ out of reach
//!   node to node          14      18   ┆   22      26
//!                        ╱  ╲    ╱  ╲  ┆  ╱  ╲    ╱  ╲
//!   node to link        13  15  17  19 ┆ 21  23  25  27
//! ```
//!
//! Either node can be replaced by the link before it or the link after it. So one test decides five
//! pairs: the pair of nodes, and four pairs that include a link. The pairs with a link have the
//! gaps 21 and 23, 25 and 27, and so on. That covers every odd gap that could be out of reach.
//! `corridor/node_pairs.rs` has similar rules for a pair of two links, and for the time saved.
//!
//! # Any other track
//!
//! If a track has dead ends, loops or open areas, the searches from both ends are needed after all.
//! `any_track/` has two fast versions of the brute-force method, one for short cheats and one for
//! long cheats. Real inputs with the puzzle's own limits never need them.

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

    /// The cheats that `rules` allow. They are sorted by the row and column of `from`, and then by
    /// the row and column of `to`.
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

    /// The same cheats as [`Track::cheats`], with a separate iterator for each row that they can
    /// start in. If `rules` ask for more than any cheat could save, no rows are returned.
    pub fn cheats_by_row(&self, rules: Rules) -> impl Iterator<Item = impl Iterator<Item = Cheat>> {
        self.limits(rules).into_iter().flat_map(move |limits| {
            (0..self.tiles.height()).map(move |y| cheats::from_row(self, limits, y))
        })
    }

    /// How many cheats save each amount of time under `rules`. Returns `(saving, cheats)` pairs,
    /// with the smallest saving first.
    pub fn histogram(&self, rules: Rules) -> Vec<(u64, u64)> {
        histogram(self, rules, SILENT)
    }

    /// Whether the track is small enough for [`Track::picture`].
    pub fn can_be_drawn(&self) -> bool {
        self.tiles.width.max(self.tiles.height()) <= picture::MAX_DRAWN_SIDE
    }

    /// Draws the track with the best cheats for each of `rules`. See [`picture()`] for details.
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
/// [`Track::count`] does the same, but takes the two numbers as named fields, so you cannot swap
/// them by mistake.
pub fn part2(track: &Track, min_saving: u64, max_cheat: u64) -> u64 {
    track.count(Rules { min_saving, max_cheat })
}

/// Like [`Track::count`], but calls `report` with its progress.
///
/// The reach is first limited to what is possible on this track. Then the method with the lowest
/// estimated time is used:
///
/// | Track | Method, in `src/` | Work for each cell |
/// |---|---|---|
/// | A lattice, sides up to about 380, cheats of 2 | `corridor/short_cheats.rs` | Constant |
/// | One corridor, apart from unreachable track | The rest of `corridor/` | `min_saving + max_cheat` |
/// | Any, cheats of up to about 60 | `any_track/scan.rs` | `max_cheat` squared |
/// | Any, longer cheats | `any_track/sweep.rs` | The logarithm of the side length |
///
/// A count that would take more than about a millisecond uses all cores. The exception is
/// `any_track/sweep.rs`, which uses up to four cores. On a grid of more than about 2,900 cells per
/// side, it uses only one.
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

/// Part 2 on a corridor, without SIMD. The answer is `all_pairs - near_pairs`.
///
/// These are the two steps from the explanation at the top of this file, written as simple loops.
/// The kernels are tested against them. `route` lists the corridor's cells from `S` to `E`.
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
        // Each pair was counted from both of its cells.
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
