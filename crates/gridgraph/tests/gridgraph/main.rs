//! Each search against `pathfinding` or a plain twin, and the edge cases of the grid.

mod blocks;
mod graph;
mod grid;
mod junctions;
mod paths;
mod regions;

use std::fmt::Debug;

use gridgraph::{Grid, Point};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Grids of up to `side` cells each way.
fn grids<T: Debug>(
    side: usize,
    cell: impl Strategy<Value = T> + Clone,
) -> impl Strategy<Value = Grid<T>> {
    (1..=side, 1..=side).prop_flat_map(move |(width, height)| {
        prop::collection::vec(cell.clone(), width * height)
            .prop_map(move |cells| Grid::from_cells(width, cells).unwrap())
    })
}

/// Up to three points, in or just outside a grid of `side` cells each way.
fn points(side: i64) -> impl Strategy<Value = Vec<Point>> {
    prop::collection::vec((-1..side, -1..side).prop_map(|(x, y)| Point::new(x, y)), 0..4)
}
