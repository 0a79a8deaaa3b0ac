//! The integer types for the lanes (elements) of a SIMD vector. With a narrower type, more cells
//! fit in one vector.

use fearless_simd::prelude::*;
use fearless_simd::{SimdIntElement, i8x32, i8x64, i16x32, u8x32};

use crate::tiles::{CHUNK, WALL};

/// The most lanes in a vector.
pub(super) const WIDEST: usize = 64;

/// The type of a lane: `i8` or `i16`. The puzzle's own limits fit in `i8`. The arithmetic wraps.
pub(super) trait Lane: SimdIntElement + Into<i32> + Send + Sync {
    /// A 512-bit vector of this type. It takes one, two or four registers, depending on the
    /// instruction set.
    type Vector<S: Simd>: SimdInt<S, Element = Self>;

    /// The number of lanes in a vector.
    const LANES: usize = WIDEST / size_of::<Self>();

    /// The largest value.
    const TOP: usize;

    /// The low bits of `value`.
    fn wrap(value: usize) -> Self;

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self::wrap((self.into() + other.into()) as usize)
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self::wrap((self.into() * other.into()) as usize)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self::wrap((self.into() - other.into()) as usize)
    }
}

impl Lane for i8 {
    type Vector<S: Simd> = i8x64<S>;

    const TOP: usize = i8::MAX as usize;

    #[inline(always)]
    fn wrap(value: usize) -> Self {
        value as Self
    }
}

impl Lane for i16 {
    type Vector<S: Simd> = i16x32<S>;

    const TOP: usize = i16::MAX as usize;

    #[inline(always)]
    fn wrap(value: usize) -> Self {
        value as Self
    }
}

/// A vector with a lane for each tile of a chunk.
pub(super) trait Chunk<S: Simd>: SimdIntWiden<S, Element: Lane> {
    /// -1 for track and 0 for wall.
    fn track_mask(simd: S, tiles: &[u8; CHUNK]) -> Self;
}

impl<S: Simd> Chunk<S> for i8x32<S> {
    #[inline(always)]
    fn track_mask(simd: S, tiles: &[u8; CHUNK]) -> Self {
        u8x32::load_array_ref(simd, tiles).cast_signed().simd_gt(WALL as i8).to_vector()
    }
}

impl<S: Simd> Chunk<S> for i16x32<S> {
    #[inline(always)]
    fn track_mask(simd: S, tiles: &[u8; CHUNK]) -> Self {
        let (left, right) = i8x32::track_mask(simd, tiles).widen();
        left.combine(right)
    }
}

/// An unsigned count for each cell in a run of cells, written one vector at a time. Lanes past the
/// last cell hold meaningless values, and are left out of the sum.
pub(super) struct Tallies<T> {
    /// Has extra room, because the last vector may extend past the last cell.
    counts: Vec<T>,
    cells: usize,
}

impl<T: Lane> Tallies<T> {
    pub(super) fn new(cells: usize) -> Self {
        Self { counts: vec![T::default(); cells + WIDEST], cells }
    }

    #[inline(always)]
    pub(super) fn set<S: Simd>(&mut self, first: usize, counts: T::Vector<S>) {
        counts.store_slice(&mut self.counts[first..][..T::LANES]);
    }

    pub(super) fn sum(&self) -> u64 {
        let unsigned = |&count: &T| count.into() as u32 & (2 * T::TOP as u32 + 1);
        self.counts[..self.cells].iter().map(unsigned).fold(0, u32::wrapping_add).into()
    }
}
