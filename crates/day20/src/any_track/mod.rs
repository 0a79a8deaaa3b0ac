//! Counting cheats on a track of any shape, from the honest times to and from each cell.

mod scan;
mod times;

pub(crate) use scan::{cost, count};
pub(crate) use times::Times;
