//! Following a corridor without any branch that the processor could mispredict.
//!
//! A cell's *bend* is the sum of the steps to its two open neighbours: the step back and the step
//! onward. Where the track is straight, the two steps cancel out and the bend is 0. So the next
//! cell is always the cell straight ahead, plus the bend. For example, in a grid that is 10 cells
//! wide, a step down adds 10 to the index:
//!
//! ```text
//!   11 → 12 → 13      at 12, the bend is -1 + 1 = 0,   and the next is 13 + 0
//!              ↓      at 13, the bend is -1 + 10 = 9,  and the next is 14 + 9
//!             23
//! ```
//!
//! Each load of a bend has to wait for the previous load. So two walkers start at once, from `S`
//! and from `E`, and meet in the middle. Each move of a walker is called a *hop*.
//!
//! On a [`lattice`], a hop goes from one node to the next. The walkers read a table of bends, and
//! overwrite each bend with the node's number. On any other corridor, a hop is one step, and the
//! bend is calculated from the tiles.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x32};
use gridgraph::{Grid, Point};

use super::lanes::Chunk;
use super::lattice;
use crate::tiles::{CHUNK, Tiles, is_track, track_mask};

/// The number given to `S`. Walls have the number 0, so starting at 2 means that two numbers differ
/// by 1 only if their nodes are linked.
const FIRST_NUMBER: usize = 2;

/// A track in which every cell lies on the only path from `S` to `E`.
#[derive(Clone, Debug)]
pub(crate) struct Corridor {
    /// The *stops* from `S` to `E`, as indexes into a grid `stride` wide. On a lattice, the stops
    /// are the nodes. Otherwise every cell is a stop.
    pub(super) route: Vec<u32>,
    pub(super) stride: usize,
    pub(super) is_on_lattice: bool,
    /// Each node's number along the route, if this is a lattice and the numbers fit in an `i16`.
    pub(crate) numbers: Option<Grid<i16>>,
}

impl Corridor {
    /// The corridor from `S` to `E`, or `None` if the track is not a single corridor.
    pub(crate) fn walk(level: Level, tiles: &Tiles) -> Option<Self> {
        let is_dead_end = |point| {
            let neighbours = tiles.grid.neighbours(point);
            let open = neighbours.filter(|&next| is_track(tiles.grid[next]));
            open.count() == 1
        };
        if !is_dead_end(tiles.start) || !is_dead_end(tiles.end) {
            return None;
        }
        let length = dispatch!(level, simd => length_without_forks(simd, &tiles.grid))?;
        let ends = [tiles.start, tiles.end];
        if !lattice::fits(tiles) {
            let stride = tiles.grid.width();
            let route = follow(tiles, stride, length, ends)?;
            return Some(Self { route, stride, is_on_lattice: false, numbers: None });
        }
        let mut table = dispatch!(level, _ => lattice::bends(tiles));
        let stride = tiles.grid.width() / 2;
        let route = follow(&mut table[..], stride, length.div_ceil(2), ends.map(lattice::node))?;
        let numbers_fit = i16::try_from(FIRST_NUMBER + route.len()).is_ok();
        let numbers = Grid::from_cells(stride, table).filter(|_| numbers_fit);
        Some(Self { route, stride, is_on_lattice: true, numbers })
    }

    /// The number of cells.
    pub(crate) fn len(&self) -> usize {
        (self.route.len() - 1) * self.hop() + 1
    }

    /// The steps from one stop to the next.
    pub(super) fn hop(&self) -> usize {
        if self.is_on_lattice { 2 } else { 1 }
    }

    /// The column and row of the stop that is `hops` from `S`, in its grid.
    pub(super) fn stop(&self, hops: usize) -> Point {
        let index = self.route[hops];
        let stride = self.stride as u32;
        Point::new((index % stride).into(), (index / stride).into())
    }
}

