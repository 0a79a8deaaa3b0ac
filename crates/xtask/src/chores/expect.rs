//! `expect`: saving or removing an example's expected answer. It solves nothing.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use puzzle_io::answer::{is_same, normal_form};
use puzzle_io::input::{find_input, is_players_own};
use puzzle_io::launch::Launcher;
use puzzle_io::ledger::{Ledger, Recorded, Run, describe};
use puzzle_io::run::say;
use puzzle_io::{Error, Part, excerpt, note};

use crate::examples::files;
use crate::outside::page::Page;
use crate::outside::stars::Stars;
use crate::outside::writer::Writer;
use crate::outside::{answer_checks, cargo, current};
use crate::workspace::day::{Day, MOST_DAYS};
use crate::workspace::layout::{find_crate, first_example};
use crate::workspace::naming::{check_not_a_part, no_more, take_puzzle};

const USAGE: &str = "the answer comes first: just expect ANSWER [PUZZLE] [FILE] [--part N] [FLAGS]";
const FORGET_USAGE: &str =
    "leave out the answer: just expect --forget [PUZZLE] [FILE] [--part N] [FLAGS]";

/// What the arguments name, apart from the answer.
struct Target {
    puzzle: String,
    input: PathBuf,
    /// The flags that were typed, if any.
    run: Run,
    part: Part,
}

/// `words` are the answer, and then optionally a puzzle, a file and the day's flags.
pub(crate) fn expect(mut words: Vec<String>, only: Option<Part>) -> Result<(), Error> {
    let answer = take_answer(&mut words).map_err(|error| error.help(USAGE))?;
    if only.is_none() {
        check_not_a_part(&format!("just expect {answer}"), &words)?;
        check_not_part_then_answer(&answer, &words)?;
    }
    let mut target = Target::read(words, only, USAGE)?;
    if is_players_own(&target.input) {
        return Err(Error::new(format!("{} is not an example", target.input.display()))
            .help("`just submit` and `just record` save the answers to your own input"));
    }
    files::check_none_is_the_input(&target.puzzle)?;
    let part = target.part;
    answer_checks::check_storable(part, &answer)?;

    let mut writer = Writer::open(&target.input)?;
    if target.run.flags.is_empty() {
        target.run = saved_run(&writer.ledger)?;
    }
    let old = writer.ledger.recorded(&target.run, part).find(|&old| old != answer).map(describe);
    writer.record(&target.run, part, &answer)?;
    let instead = old.map_or(String::new(), |old| format!(", in place of {old}"));
    say(format_args!("{target}: part {part} should give {}{instead}.", describe(&answer)))?;

    let is_other = |other: &&Recorded| !target.run.is(&other.flags);
    for other in writer.ledger.runs.iter().filter(is_other) {
        target.how_to_forget(other, part).iter().for_each(note);
    }
    let highlighted = Page::kept(&target.puzzle).and_then(|mut page| page.highlighted[part].take());
    if let Some(highlighted) = highlighted.filter(|it| !is_same(it, &answer)) {
        note(format_args!("the highlighted answer, {}, is now ignored", describe(&highlighted)));
    }
    Ok(())
}

/// Removes one expected answer. `words` are optionally a puzzle, a file and the day's flags.
pub(crate) fn forget(words: Vec<String>, only: Option<Part>) -> Result<(), Error> {
    if only.is_none() {
        check_not_a_part("just expect --forget", &words)?;
    }
    let target = Target::read(words, only, FORGET_USAGE)?;
    let part = target.part;
    let mut writer = Writer::open(&target.input)?;
    let Some(old) = writer.ledger.recorded(&target.run, part).next().map(describe) else {
        let error = Error::new(format!("{target} has no expected answer for part {part}"));
        // The other part's answers are offered only if this part has none with any flags.
        let parts = Part::BOTH.into_iter().filter(|&it| it == part || !writer.ledger.records(part));
        let saved = parts.cartesian_product(&writer.ledger.runs);
        let commands = saved.filter_map(|(part, run)| target.how_to_forget(run, part));
        return Err(commands.fold(error, Error::help));
    };
    writer.forget(&target.run, part)?;
    say(format_args!("{target}: part {part} no longer has to give {old}."))
}

