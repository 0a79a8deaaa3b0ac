//! The searches, one to a file.
//!
//! | Over | Module | Finds |
//! |---|---|---|
//! | Any graph | `breadth_first` | All that can be reached, nearest first |
//! | | `blocks` | Where the graph comes apart |
//! | A grid | `distances` | The steps from one cell to all others |
//! | | `paths` | The best paths, by steps or by cost |
//! | | `regions` | Patches of equal cells |
//! | | `junctions` | A maze's forks, and the corridors between them |
//! | Junctions | `longest` | The longest way that visits no cell twice |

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
