//! `run`: solving the examples and then the player's input, and saying how each answer stands.

use std::path::Path;

use itertools::Itertools;
use puzzle_io::answer::is_same;
use puzzle_io::input::{find_input, is_players_own};
use puzzle_io::launch::{Launch, drawings};
use puzzle_io::ledger::{Ledger, Standing, describe};
use puzzle_io::report::{Ending, Job, PATIENCE, Solved};
use puzzle_io::terminal::write_stderr;
use puzzle_io::{Error, Part, note, printable};

use crate::naming::{part_flag, take_puzzle};
use crate::page::Page;
use crate::show::{Mark, marked};
use crate::workspace::{edited_last, own_input};
use crate::writer::Writer;
use crate::{cargo, examples};

/// What an unfinished part often gives. That a page has the same is no proof of either.
const STUBS: [&str; 2] = ["0", "1"];
/// The status of a day that rejected its flags, and so gave nothing to judge.
const BAD_FLAGS: i32 = 2;

/// `words` are perhaps a puzzle, and then what its binary is to get.
pub(crate) fn run(mut words: Vec<String>, only: Option<Part>, profile: &str) -> Result<(), Error> {
    let puzzle = &take_puzzle(&mut words)?.map_or_else(edited_last, Ok)?;
    let binary = cargo::build(puzzle, profile)?;
    examples::check_none_is_the_input(puzzle)?;
    let page = Page::kept(puzzle).unwrap_or_default();
    let part_for = |file: &Path| part_flag(only.or_else(|| only_part(file, &page)));
    let named = words.iter().find(|word| word.ends_with(".txt"));
    let mut is_wrong = false;

    if named.is_none() && !words.iter().any(|word| word == "--help" || word == "-h") {
        for example in examples::all(puzzle)? {
            let launch = Launch::new(&binary, Job::Try, &example, &part_for(&example));
            let told = launch.and_then(|launch| tell(puzzle, &page, &launch, Job::Try));
            is_wrong |= told.inspect_err(Error::print).unwrap_or(true);
        }
    }

    let input = own_input(puzzle);
    let file = find_input(&input, named.map(String::as_str)).unwrap_or_default();
    let launch = Launch::new(&binary, Job::Show, &input, &[part_for(&file), words].concat())?;
    is_wrong |= launch.status.code() != Some(BAD_FLAGS) && tell(puzzle, &page, &launch, Job::Show)?;
    if !launch.status.success() {
        return cargo::end_as(launch.status);
    }
    if is_wrong { Err(Error::new("not every answer is right")) } else { Ok(()) }
}

/// Part two, if only that part's text shows `example`. Such a one often makes part one panic.
fn only_part(example: &Path, page: &Page) -> Option<Part> {
    let block = page.blocks.iter().find(|block| examples::holds(example, &block.text))?;
    let is_for_two = block.part == Part::Two && !Ledger::open(example).ok()?.records(Part::One);
    is_for_two.then_some(Part::Two)
}

/// Gives each run a marked line, once what the page confirms is recorded. Is any answer wrong?
fn tell(puzzle: &str, page: &Page, launch: &Launch, job: Job) -> Result<bool, Error> {
    let Some(Solved { input, .. }) = launch.solved.first() else { return Ok(false) };
    let is_example = !is_players_own(input);
    for solved in launch.solved.iter().filter(|_| is_example) {
        record_if_confirmed(solved, page).unwrap_or_else(|fault| fault.print());
    }
    let ledger = Ledger::open(input)?;
    let name = input.file_name().unwrap_or_default().display();
    let verdict = |solved: &Solved| {
        let part = solved.part;
        match (solved.standing(&ledger), &solved.ending) {
            (Standing::Wrong(why), _) => (Mark::Wrong, why),
            (Standing::Right, Ending::Answer(it)) => {
                (Mark::Right, format!("part {part} is {}", describe(it)))
            }
            (_, Ending::Answer(answer)) => {
                let value = page.values[part].as_deref();
                let value = value.filter(|_| is_example && !examples::any_records(puzzle, part));
                let hint =
                    value.map_or("unchecked".into(), |it| format!("the page has {}", describe(it)));
                (Mark::Unknown, format!("part {part} gave {} ({hint})", describe(answer)))
            }
            (_, Ending::Declined(why)) => (Mark::Unanswered, format!("part {part}: {why:.80}")),
            (_, Ending::Unfinished) if launch.was_stopped() => {
                let advice = format!("`just run {name}` lets it finish");
                (Mark::Unknown, format!("part {part} was stopped after {PATIENCE:?} ({advice})"))
            }
            (_, Ending::Unfinished) => (Mark::Unknown, format!("part {part} did not finish")),
        }
    };

    let mut is_wrong = false;
    for run in launch.runs() {
        let (marks, verdicts): (Vec<_>, Vec<_>) = run.iter().map(verdict).unzip();
        // The player's own answers are on standard output, which says all if nothing is known.
        if !is_example && !marks.contains(&Mark::Right) && !marks.contains(&Mark::Wrong) {
            continue;
        }
        let mark = marks.iter().copied().max().unwrap_or(Mark::Unanswered);
        marked(mark, &format!("{}: {}", run[0].title(), verdicts.join("; ")));
        let wrong = run.iter().zip(&marks).filter(|(_, mark)| **mark == Mark::Wrong);
        let mut lines = wrong.flat_map(|(solved, _)| drawings(&ledger, solved)).collect_vec();
        let has_crashed =
            run.iter().any(|it| it.ending == Ending::Unfinished) && !launch.was_stopped();
        if mark == Mark::Wrong || has_crashed {
            lines.extend(launch.printed());
        } else if mark == Mark::Unknown && is_example && job == Job::Show {
            let only =
                if let [one] = run { format!(" --part {}", one.part) } else { String::new() };
            note(format_args!("if that is right: just record {puzzle} {}{only}", run[0].title()));
        }
        lines.iter().for_each(|line| write_stderr(format_args!("  {}", printable(line))));
        is_wrong |= mark == Mark::Wrong;
    }
    Ok(is_wrong)
}

/// Records an example's answer if it is the page's value for a part that the example has none for.
fn record_if_confirmed(solved: &Solved, page: &Page) -> Result<(), Error> {
    let Solved { input, run, part, .. } = solved;
    let (Some(answer), Some(value)) = (solved.answer(), &page.values[*part]) else { return Ok(()) };
    if is_same(answer, value) && !STUBS.contains(&answer) && !Ledger::open(input)?.records(*part) {
        Writer::open(input)?.record(run, *part, answer)?;
        note(format_args!("recorded {}, the page's value for part {part}", describe(answer)));
    }
    Ok(())
}
