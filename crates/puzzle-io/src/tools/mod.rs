//! What only the workspace's own `xtask`, `maze`, benchmarks and tests use.
//!
//! It is public so that they can share it, and is no part of the stable interface.

pub(crate) mod facts;
#[cfg(feature = "http")]
pub mod http;
mod process;
pub mod solver;
pub mod write;

pub use crate::recorded::{files, source};
pub use crate::run::{CommandLine, Round, Step};
pub use crate::run::{is_drawing, is_shared_flag, normal_form, print_answer};
