//! Compares each tool with `pathfinding` or with a simple implementation, and tests its edge cases.

mod blocks;
mod divisors;
mod drawing;
mod graph;
mod grid;
mod junctions;
mod paths;
mod point;
mod point3;
mod polygon;
mod ranges;
mod regions;
mod sets;
mod skip_ahead;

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

/// A point up to `reach` from the origin on each axis.
fn point_within(reach: i64) -> impl Strategy<Value = Point> {
    (-reach..=reach, -reach..=reach).prop_map(|(x, y)| Point::new(x, y))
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
