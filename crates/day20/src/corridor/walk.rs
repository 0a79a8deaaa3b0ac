//! Following a corridor without a branch for the processor to guess wrong.
//!
//! A cell's *bend* is the sum of the steps to its open neighbours. In a corridor there are two of
//! those: back the way we came, and onward. So `onward = bend + the step that led here`, and the
//! walk is a load and two additions a cell. Each load waits for the one before, so two walkers
//! set out at once, from `S` and from `E`, and meet in the middle.

use fearless_simd::{Level, dispatch};
use gridgraph::Point;
use itertools::izip;

use crate::tiles::{Tiles, is_track};

/// A track whose every cell lies on the one way from `S` to `E`.
#[derive(Clone, Debug)]
pub(crate) struct Corridor {
    /// Each cell's index among the tiles, from `S` to `E`.
    pub(super) route: Vec<u32>,
    /// For each tile, its number along the route, counted from 1 and cut to 16 bits; 0 for a wall.
    pub(super) numbers: Vec<u16>,
}

impl Corridor {
    /// The corridor from `S` to `E`, or `None` if `tiles` hold any other track.
    pub(crate) fn walk(level: Level, tiles: &Tiles) -> Option<Self> {
        let (cells, stride) = (tiles.grid.cells(), tiles.grid.width());
        let index = |point: Point| point.y as usize * stride + point.x as usize;
        let is_dead_end = |point| {
            let neighbours = tiles.grid.neighbours(point);
            neighbours
                .filter(|&next| is_track(tiles.grid[next]))
                .count()
                == 1
        };
        if !is_dead_end(tiles.start) || !is_dead_end(tiles.end) {
            return None;
        }
        let (mut numbers, length) = dispatch!(level, _ => bends(cells, stride))?;
        let route = follow(&mut numbers, length, index(tiles.start), index(tiles.end))?;
        Some(Self { route, numbers })
    }

    /// The number of cells.
    pub(crate) fn len(&self) -> usize {
        self.route.len()
    }
}

/// Each tile's bend and the number of track cells, if all but two of them have two ways out.
#[inline(always)]
fn bends(cells: &[u8], stride: usize) -> Option<(Vec<u16>, usize)> {
    /// Few enough cells for 16-bit tallies.
    const BATCH: usize = 1 << 15;

    let mut bends = vec![0; cells.len()];
    let (mut length, mut irregular) = (0, 0);
    let last = cells.len() - stride;
    for first in (stride..last).step_by(BATCH) {
        let batch = &mut bends[first..last.min(first + BATCH)];
        let open = |from: usize| cells[from..].iter().map(|&tile| i8::from(is_track(tile)));
        let around = izip!(
            open(first - 1),
            open(first + 1),
            open(first - stride),
            open(first + stride)
        );
        let (mut track, mut odd) = (0_u16, 0_u16);
        for (bend, here, (left, right, up, down)) in izip!(batch, open(first), around) {
            let sum = i16::from(right - left) + i16::from(down - up) * stride as i16;
            *bend = if here == 1 { sum.cast_unsigned() } else { 0 };
            track = track.wrapping_add(here as u16);
            odd = odd.wrapping_add(u16::from((here == 1) & (left + right + up + down != 2)));
        }
        length += usize::from(track);
        irregular += usize::from(odd);
    }
    (irregular == 2).then_some((bends, length))
}

/// The route, if it takes in all `length` cells. Each bend is replaced by its cell's number.
fn follow(bends: &mut [u16], length: usize, start: usize, end: usize) -> Option<Vec<u32>> {
    let mut route = vec![0; length];
    let mut advance = |(at, step): (usize, isize), number: usize| {
        let bend = isize::from(bends[at].cast_signed());
        bends[at] = (number + 1) as u16;
        route[number] = at as u32;
        (at.wrapping_add_signed(step + bend), step + bend)
    };
    let (mut front, mut back) = ((start, 0), (end, 0));
    let (mut first, mut last) = (0, length - 1);
    // With an even length they would pass each other. Other track can only be closed loops, whose
    // lengths are even, so `length` has the corridor's parity.
    if length.is_multiple_of(2) {
        front = advance(front, first);
        first += 1;
    }
    while front.0 != back.0 {
        (front, back) = (advance(front, first), advance(back, last));
        (first, last) = (first + 1, last - 1);
    }
    advance(front, first);
    (first == last).then_some(route)
}