/// The number of track cells. Returns `None` unless all but two have exactly two open neighbours.
#[inline(always)]
fn length_without_forks<S: Simd>(simd: S, tiles: &Grid<u8>) -> Option<usize> {
    /// The number of tiles in a batch, which is small enough that 8-bit counts cannot overflow.
    const BATCH: usize = u8::MAX as usize * CHUNK;

    let open = |chunk| i8x32::track_mask(simd, chunk);
    let sum = |tallies: i8x32<S>| tallies.cast_unsigned().pairwise_widening_add().reduce_sum();
    let stride = tiles.width();
    let last = tiles.cells().len() - stride;
    let mut length = 0;
    let mut irregular = 0;
    for first in (stride..last).step_by(BATCH) {
        let from = |at: usize| tiles.cells()[at..][..BATCH.min(last - first)].as_chunks().0;
        let (left, right) = (from(first - 1), from(first + 1));
        let (up, down) = (from(first - stride), from(first + stride));
        let mut track = i8x32::splat(simd, 0);
        let mut unusual = track;
        for (i, here) in from(first).iter().enumerate() {
            // Each open side adds -1.
            let ways_out = open(&left[i]) + open(&right[i]) + open(&up[i]) + open(&down[i]);
            track -= open(here);
            unusual -= open(here) & ways_out.simd_ne(-2).to_vector();
        }
        length += usize::from(sum(track));
        irregular += usize::from(sum(unusual));
    }
    (irregular == 2).then_some(length)
}

/// The grid that the walkers move over. `at` is the index of a stop.
trait Floor {
    fn bend(&self, at: usize) -> isize;

    /// Records the number of a stop whose bend is no longer needed, if there is room for it.
    fn mark(&mut self, _at: usize, _number: usize) {}
}

/// The table of the nodes' bends.
impl Floor for &mut [i16] {
    #[inline(always)]
    fn bend(&self, at: usize) -> isize {
        self[at].into()
    }

    #[inline(always)]
    fn mark(&mut self, at: usize, number: usize) {
        self[at] = number as i16;
    }
}

impl Floor for &Tiles {
    #[inline(always)]
    fn bend(&self, at: usize) -> isize {
        let cells = self.grid.cells();
        let stride = self.grid.width() as isize;
        let if_open = |step| step & track_mask(cells[at.wrapping_add_signed(step)]);
        if_open(1) + if_open(-1) + if_open(stride) + if_open(-stride)
    }
}

/// Walks the route on a `floor` that is `stride` wide. `stops` is the number of stops on the whole
/// track. Returns `None` if the route does not visit them all.
#[inline(never)] // Inside its caller, the loop runs out of registers.
fn follow(
    mut floor: impl Floor,
    stride: usize,
    stops: usize,
    ends: [Point; 2],
) -> Option<Vec<u32>> {
    let [start, end] = ends.map(|end| end.y as usize * stride + end.x as usize);
    let mut route = vec![0; stops];
    let mut front = Walker::new(start, 0, 1);
    let mut back = Walker::new(end, stops - 1, -1);
    // If the walkers were an odd number of hops apart, they would pass each other without meeting.
    // In that case one walker hops first. Any track that is not on the route forms closed loops,
    // each with an even number of stops. So the distance is odd exactly when `stops` is even.
    if stops.is_multiple_of(2) {
        front.hop(&mut floor, &mut route);
    }
    while front.at != back.at {
        front.hop(&mut floor, &mut route);
        back.hop(&mut floor, &mut route);
    }
    let is_whole_track = front.place == back.place;
    front.hop(&mut floor, &mut route);
    is_whole_track.then_some(route)
}

struct Walker {
    /// `at` is the index of the walker's stop, and `ahead` is the index of the stop straight ahead.
    at: usize,
    ahead: usize,
    /// `place` is the walker's index in the route, and `counting` is added to it at each hop.
    place: usize,
    counting: isize,
}

impl Walker {
    fn new(at: usize, place: usize, counting: isize) -> Self {
        Self { at, ahead: at, place, counting }
    }

    /// Records this stop, and goes on to the next.
    #[inline(always)]
    fn hop(&mut self, floor: &mut impl Floor, route: &mut [u32]) {
        let next = self.ahead.wrapping_add_signed(floor.bend(self.at));
        floor.mark(self.at, FIRST_NUMBER + self.place);
        route[self.place] = self.at as u32;
        self.ahead = (2 * next).wrapping_sub(self.at);
        self.at = next;
        self.place = self.place.wrapping_add_signed(self.counting);
    }
}
