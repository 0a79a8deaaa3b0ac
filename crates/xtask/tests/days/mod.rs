//! The made-up days that the README and the guide show, at each stage of being written.
#![allow(unreachable_pub, reason = "each file is a day's `lib.rs`, exactly as a player writes it")]

mod field;
mod first_try;
mod sleighs;

use std::process::ExitCode;
use std::thread;

use puzzle_io::{Outcome, Puzzle};
use sleighs::{Model, Options};

type Solve<T> = fn(&Model, &Options) -> Outcome<T>;

pub(crate) fn run(version: &str) -> ExitCode {
    let (part1, part2): (Solve<usize>, Solve<u32>) = match version {
        "first try" => {
            return Puzzle::new("day07_2023", first_try::parse)
                .part1(first_try::part1)
                .part2(first_try::part2)
                .run();
        }
        "part 1" => (sleighs::part1, unsolved),
        "endless" => (endless_on_the_example, unsolved),
        "solved" => (sleighs::part1, sleighs::part2),
        "field" => {
            return Puzzle::new("day08_2023", field::parse)
                .part1(field::part1)
                .part2(unsolved)
                .run();
        }
        _ => panic!("there is no version called {version}"),
    };
    Puzzle::new("day07_2023", sleighs::parse).part1(part1).part2(part2).run()
}

fn unsolved<Model, Options>(_: &Model, _: &Options) -> Outcome<u32> {
    Err("unsolved".into())
}

fn endless_on_the_example(sleighs: &Model, options: &Options) -> Outcome<usize> {
    while sleighs.len() < 10 {
        thread::park();
    }
    sleighs::part1(sleighs, options)
}
