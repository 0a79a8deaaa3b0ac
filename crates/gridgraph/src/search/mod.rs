//! The searches, each in its own file.
//!
//! | Works on | Module | Finds |
//! |---|---|---|
//! | Any graph | `breadth_first` | Every node that can be reached, nearest first |
//! | | `blocks` | The nodes whose removal would split the graph |
//! | A grid | `distances` | The distance from one cell to every other cell |
//! | | `paths` | The best paths, by steps or by cost |
//! | | `regions` | Connected regions of equal cells |
//! | | `junctions` | A maze's forks, and the corridors between them |
//! | Junctions | `longest` | The longest path that visits no cell twice |

mod blocks;
mod breadth_first;
mod distances;
mod junctions;
mod longest;
mod paths;
mod regions;

pub use blocks::{Block, blocks, cut_vertices};
pub use breadth_first::breadth_first;
pub use distances::UNREACHED;
pub use junctions::Junctions;
pub use paths::{BestPath, GridState};
