//! What a command line's words come to. Only a puzzle's binary knows its flags, so tools ask it.

use std::any::{Any, TypeId};
use std::env;
use std::ffi::OsStr;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::command_line::INPUT;
use super::flags::is_shared_flag;
use crate::terminal::Error;
use crate::tools::facts;

/// Answers [`Question::Flags`](facts::Question::Flags): sorts this process's arguments, and puts
/// them over the recorded flags that were given with the question.
pub(super) fn tell(command: &Command) -> Result<(), Error> {
    let tell = |key: &str, words: &[String]| facts::tell(&facts::of_words(key, words)?);
    let Ok(typed) = sort(command, env::args().skip(1).collect()) else {
        return tell("rejected", &[]);
    };
    let recorded = facts::words(&facts::given(), "recorded").unwrap_or_default();
    let (mut own, kept) = match sort(command, recorded.clone()) {
        Ok(sorted) if sorted.file.is_none() => (Vec::new(), sorted.flags),
        // They are passed on as they are, for the run itself to say what is wrong with them.
        _ => (recorded, Vec::new()),
    };
    let mut shared = Vec::new();
    let is_typed = |name: &str| typed.flags.iter().any(|flag| flag.name == name);
    for flag in kept.iter().filter(|flag| !is_typed(&flag.name)).chain(&typed.flags) {
        let list = if is_shared_flag(&flag.name) { &mut shared } else { &mut own };
        list.extend_from_slice(&flag.words);
    }
    tell("file", typed.file.as_slice())?;
    tell("own", &own)?;
    tell("shared", &shared)?;
    match read(command, &own) {
        Ok(matches) => tell("settings", &settings(command, &matches)),
        Err(_) => Ok(()),
    }
}

/// `flags` as `command` reads them.
pub(crate) fn read(command: &Command, flags: &[String]) -> Result<ArgMatches, clap::Error> {
    command.clone().no_binary_name(true).try_get_matches_from(flags)
}

struct Sorted {
    file: Option<String>,
    flags: Vec<Flag>,
}

/// A flag that was given, and words that give it again.
struct Flag {
    name: String,
    words: Vec<String>,
}

/// The file and the flags among `words`. They may be only some of a run's flags, so a value is
/// taken as it is, and a flag that is required may be missing.
fn sort(command: &Command, words: Vec<String>) -> Result<Sorted, clap::Error> {
    let command = command.clone().mut_args(|flag| match flag.get_action().takes_values() {
        true => flag.value_parser(value_parser!(String)),
        false => flag,
    });
    let matches = read(&command, &words).or_else(|fault| match fault.kind() {
        ErrorKind::MissingRequiredArgument => read(&command.clone().ignore_errors(true), &words),
        _ => Err(fault),
    })?;
    let is_given = |flag: &&Arg| {
        let name = flag.get_id().as_str();
        name != INPUT && matches.value_source(name) == Some(ValueSource::CommandLine)
    };
    let flags = command.get_arguments().filter(is_given);
    let file = matches.get_one::<String>(INPUT).map(String::as_str);
    Ok(Sorted {
        file: file.or(matches.subcommand_name()).map(str::to_owned),
        flags: flags
            .map(|flag| Flag { name: flag.get_id().to_string(), words: spell(flag, &matches) })
            .collect(),
    })
}

/// Words that give `flag` what it has in `matches`.
fn spell(flag: &Arg, matches: &ArgMatches) -> Vec<String> {
    let id = flag.get_id().as_str();
    let long = flag.get_long().map(|long| format!("--{long}"));
    let name = long.or(flag.get_short().map(|short| format!("-{short}"))).unwrap_or_default();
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

/// What the puzzle's own flags come to, as `name=value` for each value, defaults included.
///
/// Two runs are the same run if these are equal, however their flags were ordered or spelled.
pub(crate) fn settings(command: &Command, matches: &ArgMatches) -> Vec<String> {
    let mut settings = Vec::new();
    for flag in command.get_arguments() {
        let name = flag.get_id().as_str();
        if name == INPUT || is_shared_flag(name) {
            continue;
        }
        let as_typed = || Some(matches.get_raw(name)?.map(|value| usual(flag, value)).collect());
        let values = parsed::<f64>(matches, name)
            .or_else(|| parsed::<f32>(matches, name))
            .or_else(|| parsed::<bool>(matches, name))
            .or_else(as_typed);
        match values {
            Some(values) if values.is_empty() => settings.push(name.to_owned()),
            values => settings.extend(values.iter().flatten().map(|it| format!("{name}={it}"))),
        }
    }
    settings
}

/// The values of the flag `name`, if they are of type `T`.
fn parsed<T>(matches: &ArgMatches, name: &str) -> Option<Vec<String>>
where
    T: Any + Clone + Send + Sync + ToString,
{
    Some(matches.try_get_many::<T>(name).ok()??.map(T::to_string).collect())
}

/// The usual spelling of `value`, if it is a whole number or one of a list of choices.
fn usual(flag: &Arg, value: &OsStr) -> String {
    let value = value.to_string_lossy();
    if flag.get_value_parser().type_id() == TypeId::of::<String>() {
        return value.into_owned();
    }
    let choices = flag.get_possible_values();
    match choices.iter().find(|choice| choice.matches(&value, flag.is_ignore_case_set())) {
        Some(choice) => choice.get_name().to_owned(),
        None => value.parse::<i128>().map_or(value.to_string(), |number| number.to_string()),
    }
}
