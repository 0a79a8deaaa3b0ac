//! The shapes that puzzles are made of: a [`Point`], a [`Grid`], a [`Graph`] of named nodes, and
//! [`breadth_first`] search over any of them. Nothing here reads, prints or knows a puzzle.
//!
//! ```
//! use gridgraph::{Grid, Point};
//!
//! let grid = Grid::from_cells(3, b"S#E...".to_vec()).unwrap();
//! let steps = grid.distances(Point::new(0, 0), |&cell| cell != b'#');
//! assert_eq!(steps[Point::new(2, 0)], 4);
//! ```

mod blocks;
mod graph;
mod grid;
mod point;
mod search;

pub use blocks::{Block, blocks, cut_vertices};
pub use graph::Graph;
pub use grid::Grid;
pub use point::Point;
pub use search::{UNREACHED, breadth_first};
