//! Choosing the runs and the parts that a tool's job asks for.

use std::collections::HashSet;
use std::path::Path;

use clap::{Command, FromArgMatches};
use itertools::Itertools;

use super::flags::Flags;
use super::settings::{read, settings, synonyms};
use super::typed::Typed;
use crate::answer::{Part, Parts};
use crate::input::is_players_own;
use crate::ledger::{Ledger, Run};
use crate::report::{Ending, Job, Solved};

/// Each part that is to be solved, as yet unfinished. The parts of a run are side by side.
pub(super) fn plan(
    command: &Command,
    job: Job,
    typed: &Typed,
    input: &Path,
    ledger: &Ledger,
) -> Vec<Solved> {
    let is_typed_alone = matches!(job, Job::Record | Job::Solve | Job::Parse);
    let recorded = ledger.runs.iter().filter(|_| !is_typed_alone);
    let mut lists = recorded.map(|run| typed.over(command, &run.flags)).collect_vec();
    if lists.is_empty() || !ledger.guesses.is_empty() {
        lists.push(typed.over(command, &[]));
    }

    let synonyms = synonyms(command, ledger);
    let mut seen = HashSet::new();
    let mut plan = Vec::new();
    for flags in lists {
        // Flags that are rejected stay in the plan, for their own run to say why.
        let matches = read(command, &[&flags[..], &typed.shared].concat()).ok();
        let settings = matches.as_ref().map(|matches| settings(command, matches));
        if !seen.insert(settings.clone().ok_or_else(|| flags.clone())) {
            continue;
        }
        let same = settings.and_then(|settings| synonyms.get(&settings));
        let run = Run { flags, synonyms: same.cloned().unwrap_or_default() };
        let shared = matches.and_then(|matches| Flags::from_arg_matches(&matches).ok());
        let parts = shared.map_or(Parts::Both, |shared| shared.parts());
        let known = Part::BOTH.map(|part| ledger.knows(&run, part));
        let is_wanted = |&part: &Part| match job {
            Job::Check => known[part],
            // An example for part two alone often makes part one panic.
            Job::Show | Job::Try if parts == Parts::Both && !is_players_own(input) => {
                part == Part::Two || known != [false, true]
            }
            _ => true,
        };
        plan.extend(parts.iter().filter(is_wanted).map(|part| Solved {
            input: input.to_owned(),
            run: run.clone(),
            part,
            ending: Ending::Unfinished,
            parse: None,
            solve: None,
        }));
    }
    plan
}
