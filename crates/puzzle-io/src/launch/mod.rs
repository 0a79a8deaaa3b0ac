//! Running a day's binary for a recipe or a test.
//!
//! Each process parses once and solves one [`Run`]. Its command line is `FILE FLAGS`, as a player
//! would type it. So nothing that one run leaves in a static variable can affect another run. If
//! the process dies or is stopped during a part, a new process is started for the remaining part.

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
use crate::report::{Plan, Step, Task, lifeline};
use crate::terminal::{Error, note};
pub use ending::{Cause, Ending, Obstacle, PATIENCE};
pub use prints::Quotation;
use process::{Process, Wait};
pub use trial::{Attempt, Trial};

/// Starts a day's binary as a child process, and collects its answers and times.
pub struct Launcher {
    binary: PathBuf,
    /// The working directory of the binary, relative to the current folder.
    folder: PathBuf,
    /// Whether the day is run to measure its times.
    is_timing: bool,
}

/// A request to the [`Launcher`]: which input to solve, with which flags, and for which parts.
pub struct Order<'a> {
    /// The file to read.
    pub input: &'a Path,
    /// The day's own flags.
    pub run: &'a Run,
    /// The arguments for the flags that every puzzle shares, such as `--time`.
    pub shared: &'a [String],
    /// The parts to solve.
    pub parts: Parts,
    /// Where the day's output goes.
    pub output: Output,
}

/// Where a day's standard output and standard error go.
#[derive(Clone, Copy)]
pub enum Output {
    /// The output is shown to the player, including the answers. There is no time limit.
    Shown,
    /// The debug output is captured in the [`Trial`].
    Captured {
        /// For each part, whether it is stopped after [`PATIENCE`].
        limited: ByPart<bool>,
    },
}

impl Output {
    const UNLIMITED: Self = Self::Captured { limited: [false; 2] };
}

impl<'a> Order<'a> {
    /// Creates an order that captures the output, and has no time limit.
    pub fn new(input: &'a Path, run: &'a Run, parts: Parts) -> Self {
        Self { input, run, shared: &[], parts, output: Output::UNLIMITED }
    }
}

impl Launcher {
    /// Creates a launcher that runs `binary` in the current folder.
    pub fn new(binary: impl Into<PathBuf>) -> Self {
        Self { binary: binary.into(), folder: PathBuf::new(), is_timing: false }
    }

    /// Creates a launcher for measuring times. Its days do not end by themselves if the launcher is
    /// killed, because that needs a second thread, which makes memory allocation slower.
    pub fn for_timing(binary: impl Into<PathBuf>) -> Self {
        Self { is_timing: true, ..Self::new(binary) }
    }

    /// Makes the binary run in `folder`, which must be an ancestor of the inputs.
    #[must_use]
    pub fn within(self, folder: &Path) -> Self {
        Self { folder: folder.to_owned(), ..self }
    }

    /// Asks the day what the arguments in `words` mean. The input is `input`, unless the arguments
    /// name another file.
    ///
    /// If the day rejects the arguments or prints its help, this process exits with the day's exit
    /// code.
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

    /// Lists the runs of `input`. `ledger` must be the ledger of that input.
    pub fn runs(&self, input: &Path, ledger: &Ledger) -> Result<Vec<Run>, Error> {
        // Only the day knows what its flags mean. If no flags are saved, there is no need to ask
        // it.
        if ledger.runs.iter().all(|run| run.flags.is_empty()) {
            return Ok(vec![Run::default()]);
        }
        Ok(self.plan(input, &[])?.runs)
    }

    /// Lists the runs of `input` that `ledger` can check, each with the parts that it can check.
    pub fn known_runs(&self, input: &Path, ledger: &Ledger) -> Result<Vec<(Run, Parts)>, Error> {
        let with_parts = |run: Run| {
            let parts = Parts::such_that(|part| ledger.knows(&run, part))?;
            Some((run, parts))
        };
        Ok(self.runs(input, ledger)?.into_iter().filter_map(with_parts).collect())
    }

    /// Solves the parts of `order` in one process. If that process leaves a part without a result,
    /// the part is solved in a new process.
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

    /// Starts a process, and waits for it to end. If the output is captured, `on_delay` is called
    /// for each step that takes longer than [`PATIENCE`].
    fn start(
        &self,
        task: Task,
        words: Vec<OsString>,
        output: Output,
        on_delay: &dyn Fn(Step) -> Wait,
    ) -> Result<Process, Error> {
        let mut command = Command::new(&self.binary);
        command.args(words).current_dir(Path::new(".").join(&self.folder));
        if !self.is_timing {
            lifeline::attach(&mut command);
        }
        let process = match output {
            Output::Shown => Process::shown(command, task),
            Output::Captured { .. } => Process::captured(command, task, on_delay),
        };
        process
            .map_err(|cause| Error::new(format!("cannot run {}: {cause}", self.binary.display())))
    }

    /// The path of `input`, relative to the folder that the day runs in.
    fn as_seen<'a>(&self, input: &'a Path) -> &'a Path {
        input.strip_prefix(&self.folder).unwrap_or(input)
    }
}

/// Whether `step` is to be stopped after [`PATIENCE`], in a process that solves `parts`.
fn is_limited(output: Output, parts: Parts, step: Step) -> bool {
    let Output::Captured { limited } = output else { return false };
    match step {
        Step::Parse => parts.iter().all(|part| limited[part]),
        // If parts that are solved together are stopped, each part is then tried alone.
        Step::Solve => parts.iter().any(|part| limited[part]),
        Step::Part(part) => limited[part],
    }
}
