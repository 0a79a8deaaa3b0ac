//! The settings of a crawl.

use std::num::NonZeroUsize;
use std::time::Duration;

/// How to crawl. Start from [`Options::default`] and set what should differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The most requests in flight at once: 16.
    pub connections: NonZeroUsize,
    /// Whether idle connections ask for cells that no reply has named yet: no.
    pub lookahead: bool,
    /// The most cells that the search may reach: two million.
    pub max_cells: usize,
    /// How long the first try at a request may take: 5 s. Each retry gets a fifth of that more.
    pub timeout: Duration,
    /// How long a request is retried for: 45 s.
    pub patience: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            connections: const { NonZeroUsize::new(16).unwrap() },
            lookahead: false,
            max_cells: 2_000_000,
            timeout: Duration::from_secs(5),
            patience: Duration::from_secs(45),
        }
    }
}
