//! The shapes that puzzles are made of, and searches over them. Nothing here reads a file or knows
//! a puzzle.
//!
//! | For | Use |
//! |---|---|
//! | Places, turning, rectangles of cells | [`Point`], [`Direction`], [`Grid`] |
//! | The steps from one cell to all others | [`Grid::distances`] |
//! | One best path, by moves or by cost | [`Grid::shortest_path`], [`Grid::cheapest_path`] |
//! | Every [`GridState`] on any best path | [`Grid::on_cheapest_paths`] |
//! | Patches of equal cells | [`Grid::regions`] |
//! | A maze as a small weighted graph | [`Grid::junctions`], [`Junctions::most_steps`] |
//! | Nodes with names | [`Graph`] |
//! | All that can be reached, in any graph | [`breadth_first`] |
//! | Where a graph comes apart | [`blocks`], [`cut_vertices`] |
//! | Groups that grow a link at a time | [`Sets`] |
//! | Places in space, and their rotations | [`Point3`] |
//! | A loop's area, and what it encloses | [`polygon`] |
//! | The letters that points spell | [`draw_points`] |
//! | Merging and splitting ranges | [`ranges`] |
//! | The state after a trillion steps | [`skip_ahead`] |
//! | When cycles line up | [`first_meeting`], [`lcm`], [`gcd`] |
//!
//! The `pathfinding` crate has the rest: A*, costs over states of any kind, topological order
//! and cliques. Its searches take closures of the same shape as these.
//!
//! ```
//! use gridgraph::{Direction, Grid, Point};
//!
//! // S#E    A step costs 1, and a quarter turn 10.
//! // ...
//! let maze = Grid::from_cells(3, b"S#E...".to_vec()).unwrap();
//! let moves = |&(at, facing): &(Point, Direction)| {
//!     let step = ((at + facing, facing), 1);
//!     let [left, right] = [facing.turn_left(), facing.turn_right()].map(|to| ((at, to), 10));
//!     [step, left, right].into_iter().filter(|&((to, _), _)| maze.get(to) != Some(&b'#'))
//! };
//! let start = (maze.find(b'S').unwrap(), Direction::Down);
//! let path = maze.cheapest_path([start], moves, |&(at, _)| maze[at] == b'E');
//! assert_eq!(path.unwrap().cost, 24);
//! ```

// Keep hot code generic or `#[inline]`, so that it is compiled as part of the solver that calls it.
// The dev profile can then leave this crate unoptimised, and its tests build in a fifth of the time.

mod direction;
mod divisors;
mod drawing;
mod graph;
mod grid;
mod point;
mod point3;
pub mod polygon;
pub mod ranges;
mod search;
mod sets;
mod skip_ahead;

pub use direction::{Direction, ParseDirectionError};
pub use divisors::{first_meeting, gcd, lcm};
pub use drawing::draw_points;
pub use graph::Graph;
pub use grid::Grid;
pub use point::Point;
pub use point3::Point3;
pub use search::{
    BestPath, Block, GridState, Junctions, UNREACHED, blocks, breadth_first, cut_vertices,
};
pub use sets::Sets;
pub use skip_ahead::skip_ahead;
