//! The route's coordinates, in a form that lets a whole vector of cells be tested for reach at once.
//!
//! Turning the grid by 45°, to `u = x + y` and `v = x - y`, makes the diamond of cells within `r` a
//! square, and the test for it four instructions:
//!
//! ```text
//! |dx| + |dy| ≤ r   ⇔   |du| ≤ r and |dv| ≤ r   ⇔   max(du + r, dv + r) ≤ 2r, unsigned
//! ```
//!
//! Only differences matter, and cells `g` steps apart differ by at most `g`. So coordinates may
//! wrap, and with the puzzle's limits 8 bits are enough on a grid of any size.

use std::ops::Range;

use fearless_simd::prelude::*;
use itertools::izip;

use super::lanes::Lane;
use crate::limits::Limits;

/// The most lanes in a vector.
pub(super) const WIDEST: usize = 64;

/// The turned coordinates of a stretch of the route, then padding for its last cells to meet.
pub(super) struct Turned<T> {
    u: Vec<T>,
    v: Vec<T>,
}

impl<T: Lane> Turned<T> {
    /// Whether a `T` has the range to keep the padding out of reach.
    pub(super) fn fits(limits: Limits) -> bool {
        limits.safe_gap().div_ceil(2) + limits.reach <= T::TOP
    }

    /// The coordinates of `route`, which holds indexes into a grid `stride` cells wide.
    #[inline(always)]
    pub(super) fn new(route: &[u32], stride: usize, limits: Limits) -> Self {
        // Division does not vectorise, but multiplying by a reciprocal does. It is exact below 2^31.
        let shift = 31 + stride.next_power_of_two().ilog2();
        let reciprocal = (1_u64 << shift).div_ceil(stride as u64) as u32;
        let mut u = vec![T::default(); route.len() + limits.safe_gap() + WIDEST];
        let mut v = u.clone();
        for (u, v, &index) in izip!(&mut u, &mut v, route) {
            let y = ((u64::from(index) * u64::from(reciprocal)) >> shift) as u32;
            let y = T::wrap(y as usize);
            let x = T::wrap(index as usize).minus(y.times(T::wrap(stride)));
            (*u, *v) = (x.plus(y), x.minus(y));
        }
        // The padding must be out of reach of the last cells. Coordinates wrap, so the farthest
        // value from the middle one of those cells is half the lane's range away.
        let far =
            u[(route.len() - 1).saturating_sub(limits.safe_gap() / 2)].plus(T::wrap(T::TOP + 1));
        u[route.len()..].fill(far);
        Self { u, v }
    }

    /// For each cell of the vector at `first`, how many of every `STEP`th of `gaps` lead to a cell
    /// within `reach`, which grows by `GROWTH` from each of them to the next.
    #[inline(always)]
    pub(super) fn tally<S: Simd, const STEP: usize, const GROWTH: usize>(
        &self,
        simd: S,
        first: usize,
        gaps: Range<usize>,
        reach: usize,
    ) -> T::Vector<S> {
        let lanes = T::Vector::<S>::LEN;
        let load = |values: &[T]| T::Vector::<S>::from_slice(simd, &values[..lanes]);
        // Lanes are signed. Adding the lowest value to both sides makes a comparison unsigned.
        let unsigned = |value: usize| T::Vector::<S>::splat(simd, T::wrap(value + T::TOP + 1));
        // The square within reach of each cell: its lowest corner, and the length of its side.
        let mut low_u = load(&self.u[first..]) - unsigned(reach);
        let mut low_v = load(&self.v[first..]) - unsigned(reach);
        let mut side = unsigned(2 * reach + 1);

        // The slices end with the last gap's vector, so their length is the loop's only test.
        let ahead = first + gaps.start..first + gaps.end + lanes - 1;
        let (mut us, mut vs) = (&self.u[ahead.clone()], &self.v[ahead]);
        let mut tally = T::Vector::<S>::splat(simd, T::default());
        while us.len() >= lanes && vs.len() >= lanes {
            let is_within = (load(us) - low_u).max(load(vs) - low_v).simd_lt(side);
            tally = is_within.select(tally + T::wrap(1), tally);
            (us, vs) = (&us[STEP..], &vs[STEP..]);
            low_u -= T::wrap(GROWTH);
            low_v -= T::wrap(GROWTH);
            side += T::wrap(2 * GROWTH);
        }
        tally
    }
}
