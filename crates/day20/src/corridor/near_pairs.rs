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

use super::lanes::Lane;
use crate::cores;
use crate::limits::Limits;

/// The most lanes in a vector.
const WIDEST: usize = 64;

/// The cells in one task, a multiple of every vector's length.
const TASK: usize = 64 * WIDEST;

/// About how many vector steps [`count`] takes, or `u64::MAX` if `limits` are too large for it.
pub(super) fn cost(cells: usize, limits: Limits) -> u64 {
    let comparisons = cells as u64 * (limits.min_saving + 2 * limits.reach) as u64;
    match (fits::<i8>(limits), fits::<i16>(limits)) {
        (true, _) => comparisons / 64,
        (_, true) => comparisons / 32,
        _ => u64::MAX,
    }
}

/// Whether a `T` can hold a cell's tally, and keep the padding of [`Turned`] out of reach.
fn fits<T: Lane>(limits: Limits) -> bool {
    (limits.min_saving + limits.reach).div_ceil(2) + limits.reach <= T::TOP
}

/// The number of near pairs on `route`, which holds indexes into a grid `stride` cells wide.
pub(super) fn count(
    level: Level,
    route: &[u32],
    stride: usize,
    limits: Limits,
    report: Report,
) -> u64 {
    let (tasks, cost) = (route.len().div_ceil(TASK), cost(route.len(), limits));
    let tallied = if fits::<i8>(limits) {
        let turned = dispatch!(level, _ => Turned::<i8>::new(route, stride, limits));
        cores::sum(
            tasks,
            cost,
            report,
            &|task| dispatch!(level, simd => turned.tally(simd, task)),
        )
    } else {
        let turned = Turned::<i16>::new(route, stride, limits);
        cores::sum(
            tasks,
            cost,
            report,
            &|task| dispatch!(level, simd => turned.tally(simd, task)),
        )
    };
    // The tallies give every cell `reach` cells after it, but the last ones have fewer.
    tallied - (limits.reach * (limits.reach + 1) / 2) as u64
}

/// The route's turned coordinates, followed by padding for its last cells to be compared with.
struct Turned<T> {
    u: Vec<T>,
    v: Vec<T>,
    cells: usize,
    limits: Limits,
}

impl<T: Lane> Turned<T> {
    #[inline(always)]
    fn new(route: &[u32], stride: usize, limits: Limits) -> Self {
        let (cells, safe_gap) = (route.len(), limits.min_saving + limits.reach);
        // Division does not vectorise, but multiplying by a reciprocal does. It is exact below 2^31.
        let shift = 31 + stride.next_power_of_two().ilog2();
        let reciprocal = (1_u64 << shift).div_ceil(stride as u64) as u32;
        let mut u = vec![T::default(); cells + safe_gap + WIDEST];
        let mut v = u.clone();
        for (u, v, &index) in izip!(&mut u, &mut v, route) {
            let y = ((u64::from(index) * u64::from(reciprocal)) >> shift) as u32;
            let x = index.wrapping_sub(y.wrapping_mul(stride as u32));
            let (x, y) = (T::wrap(x as usize), T::wrap(y as usize));
            (*u, *v) = (x.plus(y), x.minus(y));
        }
        // The padding must be out of reach of the last `safe_gap` cells. Coordinates wrap, so the
        // farthest value from the middle one of those cells is half the lane's range away.
        let far = u[cells - 1 - safe_gap / 2].plus(T::wrap(T::TOP + 1));
        u[cells..].fill(far);
        Self {
            u,
            v,
            cells,
            limits,
        }
    }

    /// The near pairs whose earlier cell belongs to `task`.
    #[inline(always)]
    fn tally<S: Simd>(&self, simd: S, task: usize) -> u64 {
        let Limits {
            min_saving, reach, ..
        } = self.limits;
        // From this gap on, any pair within reach saves enough.
        let safe_gap = min_saving + reach;
        let (cells, lanes) = (
            task * TASK..self.cells.min((task + 1) * TASK),
            T::Native::<S>::LEN,
        );
        let mut tallies = [T::default(); TASK];
        for (first, tally) in izip!(
            cells.clone().step_by(lanes),
            tallies.chunks_exact_mut(lanes)
        ) {
            // Up to a gap of `reach`, every pair is within reach.
            let within = self.within(simd, first, reach + 1..safe_gap, |_| reach) + T::wrap(reach);
            let cheats = self.within(simd, first, min_saving + 2..safe_gap, |gap| {
                gap - min_saving
            });
            (within - cheats).store_slice(tally);
        }
        let unsigned = |&tally: &T| tally.into() as u32 & (2 * T::TOP as u32 + 1);
        tallies[..cells.len()]
            .iter()
            .map(unsigned)
            .fold(0, u32::wrapping_add)
            .into()
    }

    /// For each cell of the vector at `first`, how many of `gaps` lead to a cell within `reach(gap)`.
    #[inline(always)]
    fn within<S: Simd>(
        &self,
        simd: S,
        first: usize,
        gaps: Range<usize>,
        reach: impl Fn(usize) -> usize,
    ) -> T::Native<S> {
        let lanes = T::Native::<S>::LEN;
        let load = |values: &[T]| T::Native::<S>::from_slice(simd, &values[..lanes]);
        // Lanes are signed. Adding the lowest value to both sides makes a comparison unsigned.
        let unsigned = |value: usize| T::Native::<S>::splat(simd, T::wrap(value + T::TOP + 1));
        let ahead = first + gaps.start..first + gaps.end + lanes - 1;
        let (u, v) = (load(&self.u[first..]), load(&self.v[first..]));
        let mut tally = T::Native::<S>::splat(simd, T::default());
        let (us, vs) = (
            self.u[ahead.clone()].windows(lanes),
            self.v[ahead].windows(lanes),
        );
        for (gap, next_u, next_v) in izip!(gaps, us, vs) {
            let r = reach(gap);
            let (du, dv) = (
                load(next_u) - (u - unsigned(r)),
                load(next_v) - (v - unsigned(r)),
            );
            let is_within = du.max(dv).simd_lt(unsigned(2 * r + 1));
            tally = is_within.select(tally + T::wrap(1), tally);
        }
        tally
    }
}
