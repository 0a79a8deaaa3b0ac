//! `expect`: storing the answer that the player says an example has. It solves nothing.

use std::path::PathBuf;

use itertools::Itertools;
use puzzle_io::answer::{is_same, normal_form};
use puzzle_io::input::{find_input, is_players_own};
use puzzle_io::launch::Launcher;
use puzzle_io::ledger::{Ledger, Recorded, Run, answers_path, describe};
use puzzle_io::{Error, Part, excerpt, note};

use crate::day::{Day, MOST_DAYS};
use crate::naming::{no_more, take_puzzle};
use crate::page::Page;
use crate::show::say;
use crate::stars::Stars;
use crate::workspace::{EXAMPLE, find_crate, inputs_folder, own_input};
use crate::writer::Writer;
use crate::{answer_checks, cargo, current, examples};

const USAGE: &str = "the answer comes first: just expect ANSWER [PUZZLE] [FILE] [--part N] [FLAGS]";

/// `words` are the answer, perhaps a puzzle, and then perhaps a file and the day's flags.
pub(crate) fn expect(mut words: Vec<String>, only: Option<Part>) -> Result<(), Error> {
    let with_usage = |error: Error| error.help(USAGE);
    let answer = take_answer(&mut words).map_err(with_usage)?;
    let puzzle = &take_puzzle(&mut words).map_err(with_usage)?.map_or_else(current::get, Ok)?;
    find_crate(puzzle).map_err(with_usage)?;
    let (input, typed) = file_and_run(puzzle, &words)?;
    if is_players_own(&input) {
        return Err(Error::new(format!("{} is not an example", input.display()))
            .help("`just submit` and `just record` store the answers to your own input"));
    }
    examples::check_none_is_the_input(puzzle)?;
    let stars = Stars::of(puzzle)?;
    let part = only.unwrap_or(stars.next_part());
    if part > stars.last_part {
        return Err(Error::new("the last day of a year has no part 2"));
    }
    answer_checks::check_storable(part, &answer)?;

    let mut writer = Writer::open(&input)?;
    let run = &typed.map_or_else(|| recorded_run(&writer.ledger), Ok)?;
    let old = writer.ledger.recorded(run, part).find(|&old| old != answer).map(describe);
    writer.record(run, part, &answer)?;
    let instead = old.map_or(String::new(), |old| format!(", in place of {old}"));
    let title = run.title(&input);
    say(format_args!("{puzzle} {title}: part {part} is to give {}{instead}.", describe(&answer)))?;
    if writer.ledger.runs.iter().any(|other| other.answers[part].is_some() && !run.is(&other.flags))
    {
        note(format_args!("{} keeps its answers for other flags", answers_path(&input).display()));
    }
    let value = Page::kept(puzzle).and_then(|mut page| page.values[part].take());
    if let Some(value) = value.filter(|value| !is_same(value, &answer)) {
        note(format_args!("the page's value, {}, no longer counts against it", describe(&value)));
    }
    Ok(())
}

fn take_answer(words: &mut Vec<String>) -> Result<String, Error> {
    let Some(first) = words.first() else { return Err(Error::new("give the answer")) };
    if first.starts_with("--") || first.ends_with(".txt") {
        return Err(Error::new(format!("`{}` is not an answer", excerpt(first))));
    }
    if let Some(day) = day_in_full(words) {
        return Err(Error::new(format!("that names {day}, but gives no answer before it")));
    }
    Ok(normal_form(&words.remove(0)))
}

/// The player's day that `words` begin with, as in `2023 7` or `day07_2023`. A bare `7` is an answer.
fn day_in_full(words: &[String]) -> Option<Day> {
    if matches!(words.first()?.parse(), Ok(..=MOST_DAYS)) {
        return None;
    }
    let puzzle = take_puzzle(&mut words.to_vec()).ok().flatten()?;
    find_crate(&puzzle).ok().and(puzzle.parse().ok())
}

/// The file that `words` name, and the run of any flags among them.
fn file_and_run(puzzle: &str, words: &[String]) -> Result<(PathBuf, Option<Run>), Error> {
    let find = |name: &str| find_input(&own_input(puzzle), Some(name));
    // Only flags need the day, so it need not even compile without them.
    if !words.iter().any(|word| word.starts_with('-')) {
        let input = find(words.first().map_or(EXAMPLE, String::as_str));
        let input = input.map_err(|error| error.help(USAGE))?;
        return no_more(words.get(1..).unwrap_or_default()).map(|()| (input, None));
    }
    let launcher = Launcher::new(cargo::build(puzzle, cargo::DEV)?);
    let plan = launcher.plan(&inputs_folder(puzzle).join(EXAMPLE), words)?;
    let input = if plan.is_named { plan.input } else { find(EXAMPLE)? };
    Ok((input, Some(plan.typed).filter(|run| !run.flags.is_empty())))
}

/// The run that an answer with no flags joins: the only one that is recorded, or else the default.
fn recorded_run(ledger: &Ledger) -> Result<Run, Error> {
    let is_used = |run: &&Recorded| !run.is_blank();
    let lists = ledger.runs.iter().filter(is_used).map(|run| &run.flags).unique().collect_vec();
    match lists[..] {
        [only] => Ok(Run { flags: only.clone(), synonyms: Vec::new() }),
        _ if lists.is_empty() || lists.iter().any(|flags| flags.is_empty()) => Ok(Run::default()),
        _ => {
            let lists = lists.iter().map(|flags| format!("`{}`", flags.join(" "))).join(", ");
            Err(Error::new(format!("the example has several runs: {lists}"))
                .help("add the flags of the one that you mean"))
        }
    }
}
