//! Why a valid cave system may have no count.

/// Why there is no number of paths to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// A path can go back and forth between these two big caves, which may be one, for ever.
    #[error("infinitely many paths: {}", joined(.0, .1))]
    Infinite(String, String),

    /// No method fits in the memory limit.
    #[error(
        "out of reach: {small_caves} small caves are too many to count by subsets, and too \
         tangled to count cave by cave, within the limits on memory (2 GiB) and on the \
         frontier's width (counting paths is #P-hard)"
    )]
    #[non_exhaustive]
    OutOfReach {
        /// The number of small caves that a path can visit.
        small_caves: usize,
    },
}

fn joined(a: &str, b: &str) -> String {
    if a == b {
        format!("the big cave {a} is joined to itself")
    } else {
        format!("the big caves {a} and {b} are joined")
    }
}
