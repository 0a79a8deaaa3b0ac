//! `cargo test` runs each recipe of the cookbook as a documentation test of this crate.
#![cfg(doctest)]

#[doc = include_str!("../../../docs/cookbook.md")]
mod recipes {}
