//! Deciding whether two lists of flags mean the same thing.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::ffi::OsStr;

use clap::{Arg, ArgMatches, Command};
use itertools::Itertools;

use super::flags::is_own_flag;
use crate::ledger::Ledger;

/// Parses `flags` with `command`.
pub(super) fn read(command: &Command, flags: &[String]) -> Result<ArgMatches, clap::Error> {
    command.clone().no_binary_name(true).try_get_matches_from(flags)
}

/// Groups the lists of flags in `ledger`, and the empty list, by their [`settings`]. The lists in
/// one group mean the same thing.
pub(super) fn synonyms(
    command: &Command,
    ledger: &Ledger,
) -> HashMap<Vec<String>, Vec<Vec<String>>> {
    let lists = ledger.runs.iter().map(|run| run.flags.clone()).chain([Vec::new()]).unique();
    let settled =
        |flags: Vec<String>| Some((settings(command, &read(command, &flags).ok()?), flags));
    lists.filter_map(settled).into_group_map()
}

/// The value of each of the day's own flags, as `name=values`, including default values.
///
/// Two lists of flags mean the same run if their settings are equal, however the flags were ordered
/// or spelled.
pub(super) fn settings(command: &Command, matches: &ArgMatches) -> Vec<String> {
    let mut settings = Vec::new();
    for flag in command.get_arguments().filter(|flag| is_own_flag(flag)) {
        let name = flag.get_id().as_str();
        let as_typed = || Some(matches.get_raw(name)?.map(|value| usual(flag, value)).collect());
        let values = parsed::<f64>(matches, name)
            .or_else(|| parsed::<f32>(matches, name))
            .or_else(|| parsed::<bool>(matches, name))
            .or_else(as_typed);
        settings.extend(values.map(|values| format!("{name}={values:?}")));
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

/// The standard spelling of `value`, if it is an integer or one of the flag's possible values. Any
/// other value is returned unchanged.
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
