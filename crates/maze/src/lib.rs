//! # The Flipboard maze
//!
//! The challenge, which ran at `challenge.flipboard.com`, hides a maze behind a web service. Each
//! cell holds a letter, and a request reveals one cell: its letter, whether it is the end, and
//! which cells it leads to. The task is to spell a walk from (0,0) to the end.
//!
//! ```text
//! GET /start                 ──▶  a redirect to /step?s=123456.5&x=0&y=0
//! GET /step?s=…&x=0&y=0      ──▶  {"letter":"p","end":false,"adjacent":[{"x":1,"y":0}]}
//! GET /check?s=…&guess=pqk…  ──▶  {"success":true}
//! ```
//!
//! Here part one is the letters of a shortest route, the alphabetically first if several tie, and
//! part two is its number of steps. The challenge itself asks only for letters.
//!
//! ## The cost is in round trips
//!
//! The search is breadth first, and takes microseconds. What takes time is that a cell must be
//! answered before we know where it leads. So the crawler asks for a whole *layer* at once, all
//! the cells that are equally far from the start, and pays one round trip a layer. It stops after
//! the first layer that holds an end, and not before that layer is complete, since another end in
//! it might spell an earlier word.
//!
//! Real mazes are mostly corridor, so a layer is a cell or two and most connections are idle.
//! But the service answers for any cell, whether or not it has told us of it. With *lookahead*,
//! idle connections ask for the cells that the corridor might lead to:
//!
//! ```text
//! +--+--+--+--+--+
//! |p  q  k  ?? 1 |     p q k   answered
//! +--+--+--+  +  +     ??      named by k, so it must be asked for
//! |4  3  2  1  2 |     1 2 …   guesses, asked for in the same round trip, nearest first
//! +--+--+--+--+--+
//! ```
//!
//! When the search reaches a guessed cell, the answer is already there, and it runs through
//! several layers in one round trip. It never looks at a guess that it has not reached, so the
//! answers cannot change.
//!
//! ## Use
//!
//! A [`Maze`] comes from a crawl by a [`Client`], or from a drawing by [`parse`]. Either way,
//! [`Maze::route`] solves it. [`Server`] stands in for the original service.
//!
//! ```
//! use maze::{Client, Options, Server, Verdict};
//!
//! let server = Server::start("127.0.0.1:0".parse()?, std::time::Duration::ZERO)?;
//! let client = Client::connect(server.address().with_id("123456.5"), Options::default())?;
//! let route = client.crawl(|_cells| ())?.route()?;
//! assert_eq!((route.letters(), route.steps()), ("pqkefzvymrbtfqkrdik", 18));
//! assert_eq!(client.check(route.letters())?, Verdict::Accepted);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod crawler;
mod drawing;
mod error;
mod generator;
mod model;
mod picture;
mod protocol;
mod route;
mod search;
mod server;

pub use crawler::{Address, Client, Options, Verdict};
pub use drawing::parse;
pub use error::Error;
pub use generator::MazeId;
pub use model::Maze;
pub use route::Route;
pub use server::Server;
