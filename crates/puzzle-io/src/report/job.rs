//! What the launcher asks of one process.
//!
//! It is asked in the environment, so that the command line is just what a player would type.

use std::env;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use super::event::Event;
use crate::terminal::Error;

const TASK: &str = "PUZZLE_IO_TASK";
const INPUT: &str = "PUZZLE_IO_INPUT";
const QUIET: &str = "PUZZLE_IO_QUIET";
const REPORT: &str = "PUZZLE_IO_REPORT";

#[derive(Debug)]
pub(crate) struct Job {
    pub(crate) task: Task,
    /// Whether the answers go only into the report, so that all that is printed is the day's own.
    pub(crate) is_quiet: bool,
    /// The report's file.
    pub(crate) report: PathBuf,
}

/// How far a process goes.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// It says what its words mean for this input, or for the one beside it that they name.
    Plan(PathBuf),
    /// It parses its input.
    Parse,
    /// It does all that its command line says.
    Solve,
}

impl Job {
    pub(crate) fn give_to(&self, binary: &mut Command) {
        match &self.task {
            Task::Plan(input) => binary.env(TASK, "plan").env(INPUT, input),
            Task::Parse => binary.env(TASK, "parse"),
            Task::Solve => binary.env(TASK, "solve"),
        };
        binary.env(QUIET, self.is_quiet.to_string()).env(REPORT, &self.report);
    }

    /// The job that this process was given, unless a player started it.
    pub(crate) fn given() -> Option<Self> {
        let task = match env::var_os(TASK)?.to_str()? {
            "plan" => Task::Plan(env::var_os(INPUT)?.into()),
            "parse" => Task::Parse,
            _ => Task::Solve,
        };
        let is_quiet = env::var_os(QUIET)? == "true";
        Some(Self { task, is_quiet, report: env::var_os(REPORT)?.into() })
    }

    /// Adds `event` to the report.
    pub(crate) fn add(&self, event: &Event) -> Result<(), Error> {
        let line = event.to_json().stringify()? + "\n";
        Ok(File::options().append(true).open(&self.report)?.write_all(line.as_bytes())?)
    }
}
