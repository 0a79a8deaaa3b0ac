//! [Passage Pathing](https://adventofcode.com/2021/day/12): how many paths lead through the caves?
//!
//! Passages join caves. A path from `start` to `end` may visit a big cave (`A`) any number of
//! times, and a small one (`b`) once. Part two lets one small cave be visited twice.
//!
//! The plain method, in [`plain`], walks every path. A real input has about 100,000, which takes
//! tens of thousands of times as long as what follows: counting them without walking any.
//!
//! # Fold the big caves away
//!
//! A big cave remembers nothing, so it is only another way to get between its neighbours. What is
//! left is a table of the *ways* to go from one small cave to the next, counting `start` and `end`:
//!
//! ```text
//!       start                 to   b  c  end
//!       ╱   ╲         from start   2  1   1     the 2 are start,b and start,A,b
//!  c ─ A ─── b        from b       1  1   2     b,A,b is a way from b to b
//!       ╲   ╱         from c       1  1   1
//!        end          from end     2  1
//! ```
//!
//! # Part one: sweep over the sets of small caves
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
//!   {b,c}   (2 1 1) + 3 × (1 1 2) + 3 × (1 1 1)      = 8  7  10   ◀ part one
//! ```
//!
//! In the last row, the first 3 is `b` in the row of `{c}`, and the second is `c` in that of `{b}`.
//! Each row needs only smaller sets, and no path is ever listed. A real input has up to seven
//! small caves, so there are 128 rows.
//!
//! # Part two: meet from both ends
//!
//! It remains to count the paths that do visit some cave twice. Cut one at the first of those two
//! visits. The piece after the cut, read backward, leaves `end`, passes through some set of small
//! caves, and then comes to one of them again. The piece before the cut keeps out of that set until
//! it arrives. For `start,A,c,A,b,A,b,end` the set is `{b}`, and the pieces are `start,A,c,A,b` and
//! `end,b,A,b`.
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
//! Those 18 and the 10 of part one make 28:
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
//! After each trick come its price and its file. A price of 1.5× means that a real input takes 1.5
//! times as long, to parse and answer both parts, with only that trick switched off. These are from
//! an AMD Zen 3, with AVX2; `docs/benchmarks.md` has the method, and the time itself.
//!
//! **A row is one vector of `f32`** (5×, `sweep.rs`). Seven small caves and `end` make eight
//! counts, so each term of the sum above is one multiply-add. The price is against rows of plain
//! `u64`. Vectors of `u32` would cost only 1.07×, but would wrap unseen. Floats are exact here.
//! Whole numbers below 2^24 never round, and a count is only ever added to others or multiplied by
//! a whole number. So a count that reached 2^24 either meets a 0 and is gone, or makes the answer
//! at least 2^24 too. One comparison at the end thus stands for every check on overflow.
//!
//! **Eight sets go at once** (2.2×, `sweep.rs`). Call the caves `a` to `g`. The sets `{e}`,
//! `{a,e}`, `{b,e}`, … `{a,b,c,e}` differ only in the first three, and make a *block*. So whether a
//! set holds `d`, `e`, `f` or `g` is asked once for all eight. Taking `a`, `b` or `c` from any of
//! them gives another of the eight, so those rows feed each other without leaving the processor's
//! registers.
//!
//! **Blocks start out unwritten** (1.3×, `sweep.rs`). Each is `None` until its turn, which is one
//! byte to write in place of 256 zeros.
//!
//! **Names are packed into integers** (1.7×, `parse.rs`, through [`gridgraph::Graph`]). Parsing is
//! half of the time, and looks up two names a line. A name of up to seven bytes fits in a `u64`, so
//! `qs` is found in a small table by one multiplication and one comparison of integers. The price
//! is against a hash map of strings.
//!
//! **The usual byte is tried first** (1.1×, `parse.rs`). A name is nearly always followed at once
//! by `-` or `\n`. Only if it is not does the parser look for spaces, an en dash or a `\r`.
//!
//! # Other inputs
//!
//! Three things send a system to `large/`, which counts in as many digits as it takes: more than
//! seven small caves or seven big ones, an answer to part two that reaches 2^24, and joined big
//! caves, which may make a count infinite. Both ways of counting are tested against [`plain`].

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

/// The counts for those of parts one and two that are wanted. Both cost no more than part two.
///
/// `report` hears of the progress of a long count; [`SILENT`] will do. Where the time left cannot
/// be told, the total is [`Progress::ROUGH`](puzzle_io::Progress::ROUGH).
pub fn count(caves: &Caves, parts: Parts, report: OnProgress) -> ByPart<Option<Count>> {
    match sweep::count(caves) {
        Some(counts) => {
            let wanted = |part: Part| parts.has(part).then(|| Ok(counts[part].into()));
            [wanted(Part::One), wanted(Part::Two)]
        }
        None => large::count(caves, parts, report),
    }
}
