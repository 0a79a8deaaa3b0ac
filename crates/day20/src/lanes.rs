//! The integers that kernels work in.
//!
//! Each kernel is written once, for any [`Lane`], and runs with the narrowest that its numbers fit.
//! `fearless_simd::dispatch!` compiles it for AVX-512, AVX2 and the baseline, and picks one at run
//! time. That is why kernels are `#[inline(always)]`: they must be compiled inside the dispatch.

use fearless_simd::prelude::*;
use fearless_simd::{SimdIntElement, i8x64, i16x32, i32x16};

/// Rows are padded to a multiple of this many cells, so that loops over them leave no remainder.
pub(crate) const CHUNK: usize = 32;

/// The most lanes in a [`Lane::Vector`].
pub(crate) const WIDEST: usize = 64;

/// A signed integer that fills one lane of a vector.
pub(crate) trait Lane: SimdIntElement + Into<i64> + Send + Sync {
    /// 512 bits of them at every level: one, two or four registers.
    type Vector<S: Simd>: SimdInt<S, Element = Self, Mask: SimdMask<S, Ints = Self::Vector<S>>>;

    /// The largest value.
    const TOP: usize;

    /// The low bits of `value`.
    fn wrap(value: usize) -> Self;

    /// The sum, wrapping.
    fn plus(self, other: Self) -> Self;

    /// The difference, wrapping.
    fn minus(self, other: Self) -> Self;

    /// The product, wrapping.
    fn times(self, other: Self) -> Self;

    /// The sum of a vector of tallies, none of them negative.
    fn total<S: Simd>(tallies: Self::Vector<S>) -> u64;
}

macro_rules! lane {
    ($lane:ty, $vector:ident) => {
        impl Lane for $lane {
            type Vector<S: Simd> = $vector<S>;

            const TOP: usize = <$lane>::MAX as usize;

            #[inline(always)]
            fn wrap(value: usize) -> Self {
                value as Self
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }

            #[inline(always)]
            fn total<S: Simd>(tallies: Self::Vector<S>) -> u64 {
                tallies
                    .cast_unsigned()
                    .pairwise_widening_add()
                    .reduce_sum()
                    .into()
            }
        }
    };
}

lane!(i8, i8x64);
lane!(i16, i16x32);
lane!(i32, i32x16);
