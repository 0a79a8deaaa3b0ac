//! Best paths over a grid, kept in flat arrays rather than hash tables.

mod best_path;
mod cheapest;
mod queue;
mod shortest;
mod state;
mod ties;

pub use best_path::BestPath;
pub use state::GridState;
