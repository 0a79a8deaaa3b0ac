//! The integers that fill the lanes of a vector. The narrower they are, the more cells fit in one.

use fearless_simd::prelude::*;
use fearless_simd::{SimdIntElement, i8x64, i16x32};

/// `i8`, which the puzzle's own limits fit, or `i16`. Their arithmetic wraps.
pub(super) trait Lane: SimdIntElement + Into<i32> + Send + Sync {
    /// 512 bits of them at every level: one, two or four registers.
    type Vector<S: Simd>: SimdInt<S, Element = Self>;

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
