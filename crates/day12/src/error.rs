//! Why a valid cave system may have no count.

use num_bigint::BigUint;
use puzzle_io::excerpt;

/// A number of paths, or why there is none to give.
pub type Count = Result<BigUint, CountError>;

/// Why there is no number of paths to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// A path can go back and forth between these two big caves, which may be one, for ever.
    #[error("infinitely many paths: {}", joined(.0, .1))]
    Infinite(String, String),

    /// Neither method for large systems can count it within its limits.
    #[error(
        "out of reach: {small_caves} small caves are too many to count by subsets, and counting \
         cave by cave {obstacle} (counting paths is #P-hard)"
    )]
    #[non_exhaustive]
    OutOfReach {
        /// The number of small caves in the piece of the system that could not be counted.
        small_caves: usize,
        /// What stopped the count cave by cave, as the message words it.
        obstacle: String,
    },
}

fn joined(a: &str, b: &str) -> String {
    if a == b {
        format!("the big cave {} is joined to itself", excerpt(a))
    } else {
        format!("the big caves {} and {} are joined", excerpt(a), excerpt(b))
    }
}
