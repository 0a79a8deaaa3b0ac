//! Where a puzzle's binary starts, whether a player or the launcher started it.

use std::env;
use std::process::ExitCode;

use clap::Command;

use super::panics;
use super::plan::plan;
use super::solving::{Solving, reject_flags};
use crate::report::{Event, Failure, Job, Task, lifeline};
use crate::terminal::{Error, exit};

/// What a binary does with its command line.
type Work<'a> = &'a dyn Fn(&mut Solving) -> Result<(), Error>;

/// Parses the arguments with `command`, and calls `work` once.
///
/// `command` must have the shared [`Flags`](super::Flags), and a first argument called `input`.
pub fn start(command: Command, work: Work) -> ExitCode {
    panics::name_the_players_line();
    // If a flag is given twice, the later value is used.
    let mut command = command.args_override_self(true);
    let job = Job::given();
    let job = job.as_ref();
    if job.is_some() {
        lifeline::watch();
    }
    if let Some(job) = job
        && let Task::Plan(input) = &job.task
    {
        return exit(plan(&command, input).and_then(|plan| job.add(&Event::Planned(plan))));
    }
    let matches = command.try_get_matches_from_mut(env::args_os());
    let matches = matches.unwrap_or_else(|error| reject_flags(error, job));
    let outcome = work(&mut Solving::new(&command, matches, job));
    if let (Err(error), Some(job)) = (&outcome, job) {
        // The error is printed even if it cannot be reported.
        let _ = job.add(&Event::Failed(Failure::Other(error.message().to_owned())));
    }
    exit(outcome)
}
