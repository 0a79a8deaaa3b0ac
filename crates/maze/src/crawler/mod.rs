//! The crawler. [`plan`] decides what to ask for, [`workers`] ask for it side by side, and
//! [`http`] gets each request through a network that fails.

mod address;
mod agent;
mod failure;
mod http;
mod plan;
mod workers;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use gridgraph::Point;
use parking_lot::RwLock;
use url::Url;

use crate::generator::ORIGIN;
use crate::{Error, Maze, protocol};
pub use address::Address;
use failure::Failure;
use http::{Http, Persistence};
use plan::{Ask, Plan};

/// The longest URL that every server should take (RFC 9110, section 4.1).
const SAFE_URL_BYTES: usize = 8_000;
/// The longest URL that is sent at all.
const MAX_URL_BYTES: usize = 65_000;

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

/// What `/check` made of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It spells a walk from the start to an end.
    Accepted,
    /// It does not.
    Rejected,
    /// It does not fit in a URL that the service takes.
    TooLong,
}

/// A client for one maze of one service. Dropping it cuts off any request still in flight.
#[derive(Debug)]
pub struct Client {
    http: Arc<Http>,
    address: Address,
    start: Point,
    options: Options,
    /// Held for reading by each request of a crawl. Guesses may still hold it after the crawl.
    in_flight: Arc<RwLock<()>>,
}

impl Client {
    /// A client for the maze that `address` names, or else for the one that `/start` hands out.
    pub fn connect(address: Address, options: Options) -> Result<Self, Error> {
        let http: Arc<Http> = Arc::new(Http::new(&address, options));
        let (address, start): (Address, Point) = match address.id() {
            Some(_) => (address, ORIGIN),
            None => {
                let url: Url = address.start_url();
                let first_step = http.redirected(&url, Address::of_step);
                first_step.map_err(|failure| failure.of(&url))?
            }
        };
        Ok(Self {
            http,
            address,
            start,
            options,
            in_flight: Arc::default(),
        })
    }

    /// The id of the maze.
    pub fn id(&self) -> &str {
        self.address.id().unwrap_or_default()
    }

    /// Every cell that is no farther from the start than the nearest end: just what
    /// [`Maze::route`] needs. Meanwhile, `progress` is told the number of cells now and then.
    pub fn crawl(&self, progress: impl FnMut(usize)) -> Result<Maze, Error> {
        let (http, address): (Arc<Http>, Address) = (self.http.clone(), self.address.clone());
        let in_flight: Arc<RwLock<()>> = self.in_flight.clone();
        // An earlier crawl's last guesses would add to this one's connections.
        drop(in_flight.write());
        let fetch = move |ask: Ask| {
            let _in_flight = in_flight.read();
            let (point, persistence): (Point, Persistence) = match ask {
                Ask::Named(point) => (point, Persistence::Retry),
                Ask::Guess(point) => (point, Persistence::Once),
            };
            let url: Url = address.step_url(point);
            let cell = http.read(&url, persistence, protocol::read_step);
            cell.map_err(|failure| failure.of(&url))
        };
        let plan: Plan = Plan::new(self.start, self.options);
        workers::run(plan, self.options.connections.get(), fetch, progress)
    }

    /// Asks `/check` about `guess`.
    pub fn check(&self, guess: &str) -> Result<Verdict, Error> {
        let url: Url = self.address.check_url(guess);
        let length: usize = url.as_str().len();
        if length > MAX_URL_BYTES {
            return Ok(Verdict::TooLong);
        }
        match self
            .http
            .read(&url, Persistence::Retry, protocol::read_check)
        {
            Ok(true) => Ok(Verdict::Accepted),
            Ok(false) => Ok(Verdict::Rejected),
            Err(Failure::Status { code, .. }) if matches!(code.as_u16(), 413 | 414 | 431) => {
                Ok(Verdict::TooLong)
            }
            // Not every server says why it balks at a long URL.
            Err(Failure::Status { .. } | Failure::GaveUp { .. }) if length > SAFE_URL_BYTES => {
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
