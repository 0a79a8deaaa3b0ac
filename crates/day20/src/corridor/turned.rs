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

/// The route's turned coordinates, followed by padding for its last cells to be compared with.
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
            let x = index.wrapping_sub(y.wrapping_mul(stride as u32));
            let (x, y) = (T::wrap(x as usize), T::wrap(y as usize));
            (*u, *v) = (x.plus(y), x.minus(y));
        }
        // The padding must be out of reach of the last cells. Coordinates wrap, so the farthest
        // value from the middle one of those cells is half the lane's range away.
        let far = u[route.len() - 1 - limits.safe_gap() / 2].plus(T::wrap(T::TOP + 1));
        u[route.len()..].fill(far);
        Self { u, v }
    }

    /// Whether the cells at places `a` and `b` of the route are within `reach`.
    pub(super) fn are_within(&self, a: usize, b: usize, reach: usize) -> bool {
        let apart = |values: &[T]| values[a].minus(values[b]).into().unsigned_abs() as usize;
        apart(&self.u).max(apart(&self.v)) <= reach
    }

    /// For each cell of the vector at `first`, its `weight` for every `step`th of `gaps` that leads
    /// to a cell within `reach(gap)`.
    #[inline(always)]
    pub(super) fn tally<S: Simd, V: SimdInt<S, Element = T>>(
        &self,
        first: usize,
        gaps: Range<usize>,
        step: usize,
        weight: V,
        reach: impl Fn(usize) -> usize,
    ) -> V {
        let simd = weight.token();
        let load = |values: &[T]| V::from_slice(simd, &values[..V::LEN]);
        // Lanes are signed. Adding the lowest value to both sides makes a comparison unsigned.
        let unsigned = |value: usize| V::splat(simd, T::wrap(value + T::TOP + 1));
        let (u, v) = (load(&self.u[first..]), load(&self.v[first..]));
        let (mut gap, mut tally) = (gaps.start, V::splat(simd, T::default()));
        // The slices end with the last gap's vector, so their length is the loop's only test.
        let ahead = first + gaps.start..first + gaps.end + V::LEN - 1;
        let (mut us, mut vs) = (&self.u[ahead.clone()], &self.v[ahead]);
        while us.len() >= V::LEN && vs.len() >= V::LEN {
            let r = reach(gap);
            let (du, dv) = (load(us) - (u - unsigned(r)), load(vs) - (v - unsigned(r)));
            let is_within = du.max(dv).simd_lt(unsigned(2 * r + 1));
            tally = is_within.select(tally + weight, tally);
            (us, vs, gap) = (&us[step..], &vs[step..], gap + step);
        }
        tally
    }
}
