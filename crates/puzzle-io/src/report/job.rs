//! What the launcher asks one process to do.
//!
//! The job is passed in environment variables, so that the command line is exactly what a player
//! would type. Programs that the day starts inherit those variables. So the first line of the
//! report holds the id of the process that the launcher started, and every other process ignores
//! the job.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{self, Child, Command};
use std::time::Duration;
use std::{env, thread};

use super::event::Event;
use crate::terminal::Error;
use crate::write::unwritable;

const TASK: &str = "PUZZLE_IO_TASK";
const INPUT: &str = "PUZZLE_IO_INPUT";
const QUIET: &str = "PUZZLE_IO_QUIET";
const REPORT: &str = "PUZZLE_IO_REPORT";
/// How long a day waits for the first line of its report, in case the launcher has been killed.
const MAX_WAIT_MS: u32 = 60_000;

/// The launcher's instructions to one process of a day: what to do, and where to write its report.
#[derive(Debug)]
pub(crate) struct Job {
    pub(crate) task: Task,
    /// Whether the answers go only into the report, so that the day prints only its debug output.
    pub(crate) is_quiet: bool,
    /// The path of the report.
    pub(crate) report: PathBuf,
}

/// How much a process does.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// The process only reports what its arguments mean. The path is the input to use if the
    /// arguments name no file.
    Plan(PathBuf),
    /// The process only parses its input.
    Parse,
    /// The process does everything that its command line says.
    Solve,
}

impl Job {
    /// Starts `binary` with this job. The report must exist, and be empty.
    pub(crate) fn start(&self, binary: &mut Command) -> io::Result<Child> {
        match &self.task {
            Task::Plan(input) => binary.env(TASK, "plan").env(INPUT, input),
            Task::Parse => binary.env(TASK, "parse"),
            Task::Solve => binary.env(TASK, "solve"),
        };
        binary.env(QUIET, self.is_quiet.to_string()).env(REPORT, &self.report);

        let mut report = File::options().write(true).open(&self.report)?;
        let mut child = binary.spawn()?;
        if let Err(cause) = writeln!(report, "{}", child.id()) {
            child.kill()?;
            child.wait()?;
            return Err(io::Error::other(unwritable(&self.report, &cause).message()));
        }
        Ok(child)
    }

    /// The job of this process, or `None` if the launcher did not start it.
    pub(crate) fn given() -> Option<Self> {
        let task = match env::var_os(TASK)?.to_str()? {
            "plan" => Task::Plan(env::var_os(INPUT)?.into()),
            "parse" => Task::Parse,
            _ => Task::Solve,
        };
        let is_quiet = env::var_os(QUIET)? == "true";
        let job = Self { task, is_quiet, report: env::var_os(REPORT)?.into() };
        (job.owner()? == process::id()).then_some(job)
    }

    /// The id of the process that the launcher started for this job.
    fn owner(&self) -> Option<u32> {
        let mut report = BufReader::new(File::open(&self.report).ok()?);
        let mut line = String::new();
        // The launcher learns the id only after the process has started, so the line may be late.
        for _ in 0..MAX_WAIT_MS {
            report.read_line(&mut line).ok()?;
            if let Some(id) = line.strip_suffix('\n') {
                return id.parse().ok();
            }
            thread::sleep(Duration::from_millis(1));
        }
        None
    }

    /// Adds `event` to the report.
    pub(crate) fn add(&self, event: &Event) -> Result<(), Error> {
        let line = event.to_json().stringify()? + "\n";
        let report = File::options().append(true).open(&self.report);
        report
            .and_then(|mut report| report.write_all(line.as_bytes()))
            .map_err(|cause| unwritable(&self.report, &cause))
    }
}
