//! `record`: storing the answers that a puzzle gives now.

use puzzle_io::recorded::solver::{self, describe, is_drawing};
use puzzle_io::{Error, Parts, excerpt, note};

use crate::answer_file::RecordedAnswers;
use crate::day::Day;
use crate::guesses::Guesses;
use crate::terminal::say_answer;
use crate::workspace::{INPUT, find_input};
use crate::{cargo, store};

/// The flags that every puzzle has. They change no answer, so they are not recorded.
const SHARED_FLAGS: [&str; 4] = ["--json", "--time", "--repeat", "--svg"];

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
            let mut halves = word.splitn(2, '=');
            match halves.next().unwrap_or_default() {
                "--" => {}
                "--replace" => replace = true,
                "--part" => {
                    let number = halves.next().map(str::to_owned).or_else(|| words.next());
                    parts = match number.as_deref() {
                        Some("1") => Parts::One,
                        Some("2") => Parts::Two,
                        _ => return Err(Error::new("--part takes 1 or 2")),
                    };
                }
                flag if SHARED_FLAGS.contains(&flag) => {
                    return Err(Error::new(format!(
                        "{flag} changes no answer, so it is not recorded"
                    ))
                    .help("give only the puzzle's own flags"));
                }
                _ => flags.push(word),
            }
        }
        let has_file = flags.first().is_some_and(|word| !word.starts_with('-'));
        let file = if has_file { flags.remove(0) } else { INPUT.to_owned() };
        Ok(Self { file, replace, parts, flags })
    }
}

pub(crate) fn record(puzzle: &str, words: Vec<String>) -> Result<(), Error> {
    let Request { file, replace, parts, flags } = Request::read(words)?;
    let input = find_input(puzzle, &file)?;
    let solved = solver::solve(&cargo::build(puzzle)?, &input, &flags, parts)?;
    if solved.answers == [None, None] {
        let error = Error::new("neither part has an answer, so nothing was recorded");
        return Err(solver::with_remarks(error, &solved.stderr));
    }

    let _lock = store::lock()?;
    let guesses = Guesses::open(&input)?;
    let mut recorded = RecordedAnswers::open(&input, &flags)?;
    for (part, answer) in (1..).zip(&solved.answers) {
        let Some(answer) = answer else { continue };
        // The site judged a run with no flags, and of a drawing only the letters.
        if flags.is_empty() && !is_drawing(answer) {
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
    for (part, answer) in (1..).zip(&solved.answers) {
        match answer {
            Some(answer) => say_answer(part, answer)?,
            None if parts == Parts::Both && !is_last_day => {
                note(format_args!("part {part} has no answer, and was left as it was"));
            }
            None => {}
        }
    }
    note(format_args!("recorded in {}", recorded.file.path.display()));
    if let [only] = &recorded.runs[..]
        && flags.is_empty()
        && !only.flags.is_empty()
    {
        let others = excerpt(&only.flags.join(" "));
        note(format_args!("this run had no flags, though the one already there has `{others}`"));
    }
    Ok(())
}
