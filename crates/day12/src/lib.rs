//! [Passage Pathing](https://adventofcode.com/2021/day/12): how many paths lead through the caves?
//!
//! Passages join caves. A path from `start` to `end` may visit a big cave (`A`) any number of
//! times, and a small one (`b`) once. Part two lets one small cave be visited twice.
//!
//! # Count, never list
//!
//! A big cave remembers nothing, so it is only another way to get between its neighbours. Fold
//! the big caves away, and what is left is a table of *ways* from each small cave to the next:
//!
//! ```text
//!       start                      b  c  end
//!       ╱   ╲              start   2  1   1      start,b and start,A,b
//!  c ─ A ─── b             b       1  1   2
//!       ╲   ╱              c       1  1   1
//!        end
//! ```
//!
//! How a path can go on depends only on the *set* of small caves behind it, and where it is now.
//! So one sweep over the sets, smallest first, counts all paths at once. With seven small caves
//! there are 128 sets, and each takes a few multiplications of a row of that table (`tiny.rs`).
//!
//! # Beyond real inputs
//!
//! | Caves | Method | Grows with |
//! |---|---|---|
//! | Up to 23 small ones | the same sweep, in exact integers (`large/layers.rs`) | 2 to their number |
//! | Any number, sparsely joined | finish one cave at a time (`large/frontier/`) | the system's width |
//!
//! `large/prune.rs` first drops the caves that no path can visit, and finds out whether joined big
//! caves make a count infinite. [`plain`] walks every path, and the rest is tested against it.
//!
//! ```
//! let caves = day12::parse("start-A\nstart-b\nA-c\nA-b\nA-end\nb-end")?;
//! assert_eq!(day12::part1(&caves)?.to_string(), "10");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod caves;
mod error;
pub mod generate;
mod large;
mod parse;
mod paths;
mod picture;
pub mod plain;
mod tiny;
mod title;

use puzzle_io::{Parts, Report};

pub use caves::{Caves, Rule};
pub use error::CountError;
pub use num_bigint::BigUint;
pub use parse::{MAX_PASSAGES, parse};
pub use paths::paths;
pub use picture::picture;
pub use title::could_be_passage;

/// A number of paths, or why there is none to give.
pub type Count = Result<BigUint, CountError>;

/// The number of paths that visit each small cave at most once.
pub fn part1(caves: &Caves) -> Count {
    count_one(caves, Rule::Once)
}

/// The number of paths when one small cave may be visited twice.
pub fn part2(caves: &Caves) -> Count {
    count_one(caves, Rule::OneTwice)
}

/// The counts for those of parts one and two that are wanted. Both cost no more than part two.
pub fn count_paths(caves: &Caves, parts: Parts, report: Report) -> (Option<Count>, Option<Count>) {
    if let Some([one, two]) = tiny::count(caves) {
        return parts.select(|| Ok(one.into()), || Ok(two.into()));
    }
    large::count(caves, parts, report).into()
}

fn count_one(caves: &Caves, rule: Rule) -> Count {
    match tiny::count(caves) {
        Some([one, two]) => Ok(if rule == Rule::Once { one } else { two }.into()),
        None => {
            let parts = if rule == Rule::Once {
                Parts::One
            } else {
                Parts::Two
            };
            let mut counts = large::count(caves, parts, puzzle_io::SILENT)
                .into_iter()
                .flatten();
            counts.next().expect("one part was asked for")
        }
    }
}
