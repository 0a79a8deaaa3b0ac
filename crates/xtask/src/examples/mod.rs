//! A puzzle's examples.
//!
//! `run`, `record` and `submit` share these steps. They [`solve`] the examples, [`judge`] the
//! results, [`save`] the answers that the puzzle text confirms, and pass the judged results to the
//! output layer to print.

pub(crate) mod blocks;
pub(crate) mod files;
pub(crate) mod judge;
pub(crate) mod save;
pub(crate) mod solve;
