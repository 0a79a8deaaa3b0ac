//! The crate's error type. Errors in parsing a drawing use `ParseError` instead.

use gridgraph::Point;

/// Why a maze could not be built, crawled, solved or drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a maze id that the generator accepts. The string is the reason.
    #[error("not a maze id: {0}")]
    Id(String),

    /// The text is not the URL of a service. The string is the reason.
    #[error("not the address of a maze service: {0}")]
    Address(String),

    /// A request failed, after any retries.
    #[error("GET {url}: {cause}")]
    Request {
        /// The URL that was requested, shortened if it is long.
        url: String,
        /// Why the request failed.
        cause: String,
    },

    /// The operating system could not start any thread for the crawl. The string is the reason.
    #[error("cannot start a thread to crawl with: {0}")]
    Threads(String),

    /// The crawl would have to see more than this many cells.
    #[error("no end was found within the limit of {0} cells")]
    TooManyCells(usize),

    /// The replies listed more than this many passages in total.
    #[error("no end was found within the limit of {0} passages")]
    TooManyPassages(usize),

    /// Every cell that can be reached has been seen, and none is an end.
    #[error("no end can be reached from the start")]
    NoEnd,

    /// The route might pass through this unseen cell, because no known end is closer to the start
    /// than this cell is.
    #[error("the route cannot be known: it may run through the unseen cell at {0}")]
    Unseen(Point),

    /// Finding the alphabetically first of the shortest routes would take too much work. This can
    /// happen only if the cells' letters have different lengths, such as `a` and `aa`.
    #[error("cannot find the alphabetically first route: too many shortest routes are tied")]
    TooManyTies,

    /// The maze cannot be shown as a text drawing or as an SVG picture. The string is the reason.
    #[error("this maze cannot be drawn: {0}")]
    Undrawable(String),
}
