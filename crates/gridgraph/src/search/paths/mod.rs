//! Searches for the best paths on a grid. They keep their data in flat arrays, not hash tables.

mod best_path;
mod cheapest;
mod queue;
mod shortest;
mod state;
mod ties;

pub use best_path::BestPath;
pub use state::GridState;
