//! The route's coordinates, in a form that makes it fast to test with SIMD whether cells are within
//! reach.
//!
//! The cells within distance `r` of a cell form a diamond. Turn the grid by 45°, using the
//! coordinates `u = x + y` and `v = x - y`, and the diamond becomes a square. Testing whether a
//! cell is in the square takes four instructions:
//!
//! ```text
//! |dx| + |dy| ≤ r   ⇔   |du| ≤ r and |dv| ≤ r   ⇔   max(r - du, r - dv) ≤ 2r, unsigned
//! ```
//!
//! For example, take `r` = 20. If `du` is -21, then `r - du` is 41. If `du` is 21, then `r - du` is
//! -1, which is 255 as an unsigned byte. Both results are over 40, so one comparison rejects both
//! cells. `r - du` takes only one subtraction, because `r + u` is calculated in advance.
//!
//! Only the differences between coordinates matter, and for cells that are `g` steps apart they are
//! at most `g`. So coordinates may wrap. With the puzzle's limits, 8 bits are enough on a grid of
//! any size.

use std::iter;
use std::ops::Range;

use fearless_simd::prelude::*;
use itertools::izip;

use super::lanes::{Lane, WIDEST};
use crate::limits::Limits;

/// The turned coordinates of a section of the route. They are followed by padding, so that the last
/// cells have something to be compared with.
pub(super) struct Turned<T> {
    u: Vec<T>,
    v: Vec<T>,
    /// The length without the padding.
    len: usize,
}

impl<T: Lane> Turned<T> {
    /// Whether `T` has a large enough range to keep the padding out of reach of the last cells.
    pub(super) fn fits(limits: Limits) -> bool {
        limits.safe_gap().div_ceil(2) + limits.reach <= T::TOP
    }

    /// The coordinates of `route`, which holds indexes into a grid `stride` cells wide.
    #[inline(always)]
    pub(super) fn new(route: &[u32], stride: usize, limits: Limits) -> Self {
        // Division does not vectorise, but multiplying by a reciprocal does. It is exact below 2^31.
        let shift = 31 + stride.next_power_of_two().ilog2();
        let reciprocal = (1_u64 << shift).div_ceil(stride as u64) as u32;
        let mut turned = Self::blank(route.len(), limits);
        for (u, v, &index) in izip!(&mut turned.u, &mut turned.v, route) {
            let y = ((u64::from(index) * u64::from(reciprocal)) >> shift) as u32;
            let y = T::wrap(y as usize);
            let x = T::wrap(index as usize).minus(y.times(T::wrap(stride)));
            (*u, *v) = (x.plus(y), x.minus(y));
        }
        turned.padded(limits)
    }

    /// Given the coordinates of a lattice's nodes, returns the coordinates of both nodes and links.
    pub(super) fn with_links(&self, limits: Limits) -> Self {
        let mut turned = Self::blank(2 * self.len - 1, limits);
        for (cells, nodes) in [(&mut turned.u, &self.u), (&mut turned.v, &self.v)] {
            for (cells, &[node, next]) in izip!(cells.as_chunks_mut().0, nodes.array_windows()) {
                *cells = [node.plus(node), node.plus(next)];
            }
        }
        turned.padded(limits)
    }

    fn blank(len: usize, limits: Limits) -> Self {
        let zeros = || vec![T::default(); len + limits.safe_gap() + WIDEST];
        Self { u: zeros(), v: zeros(), len }
    }

    /// Fills in the padding, which must be out of reach of the last cells. Take the cell in the
    /// middle of those last cells. Coordinates wrap, so the value farthest from it is half the
    /// lane's range away.
    fn padded(mut self, limits: Limits) -> Self {
        let middle = self.u[(self.len - 1).saturating_sub(limits.safe_gap() / 2)];
        self.u[self.len..].fill(middle.plus(T::wrap(T::TOP + 1)));
        self
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The vectors of `u` and of `v` that start at each of `firsts`.
    #[inline(always)]
    pub(super) fn vectors<S: Simd>(
        &self,
        simd: S,
        firsts: Range<usize>,
    ) -> impl Iterator<Item = [T::Vector<S>; 2]> {
        let all = firsts.start..firsts.end + T::LANES - 1;
        let windows =
            iter::zip(self.u[all.clone()].windows(T::LANES), self.v[all].windows(T::LANES));
        windows.map(move |(u, v)| [load(simd, u), load(simd, v)])
    }

    /// The square of cells within `reach`, for each cell of the vector that starts at `first`.
    #[inline(always)]
    pub(super) fn squares<S: Simd>(&self, simd: S, first: usize, reach: usize) -> Squares<S, T> {
        // Lanes are signed. Adding the lowest value to both sides makes a comparison unsigned.
        let unsigned = |value: usize| T::Vector::<S>::splat(simd, T::wrap(value + T::TOP + 1));
        Squares {
            high_u: load(simd, &self.u[first..]) + unsigned(reach),
            high_v: load(simd, &self.v[first..]) + unsigned(reach),
            side: unsigned(2 * reach + 1),
        }
    }
}

/// A square in each lane: its highest corner, and the length of its side.
pub(super) struct Squares<S: Simd, T: Lane> {
    high_u: T::Vector<S>,
    high_v: T::Vector<S>,
    side: T::Vector<S>,
}

impl<S: Simd, T: Lane> Squares<S, T> {
    /// -1 in the lanes whose square holds (`u`, `v`), and 0 in the others.
    #[inline(always)]
    pub(super) fn hold(&self, [u, v]: [T::Vector<S>; 2]) -> T::Vector<S> {
        let is_inside = (self.high_u - u).max(self.high_v - v).simd_lt(self.side);
        let zeros = T::Vector::<S>::splat(u.token(), T::default());
        is_inside.select(!zeros, zeros)
    }

    /// Adds one to the reach.
    #[inline(always)]
    pub(super) fn grow(&mut self) {
        self.high_u += T::wrap(1);
        self.high_v += T::wrap(1);
        self.side += T::wrap(2);
    }
}

#[inline(always)]
fn load<S: Simd, T: Lane>(simd: S, values: &[T]) -> T::Vector<S> {
    T::Vector::<S>::from_slice(simd, &values[..T::LANES])
}
