//! Comparing one run with what is recorded beside its input.

use std::ffi::OsStr;
use std::path::Path;

use clap::{ArgMatches, Args, Command, Parser};
use itertools::Itertools;

use super::files::{Run, all_runs, answers_path, runs};
use crate::answers::{Found, answered};
use crate::error::Error;
use crate::flags::Flags;
use crate::terminal::{excerpt, note};

/// A day's own options as the first `[[run]]` for `input` has them, or else their defaults.
///
/// A benchmark calls this, so that it times an example with the example's own parameters.
pub fn options<Options: Parser>(input: impl AsRef<Path>) -> Result<Options, Error> {
    let runs = all_runs(input.as_ref())?;
    let flags = runs.first().map_or(&[][..], |run| &run.flags);
    let options = read(Options::command(), flags).and_then(|it| Options::from_arg_matches(&it));
    options.map_err(|cause| {
        let file = answers_path(input.as_ref());
        Error::new(format!("the flags in {}: {}", file.display(), cause.kind()))
    })
}

/// Notes where `answers` differ from those recorded for `input`, or that those are for other flags.
///
/// `own` is the day's own part of the command, and `given` what this run made of it.
pub(crate) fn note_differences(input: &Path, own: &Command, given: &ArgMatches, answers: &Found) {
    if input.extension() != Some("txt".as_ref()) {
        return;
    }
    let file = answers_path(input);
    let file = file.display();
    let runs = match runs(input) {
        Ok(runs) => runs,
        Err(fault) => {
            return note(format_args!("not checked against {file}: {}", fault.message));
        }
    };
    // Flags are compared by the values that they give, so their order and spelling do not matter.
    let is_this_run = |run: &&Run| {
        let recorded = read(own.clone(), &run.flags);
        recorded.is_ok_and(|recorded| values(own, &recorded) == values(own, given))
    };
    if let Some(run) = runs.iter().find(is_this_run) {
        for (part, found) in answered(answers) {
            if let Some(recorded) = run.answers()[part - 1].filter(|&recorded| recorded != found) {
                let [found, recorded] = [found, recorded].map(excerpt);
                note(format_args!("part {part} is `{found}`, but {file} has `{recorded}`"));
            }
        }
    } else if !runs.is_empty() {
        let flags = |run: &Run| match &run.flags[..] {
            [] => "no flags".to_owned(),
            flags => format!("`{}`", flags.join(" ")),
        };
        let flags = runs.iter().map(flags).join(", and with ");
        note(format_args!("the answers in {file} were recorded with other flags: with {flags}"));
    }
}

/// What a day's `own` command, with the shared flags added, makes of `flags`.
fn read(own: Command, flags: &[String]) -> Result<ArgMatches, clap::Error> {
    Flags::augment_args(own.no_binary_name(true)).try_get_matches_from(flags)
}

fn values<'a>(own: &Command, matches: &'a ArgMatches) -> Vec<Vec<&'a OsStr>> {
    let of = |id: &str| matches.get_raw(id).into_iter().flatten().collect();
    own.get_arguments().map(|flag| of(flag.get_id().as_str())).collect()
}
