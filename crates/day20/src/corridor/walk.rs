//! Following a corridor without a branch for the processor to guess wrong.
//!
//! A cell's *bend* is the sum of the steps to its open neighbours. In a corridor there are two of
//! those: back the way we came, and onward. So `onward = bend + the step that led here`, and the
//! walk is a load and two additions a cell. Each load waits for the one before, so two walkers
//! set out at once, from `S` and from `E`, and meet in the middle.
//!
//! A real track lies on a *lattice*: it turns only at cells whose coordinates are both odd. There
//! every second cell leads straight on, so a walker takes two steps for each load.
//!
//! On a small grid the bends come from a table, in which the walkers leave each cell's number. On a
//! large one that table would cost more to fill than it saves, so they look at the tiles instead.

use fearless_simd::{Level, dispatch};
use gridgraph::Point;
use itertools::izip;

use crate::tiles::{TOP_LEFT, Tiles, is_track, track_mask};

/// The most tiles that get a table of bends. The table pays by holding the numbers for part one,
/// and a corridor like the real ones, which fills 44% of the tiles, then has too many for 16 bits.
const MOST_TILES_IN_TABLE: usize = 150_000;

/// A track whose every cell lies on the one way from `S` to `E`.
#[derive(Clone, Debug)]
pub(crate) struct Corridor {
    /// Each cell's index among the tiles, from `S` to `E`.
    pub(super) route: Vec<u32>,
    /// For each tile, its number along the route, counted from 1; 0 for a wall. It is `None` if
    /// there was no table, or the numbers do not fit.
    pub(crate) numbers: Option<Vec<u16>>,
    pub(super) is_on_lattice: bool,
}

impl Corridor {
    /// The corridor from `S` to `E`, or `None` if `tiles` hold any other track.
    pub(crate) fn walk(level: Level, tiles: &Tiles) -> Option<Self> {
        let (cells, stride) = (tiles.grid.cells(), tiles.grid.width());
        let index = |point: Point| point.y as usize * stride + point.x as usize;
        let is_dead_end = |point| {
            let neighbours = tiles.grid.neighbours(point);
            let open = neighbours.filter(|&next| is_track(tiles.grid[next]));
            open.count() == 1
        };
        if !is_dead_end(tiles.start) || !is_dead_end(tiles.end) {
            return None;
        }
        let has_table = cells.len() <= MOST_TILES_IN_TABLE;
        let (mut table, length) = dispatch!(level, _ => bends(cells, stride, has_table))?;
        let (is_on_lattice, ends) = (is_on_lattice(tiles), [tiles.start, tiles.end].map(index));
        let route = match (has_table, is_on_lattice) {
            (true, true) => follow::<2>(&mut table[..], length, ends),
            (true, false) => follow::<1>(&mut table[..], length, ends),
            (false, true) => follow::<2>(tiles, length, ends),
            (false, false) => follow::<1>(tiles, length, ends),
        }?;
        let numbers = (has_table && length <= usize::from(u16::MAX)).then_some(table);
        Some(Self { route, numbers, is_on_lattice })
    }

    /// The number of cells.
    pub(crate) fn len(&self) -> usize {
        self.route.len()
    }
}

/// Whether `S` and `E` have odd coordinates, and every tile with two even coordinates is wall.
fn is_on_lattice(tiles: &Tiles) -> bool {
    let is_odd = |point: Point| point.x & (point.y - TOP_LEFT.y) & 1 == 1;
    let has_even_track = |row: &[u8]| {
        let (pairs, _) = row.as_chunks();
        // The greatest of the pairs' first tiles, in a form that vectorises.
        let firsts = pairs.iter().map(|&pair| i16::from_le_bytes(pair) & 0xff);
        is_track(firsts.fold(0, i16::max) as u8)
    };
    let mut even_rows = tiles.grid.rows().skip(TOP_LEFT.y as usize).step_by(2);
    is_odd(tiles.start) && is_odd(tiles.end) && !even_rows.any(has_even_track)
}

