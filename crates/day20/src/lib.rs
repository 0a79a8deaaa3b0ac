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
//! Each pair of cells two apart whose gap is at least the saving plus 2 is one cheat. Above, 0–6
//! and 4–10 save 4, and 1–5 and 5–9 save 2.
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
//! A real input takes 29 µs, to parse and answer both parts. The figure after each trick is what
//! that time grows by with only that trick switched off, and the file is the one in `src/` that
//! holds it. Counting part two by all pairs less the near ones is itself worth 800 µs, against
//! searching from both ends and trying all 840 cells with vector code.
//!
//! The figures are medians of processor time, on one core of an AMD EPYC with AVX-512. Four real
//! inputs took turns, each in its eight rotations and reflections, so that the processor could not
//! learn their branches by heart.
//!
//! **Vectors** (55 µs, `corridor/mod.rs`). Each kernel is written once and compiled for every set
//! of vector instructions, and the processor runs the best that it has. The figure is against
//! SSE2, which is all that a default build may assume.
//!
//! ## Reading and walking
//!
//! - **Check in bulk** (52 µs, `parse.rs`). One test shows that 32 characters are all wall or
//!   track. Only the few groups that fail it are read one character at a time.
//! - **No branch to guess** (30 µs, `corridor/walk.rs`). Looking for the open neighbour makes the
//!   processor guess at every turn. So a vector pass first gives each cell its *bend*, the sum of
//!   the steps to its two open neighbours. Adding that to the step that led here cancels the way
//!   back, and leaves the way on.
//! - **Two walkers** (6 µs, `corridor/walk.rs`). Each step must wait for a load. One walker sets
//!   out from `S` and one from `E`, so that two loads are under way at once, until they meet.
//! - **Two cells a load** (6 µs, `corridor/walk.rs`). A real track lies on a *lattice*: it turns
//!   only where both coordinates are odd. That is checked, and then every second bend is skipped.
//!
//! ## Part one's pairs
//!
//! - **Shifted grids** (11 µs, `corridor/short_cheats.rs`). The walkers leave each cell's number in
//!   a grid, which is compared with itself, shifted. The figure is against part two's method.
//! - **Two comparisons** (1 µs, `corridor/short_cheats.rs`). Eight cells are two steps from any
//!   cell, and four will do, since the others compare themselves with it. On a lattice diagonal
//!   neighbours are joined by track and save nothing, which leaves two to the right and two down.
//!
//! ## All pairs
//!
//! - **Running sums** (2,200 µs, `corridor/all_pairs.rs`). The cells that enter or leave a diamond
//!   lie on diagonals. With a running sum of each diagonal, an edge of any length is one
//!   subtraction, done for 32 columns at once. The figure is against adding cells one at a time.
//! - **Half a diamond** (2 µs, `corridor/all_pairs.rs`). A whole diamond meets each pair twice. Its
//!   right half meets each once, and has two edges to keep in place of four.
//!
//! ## Near pairs
//!
//! - **A turn by 45°** (under 1 µs, `corridor/turned.rs`). In the coordinates `x + y` and `x - y`
//!   the diamond is a square, so a test for reach is two subtractions, a maximum and a comparison.
//! - **Coordinates that wrap** (7 µs, `corridor/turned.rs`). Cells under 120 steps apart differ by
//!   less than 120, so the low 8 bits of a coordinate are enough, on a grid of any size. A vector
//!   then holds twice as many cells as with 16.
//! - **67 comparisons a cell** (4 µs, `corridor/near_pairs.rs`). The next 20 cells are always within
//!   reach. That leaves 99 to test, and 18 to test again because they may save enough after all. On
//!   a lattice an odd gap's result follows from the even gaps beside it, so 49 of the 99 will do.
//!   The figure is against all 117.
//!
//! # Any other track
//!
//! With dead ends, loops or rooms, the searches are needed after all. `any_track/` has two fast
//! forms of the plain method, for short cheats and for long. The puzzle's own inputs and limits
//! never need them.

mod any_track;
mod cheats;
mod compat;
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
use puzzle_io::{Error, Report, SILENT};

pub use cheats::{Cheat, histogram, seconds_to_visit};
pub use compat::{could_be_track, parse_reporting};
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

    /// Each amount that a cheat saves under `rules`, rising, with the number of cheats that save it.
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

/// [`Track::count`], telling `report` of its progress. It takes whichever method costs less.
pub fn count_cheats(track: &Track, rules: Rules, report: Report) -> u64 {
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
