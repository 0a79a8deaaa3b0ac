//! How the launcher and a day's binary communicate. The launcher sends a job, and the day writes a
//! report.
//!
//! The report is a file, so the day's own output cannot damage it. Each event is appended as a line
//! of JSON when it happens, so the events survive even if the binary crashes. The format need not
//! be stable, because the launcher and the day are always built from the same commit.

mod event;
mod job;
pub(crate) mod lifeline;
mod plan;
mod step;

pub(crate) use event::Event;
pub use event::Failure;
pub(crate) use job::{Job, Task};
pub use plan::Plan;
pub use step::Step;
