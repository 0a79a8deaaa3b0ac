//! The pairs of cells that are within reach of each other but save too little.
//!
//! They are close along the route, so each cell is compared with the next few, a vector of cells
//! at a time. Turning the grid by 45°, to `u = x + y` and `v = x - y`, makes the diamond of cells
//! within `r` a square, and the test for it four instructions:
//!
//! ```text
//! |dx| + |dy| ≤ r   ⇔   |du| ≤ r and |dv| ≤ r   ⇔   max(du + r, dv + r) ≤ 2r, unsigned
//! ```
//!
//! Only differences matter, and cells `g` steps apart differ by at most `g`. So coordinates may
//! wrap, and with the puzzle's limits 8 bits are enough on a grid of any size.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use itertools::izip;
use puzzle_io::Report;

use crate::lanes::{Lane, WIDEST};
use crate::tasks;
use crate::track::Limits;

/// The cells in one task, a multiple of every vector's length.
const TASK: usize = 1 << 12;

/// About how many vector steps [`saving_too_little`] takes on a route of `length` cells.
pub(super) fn cost(length: usize, limits: Limits) -> u64 {
    let lanes: u64 = if fits_bytes(limits) { 64 } else { 32 };
    length as u64 * (limits.min_saving + limits.reach) as u64 / lanes
}

/// The pairs of cells of `route` that are within reach, less those that are cheats.
pub(super) fn saving_too_little(
    level: Level,
    route: &[u32],
    stride: usize,
    limits: Limits,
    report: Report,
) -> u64 {
    if fits_bytes(limits) {
        count::<i8>(level, route, stride, limits, report)
    } else {
        count::<i16>(level, route, stride, limits, report)
    }
}

/// Whether 8-bit coordinates leave the padding of [`Turned`] out of reach of the route's end.
fn fits_bytes(Limits { min_saving, reach }: Limits) -> bool {
    (min_saving + reach).div_ceil(2) + reach <= i8::TOP
}

fn count<T: Lane>(
    level: Level,
    route: &[u32],
    stride: usize,
    limits: Limits,
    report: Report,
) -> u64 {
    let Limits { min_saving, reach } = limits;
    // From this gap on, any pair within reach saves enough. `Limits` keeps it inside the route.
    let safe_gap: usize = min_saving + reach;
    let turned: Turned<T> = dispatch!(level, _ => Turned::new(route, stride, safe_gap));

    let too_little = |task: usize| {
        let cells: Range<usize> = task * TASK..route.len().min((task + 1) * TASK);
        // Up to a gap of `reach`, every pair is within reach.
        let with_partner =
            |gap: usize| (cells.start..cells.end.min(route.len() - gap)).len() as u64;
        let certain: u64 = (1..=reach).map(with_partner).sum();
        dispatch!(level, simd => {
            let within: u64 = turned.pairs(simd, &cells, reach + 1..safe_gap, |_| reach);
            let cheats: u64 = turned.pairs(simd, &cells, min_saving + 2..safe_gap, |gap| gap - min_saving);
            certain + within - cheats
        })
    };
    tasks::sum(
        route.len().div_ceil(TASK),
        cost(route.len(), limits),
        report,
        too_little,
    )
}

/// The route's turned coordinates, followed by padding that is out of reach of its last cells.
struct Turned<T> {
    u: Vec<T>,
    v: Vec<T>,
}

impl<T: Lane> Turned<T> {
    #[inline(always)]
    fn new(route: &[u32], stride: usize, safe_gap: usize) -> Self {
        // Division does not vectorise, but multiplying by a reciprocal does. It is exact below 2^31.
        let shift: u32 = 31 + stride.next_power_of_two().ilog2();
        let reciprocal: u32 = (1_u64 << shift).div_ceil(stride as u64) as u32;
        let padded: usize = route.len() + safe_gap + WIDEST;
        let (mut u, mut v): (Vec<T>, Vec<T>) =
            (vec![T::default(); padded], vec![T::default(); padded]);
        for (u, v, &index) in izip!(&mut u, &mut v, route) {
            let y: u32 = ((u64::from(index) * u64::from(reciprocal)) >> shift) as u32;
            let (index, y): (T, T) = (T::wrap(index as usize), T::wrap(y as usize));
            let x: T = index.minus(y.times(T::wrap(stride)));
            (*u, *v) = (x.plus(y), x.minus(y));
        }
        // Half way round from the middle one of the cells that are compared with the padding.
        let far: T = u[route.len() - 1 - safe_gap / 2].plus(T::wrap(T::TOP + 1));
        u[route.len()..].fill(far);
        Self { u, v }
    }

    /// How many times one of `cells` is within `reach(gap)` of the cell `gap` further on.
    #[inline(always)]
    fn pairs<S: Simd>(
        &self,
        simd: S,
        cells: &Range<usize>,
        gaps: Range<usize>,
        reach: impl Fn(usize) -> usize,
    ) -> u64 {
        let lanes: usize = T::Vector::<S>::LEN;
        let load = |values: &[T]| T::Vector::<S>::from_slice(simd, &values[..lanes]);
        // Adding the lowest value lets a signed comparison do for an unsigned one.
        let signed = |value: usize| T::Vector::<S>::splat(simd, T::wrap(value + T::TOP + 1));
        let mut pairs: u64 = 0;
        for first in cells.clone().step_by(lanes) {
            let (u, v) = (load(&self.u[first..]), load(&self.v[first..]));
            let is_cell = T::Vector::<S>::from_fn(simd, T::wrap)
                .simd_lt(T::wrap(lanes.min(cells.end - first)));
            // A tally takes one from each gap, so it is emptied before it can overflow.
            for from in gaps.clone().step_by(T::TOP) {
                let batch: Range<usize> = from..gaps.end.min(from + T::TOP);
                let ahead = |values| <[T]>::windows(values, lanes);
                let mut tally = T::Vector::<S>::splat(simd, T::default());
                for (gap, next_u, next_v) in izip!(
                    batch,
                    ahead(&self.u[first + from..]),
                    ahead(&self.v[first + from..])
                ) {
                    let r: usize = reach(gap);
                    let (du, dv) = (
                        load(next_u) - (u - signed(r)),
                        load(next_v) - (v - signed(r)),
                    );
                    // True is -1.
                    tally -= du.max(dv).simd_lt(signed(2 * r + 1)).to_vector();
                }
                pairs += T::total(tally & is_cell.to_vector());
            }
        }
        pairs
    }
}
