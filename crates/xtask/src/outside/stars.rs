//! The stars that a player has won on one puzzle.

use std::path::Path;

use puzzle_io::ledger::{Guess, Ledger, Reason, Run, Standing, Verdict};
use puzzle_io::{ByPart, Error, Part, excerpt, note};

use super::answer_checks;
use super::page::Page;
use super::writer::Writer;
use crate::workspace::day::Day;
use crate::workspace::layout::{has_text, own_input};

#[derive(Clone, Copy)]
pub(crate) struct Stars {
    won: ByPart<bool>,
    pub(crate) last_part: Part,
}

impl Stars {
    pub(crate) fn of(puzzle: &str) -> Result<Self, Error> {
        let ledger = Ledger::open(&own_input(puzzle))?;
        Ok(Self {
            won: Part::BOTH.map(|part| ledger.accepted(part).is_some()),
            last_part: puzzle.parse().map_or(Part::Two, Day::last_part),
        })
    }

    /// Whether the day has this `part`, and the part has no star yet.
    pub(crate) fn is_open(self, part: Part) -> bool {
        part <= self.last_part && !self.won[part]
    }

    /// Part 1 if it has no star yet, or else the day's last part.
    pub(crate) fn next_part(self) -> Part {
        if self.won[Part::One] { self.last_part } else { Part::One }
    }
}

/// Saves the answers that `page` shows as accepted, if the input of `puzzle` exists. An error is
/// printed instead of returned.
pub(crate) fn store_from(puzzle: &str, page: &Page) {
    let input = own_input(puzzle);
    // `just run` calls this every time. Usually nothing is new, and then no lock is needed.
    let ledger = Ledger::open(&input).unwrap_or_default();
    for (part, answer) in Part::BOTH.into_iter().zip(&page.accepted) {
        if let Some(answer) = answer
            && ledger.accepted(part).is_none_or(|saved| saved.answer != *answer)
            && has_text(&input)
            && let Err(fault) = store_accepted(&input, part, answer)
        {
            fault
                .help("the answer that the puzzle's web page shows as accepted was not saved")
                .print();
        }
    }
}

/// Saves `answer` as the accepted answer. It also becomes the expected answer, if the part has no
/// expected answer yet. Nothing is overwritten.
fn store_accepted(input: &Path, part: Part, answer: &str) -> Result<(), Error> {
    answer_checks::check_postable(part, answer, true)?;
    let mut writer = Writer::open(input)?;
    if let Standing::Wrong(mismatch) = writer.ledger.judge(&Run::default(), part, Some(answer))
        && let Reason::RuledOut(guess) = mismatch.reason
    {
        let files = input.with_extension("*");
        return Err(Error::new(format!("part {part}: the site has said that {guess}"))
            .help(format!("if you have changed accounts, delete {}", files.display())));
    }
    if writer.ledger.accepted(part).is_some() {
        return Ok(());
    }
    let guess =
        Guess { part, answer: answer.to_owned(), verdict: Verdict::Right, wait_until: None };
    writer.next_guess()?.set(&guess)?;
    if !writer.ledger.records(part) {
        writer.record(&Run::default(), part, answer)?;
    }
    note(format_args!("part {part} has its star: the site accepted {}", excerpt(answer)));
    Ok(())
}

/// Reads the saved web page of `puzzle`, and saves the accepted answers that it shows. They may not
/// be saved yet, because the page may have been downloaded before the input.
pub(crate) fn saved_page(puzzle: &str) -> Option<Page> {
    Page::kept(puzzle).inspect(|page| store_from(puzzle, page))
}
