//! [Race Condition](https://adventofcode.com/2024/day/20): how many ways are there to cheat?
//!
//! A racer goes from `S` to `E` over a grid, one side step a picosecond. Once, it may jump from one
//! track cell to another, through anything, in as many picoseconds as their Manhattan distance.
//! Part one counts the jumps of at most 2 that save at least 100; part two, those of at most 20.
//!
//! # On any track
//!
//! A cheat from `a` to `b` finishes in `from_start[a] + distance(a, b) + to_end[b]`. So search once
//! from each end, then compare each cell with the diamond of cells within its reach. [`plain`] is
//! that sentence as code, and `scan.rs` does the same a vector of cells at a time.
//!
//! # On a corridor
//!
//! Real tracks never branch. A cheat then saves the *gap* between its two cells along the track,
//! less their distance, and most pairs need no comparing at all:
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
//! Count *all* the pairs of track cells within reach, which takes constant time a cell
//! (`corridor/all_pairs.rs`). Then take away those that save too little. They are less than 120
//! apart along the track, so they are found in two short, dense arrays of coordinates rather than
//! on the grid (`corridor/near_pairs.rs`).
//!
//! ```
//! let track = day20::parse("S#E\n.#.\n...")?;
//! assert_eq!(track.best_time(), 6);
//! assert_eq!(day20::part1(&track, 2), 2);
//! assert_eq!(day20::part2(&track, 4, 20), 1);
//! # Ok::<(), puzzle_io::ParseError>(())
//! ```

mod cheats;
mod corridor;
pub mod generate;
mod lanes;
mod parse;
mod picture;
pub mod plain;
mod scan;
mod tasks;
#[cfg(test)]
mod tests;
mod times;
mod track;

use fearless_simd::Level;
use puzzle_io::Report;

pub use cheats::histogram;
pub use parse::{MAX_SIDE, could_be_track, parse, parse_reporting};
pub use picture::picture;
pub use track::Track;

/// Which cheats count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The least that a cheat must save, in picoseconds. 0 means 1: a cheat must save something.
    pub min_saving: u64,
    /// The longest that a cheat may last, in picoseconds.
    pub max_cheat: u64,
}

impl Rules {
    /// The rules of part one, where a cheat lasts at most 2 picoseconds.
    pub const fn part1(min_saving: u64) -> Self {
        Self {
            min_saving,
            max_cheat: 2,
        }
    }
}

/// The number of cheats of at most 2 picoseconds that save at least `min_saving`.
pub fn part1(track: &Track, min_saving: u64) -> u64 {
    count_cheats(track, Rules::part1(min_saving), &|_, _| {})
}

/// The number of cheats of at most `max_cheat` picoseconds that save at least `min_saving`.
pub fn part2(track: &Track, min_saving: u64, max_cheat: u64) -> u64 {
    count_cheats(
        track,
        Rules {
            min_saving,
            max_cheat,
        },
        &|_, _| {},
    )
}

/// The number of cheats that `rules` allow, by whichever method costs less.
pub fn count_cheats(track: &Track, rules: Rules, report: Report) -> u64 {
    let Some(limits) = track.limits(rules) else {
        return 0;
    };
    let level: Level = Level::new();
    match &track.corridor {
        Some(corridor) if corridor.cost(limits) <= scan::cost(track, limits) => {
            corridor.count(level, &track.tiles, limits, report)
        }
        _ => scan::count(level, track, limits, report),
    }
}
