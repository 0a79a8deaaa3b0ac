//! Saying what a player's words mean: which file, and which runs of it.

use std::env;
use std::path::Path;

use clap::Command;
use clap::error::ErrorKind;
use itertools::Itertools;

use super::flags::is_own_flag;
use super::settings::{read, settings, synonyms};
use super::typed::{Typed, flag_name};
use crate::input::{find_input, is_players_own};
use crate::ledger::{Ledger, Run};
use crate::report::Plan;
use crate::terminal::Error;

/// The plan for this process's arguments, whose file is `default` unless they name another.
pub(super) fn plan(command: &Command, default: &Path) -> Result<Plan, Error> {
    // A required flag may be among those that are recorded. Any other fault ends the process here.
    if let Err(fault) = command.clone().try_get_matches()
        && fault.kind() != ErrorKind::MissingRequiredArgument
    {
        fault.exit()
    }
    let typed = Typed::sort(command, &env::args().skip(1).collect_vec())?;
    let input = match &typed.file {
        Some(name) => find_input(default, Some(name))?,
        None => default.to_owned(),
    };
    let ledger = Ledger::open(&input)?;

    // Flags that the day refuses have no settings. They stay, for their own run to say why.
    let settings_of = |flags: &[String]| Some(settings(command, &read(command, flags).ok()?));
    let synonyms = synonyms(command, &ledger);
    let run_of = |flags: Vec<String>| {
        let same = settings_of(&flags).and_then(|settings| synonyms.get(&settings));
        Run { flags, synonyms: same.cloned().unwrap_or_default() }
    };
    let mut lists = ledger.runs.iter().map(|run| typed.over(command, &run.flags)).collect_vec();
    if lists.is_empty() || is_players_own(&input) {
        lists.push(typed.over(command, &[]));
    }
    let lists = lists.into_iter().unique_by(|flags| settings_of(flags).ok_or(flags.clone()));
    Ok(Plan {
        is_named: typed.file.is_some(),
        typed: run_of(typed.over(command, &[])),
        runs: lists.map(run_of).collect(),
        part: typed.part,
        shared: typed.shared,
        flags: command.get_arguments().filter(|it| is_own_flag(it)).map(flag_name).collect(),
        input,
    })
}
