//! What only the workspace's own `xtask`, `maze`, benchmarks and tests use.
//!
//! It is public so that they can share it, and is no part of the stable interface.

#[cfg(feature = "http")]
pub mod http;
pub(crate) mod job;
mod launch;
pub(crate) mod report;
pub mod write;

pub use crate::answer::{is_drawing, is_same, letters, normal_form};
pub use crate::input::folder::{find_input, inputs, is_players_own};
pub use crate::ledger::*;
pub use crate::run::{Solving, Step, start};
pub use crate::terminal::write_stderr;
pub use job::{Job, PATIENCE};
pub use launch::{Launch, drawings};
pub use report::{Ending, Solved};
