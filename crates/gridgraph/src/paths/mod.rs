//! Best paths over a grid, kept in flat arrays rather than hash tables.

mod cheapest;
mod queue;
mod shortest;
mod state;
mod ties;
mod trail;

pub use state::GridState;
pub use trail::BestPath;
