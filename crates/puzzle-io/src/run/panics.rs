//! Showing which of the player's lines led to a panic.
//!
//! An overflow inside `.sum()` panics in the standard library, so Rust's own message names a file
//! that the player did not write. The backtrace contains the player's line. It is captured only
//! after a panic.

use std::backtrace::Backtrace;
use std::env;
use std::panic::{self, PanicHookInfo};

use itertools::Itertools;

use crate::terminal::{note, printable, write_stderr};

/// The crates that every day uses. A bug is much more likely to be in the code that calls them.
const SHARED: [&str; 2] = ["gridgraph", "puzzle-io"];

/// Replaces the message for a panic, unless `RUST_BACKTRACE` asks for the whole backtrace.
pub(super) fn name_the_players_line() {
    if env::var_os("RUST_BACKTRACE").is_none_or(|value| value == "0") {
        panic::set_hook(Box::new(show));
    }
}

fn show(panic: &PanicHookInfo) {
    write_stderr(panic.to_string().lines().map(printable).join("\n"));
    if panic.location().is_some_and(|location| players_file(location.file()).is_some()) {
        return;
    }
    match nearest_line(&Backtrace::force_capture().to_string()) {
        Some(line) => note(format_args!("the nearest line of your own code is {line}")),
        None => note("your own line is unknown. A build with --release has no line numbers"),
    }
}

/// The innermost location in `backtrace` that is in one of the player's files.
///
/// Stable Rust offers a backtrace only as text, with a line `at FILE:LINE:COLUMN` for each
/// location.
fn nearest_line(backtrace: &str) -> Option<String> {
    let places = backtrace.lines().filter_map(|line| line.trim_start().strip_prefix("at "));
    // The optimiser gives line 0 to code that it has merged from several lines.
    places.filter_map(players_file).find(|place| !place.contains(".rs:0"))
}

/// `path` from `crates/` onwards, if it is in one of the player's crates.
fn players_file(path: &str) -> Option<String> {
    let names = path.split(['/', '\\']).collect_vec();
    let names = &names[names.iter().rposition(|&name| name == "crates")?..];
    (!SHARED.contains(names.get(1)?)).then(|| names.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_line_is_the_first_in_a_players_crate() {
        let others = "   0: puzzle_io::run::panics::show
             at /home/a/.cargo/git/checkouts/b/c/crates/puzzle-io/src/run/panics.rs:9:5
   1: core::iter::traits::accum::sum
             at /rustc/59807616e/library/core/src/iter/traits/accum.rs:204:1
             at /home/a/.cargo/registry/src/index.crates.io-1/nom-8.0.0/src/lib.rs:1:1
             at ./crates/gridgraph/src/grid.rs:80:9
             at ./crates/day07_2023/src/lib.rs:0:0\n";
        assert_eq!(nearest_line(others), None);
        for path in ["./crates/helpers/src", r"C:\my crates\crates\aoc\crates\helpers\src"] {
            let backtrace = format!("{others} at {path}/a.rs:7:3\n at crates/b/src/main.rs:1:1");
            assert_eq!(nearest_line(&backtrace).unwrap(), "crates/helpers/src/a.rs:7:3");
        }
    }
}
