//! Random race tracks of any size, for tests, benchmarks and stress-testing other solvers. The same
//! seed always produces the same track.
//!
//! As in real inputs, the track joins *nodes*, the cells whose coordinates are both odd.

use fastrand::Rng;
use gridgraph::{Grid, Point};

use crate::tiles::{MAX_SIDE, WALL};

/// The fewest cells along a side of a generated track.
pub const MIN_SIDE: usize = 5;

const TRACK: u8 = b'.';

/// One winding corridor that fills most of a square, as real inputs do.
///
/// `side` is the number of cells per side. It is clamped between [`MIN_SIDE`] and [`MAX_SIDE`].
pub fn corridor(side: usize, seed: u64) -> String {
    let (mut tiles, mut rng, start, end) = blank(side, seed);

    // Start with a direct route. Then make it longer, again and again: pick two consecutive nodes
    // at random, and replace the link between them with a detour through two unused nodes beside
    // them.
    let mut links = Vec::new();
    let mut here = start;
    while here != end {
        let left = end - here;
        let next = if rng.u64(..here.manhattan(end)) < left.x.unsigned_abs() {
            here + Point::new(2 * left.x.signum(), 0)
        } else {
            here + Point::new(0, 2 * left.y.signum())
        };
        carve(&mut tiles, here, next);
        links.push((here, next));
        here = next;
    }
    while !links.is_empty() {
        let (a, b) = links.swap_remove(rng.u64(..links.len() as u64) as usize);
        let sign = if rng.bool() { 1 } else { -1 };
        let sideways = [sign, -sign].map(|sign| Point::new(sign * (a.y - b.y), sign * (b.x - a.x)));
        let has_room = |&push: &Point| is_unused(&tiles, a + push) && is_unused(&tiles, b + push);
        if let Some(push) = sideways.into_iter().find(has_room) {
            tiles[between(a, b)] = WALL;
            for (from, to) in [(a, a + push), (a + push, b + push), (b + push, b)] {
                carve(&mut tiles, from, to);
                links.push((from, to));
            }
        }
    }
    drawn(tiles, start, end)
}

/// A square maze full of dead ends, with a few loops.
///
/// `side` is the number of cells per side. It is clamped between [`MIN_SIDE`] and [`MAX_SIDE`].
pub fn branching(side: usize, seed: u64) -> String {
    /// When the search backs out of a node, it tries to open a loop there once in this many times.
    const LOOP_ODDS: u32 = 200;

    let (mut tiles, mut rng, start, end) = blank(side, seed);
    let mut trail = vec![start];
    while let Some(&here) = trail.last() {
        let mut nodes = Point::SIDES.map(|step| here + step + step);
        nodes.rotate_left(rng.u32(..4) as usize);
        if let Some(&next) = nodes.iter().find(|&&node| is_unused(&tiles, node)) {
            carve(&mut tiles, here, next);
            trail.push(next);
        } else {
            if rng.u32(..LOOP_ODDS) == 0 && tiles.get(nodes[0]) == Some(&TRACK) {
                carve(&mut tiles, here, nodes[0]);
            }
            trail.pop();
        }
    }
    drawn(tiles, start, end)
}

/// A grid of solid wall, a random number generator, and two different nodes for `S` and `E`.
fn blank(side: usize, seed: u64) -> (Grid<u8>, Rng, Point, Point) {
    let side = side.clamp(MIN_SIDE, MAX_SIDE);
    let mut rng = Rng::with_seed(seed);
    let nodes = (side as i64 - 1) / 2;
    let mut node = || Point::new(2 * rng.i64(0..nodes) + 1, 2 * rng.i64(0..nodes) + 1);
    let start = node();
    let mut end = node();
    while end == start {
        end = node();
    }
    (Grid::filled(side, side, WALL), rng, start, end)
}

/// Whether `node` is still wall, and not part of the border.
fn is_unused(tiles: &Grid<u8>, node: Point) -> bool {
    tiles.get(node) == Some(&WALL) && tiles.get(node + Point::new(1, 1)).is_some()
}

fn between(a: Point, b: Point) -> Point {
    Point::new(a.x.midpoint(b.x), a.y.midpoint(b.y))
}

fn carve(tiles: &mut Grid<u8>, a: Point, b: Point) {
    for point in [a, between(a, b), b] {
        tiles[point] = TRACK;
    }
}

fn drawn(mut tiles: Grid<u8>, start: Point, end: Point) -> String {
    tiles[start] = b'S';
    tiles[end] = b'E';
    tiles.rows().flat_map(|row| row.iter().chain(b"\n")).map(|&tile| char::from(tile)).collect()
}
