//! Sorting the arguments by kind, so that typed flags can override the flags in an answer file.

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::flags::{INPUT, PART, is_shared_flag};
use super::settings::read;
use crate::answer::Part;

/// The arguments of a command line, sorted by kind.
pub(super) struct Typed {
    pub(super) file: Option<String>,
    /// Each of the day's own flags that was given: its name, and the arguments that reproduce it.
    own: Vec<(String, Vec<String>)>,
    pub(super) part: Option<Part>,
    /// The arguments for the shared flags, except `--part`.
    pub(super) shared: Vec<String>,
}

impl Typed {
    /// Sorts the arguments in `words`. They may be only some of a run's flags, so values are not
    /// validated, and a required flag may be missing.
    pub(super) fn sort(command: &Command, words: &[String]) -> Result<Self, clap::Error> {
        let command = command.clone().mut_args(|flag| match flag.get_action().takes_values() {
            true => flag.value_parser(value_parser!(String)),
            false => flag,
        });
        let matches = read(&command, words).or_else(|fault| match fault.kind() {
            ErrorKind::MissingRequiredArgument => read(&command.clone().ignore_errors(true), words),
            _ => Err(fault),
        })?;
        let part = matches.get_one::<String>(PART).and_then(|number| Part::numbered(number));
        let file = matches.get_one(INPUT).cloned();
        let mut typed = Self { file, part, own: Vec::new(), shared: Vec::new() };
        for flag in command.get_arguments() {
            let name = flag.get_id().as_str();
            if [INPUT, PART].contains(&name)
                || matches.value_source(name) != Some(ValueSource::CommandLine)
            {
                continue;
            }
            match is_shared_flag(name) {
                true => typed.shared.extend(spell(flag, &matches)),
                false => typed.own.push((name.to_owned(), spell(flag, &matches))),
            }
        }
        Ok(typed)
    }

    /// Merges the day's own flags. Returns the flags in `recorded` that were not typed, followed by
    /// the flags that were typed.
    pub(super) fn over(&self, command: &Command, recorded: &[String]) -> Vec<String> {
        let is_typed = |name: &str| self.own.iter().any(|(typed, _)| typed == name);
        let kept = match Self::sort(command, recorded) {
            Ok(Self { file: None, own, .. }) => {
                own.into_iter().filter(|(name, _)| !is_typed(name)).flat_map(|it| it.1).collect()
            }
            // The saved flags are invalid. Pass them on unchanged, so that the day reports the
            // error when it is run with them.
            _ => recorded.to_vec(),
        };
        kept.into_iter().chain(self.own.iter().flat_map(|(_, words)| words.clone())).collect()
    }
}

/// The name of `flag` as it is typed: `--long` if it has a long form, or else `-s`.
pub(super) fn flag_name(flag: &Arg) -> String {
    let long = flag.get_long().map(|long| format!("--{long}"));
    long.or(flag.get_short().map(|short| format!("-{short}"))).unwrap_or_default()
}

/// The arguments that would give `flag` the value that it has in `matches`.
fn spell(flag: &Arg, matches: &ArgMatches) -> Vec<String> {
    let id = flag.get_id().as_str();
    let name = flag_name(flag);
    match flag.get_action() {
        ArgAction::Count => return vec![name; matches.get_count(id).into()],
        action if !action.takes_values() => return vec![name],
        _ => {}
    }
    let mut words = Vec::new();
    for values in matches.get_occurrences::<String>(id).into_iter().flatten() {
        let mut values: Vec<String> = values.cloned().collect();
        if let Some(mark) = flag.get_value_delimiter() {
            values = vec![values.join(&mark.to_string())];
        }
        match &values[..] {
            [value] if value.starts_with('-') || flag.is_require_equals_set() => {
                words.push(format!("{name}={value}"));
            }
            _ => words.extend([name.clone()].into_iter().chain(values)),
        }
    }
    words
}
