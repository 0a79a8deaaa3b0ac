//! Counts that never wrap. Each method runs in `u128`, and again in [`BigUint`] if that fills up.

use num_bigint::BigUint;

/// The bytes that a method's tables may take. The rest of the limit of 2 GiB is for the input, and
/// for what the allocator holds on to, which has been seen to add a third.
pub(crate) const TABLE_BYTES: usize = 1_100 << 20;

/// A count of paths.
pub(crate) trait Number: Clone + Default + From<u32> + Into<BigUint> + Send + Sync {
    /// Adds `count * ways`.
    fn add_product(&mut self, count: &Self, ways: u32);

    /// Whether the true value was too large to hold.
    fn is_full(&self) -> bool;

    /// About how many bytes a value of so many `bits` takes, the allocator's own included.
    fn bytes(bits: u64) -> usize;

    /// The number of bits in the value.
    fn bits(&self) -> u64;
}

/// It sticks at its largest value, and so does whatever that is added to.
impl Number for u128 {
    #[inline]
    fn add_product(&mut self, count: &Self, ways: u32) {
        *self = self.saturating_add(count.saturating_mul(ways.into()));
    }

    fn is_full(&self) -> bool {
        *self == Self::MAX
    }

    fn bytes(_: u64) -> usize {
        size_of::<Self>()
    }

    fn bits(&self) -> u64 {
        (Self::BITS - self.leading_zeros()).into()
    }
}

impl Number for BigUint {
    fn add_product(&mut self, count: &Self, ways: u32) {
        match ways {
            0 => {}
            1 => *self += count,
            _ => *self += count * ways,
        }
    }

    fn is_full(&self) -> bool {
        false
    }

    fn bytes(bits: u64) -> usize {
        // A vector that has grown may have twice the room that it needs.
        size_of::<Self>() + 16 + (bits as usize / 4).max(32)
    }

    fn bits(&self) -> u64 {
        BigUint::bits(self)
    }
}

/// The paths that visit no small cave twice, and all that the rule allows.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Totals {
    pub(crate) once: BigUint,
    pub(crate) all: BigUint,
}

/// Why a method stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// A count outgrew its [`Number`].
    Overflow,
    /// Its tables would outgrow the bytes that it was given.
    Memory,
}
