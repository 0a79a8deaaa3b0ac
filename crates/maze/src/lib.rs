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
//! Here, part 1 is the letters of a shortest route. If several routes are equally short, the
//! alphabetically first is chosen. Part 2 is the number of steps in that route. The challenge
//! itself asks only for letters.
//!
//! ## The cost is in round trips
//!
//! The search is breadth first, and takes microseconds. The slow part is the network: we must wait
//! for the reply about a cell before we know where that cell leads. So the crawler requests a whole
//! *layer* at once, which means all the cells that are equally far from the start. This costs one
//! round trip per layer. The crawler stops after the first layer that contains an end. It finishes
//! that layer first, because the route to another end in the layer might come earlier
//! alphabetically.
//!
//! Real mazes are mostly corridor, so a layer is a cell or two and most connections are idle. But
//! the service answers for any cell, even a cell that no reply has listed yet. With *lookahead*,
//! idle connections *prefetch* the cells that the corridor might lead to:
//!
//! ```text
//! +--+--+--+--+--+
//! |p  q  k  ?? 1 |     p q k   the replies have arrived
//! +--+--+--+  +  +     ??      listed in the reply for k, so it must be requested
//! |4  3  2  1  2 |     1 2 …   prefetched in the same round trip, nearest first
//! +--+--+--+--+--+
//! ```
//!
//! When the search reaches a prefetched cell, the reply is already there. So the search can advance
//! through several layers in one round trip. It never uses a prefetched cell that it has not
//! reached, so lookahead cannot change the answers.
//!
//! ## Use
//!
//! To get a [`Maze`], crawl a service with a [`Client`], or call [`parse`] on a *drawing*, which is
//! a maze written as text. Either way, [`Maze::route`] solves it. [`Server`] is a mock of the
//! original service.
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
