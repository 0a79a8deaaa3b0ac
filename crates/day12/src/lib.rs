//! [Passage Pathing](https://adventofcode.com/2021/day/12): how many paths lead through the caves?
//!
//! Passages join caves. A path from `start` to `end` may visit a big cave (`A`) any number of
//! times, and a small one (`b`) once. Part 2 lets one small cave be visited twice.
//!
//! The brute-force solver, in [`plain`], walks every path. A real input has about 100,000 paths.
//! The method below counts them without walking any, and is tens of thousands of times faster.
//!
//! # Fold the big caves away
//!
//! A path never has to remember that it visited a big cave, so a big cave is only another way to
//! get between its neighbours. That leaves a table of the number of *ways* to go from one small
//! cave to the next. The table also includes `start` and `end`:
//!
//! ```text
//!       start                 to   b  c  end
//!       ╱   ╲         from start   2  1   1     the 2 are start,b and start,A,b
//!  c ─ A ─── b        from b       1  1   2     b,A,b is a way from b to b
//!       ╲   ╱         from c       1  1   1
//!        end          from end     2  1
//! ```
//!
//! # Part 1: sweep over the sets of small caves
//!
//! Let `from_start[set][cave]` be the number of walks from `start` to `cave` that pass only through
//! small caves in `set`, each at most once. Arriving is not passing through, so `cave` may be
//! outside the set, or be one that the walk has already visited. Such a walk goes there directly,
//! or it passes through some `last` cave of the set, which it reached without using `last` before.
//! With a row for each set, and `ways[last]` as a row of the table above:
//!
//! ```text
//! from_start[set] = ways[start] + the sum of from_start[set less last][last] × ways[last]
//!
//!   set     directly  last is b     last is c          b  c  end
//!   {}      (2 1 1)                                  = 2  1   1
//!   {b}     (2 1 1) + 2 × (1 1 2)                    = 4  3   5
//!   {c}     (2 1 1)               + 1 × (1 1 1)      = 3  2   2
//!   {b,c}   (2 1 1) + 3 × (1 1 2) + 3 × (1 1 1)      = 8  7  10   ◀ part 1
//! ```
//!
//! In the last row, the first 3 comes from column `b` of row `{c}`, and the second 3 comes from
//! column `c` of row `{b}`. Each row needs only the rows of smaller sets, and no path is ever
//! listed. A *sweep* fills in all the rows, in an order that puts each set after its subsets. A
//! real input has up to seven small caves, so there are 128 rows.
//!
//! # Part 2: meet from both ends
//!
//! It remains to count the paths that do visit some small cave twice. Cut such a path at the first
//! of those two visits. The piece after the cut, read backward, leaves `end`, passes through some
//! set of small caves, and then comes to one of them again. The piece before the cut stays out of
//! that set until it arrives at the cut. For `start,A,c,A,b,A,b,end` the set is `{b}`, and the
//! pieces are `start,A,c,A,b` and `end,b,A,b`.
//!
//! ```text
//!   start ───────────────▶ b ◀──────── b ◀──────── end
//!   └ only caves outside ┘ ┆ └ through all of the set ┘
//!     the set             cut
//! ```
//!
//! So sweep once more, for `from_end[set][cave]`: the walks from `end` through *all* of the set.
//! The rule is the same, except that going directly counts only for the empty set:
//!
//! ```text
//!   set     directly  last is b   last is c     b  c
//!   {}      (2 1)                             = 2  1
//!   {b}               2 × (1 1)               = 2  2
//!   {c}                           1 × (1 1)   = 1  1
//!   {b,c}             1 × (1 1) + 2 × (1 1)   = 3  3
//! ```
//!
//! Then, for each set and each cave in it, multiply the two pieces that meet at that cave:
//!
//! ```text
//!   set     cave   from_end[set]   from_start[the caves outside the set]
//!   {b}     b      2             × 3   = 6
//!   {c}     c      1             × 3   = 3
//!   {b,c}   b      3             × 2   = 6
//!   {b,c}   c      3             × 1   = 3
//! ```
//!
//! Those products add up to 18. With the 10 paths of part 1, that makes 28:
//!
//! ```
//! let caves = day12::parse("start-A\nstart-b\nA-c\nA-b\nA-end\nb-end")?;
//! assert_eq!(day12::part1(&caves)?.to_string(), "10");
//! assert_eq!(day12::part2(&caves)?.to_string(), "28");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # What makes it fast
//!
//! Each trick is followed by its speed-up and the file that holds it. A speed-up of 1.5× means
//! that, with only that trick switched off, it takes 1.5 times as long to parse a real input and
//! answer both parts. The speed-ups were measured on an AMD Zen 3, with AVX2. `docs/benchmarks.md`
//! explains how they were measured, and has the solver's actual times.
//!
//! **A row is one SIMD vector of `f32`** (5×, `sweep.rs`). Seven small caves and `end` make eight
//! counts, so each term of the sum above is one multiply-add. The speed-up is compared with rows of
//! ordinary `u64`. Vectors of `u32` would take only 1.07 times as long as `f32`, but they would
//! overflow without any sign of it.
//!
//! Floats are exact here. Whole numbers below 2^24 are never rounded, and a count is only ever
//! added to other counts or multiplied by a whole number. So a count that has reached 2^24 is
//! either multiplied by 0 and disappears, or makes the answer at least 2^24 too. One comparison at
//! the end therefore replaces every overflow check.
//!
//! **Eight sets are computed together** (2.2×, `sweep.rs`). Call the caves `a` to `g`. The sets
//! `{e}`, `{a,e}`, `{b,e}`, … `{a,b,c,e}` differ only in the first three caves, and make a *block*.
//! So the test of whether a set holds `d`, `e`, `f` or `g` is made once for all eight sets.
//! Removing `a`, `b` or `c` from a set gives another set of the same block, so the eight rows are
//! computed from each other without leaving the processor's registers.
//!
//! **Blocks start out unwritten** (1.3×, `sweep.rs`). Each block is `None` until it is computed.
//! That means writing one byte instead of 256 zero bytes.
//!
//! **Names are packed into integers** (1.7×, `parse.rs`, through [`gridgraph::Graph`]). Parsing
//! takes half of the total time, and looks up two names per line. A name of up to seven bytes fits
//! in a `u64`, so a name such as `qs` is found in a small table by one multiplication and one
//! comparison of integers. The speed-up is compared with a hash map of strings.
//!
//! **The usual byte is tried first** (1.1×, `parse.rs`). A name is nearly always followed at once
//! by `-` or `\n`. Only if it is not does the parser look for spaces, an en dash or a `\r`.
//!
//! # Other inputs
//!
//! The code in `large/` counts with as many digits as it needs. It takes over in three cases:
//!
//! - The system has more than seven small caves, or more than seven big caves.
//! - The answer to part 2 is 2^24 or more.
//! - Two big caves are joined, which may make a count infinite.
//!
//! Both the sweep above and `large/` are tested against [`plain`].

