//! A puzzle's examples.
//!
//! `run`, `record` and `submit` all take the same steps. They [`solve`] the examples, [`judge`] the
//! results into plain data, [`save`] what the puzzle text confirms, and hand the data to the output
//! layer to print.

pub(crate) mod blocks;
pub(crate) mod files;
pub(crate) mod judge;
pub(crate) mod save;
pub(crate) mod solve;
