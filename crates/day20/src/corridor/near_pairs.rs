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
//!
//! On a lattice, the route's even cells are *nodes* and its odd cells lie straight between them.
//! With an even reach, odd gaps then need no comparing. Take a pair of nodes whose gap is `reach`
//! plus 2, 6, 10 and so on. Their distance differs from their gap by a multiple of 4, so it is at
//! least 2 under the reach or at least 2 over, and moving one of them by a cell cannot change which.
//! So such a pair counts for five: itself, and the four with one of its nodes moved by a cell.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use itertools::izip;
use puzzle_io::Report;

use super::lanes::Lane;
use super::walk::Corridor;
use crate::cores;
use crate::limits::Limits;

/// The most lanes in a vector.
const WIDEST: usize = 64;

/// The cells in one task, a multiple of every vector's length.
const TASK: usize = 64 * WIDEST;

/// About how many vector steps [`count`] takes, or `u64::MAX` if `limits` are too large for it.
pub(super) fn cost(cells: usize, limits: Limits) -> u64 {
    // To compare a vector of cells takes about two steps.
    let comparisons = cells as u64 * (limits.min_saving + 2 * limits.reach) as u64;
    match (fits::<i8>(limits), fits::<i16>(limits)) {
        (true, _) => comparisons / 32,
        (_, true) => comparisons / 16,
        _ => u64::MAX,
    }
}

/// Whether a `T` can hold a cell's tally, and keep the padding of [`Turned`] out of reach.
fn fits<T: Lane>(limits: Limits) -> bool {
    (limits.min_saving + limits.reach).div_ceil(2) + limits.reach <= T::TOP
}

/// The number of near pairs on `corridor`, whose grid is `stride` cells wide.
pub(super) fn count(
    level: Level,
    corridor: &Corridor,
    stride: usize,
    limits: Limits,
    report: Report,
) -> u64 {
    if fits::<i8>(limits) {
        dispatch!(level, _ => Turned::<i8>::new(corridor, stride, limits)).count(level, report)
    } else {
        Turned::<i16>::new(corridor, stride, limits).count(level, report)
    }
}

/// The route's turned coordinates, followed by padding for its last cells to be compared with.
struct Turned<T> {
    u: Vec<T>,
    v: Vec<T>,
    cells: usize,
    limits: Limits,
    /// The odd gaps from `reach` up to this one are not compared.
    skip_to: usize,
}

impl<T: Lane> Turned<T> {
    #[inline(always)]
    fn new(corridor: &Corridor, stride: usize, limits: Limits) -> Self {
        let (cells, safe_gap) = (corridor.len(), limits.min_saving + limits.reach);
        // Division does not vectorise, but multiplying by a reciprocal does. It is exact below 2^31.
        let shift = 31 + stride.next_power_of_two().ilog2();
        let reciprocal = (1_u64 << shift).div_ceil(stride as u64) as u32;
        let mut u = vec![T::default(); cells + safe_gap + WIDEST];
        let mut v = u.clone();
        for (u, v, &index) in izip!(&mut u, &mut v, &corridor.route) {
            let y = ((u64::from(index) * u64::from(reciprocal)) >> shift) as u32;
            let x = index.wrapping_sub(y.wrapping_mul(stride as u32));
            let (x, y) = (T::wrap(x as usize), T::wrap(y as usize));
            (*u, *v) = (x.plus(y), x.minus(y));
        }
        // The padding must be out of reach of the last `safe_gap` cells. Coordinates wrap, so the
        // farthest value from the middle one of those cells is half the lane's range away.
        let far = u[cells - 1 - safe_gap / 2].plus(T::wrap(T::TOP + 1));
        u[cells..].fill(far);

        // Four skipping gaps add up to six to a node's tally, which must not overflow.
        let room = (2 * T::TOP + 1 - safe_gap) / 2;
        let can_skip = corridor.is_on_lattice && limits.reach.is_multiple_of(2);
        let skip_to = limits.reach + usize::from(can_skip) * 4 * room.min(limits.min_saving / 4);
        Self {
            u,
            v,
            cells,
            limits,
            skip_to,
        }
    }

    fn count(&self, level: Level, report: Report) -> u64 {
        let (reach, last) = (self.limits.reach, self.cells - 1);
        let tally = |task| dispatch!(level, simd => self.tally(simd, task));
        let tallied = cores::sum(
            self.cells.div_ceil(TASK),
            cost(self.cells, self.limits),
            report,
            &tally,
        );

        // The tallies overshoot the route's ends. They give every cell `reach` cells after it, and
        // they count a pair of nodes for five even if one is `S` or `E`, which can move only inward.
        let is_close = |values: &[T], a: usize, b: usize| {
            values[a].minus(values[b]).into().abs() <= reach as i32
        };
        let at_ends = (reach + 2..self.skip_to)
            .step_by(4)
            .flat_map(|gap| [(0, gap), (last - gap, last)]);
        let moved_off =
            at_ends.filter(|&(a, b)| is_close(&self.u, a, b) && is_close(&self.v, a, b));
        tallied - (reach * (reach + 1) / 2 + moved_off.count()) as u64
    }

    /// The near pairs whose earlier cell belongs to `task`.
    #[inline(always)]
    fn tally<S: Simd>(&self, simd: S, task: usize) -> u64 {
        let Limits {
            min_saving, reach, ..
        } = self.limits;
        // From this gap on, any pair within reach saves enough.
        let safe_gap = min_saving + reach;
        let one = T::Native::<S>::splat(simd, T::wrap(1));
        let five_for_nodes = T::Native::<S>::from_fn(simd, |lane| T::wrap([5, 1][lane % 2]));
        let passes = [
            (reach + 2..self.skip_to, 4, five_for_nodes),
            (reach + 4..self.skip_to, 4, one),
            (self.skip_to.max(reach + 1)..safe_gap, 1, one),
        ];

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
            let mut within = T::Native::<S>::splat(simd, T::wrap(reach));
            for (gaps, step, weight) in &passes {
                within += self.within(first, gaps.clone(), *step, *weight, |_| reach);
            }
            let cheats = self.within(first, min_saving + 2..safe_gap, 1, one, |gap| {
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

    /// For each cell of the vector at `first`, its `weight` for every `step`th of `gaps` that leads
    /// to a cell within `reach(gap)`.
    #[inline(always)]
    fn within<S: Simd, V: SimdInt<S, Element = T>>(
        &self,
        first: usize,
        gaps: Range<usize>,
        step: usize,
        weight: V,
        reach: impl Fn(usize) -> usize,
    ) -> V {
        let simd = weight.token();
        let ahead = first..first + gaps.end + V::LEN - 1;
        let (us, vs) = (&self.u[ahead.clone()], &self.v[ahead]);
        let load = |values: &[T], gap: usize| V::from_slice(simd, &values[gap..gap + V::LEN]);
        // Lanes are signed. Adding the lowest value to both sides makes a comparison unsigned.
        let unsigned = |value: usize| V::splat(simd, T::wrap(value + T::TOP + 1));
        let (u, v) = (load(us, 0), load(vs, 0));
        let (mut gap, mut tally) = (gaps.start, V::splat(simd, T::default()));
        while gap < gaps.end {
            let r = reach(gap);
            let (du, dv) = (
                load(us, gap) - (u - unsigned(r)),
                load(vs, gap) - (v - unsigned(r)),
            );
            tally = du
                .max(dv)
                .simd_lt(unsigned(2 * r + 1))
                .select(tally + weight, tally);
            gap += step;
        }
        tally
    }
}
