//! The reasons why the paths of a valid cave system may be impossible to count.

use num_bigint::BigUint;
use puzzle_io::excerpt;

/// A number of paths, or the reason why they could not be counted.
pub type Count = Result<BigUint, CountError>;

/// The reason why the paths could not be counted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// There are infinitely many paths, because a path can go back and forth between these two big
    /// caves for ever. If a big cave is joined to itself, the two names are the same.
    #[error("infinitely many paths: {}", joined(.0, .1))]
    Infinite(String, String),

    /// The system is too large to count. Neither of the two methods for large systems can count it
    /// within its limits.
    #[error(
        "too large to count: {small_caves} small caves are too many to count by subsets, and \
         counting cave by cave {obstacle} (counting paths is #P-hard)"
    )]
    #[non_exhaustive]
    OutOfReach {
        /// The number of small caves in the piece of the system that could not be counted.
        small_caves: usize,
        /// Why the second method, which counts cave by cave, gave up. This text is part of the
        /// error message.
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
