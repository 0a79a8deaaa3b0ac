//! `submit`: posting one answer, unless it is known to be in vain.

use std::path::Path;
use std::time::SystemTime;

use puzzle_io::recorded::solver::{self};
use puzzle_io::{Error, Parts, note, shortened};

use crate::day::Day;
use crate::guesses::Guesses;
use crate::record::Book;
use crate::site::Site;
use crate::terminal::say;
use crate::verdict::{self, Verdict};
use crate::workspace::{INPUT, find_input};
use crate::{cargo, store};

/// How many characters of an unknown reply are shown.
const EXCERPT: usize = 400;

pub(crate) fn submit(day: Day, part: u8) -> Result<(), Error> {
    if part == 2 && !day.has_part_two() {
        return Err(Error::new("the last day of a year has no part 2 to submit"));
    }
    let site = Site::new(day)?;
    let puzzle = day.to_string();
    let input = find_input(&puzzle, INPUT)?;
    let answer = solve(&puzzle, &input, part)?;

    // Both files are read before posting, so that a damaged one cannot cost a verdict.
    let _lock = store::lock()?;
    let book = Book::open(&input)?;
    let guesses = Guesses::open(&input)?;
    if guesses.is_accepted(part, &answer) {
        note("the site has already judged this answer, so nothing was sent");
        return accept(book, part, &answer);
    }
    guesses.check_possible(part, &answer)?;
    guesses.check_wait(SystemTime::now())?;

    let reply = site.post_answer(part, &answer)?;
    if reply.status != 200 {
        return Err(site.refusal(reply.status));
    }
    let page = String::from_utf8_lossy(&reply.body);
    let article = verdict::article(&page);
    let verdict = article.as_deref().map_or(Verdict::Unknown, Verdict::of);
    if verdict == Verdict::Unknown && page.contains("[Log In]") {
        return Err(site.cookie.refused("asked you to log in"));
    }
    let wait = article.as_deref().and_then(verdict::wait);
    let remembered = guesses.add(
        part,
        &answer,
        verdict,
        wait.map(|wait| SystemTime::now() + wait),
    );
    if verdict == Verdict::Right {
        return accept(book, part, &answer).and(remembered);
    }

    let mut error = Error::new(format!("part {part}: {answer} {}", verdict.words()));
    if verdict == Verdict::Unknown {
        let text = site
            .cookie
            .hide_in(&article.unwrap_or_else(|| verdict::plain(&page)));
        error = error.help(format!("the site said: {}", shortened(&text, EXCERPT)));
    }
    if let Some(wait) = wait {
        error = error.help(format!(
            "wait {} before the next answer",
            humantime::format_duration(wait)
        ));
    }
    // The verdict is told even if it could not be saved.
    if let Err(unsaved) = remembered {
        unsaved.print();
    }
    Err(error)
}

/// The answer to `part`, if it is one that the site's form could take.
fn solve(puzzle: &str, input: &Path, part: u8) -> Result<String, Error> {
    let parts = if part == 1 { Parts::One } else { Parts::Two };
    let solved = solver::solve(&cargo::build(puzzle)?, input, &[], parts)?;
    match solved.answers[usize::from(part - 1)].as_deref() {
        Some(answer) if answer.trim().contains('\n') => Err(Error::new(format!(
            "part {part} gave several lines, so nothing was sent"
        ))
        .help("if they draw letters, type those into the puzzle's page")),
        Some(answer) if !answer.trim().is_empty() => Ok(answer.to_owned()),
        _ => {
            let error = Error::new(format!("part {part} has no answer, so nothing was sent"));
            Err(solver::with_remarks(error, &solved.stderr))
        }
    }
}

fn accept(mut book: Book, part: u8, answer: &str) -> Result<(), Error> {
    say(format_args!(
        "Part {part}: {answer} {}.",
        Verdict::Right.words()
    ))?;
    if let Some(old) = book.set(part, answer) {
        note(format_args!("it replaces {old}, which was recorded before"));
    }
    book.save()
}
