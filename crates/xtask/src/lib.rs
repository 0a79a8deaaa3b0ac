//! The program behind the justfile. `cargo xtask new 2023 7` does the same as `just new 2023 7`.
//!
//! It is a library so that a repository from `just init` can call it. Such a repository may use
//! only [`main`], `time_day`, and the features `site` and `bench`.
//!
//! The folders are layers. Each layer uses only the layers below it:
//!
//! | Layer | What it knows |
//! |---|---|
//! | `command_line.rs` | The arguments of every subcommand |
//! | `chores/` | What each subcommand does, from start to end |
//! | `output/` | How results, hints and tables are worded |
//! | `examples/` | Which parts an example is solved for, and how its results are judged |
//! | `outside/` | adventofcode.com, the puzzle text, cargo, git and the saved files |
//! | `workspace/` | Names, paths and dates |

// Some of the shared code is used only by the subcommands that contact the site.
#![cfg_attr(not(feature = "site"), allow(dead_code))]

mod chores;
mod command_line;
mod examples;
mod output;
mod outside;
mod workspace;

#[cfg(feature = "bench")]
pub use chores::any_day::time_day;
pub use command_line::main;
