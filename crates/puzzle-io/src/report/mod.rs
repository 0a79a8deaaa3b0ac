//! What passes between a recipe and a day's binary: a job one way, and a report the other.
//!
//! The report is a file, so what a day prints does no harm. Each event is added to it as a line of
//! JSON when it happens, so the report holds however the binary dies. Both ends always come from
//! one commit.

mod event;
mod job;
mod plan;
mod step;

pub(crate) use event::Event;
pub use event::Failure;
pub(crate) use job::{Job, Task};
pub use plan::Plan;
pub use step::Step;