mod caves;
mod error;
pub mod generate;
mod large;
mod parse;
mod paths;
mod picture;
pub mod plain;
mod sweep;

use puzzle_io::{ByPart, OnProgress, Part, Parts, SILENT};

pub use caves::{Caves, Rule};
pub use error::{Count, CountError};
pub use num_bigint::BigUint;
pub use parse::{MAX_PASSAGES, parse};
pub use paths::paths;
pub use picture::picture;

/// The number of paths that visit each small cave at most once.
pub fn part1(caves: &Caves) -> Count {
    let [one, _] = count(caves, Parts::One, SILENT);
    one.expect("part one was asked for")
}

/// The number of paths when one small cave may be visited twice.
pub fn part2(caves: &Caves) -> Count {
    let [_, two] = count(caves, Parts::Two, SILENT);
    two.expect("part two was asked for")
}

/// Counts the paths for the requested `parts`. A part that was not requested is `None`. A
/// successful count of part 2 also yields part 1, so asking for both takes no extra time.
///
/// During a long count, `report` is called with the work done so far and the total work. Pass
/// [`SILENT`] if you do not need progress reports. When the remaining time cannot be estimated, the
/// total is [`Progress::ROUGH`](puzzle_io::Progress::ROUGH).
pub fn count(caves: &Caves, parts: Parts, report: OnProgress) -> ByPart<Option<Count>> {
    match sweep::count(caves) {
        Some(counts) => {
            let wanted = |part: Part| parts.has(part).then(|| Ok(counts[part].into()));
            [wanted(Part::One), wanted(Part::Two)]
        }
        None => large::count(caves, parts, report),
    }
}
