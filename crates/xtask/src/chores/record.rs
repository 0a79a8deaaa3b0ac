//! `record`: storing the answers that a puzzle gives now.

use puzzle_io::tools::print_answer;
use puzzle_io::tools::solver::{self, Words, describe};
use puzzle_io::{Error, Part, Parts, excerpt, note};

use crate::arguments::{required, take_puzzle};
use crate::binary::Binary;
use crate::day::Day;
use crate::judge::{Purpose, judge};
use crate::stored::answers::RecordedAnswers;
use crate::stored::guesses::Guesses;
use crate::workspace::{INPUT, find_input};
use crate::{cargo, stored};

/// `typed` is a puzzle, and then a file and flags for its binary to sort.
pub(crate) fn record(
    mut typed: Vec<String>,
    replace: bool,
    only: Option<Part>,
) -> Result<(), Error> {
    let puzzle = required(take_puzzle(&mut typed)?)?;
    let binary = Binary::new(&puzzle, cargo::DEV);
    let Words { file, own: flags, shared, .. } = binary.read(&typed, &[])?;
    if let Some(flag) = shared.first() {
        return Err(Error::new(format!("{flag} changes no answer, so it is not recorded"))
            .help("give only the puzzle's own flags"));
    }
    let input = find_input(&puzzle, file.as_deref().unwrap_or(INPUT))?;
    let solved = binary.solve(&input, &flags, only.map_or(Parts::Both, Parts::from))?;
    if solved.answers == [None, None] {
        let error = Error::new("neither part has an answer, so nothing was recorded");
        return Err(solver::with_remarks(error, &solved.prints));
    }

    let _lock = stored::lock()?;
    let verdicts = Guesses::bearing_on(&binary, &input, &flags)?;
    let mut recorded = RecordedAnswers::open(&binary, &input, &flags)?;
    let mut replaced = Vec::new();
    for (part, answer) in Part::BOTH.into_iter().zip(&solved.answers) {
        let Some(answer) = answer else { continue };
        judge(part, answer, Purpose::Record, verdicts.as_ref())
            .map_err(|error| error.help("nothing was recorded; --part records one part alone"))?;
        match recorded.set(part, answer) {
            Some(old) if replace => {
                replaced.push(format!("part {part} was recorded as {}", excerpt(&old)));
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
    replaced.iter().for_each(note);

    let is_last_day = puzzle.parse::<Day>().is_ok_and(|day| !day.has_part_two());
    for (part, answer) in Part::BOTH.into_iter().zip(&solved.answers) {
        match answer {
            Some(answer) => print_answer(part, answer)?,
            None if only.is_none() && !is_last_day => {
                note(format_args!("part {part} has no answer, and was left as it was"));
            }
            None => {}
        }
    }
    note(format_args!("recorded in {}", recorded.file.path.display()));
    if let [other] = &recorded.runs[..]
        && flags.is_empty()
        && !binary.is_same_run(&other.flags, &[])?
    {
        let others = excerpt(&other.flags.join(" "));
        note(format_args!("this run had no flags, though the one already there has `{others}`"));
    }
    Ok(())
}
