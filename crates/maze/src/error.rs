//! Everything that can go wrong, except in reading a drawing.

use gridgraph::Point;

/// Why a maze could not be built, crawled, solved or drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not the id of a maze that can be built here. It holds the reason.
    #[error("not a maze id: {0}")]
    Id(String),

    /// The text is not the address of a service. It holds the reason.
    #[error("not the address of a maze service: {0}")]
    Address(String),

    /// A request failed, after any retries.
    #[error("GET {url}: {cause}")]
    Request {
        /// What was asked for, shortened if it is long.
        url: String,
        /// What came of it.
        cause: String,
    },

    /// The system would not start even one thread to crawl with. It holds the reason.
    #[error("cannot start a thread to crawl with: {0}")]
    Threads(String),

    /// The crawl would have to see more than this many cells.
    #[error("no end was found within the limit of {0} cells")]
    TooManyCells(usize),

    /// The crawl was told of more than this many passages.
    #[error("no end was found within the limit of {0} passages")]
    TooManyPassages(usize),

    /// Every cell that can be reached has been seen, and none is an end.
    #[error("no end can be reached from the start")]
    NoEnd,

    /// This cell has not been seen, and is no farther from the start than any end that has.
    #[error("the route cannot be known: it may run through the unseen cell at {0}")]
    Unseen(Point),

    /// Letters of unequal length make too many routes tie for too long.
    #[error("too many shortest routes begin alike to find the alphabetically first")]
    TooManyTies,

    /// A drawing or a picture cannot show the maze. It holds the reason.
    #[error("this maze cannot be drawn: {0}")]
    Undrawable(String),
}
