//! `cargo test` runs each recipe of the cookbook's pages as a documentation test of this crate.
#![cfg(doctest)]

#[doc = include_str!("../../../docs/cookbook.md")]
mod first_page {}

#[doc = include_str!("../../../docs/cookbook-off-grid.md")]
mod off_grid {}

#[doc = include_str!("../../../docs/cookbook-geometry.md")]
mod geometry {}
