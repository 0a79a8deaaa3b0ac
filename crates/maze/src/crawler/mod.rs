//! The crawler. [`plan`] decides which cells to request, and [`workers`] sends the requests in
//! parallel. [`http`] handles the retries and redirects of each request.

mod address;
mod agent;
mod failure;
mod http;
mod options;
mod plan;
mod workers;

use std::sync::Arc;

use gridgraph::Point;
use parking_lot::RwLock;

use crate::error::Error;
use crate::generator::ORIGIN;
use crate::model::Maze;
use crate::protocol;
pub use address::Address;
use failure::Failure;
use http::{Http, Need};
pub use options::Options;
use plan::{Ask, Plan};

/// The maximum length of a URL that is sent. It is just under ureq's limit of 65,534 bytes.
const MAX_URL_BYTES: usize = 65_000;

/// The result of sending an answer to `/check`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The service accepted the letters: they spell a walk from the start to an end.
    Accepted,
    /// The service replied `"success":false`. The HTTP status of that reply does not matter.
    Rejected,
    /// The letters were too long to check. Either the URL would be over 65,000 bytes, or the
    /// service replied with status 413, 414 or 431.
    TooLong,
}

/// A client for one maze of one service. Dropping the client cancels any requests in progress.
#[derive(Debug)]
pub struct Client {
    http: Arc<Http>,
    address: Address,
    start: Point,
    options: Options,
    /// Each request of a crawl holds a read lock on this. Prefetch requests may still hold their
    /// locks after the crawl has finished.
    in_flight: Arc<RwLock<()>>,
}

impl Client {
    /// Creates a client for the maze whose id is in `address`. If `address` has no id, this
    /// requests `/start` to get a new maze.
    pub fn connect(address: Address, options: Options) -> Result<Self, Error> {
        let http = Arc::new(Http::new(options));
        let (address, start) = match address.id() {
            Some(_) => (address, ORIGIN),
            None => {
                let url = address.start_url();
                let at_redirect = |target: &_| Address::of_step(target).map(Ok);
                let no_body = |_: &_| Err("expected a redirect to /step?s=…".to_owned());
                let first_step = http.read(&url, Need::Required, at_redirect, no_body);
                first_step.map_err(|failure| failure.of(&url))?
            }
        };
        Ok(Self { http, address, start, options, in_flight: Arc::default() })
    }

    /// The id of the maze.
    pub fn id(&self) -> &str {
        self.address.id().unwrap_or_default()
    }

    /// Crawls the maze. The result has every cell that is no farther from the start than the
    /// nearest end is. Those are exactly the cells that [`Maze::route`] needs.
    ///
    /// During the crawl, `progress` is called regularly with the number of cells seen so far.
    pub fn crawl(&self, progress: impl FnMut(usize)) -> Result<Maze, Error> {
        let http = self.http.clone();
        let address = self.address.clone();
        let in_flight = self.in_flight.clone();
        // Wait for any prefetch requests that an earlier crawl left in progress. Otherwise the two
        // crawls together could exceed the limit on connections.
        drop(in_flight.write());
        let fetch = move |ask: Ask| {
            let _in_flight = in_flight.read();
            let (point, need) = match ask {
                Ask::Named(point) => (point, Need::Required),
                Ask::Guess(point) => (point, Need::Guess),
            };
            let url = address.step_url(point);
            let cell = http.read(&url, need, |_| None, protocol::read_step);
            cell.map_err(|failure| failure.of(&url))
        };
        let plan = Plan::new(self.start, self.options);
        workers::run(plan, self.options.connections.get(), fetch, progress)
    }

    /// Asks `/check` whether the letters in `guess` are a correct answer.
    pub fn check(&self, guess: &str) -> Result<Verdict, Error> {
        let url = self.address.check_url(guess);
        if url.as_str().len() > MAX_URL_BYTES {
            return Ok(Verdict::TooLong);
        }
        match self.http.read(&url, Need::Verdict, |_| None, protocol::read_check) {
            Ok(true) => Ok(Verdict::Accepted),
            Ok(false) => Ok(Verdict::Rejected),
            Err(Failure::Status { code, .. }) if matches!(code.as_u16(), 413 | 414 | 431) => {
                Ok(Verdict::TooLong)
            }
            Err(failure) => Err(failure.of(&url)),
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.http.close();
    }
}
