//! `record`: storing the answers that a puzzle gives now.

use puzzle_io::tools::solver::{self, describe};
use puzzle_io::tools::{is_drawing, is_shared_flag, print_answer};
use puzzle_io::{Error, Part, Parts, excerpt, note};

use crate::day::Day;
use crate::flags::{self, settings};
use crate::stored::answers::RecordedAnswers;
use crate::stored::guesses::Guesses;
use crate::workspace::find_input;
use crate::{cargo, stored};

/// What follows the puzzle's name. clap cannot sort it, since it does not know the puzzle's flags.
struct Request {
    file: String,
    replace: bool,
    parts: Parts,
    flags: Vec<String>,
}

impl Request {
    fn read(words: Vec<String>) -> Result<Self, Error> {
        let (mut replace, mut parts, mut flags) = (false, Parts::Both, Vec::new());
        let mut words = words.into_iter();
        while let Some(word) = words.next() {
            match flags::name(&word) {
                "--" => {}
                "--replace" => replace = true,
                "--part" => {
                    let number = word.strip_prefix("--part=").map(str::to_owned);
                    let part = flags::part(&number.or_else(|| words.next()).unwrap_or_default());
                    parts = part.map_err(|_| Error::new("--part takes 1 or 2"))?.into();
                }
                flag if flag.strip_prefix("--").is_some_and(is_shared_flag) => {
                    return Err(Error::new(format!(
                        "{flag} changes no answer, so it is not recorded"
                    ))
                    .help("give only the puzzle's own flags"));
                }
                _ => flags.push(word),
            }
        }
        let file = flags::take_file(&mut flags);
        Ok(Self { file, replace, parts, flags })
    }
}

pub(crate) fn record(puzzle: &str, words: Vec<String>) -> Result<(), Error> {
    let Request { file, replace, parts, flags } = Request::read(words)?;
    let input = find_input(puzzle, &file)?;
    let binary = cargo::build(puzzle, cargo::DEV)?;
    let solved = solver::solve(&binary, &input, &flags, parts)?;
    if solved.answers == [None, None] {
        let error = Error::new("neither part has an answer, so nothing was recorded");
        return Err(solver::with_remarks(error, &solved.stderr));
    }

    let _lock = stored::lock()?;
    let guesses = Guesses::open(&input)?;
    let mut recorded = RecordedAnswers::open(&binary, &input, &flags)?;
    // The site judged a run with the defaults, and of a drawing only the letters.
    let is_judged = settings(&binary, &input, &flags) == settings(&binary, &input, &[]);
    for (part, answer) in Part::BOTH.into_iter().zip(&solved.answers) {
        let Some(answer) = answer else { continue };
        if is_judged && !is_drawing(answer) {
            guesses.check_possible(part, answer)?;
        }
        match recorded.set(part, answer) {
            Some(old) if replace => {
                note(format_args!("part {part} was recorded as {}", excerpt(&old)))
            }
            Some(old) => {
                let [new, old] = [answer, &old].map(|answer| describe(answer));
                let fault = format!(
                    "part {part} gave {new}, but {old} is recorded, so nothing was changed"
                );
                return Err(
                    Error::new(fault).help("if the new answer is the right one, add --replace")
                );
            }
            None => {}
        }
    }
    recorded.file.save()?;

    let is_last_day = puzzle.parse::<Day>().is_ok_and(|day| !day.has_part_two());
    for (part, answer) in Part::BOTH.into_iter().zip(&solved.answers) {
        match answer {
            Some(answer) => print_answer(part, answer)?,
            None if parts == Parts::Both && !is_last_day => {
                note(format_args!("part {part} has no answer, and was left as it was"));
            }
            None => {}
        }
    }
    note(format_args!("recorded in {}", recorded.file.path.display()));
    if let [only] = &recorded.runs[..]
        && flags.is_empty()
        && settings(&binary, &input, &only.flags) != settings(&binary, &input, &[])
    {
        let others = excerpt(&only.flags.join(" "));
        note(format_args!("this run had no flags, though the one already there has `{others}`"));
    }
    Ok(())
}
