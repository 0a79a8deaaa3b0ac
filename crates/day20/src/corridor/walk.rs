//! Following a corridor without a branch for the processor to guess wrong.
//!
//! A cell's *bend* is the sum of the steps to its open neighbours. In a corridor there are two of
//! those: back the way we came, and onward. So `onward = bend + the step that led here`, and the
//! walk is a load and two additions a cell. Each load waits for the one before, so two walkers
//! set out at once, from `S` and from `E`, and meet in the middle.

use gridgraph::Grid;
use itertools::izip;

use super::Corridor;
use crate::track::WALL;

/// The corridor between the tiles at indexes `start` and `end`, if it is the whole track.
#[inline(always)]
pub(super) fn walk(tiles: &Grid<u8>, start: usize, end: usize) -> Option<Corridor> {
    let (cells, stride): (&[u8], usize) = (tiles.cells(), tiles.width());
    let is_dead_end = |at: usize| {
        let around: [usize; 4] = [at - 1, at + 1, at - stride, at + stride];
        around.iter().filter(|&&next| cells[next] != WALL).count() == 1
    };
    if !is_dead_end(start) || !is_dead_end(end) {
        return None;
    }
    let (mut bends, length) = survey(cells, stride)?;
    let route: Vec<u32> = follow(&mut bends, length, start, end)?;
    Some(Corridor {
        route,
        places: bends,
    })
}

/// Each tile's bend and the number of track cells, if all but two of them have two ways out.
#[inline(always)]
fn survey(cells: &[u8], stride: usize) -> Option<(Vec<u16>, usize)> {
    /// Few enough cells for 16-bit tallies.
    const BATCH: usize = 1 << 15;

    let mut bends: Vec<u16> = vec![0; cells.len()];
    let (mut length, mut irregular): (usize, usize) = (0, 0);
    let last: usize = cells.len() - stride;
    for first in (stride..last).step_by(BATCH) {
        let batch: &mut [u16] = &mut bends[first..last.min(first + BATCH)];
        let open = |from: usize| cells[from..].iter().map(|&tile| i8::from(tile != WALL));
        let around = izip!(
            open(first - 1),
            open(first + 1),
            open(first - stride),
            open(first + stride)
        );
        let (mut track, mut odd): (u16, u16) = (0, 0);
        for (bend, here, (left, right, up, down)) in izip!(batch, open(first), around) {
            let sum: i16 = i16::from(right - left) + i16::from(down - up) * stride as i16;
            *bend = if here == 1 { sum.cast_unsigned() } else { 0 };
            track = track.wrapping_add(here as u16);
            odd = odd.wrapping_add(u16::from((here == 1) & (left + right + up + down != 2)));
        }
        length += usize::from(track);
        irregular += usize::from(odd);
    }
    (irregular == 2).then_some((bends, length))
}

/// The route, if it takes in all `length` cells. Each bend is replaced by its cell's place.
fn follow(bends: &mut [u16], length: usize, start: usize, end: usize) -> Option<Vec<u32>> {
    let mut route: Vec<u32> = vec![0; length];
    let mut advance = |(at, step): (usize, isize), place: usize| {
        let bend: isize = bends[at].cast_signed().into();
        bends[at] = (place + 1) as u16;
        route[place] = at as u32;
        (at.wrapping_add_signed(step + bend), step + bend)
    };
    let (mut front, mut back): ((usize, isize), (usize, isize)) = ((start, 0), (end, 0));
    let (mut first, mut last): (usize, usize) = (0, length - 1);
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
