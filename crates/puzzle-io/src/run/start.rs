//! Where a puzzle's binary starts, whether a player or the launcher started it.

use std::process::ExitCode;

use clap::Command;

use super::plan::plan;
use super::solving::Solving;
use crate::report::{Event, Job, Task};
use crate::terminal::{Error, exit};

/// What a binary does with its command line.
type Work<'a> = &'a dyn Fn(&mut Solving) -> Result<(), Error>;

/// Reads the arguments as `command` says, and does `work` once.
///
/// `command` must have the shared [`Flags`](super::Flags), and a first argument called `input`.
pub fn start(command: Command, work: Work) -> ExitCode {
    // A flag may be given twice, and the later wins.
    let mut command = command.args_override_self(true);
    let job = Job::given();
    if let Some(job) = &job
        && let Task::Plan(input) = &job.task
    {
        return exit(plan(&command, input).and_then(|plan| job.add(&Event::Planned(plan))));
    }
    let matches = command.get_matches_mut();
    exit(work(&mut Solving::new(&command, matches, job)))
}
