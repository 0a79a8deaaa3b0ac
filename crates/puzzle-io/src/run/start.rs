//! Where a puzzle's binary starts: with one command line, or with a tool's job and its runs.

use std::ffi::OsString;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::process::{self, ExitCode};
use std::{env, thread};

use clap::Command;
use itertools::Itertools;

use super::plan::plan;
use super::solving::Solving;
use super::times::Step;
use super::typed::Typed;
use crate::answer::normal_form;
use crate::input::find_input;
use crate::ledger::Ledger;
use crate::report::job::{Job, PATIENCE, STOPPED};
use crate::report::{Ending, Solved};
use crate::terminal::{Error, exit, note};

/// The exit status of a Rust program that panics.
const PANICKED: u8 = 101;

type Work<'a> = &'a dyn Fn(&mut Solving) -> Result<(), Error>;

/// Reads the arguments as `command` says, and does `work` for each run that is asked for.
///
/// `command` must have the shared [`Flags`](super::Flags), and a first argument called `input`.
pub fn start(command: Command, work: Work) -> ExitCode {
    // A flag may be given twice, and the later wins.
    let mut command = command.args_override_self(true);
    let Some((job, input, report)) = Job::asked() else {
        let matches = command.get_matches_mut();
        return exit(work(&mut Solving::new(&command, matches, None)));
    };
    do_job(&command, job, &input, &report, work).unwrap_or_else(|fault| exit(Err(fault)))
}

/// Solves and reports the runs of `job`. The status is that of the first to fail.
fn do_job(
    command: &Command,
    job: Job,
    input: &Path,
    report: &Path,
    work: Work,
) -> Result<ExitCode, Error> {
    let typed = Typed::sort(command, &env::args().skip(1).collect_vec()).unwrap_or_else(|fault| {
        // Only the command as it was declared gives its true help and usage.
        command.clone().try_get_matches().err().unwrap_or(fault).exit()
    });
    let input = find_input(input, typed.file.as_deref())?;
    let ledger = Ledger::open(&input)?;
    let mut plan =
        plan(command, job, &typed, &input, &ledger).into_iter().enumerate().collect_vec();
    let tell =
        |parts: &[(usize, Solved)]| parts.iter().try_for_each(|(at, it)| it.tell(*at, report));
    tell(&plan)?;

    // What may never end comes last, so that stopping it costs no known answer.
    let is_timed = |solved: &Solved| job == Job::Try && !ledger.knows(&solved.run, solved.part);
    plan.sort_by_key(|(_, solved)| is_timed(solved));
    let has_many_runs = !plan.iter().map(|(_, solved)| &solved.run).all_equal();
    let mut timer = None;
    let mut status = ExitCode::SUCCESS;
    // Out of sight, each part is solved by itself, so that one that panics spares the other.
    for parts in plan.chunk_by_mut(|(_, a), (_, b)| job.is_in_sight() && a.run == b.run) {
        let (_, first) = &parts[0];
        if is_timed(first) {
            timer.get_or_insert_with(stop_when_out_of_patience);
        }
        if job.is_in_sight() && (has_many_runs || first.run.flags != typed.over(command, &[])) {
            note(first.title());
        }
        let ended = solve(command, job, &typed, parts, work);
        tell(parts)?;
        if status == ExitCode::SUCCESS {
            status = ended;
        }
    }
    Ok(status)
}

fn stop_when_out_of_patience() -> thread::JoinHandle<()> {
    thread::spawn(|| {
        thread::sleep(PATIENCE);
        process::exit(STOPPED.into())
    })
}

/// Does `work` for some `parts` of one run, as its own command line would, and fills them in.
fn solve(
    command: &Command,
    job: Job,
    typed: &Typed,
    parts: &mut [(usize, Solved)],
    work: Work,
) -> ExitCode {
    let (_, Solved { input, run, part, .. }) = &parts[0];
    let mut words = vec![OsString::from(command.get_name()), input.into()];
    words.extend(run.flags.iter().chain(&typed.shared).map_into());
    words.extend((parts.len() == 1).then(|| format!("--part={part}").into()));
    let mut solving = match command.clone().try_get_matches_from(words) {
        Ok(matches) => Solving::new(command, matches, Some(job)),
        Err(fault) => {
            let _ = fault.print();
            return ExitCode::from(fault.exit_code() as u8);
        }
    };
    let ended = panic::catch_unwind(AssertUnwindSafe(|| work(&mut solving)));
    for (_, solved) in parts {
        solved.parse = solving.times.median(Step::Parse);
        solved.solve = solving.times.median(Step::Solve);
        solved.ending = match solving.answers[solved.part].take() {
            Some(Ok(answer)) => Ending::Answer(normal_form(&answer)),
            Some(Err(why)) => Ending::Declined(why),
            None if matches!(ended, Ok(Ok(()))) => Ending::Declined("it was not solved".into()),
            None => Ending::Unfinished,
        };
    }
    ended.map_or(ExitCode::from(PANICKED), exit)
}