/// Each tile's bend and the number of track cells, if all but two of them have two ways out.
///
/// Without `keep`, each batch of bends overwrites the one before, and only the number is of use.
#[inline(always)]
fn bends(cells: &[u8], stride: usize, keep: bool) -> Option<(Vec<u16>, usize)> {
    /// Few enough cells for 16-bit tallies.
    const BATCH: usize = 1 << 15;

    let mut bends = vec![0; if keep { cells.len() } else { BATCH }];
    let (mut length, mut irregular) = (0, 0);
    let last = cells.len() - stride;
    for first in (stride..last).step_by(BATCH) {
        let batch = &mut bends[if keep { first } else { 0 }..][..BATCH.min(last - first)];
        let open = |from: usize| cells[from..].iter().map(|&tile| i8::from(is_track(tile)));
        let around =
            izip!(open(first - 1), open(first + 1), open(first - stride), open(first + stride));
        let (mut track, mut unusual) = (0_u16, 0_u16);
        for (bend, here, (left, right, up, down)) in izip!(batch, open(first), around) {
            let sum = i16::from(right - left) + i16::from(down - up) * stride as i16;
            *bend = if here == 1 { sum.cast_unsigned() } else { 0 };
            track = track.wrapping_add(here as u16);
            let ways_out = left + right + up + down;
            unusual = unusual.wrapping_add(u16::from((here == 1) & (ways_out != 2)));
        }
        length += usize::from(track);
        irregular += usize::from(unusual);
    }
    (irregular == 2).then_some((bends, length))
}

/// What walkers go over. `at` is the index of a track cell among the tiles.
trait Floor {
    fn bend(&self, at: usize) -> isize;

    /// Records the number of a cell whose bend is no longer needed, if there is room for it.
    fn mark(&mut self, _at: usize, _number: usize) {}
}

/// The table of bends.
impl Floor for &mut [u16] {
    #[inline(always)]
    fn bend(&self, at: usize) -> isize {
        self[at].cast_signed().into()
    }

    #[inline(always)]
    fn mark(&mut self, at: usize, number: usize) {
        self[at] = number as u16;
    }
}

impl Floor for &Tiles {
    #[inline(always)]
    fn bend(&self, at: usize) -> isize {
        let (cells, stride) = (self.grid.cells(), self.grid.width() as isize);
        let if_open = |step| step & track_mask(cells[at.wrapping_add_signed(step)]);
        if_open(1) + if_open(-1) + if_open(stride) + if_open(-stride)
    }
}

/// The route, if it takes in all `length` cells.
///
/// The corridor must turn only at every `HOP`th cell.
#[inline(never)] // Inside its caller, the loop runs out of registers.
fn follow<const HOP: usize>(
    mut floor: impl Floor,
    length: usize,
    [start, end]: [usize; 2],
) -> Option<Vec<u32>> {
    let mut route = vec![0; length];
    let (mut front, mut back) = (Walker::new(start, 0, 1), Walker::new(end, length - 1, -1));
    // If an odd number of hops parted the walkers, they would pass each other. Any other track is
    // closed loops, each an even number of hops long, so `length` tells whether it is odd.
    if (length - 1) / HOP % 2 == 1 {
        front.turn(&floor);
        front.hop::<HOP>(&mut floor, &mut route);
    }
    while front.at != back.at {
        // Both loads come before any store, so that neither has to wait for one.
        front.turn(&floor);
        back.turn(&floor);
        front.hop::<HOP>(&mut floor, &mut route);
        back.hop::<HOP>(&mut floor, &mut route);
    }
    let is_whole_track = front.place == back.place;
    front.hop::<1>(&mut floor, &mut route);
    is_whole_track.then_some(route)
}

struct Walker {
    /// The index of its tile, and the change in that at each step.
    at: usize,
    step: isize,
    /// Its index in the route, and the change in that at each step.
    place: usize,
    counting: isize,
}

impl Walker {
    fn new(at: usize, place: usize, counting: isize) -> Self {
        Self { at, step: 0, place, counting }
    }

    #[inline(always)]
    fn turn(&mut self, floor: &impl Floor) {
        self.step += floor.bend(self.at);
    }

    /// Goes straight on for `CELLS` cells, recording each as it leaves it.
    #[inline(always)]
    fn hop<const CELLS: usize>(&mut self, floor: &mut impl Floor, route: &mut [u32]) {
        let at = |steps: usize| self.at.wrapping_add_signed(steps as isize * self.step);
        let place = |steps: usize| self.place.wrapping_add_signed(steps as isize * self.counting);
        // Two loops, because stores to one array are faster one after the other.
        for steps in 0..CELLS {
            floor.mark(at(steps), place(steps) + 1);
        }
        for steps in 0..CELLS {
            route[place(steps)] = at(steps) as u32;
        }
        (self.at, self.place) = (at(CELLS), place(CELLS));
    }
}
