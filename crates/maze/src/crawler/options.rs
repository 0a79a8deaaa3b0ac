//! The settings of a crawl.

use std::num::NonZeroUsize;
use std::time::Duration;

/// The settings of a crawl. Start from [`Options::default`], and change the fields that you need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The maximum number of requests in progress at the same time. The default is 16.
    pub connections: NonZeroUsize,
    /// Whether idle connections prefetch nearby cells that no reply has listed yet. The default is
    /// `false`.
    pub lookahead: bool,
    /// The maximum number of cells that the search may reach. The default is two million.
    pub max_cells: usize,
    /// The timeout for the first try of a request. The default is 5 seconds.
    ///
    /// Each retry adds a fifth of this value to the timeout, so the default timeouts are 5, 6, 7
    /// seconds and so on.
    pub timeout: Duration,
    /// How long to keep retrying a request before giving up. The default is 45 seconds.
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
