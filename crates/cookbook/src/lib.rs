//! `cargo test` runs each recipe of `docs/cookbook.md` as a documentation test of this crate.
#![cfg_attr(doctest, doc = include_str!("../../../docs/cookbook.md"))]
