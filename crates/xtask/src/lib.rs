//! The chores behind the justfile. `cargo xtask new 2023 7` is `just new 2023 7`.
//!
//! They are a library so that a repository from `just init` can call them. All that it may name is
//! [`main`], `time_day`, and the features `site` and `bench`.
//!
//! Each floor uses only those below it, and no chore uses another:
//!
//! | Floor | Modules |
//! |---|---|
//! | The command line | `command_line` |
//! | The chores, one a file | `chores/`, `any_day` |
//! | What several chores say and judge alike | `marks`, `advice`, `blocks`, `examples/` |
//! | One outside thing each | `site/`, `page`, `html`, `cargo`, `writer`, `stars`, `current`, `scaffold`, `upstream` |
//! | Text to show or store | `show`, `prose`, `rows`, `columns`, `answer_checks` |
//! | Names, paths and dates | `naming`, `workspace`, `calendar`, `day` |

// Some of what the chores share serves only those that reach the site.
#![cfg_attr(not(feature = "site"), allow(dead_code))]

mod advice;
mod answer_checks;
#[cfg(feature = "bench")]
mod any_day;
mod blocks;
mod calendar;
mod cargo;
mod chores;
mod columns;
mod command_line;
mod current;
mod day;
mod examples;
mod html;
mod marks;
mod naming;
mod page;
#[cfg(feature = "site")]
mod prose;
mod rows;
mod scaffold;
mod show;
#[cfg(feature = "site")]
mod site;
mod stars;
mod upstream;
mod workspace;
mod writer;

#[cfg(feature = "bench")]
pub use any_day::time_day;
pub use command_line::main;
