//! The one way in which a recipe or a test runs a day's binary.
//!
//! A process parses once and solves one run, from the command line `FILE FLAGS` that a player would
//! type, so nothing that it leaves in a static reaches another run. If it dies or is stopped in a
//! part, another is started for the part that is left.

mod ending;
mod prints;
mod process;
mod trial;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;

use crate::answer::{ByPart, Parts};
use crate::ledger::{Ledger, Run};
use crate::report::{Plan, Step, Task};
use crate::terminal::{Error, note};
pub use ending::{Cause, Ending, Obstacle, PATIENCE};
pub use prints::Quotation;
use process::{Process, Wait};
pub use trial::{Attempt, Trial};

/// A day's binary.
pub struct Launcher {
    binary: PathBuf,
    /// The folder that it runs in, from the current one.
    folder: PathBuf,
}

/// A run that is to be solved.
pub struct Order<'a> {
    /// The file to read.
    pub input: &'a Path,
    /// The day's own flags.
    pub run: &'a Run,
    /// The words of flags that every puzzle has, such as `--time`.
    pub shared: &'a [String],
    /// The parts to solve.
    pub parts: Parts,
    /// Where the day's prints go.
    pub output: Output,
}

/// Where a day's prints go.
#[derive(Clone, Copy)]
pub enum Output {
    /// To the player, with its answers. Only the player stops it.
    Shown,
    /// Into the [`Trial`].
    Captured {
        /// The parts that are stopped after [`PATIENCE`].
        limited: ByPart<bool>,
    },
}

impl Output {
    const UNLIMITED: Self = Self::Captured { limited: [false; 2] };
}

impl<'a> Order<'a> {
    /// One whose prints are captured, and whose parts may take any time.
    pub fn new(input: &'a Path, run: &'a Run, parts: Parts) -> Self {
        Self { input, run, shared: &[], parts, output: Output::UNLIMITED }
    }
}

impl Launcher {
    /// One that runs `binary` in the current folder.
    pub fn new(binary: impl Into<PathBuf>) -> Self {
        Self { binary: binary.into(), folder: PathBuf::new() }
    }

    /// The same, but in a `folder` that is above the inputs.
    #[must_use]
    pub fn within(self, folder: &Path) -> Self {
        Self { folder: folder.to_owned(), ..self }
    }

    /// What the day makes of the `words` that a player typed, for `input` unless they name another.
    ///
    /// If the day refuses them or prints its help, this process ends as the day did.
    pub fn plan(&self, input: &Path, words: &[String]) -> Result<Plan, Error> {
        let output = if words.is_empty() { Output::UNLIMITED } else { Output::Shown };
        let task = Task::Plan(self.as_seen(input).to_owned());
        let process = self.start(task, words.iter().map_into().collect(), output, &|_| {
            note(format_args!("still starting {}", self.binary.display()));
            Wait::GoOn
        })?;
        match (process.plan(), output, process.status.code()) {
            (Some(plan), ..) => Ok(plan.clone()),
            (None, Output::Shown, Some(code)) => std::process::exit(code),
            (None, ..) => {
                let status = process.status;
                let error =
                    Error::new(format!("{}: the day did not start ({status})", input.display()));
                Err(prints::quote(&process.prints).lines.into_iter().fold(error, Error::help))
            }
        }
    }

    /// The runs that there are of `input`, whose ledger this is.
    pub fn runs(&self, input: &Path, ledger: &Ledger) -> Result<Vec<Run>, Error> {
        // Only flags need the day to say what they mean.
        if ledger.runs.iter().all(|run| run.flags.is_empty()) {
            return Ok(vec![Run::default()]);
        }
        Ok(self.plan(input, &[])?.runs)
    }

    /// Those runs of which the `ledger` knows any part, each with the parts that it knows.
    pub fn known_runs(&self, input: &Path, ledger: &Ledger) -> Result<Vec<(Run, Parts)>, Error> {
        let with_parts = |run: Run| {
            let parts = Parts::such_that(|part| ledger.knows(&run, part))?;
            Some((run, parts))
        };
        Ok(self.runs(input, ledger)?.into_iter().filter_map(with_parts).collect())
    }

    /// Solves the parts of `order`: in one process, unless that leaves one of them untried.
    pub fn solve(&self, order: &Order) -> Result<Trial, Error> {
        let mut trial = Trial::new(order.input, order.run);
        let mut asked = order.parts;
        let mut process = self.start_run(Task::Solve, order, asked)?;
        for part in order.parts.iter() {
            let ending = loop {
                if let Some(ending) = process.ending(asked, part) {
                    break ending;
                }
                trial.include(&process);
                asked = part.into();
                process = self.start_run(Task::Solve, order, asked)?;
            };
            trial.attempts.push(Attempt { part, ending, time: process.time_of(asked, part) });
        }
        trial.include(&process);
        Ok(trial)
    }

    /// Parses the input of `order`, and solves no part.
    pub fn parse(&self, order: &Order) -> Result<Trial, Error> {
        let mut trial = Trial::new(order.input, order.run);
        trial.include(&self.start_run(Task::Parse, order, order.parts)?);
        Ok(trial)
    }

    fn start_run(&self, task: Task, order: &Order, parts: Parts) -> Result<Process, Error> {
        let mut words = vec![OsString::from(self.as_seen(order.input))];
        words.extend(order.run.flags.iter().chain(order.shared).map_into());
        words.extend(parts.only().map(|part| format!("--part={part}").into()));
        self.start(task, words, order.output, &|step| {
            if is_limited(order.output, parts, step) {
                return Wait::Stop;
            }
            let what = match step {
                Step::Parse => "the parser".to_owned(),
                Step::Solve => "the solver".to_owned(),
                Step::Part(part) => format!("part {part}"),
            };
            let command = trial::command_to_show(order.input);
            let input = order.input.display();
            note(format_args!(
                "still running {what} on {input}. To see its debug output: {command}"
            ));
            Wait::GoOn
        })
    }

    /// A process, once it has ended. `on_delay` hears of a captured step that outlasts [`PATIENCE`].
    fn start(
        &self,
        task: Task,
        words: Vec<OsString>,
        output: Output,
        on_delay: &dyn Fn(Step) -> Wait,
    ) -> Result<Process, Error> {
        let mut command = Command::new(&self.binary);
        command.args(words).current_dir(Path::new(".").join(&self.folder));
        let process = match output {
            Output::Shown => Process::shown(command, task),
            Output::Captured { .. } => Process::captured(command, task, on_delay),
        };
        process
            .map_err(|cause| Error::new(format!("cannot run {}: {cause}", self.binary.display())))
    }

    /// The path of `input` from the folder that the day runs in.
    fn as_seen<'a>(&self, input: &'a Path) -> &'a Path {
        input.strip_prefix(&self.folder).unwrap_or(input)
    }
}

/// Whether `step` is to be stopped after [`PATIENCE`], in a process that solves `parts`.
fn is_limited(output: Output, parts: Parts, step: Step) -> bool {
    let Output::Captured { limited } = output else { return false };
    match step {
        Step::Parse => parts.iter().all(|part| limited[part]),
        // Parts that are stopped together are then tried apart.
        Step::Solve => parts.iter().any(|part| limited[part]),
        Step::Part(part) => limited[part],
    }
}
