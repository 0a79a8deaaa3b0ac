//! Points, grids, graphs and other data structures that puzzles often need, with searches over
//! them. Nothing here reads a file or is specific to one puzzle.
//!
//! | For | Use |
//! |---|---|
//! | Positions, directions and grids | [`Point`], [`Direction`], [`Grid`] |
//! | The distance from one cell to every other cell | [`Grid::distances`] |
//! | A shortest or cheapest path | [`Grid::shortest_path`], [`Grid::cheapest_path`] |
//! | Every [`GridState`] on any cheapest path | [`Grid::on_cheapest_paths`] |
//! | Connected regions of equal cells | [`Grid::regions`] |
//! | A maze as a small weighted graph | [`Grid::junctions`], [`Junctions::most_steps`] |
//! | A graph whose nodes have names | [`Graph`] |
//! | Every node that can be reached, in any graph | [`breadth_first`] |
//! | The nodes whose removal would split a graph | [`blocks`], [`cut_vertices`] |
//! | Merging groups of items (union-find) | [`Sets`] |
//! | Positions in three dimensions, and their rotations | [`Point3`] |
//! | The area of a loop, and the points inside it | [`polygon`] |
//! | Drawing points as ASCII art | [`draw_points`] |
//! | Merging and splitting ranges | [`ranges`] |
//! | The state after a trillion steps | [`skip_ahead`] |
//! | The time at which several cycles line up | [`first_meeting`], [`lcm`], [`gcd`] |
//!
//! For other algorithms, use the `pathfinding` crate. It has A*, cheapest paths over states of any
//! type, topological sorting and cliques. Its searches take the same kind of closures as the
//! searches here.
//!
//! This example finds the cheapest path through a maze in which turning has a cost:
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
// The dev profile can then leave this crate unoptimised, and its tests build in a fifth of the
// time.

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
