//! Comparing one run with what is recorded beside its input.

use std::path::Path;

use clap::Parser;
use itertools::Itertools;

use super::files::{Run, all_runs, answers_path, runs};
use crate::run::{CommandLine, Found, answered, normal_form, read, settings, with_shared_flags};
use crate::terminal::{Error, excerpt, note};
use crate::tools::facts::Question;

/// A day's own options as the first `[[run]]` for `input` has them, or else their defaults.
///
/// A benchmark calls this, so that it times an example with the example's own parameters.
pub fn options<Options: Parser>(input: impl AsRef<Path>) -> Result<Options, Error> {
    let runs = all_runs(input.as_ref())?;
    let flags = runs.first().map_or(&[][..], |run| &run.flags);
    let command = with_shared_flags(Options::command())?;
    let options = read(&command, flags).and_then(|it| Options::from_arg_matches(&it));
    options.map_err(|cause| {
        let file = answers_path(input.as_ref());
        Error::new(format!("the flags in {}: {}", file.display(), cause.kind()))
    })
}

/// Notes where `answers` differ from those recorded for `input`, or that those are for other flags.
pub(crate) fn note_differences(input: &Path, line: &CommandLine, answers: &Found) {
    if input.extension() != Some("txt".as_ref()) || Question::asked().is_some() {
        return;
    }
    let file = answers_path(input);
    let file = file.display();
    let runs = match runs(input) {
        Ok(runs) => runs,
        Err(fault) => {
            return note(format_args!("not checked against {file}: {}", fault.message()));
        }
    };
    let given = settings(&line.command, &line.matches);
    let is_this_run = |run: &&Run| {
        let recorded = read(&line.command, &run.flags);
        recorded.is_ok_and(|recorded| settings(&line.command, &recorded) == given)
    };
    if let Some(run) = runs.iter().find(is_this_run) {
        for (part, found) in answered(answers) {
            if let Some(recorded) =
                run.answers[part].as_deref().filter(|&recorded| recorded != normal_form(found))
            {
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
