//! Working out what a player's arguments mean: which input file to solve, and with which flags.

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

/// Makes the [`Plan`] for this process's arguments. The input is `default`, unless the arguments
/// name another file.
pub(super) fn plan(command: &Command, default: &Path) -> Result<Plan, Error> {
    // A required flag may be missing here, because the answer file may supply it. Any other error
    // in the arguments ends the process.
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

    // A list of flags that the day rejects has no settings. The list is kept anyway, so that the
    // error is shown when the day is run with it.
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