impl Target {
    /// Reads the arguments. `usage` is added to any error that may come from their order.
    fn read(mut words: Vec<String>, only: Option<Part>, usage: &str) -> Result<Self, Error> {
        let with_usage = |error: Error| error.help(usage);
        let puzzle = take_puzzle(&mut words).map_err(with_usage)?.map_or_else(current::get, Ok)?;
        find_crate(&puzzle).map_err(with_usage)?;
        let stars = Stars::of(&puzzle)?;
        let part = only.unwrap_or(stars.next_part());
        if part > stars.last_part {
            return Err(Error::new("the last day of a year has no part 2"));
        }
        let (input, run) = file_and_run(&puzzle, &words)?;
        Ok(Self { puzzle, input, run, part })
    }

    /// A sentence with the command that removes the expected answer for `part` from the run
    /// `saved`. Returns `None` if there is no such answer.
    fn how_to_forget(&self, saved: &Recorded, part: Part) -> Option<String> {
        let answer = describe(saved.answers[part].as_ref()?);
        let title = with_flags(&saved.flags).title(&self.input);
        let command = format!("just expect --forget {} {title} --part {part}", self.puzzle);
        Some(format!("{title} expects {answer} for part {part}. To remove that: {command}"))
    }
}

impl Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.puzzle, self.run.title(&self.input))
    }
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

/// The day that `words` begin with, as in `2023 7` or `day07_2023`. A `7` alone is not a day here,
/// because it is read as the answer.
fn day_in_full(words: &[String]) -> Option<Day> {
    if matches!(words.first()?.parse(), Ok(..=MOST_DAYS)) {
        return None;
    }
    let puzzle = take_puzzle(&mut words.to_vec()).ok().flatten()?;
    find_crate(&puzzle).ok().and(puzzle.parse().ok())
}

/// Returns an error for a command such as `just expect 2 7`. It could mean "the answer for day 7 is
/// 2" or, in the order that `submit` uses, "the answer to part 2 is 7".
fn check_not_part_then_answer(first: &str, words: &[String]) -> Result<(), Error> {
    let (Some(part), [second]) = (Part::numbered(first), words) else { return Ok(()) };
    let Ok(number @ ..=MOST_DAYS) = second.parse() else { return Ok(()) };
    let day = take_puzzle(&mut words.to_vec())?.unwrap_or_default();
    Err(Error::new(format!("`{part}` could mean part {part} or the answer {part}"))
        .help(format!("if the answer is {number}: just expect {number} --part {part}"))
        .help(format!("if the day is {number}: just expect {part} {day}")))
}

/// The input file that `words` name, and the run that their flags describe.
fn file_and_run(puzzle: &str, words: &[String]) -> Result<(PathBuf, Run), Error> {
    let default = default_example(puzzle)?;
    let (name, flags) = match words {
        [name, flags @ ..] if !name.starts_with('-') => (Some(name.as_str()), flags),
        flags => (None, flags),
    };
    if !flags.iter().any(|word| word.starts_with('-')) {
        no_more(flags)?;
        return Ok((find_input(&default, name)?, Run::default()));
    }
    // If the flags are typed exactly as they were saved, the day is not asked about them. So this
    // works even for flags that have been removed from the day.
    if let Ok(input) = find_input(&default, name)
        && is_saved(&input, flags)?
    {
        return Ok((input, with_flags(flags)));
    }
    let plan = Launcher::new(cargo::build(puzzle, cargo::DEV)?).plan(&default, words)?;
    Ok((find_input(&plan.input, None)?, plan.typed))
}

/// The day's only example, or else `example.txt`.
fn default_example(puzzle: &str) -> Result<PathBuf, Error> {
    match &files::all(puzzle)?[..] {
        [only] => Ok(only.clone()),
        _ => Ok(first_example(puzzle)),
    }
}

fn is_saved(input: &Path, flags: &[String]) -> Result<bool, Error> {
    Ok(Ledger::open(input)?.runs.iter().any(|run| run.flags == flags))
}

fn with_flags(flags: &[String]) -> Run {
    Run { flags: flags.to_vec(), synonyms: Vec::new() }
}

/// The flags for an answer that was typed without any. If the example has only one set of flags
/// saved, the answer is for those flags.
fn saved_run(ledger: &Ledger) -> Result<Run, Error> {
    let is_used = |run: &&Recorded| !run.is_blank();
    let lists = ledger.runs.iter().filter(is_used).map(|run| &run.flags).unique().collect_vec();
    match lists[..] {
        [only] => Ok(with_flags(only)),
        _ if lists.is_empty() || lists.iter().any(|flags| flags.is_empty()) => Ok(Run::default()),
        _ => {
            let lists = lists.iter().map(|flags| format!("`{}`", flags.join(" "))).join(", ");
            Err(Error::new(format!("the example has answers for several sets of flags: {lists}"))
                .help("add the flags that this answer is for"))
        }
    }
}
