//! One process of a day's binary, and what its report says.

use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use tempfile::{NamedTempFile, TempPath};

use super::ending::{Cause, Ending, Obstacle, PATIENCE};
use super::prints::Ends;
use crate::answer::{Part, Parts, normal_form};
use crate::report::{Event, Job, Plan, Step, Task};

/// How often the report of a running process is read.
const TICK: Duration = Duration::from_millis(50);
/// How long to wait for the rest of the output after a process ends. The wait has a limit, because
/// a program that the day started may keep the pipe open.
const LAST_PRINTS: Duration = Duration::from_secs(1);
/// The error that a part of a new day returns until the player writes it.
const UNSOLVED: &str = "unsolved";

/// What to do about a step that has taken longer than [`PATIENCE`].
#[derive(PartialEq, Eq)]
pub(super) enum Wait {
    GoOn,
    Stop,
}

/// A process that has ended.
pub(super) struct Process {
    pub(super) status: ExitStatus,
    /// The start and the end of its standard output and standard error, if they were captured.
    pub(super) prints: String,
    events: Vec<Event>,
    was_stopped: bool,
}

impl Process {
    /// Runs `command` to do `task`, with its output going to the player's terminal.
    pub(super) fn shown(mut command: Command, task: Task) -> io::Result<Self> {
        let (mut child, report) = start(&mut command, task, false)?;
        let status = child.wait()?;
        let events = Event::read_all(&fs::read(&report)?);
        Ok(Self { status, prints: String::new(), events, was_stopped: false })
    }

    /// Runs `command` to do `task`, and captures its output. `on_delay` is called once for each
    /// slow step, and decides whether to stop the process.
    pub(super) fn captured(
        mut command: Command,
        task: Task,
        on_delay: &dyn Fn(Step) -> Wait,
    ) -> io::Result<Self> {
        let (mut reader, writer) = io::pipe()?;
        let prints = Ends::default();
        let mut sink = prints.clone();
        let (until_closed, closed) = mpsc::channel::<()>();
        thread::Builder::new().spawn(move || {
            let _ = io::copy(&mut reader, &mut sink);
            drop(until_closed);
        })?;
        // A backtrace would push the last debug output out of the few lines that are shown.
        command.env("RUST_BACKTRACE", "0");
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        let (mut child, report) = start(&mut command, task, true)?;
        // The command holds the pipe's writing end, and the reader waits until that end is closed.
        drop(command);

        let mut reported = Vec::new();
        let mut deadline = Some(Instant::now() + PATIENCE);
        let mut was_stopped = false;
        while closed.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout)
            && child.try_wait()?.is_none()
        {
            let so_far = fs::read(&report)?;
            if so_far != reported {
                reported = so_far;
                deadline = Some(Instant::now() + PATIENCE);
            } else if deadline.take_if(|deadline| *deadline <= Instant::now()).is_some()
                && on_delay(latest_step(&Event::read_all(&reported))) == Wait::Stop
            {
                child.kill()?;
                was_stopped = true;
                break;
            }
        }
        let status = child.wait()?;
        let _ = closed.recv_timeout(LAST_PRINTS);
        // If the process was stopped, use the report as it was before the stop. A part that began
        // at the last moment must not count as too slow.
        let events = Event::read_all(&if was_stopped { reported } else { fs::read(&report)? });
        Ok(Self { status, prints: prints.text(), events, was_stopped })
    }

    pub(super) fn plan(&self) -> Option<&Plan> {
        match self.events.first()? {
            Event::Planned(plan) => Some(plan),
            _ => None,
        }
    }

    /// How `part` ended, where `asked` is the parts that this process was asked to solve.
    ///
    /// Returns `None` if the part must be solved in a new process. That never happens if it was the
    /// only part that was asked for.
    pub(super) fn ending(&self, asked: Parts, part: Part) -> Option<Ending> {
        let answer = self.events.iter().find_map(|event| match event {
            Event::Answered(answered, answer) if *answered == part => Some(answer),
            _ => None,
        });
        let cause = if self.was_stopped { Cause::Stopped } else { Cause::Died(self.status) };
        let step = latest_step(&self.events);
        let has_step_ended = self.took(step).is_some();
        match (answer, step) {
            (Some(Ok(answer)), _) => Some(Ending::Answer(normal_form(answer))),
            (Some(Err(why)), _) if why == UNSOLVED => Some(Ending::Unwritten),
            (Some(Err(why)), _) => Some(Ending::Declined(why.clone())),
            (None, _) if !asked.has(part) => None,
            (None, Step::Parse) if has_step_ended && self.status.success() => Some(Ending::Absent),
            (None, Step::Parse) => Some(Ending::NeverBegan(self.obstacle(cause))),
            (None, _) if has_step_ended => Some(Ending::Absent),
            (None, _) if step == Step::Part(part) || asked != Parts::Both => {
                Some(Ending::Unfinished(cause))
            }
            // The process ended in the other part, or in work that both parts share.
            (None, _) => None,
        }
    }

    /// Why the process did not begin any part.
    fn obstacle(&self, cause: Cause) -> Obstacle {
        let failure = self.events.iter().find_map(|event| match event {
            Event::Failed(failure) => Some(failure),
            _ => None,
        });
        match (failure, self.events.last()) {
            (Some(failure), _) => Obstacle::Reported(failure.clone()),
            (None, Some(Event::Began(Step::Parse))) => Obstacle::Parser(cause),
            (None, _) => Obstacle::Unexplained(cause),
        }
    }

    /// The time that `part` took. If the parts were solved together, the first part gets the whole
    /// time.
    pub(super) fn time_of(&self, asked: Parts, part: Part) -> Option<Duration> {
        let is_first = asked.iter().next() == Some(part);
        self.took(Step::Part(part)).or(self.took(Step::Solve).filter(|_| is_first))
    }

    /// The time of `step`, if it ended.
    pub(super) fn took(&self, step: Step) -> Option<Duration> {
        self.events.iter().rev().find_map(|event| match event {
            Event::Took(ended, time) if *ended == step => Some(*time),
            _ => None,
        })
    }
}

/// Starts `command` on `task`. Returns the process, and the temporary file that it reports to.
fn start(command: &mut Command, task: Task, is_quiet: bool) -> io::Result<(Child, TempPath)> {
    let no_file = |cause| io::Error::other(format!("cannot create a temporary file: {cause}"));
    let report = NamedTempFile::new().map_err(no_file)?.into_temp_path();
    let child = Job { task, is_quiet, report: report.to_path_buf() }.start(command)?;
    Ok((child, report))
}

/// The step that began last. Everything before the parser counts as parsing.
fn latest_step(events: &[Event]) -> Step {
    let began = events.iter().rev().find_map(|event| match event {
        Event::Began(step) => Some(*step),
        _ => None,
    });
    began.unwrap_or(Step::Parse)
}
