//! `submit`: posting one answer, unless it is known to be in vain.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use puzzle_io::recorded::solver::{self, Solved};
use puzzle_io::{Error, Parts, note, shortened};

use crate::day::Day;
use crate::guesses::Guesses;
use crate::record::{Book, find_input};
use crate::site::{Reply, Site};
use crate::verdict::{self, Verdict};
use crate::{INPUT, cargo, say, store};

/// How many characters of an unknown reply are shown.
const EXCERPT: usize = 400;

pub(crate) fn submit(day: Day, part: u8) -> Result<(), Error> {
    if part == 2 && !day.has_part_two() {
        return Err(Error::new("the last day of a year has no part 2 to submit"));
    }
    let site: Site = Site::new(day)?;
    let puzzle: String = day.to_string();
    let input: PathBuf = find_input(&puzzle, INPUT)?;
    let answer: String = solve(&puzzle, &input, part)?;

    // Both files are read before posting, so that a damaged one cannot cost a verdict.
    let _lock: File = store::lock()?;
    let book: Book = Book::open(&input)?;
    let guesses: Guesses = Guesses::open(&input)?;
    if guesses.is_accepted(part, &answer) {
        note("the site has already judged this answer, so nothing was sent");
        return accept(book, part, &answer);
    }
    guesses.check_possible(part, &answer)?;
    guesses.check_wait(SystemTime::now())?;

    let reply: Reply = site.post_answer(part, &answer)?;
    if reply.status != 200 {
        return Err(site.refusal(reply.status));
    }
    let page = String::from_utf8_lossy(&reply.body);
    let article: Option<String> = verdict::article(&page);
    let verdict: Verdict = article.as_deref().map_or(Verdict::Unknown, Verdict::of);
    if verdict == Verdict::Unknown && page.contains("[Log In]") {
        return Err(site.cookie.refused("asked you to log in"));
    }
    let wait: Option<Duration> = article.as_deref().and_then(verdict::wait);
    let remembered: Result<(), Error> = guesses.add(
        part,
        &answer,
        verdict,
        wait.map(|wait| SystemTime::now() + wait),
    );
    if verdict == Verdict::Right {
        return accept(book, part, &answer).and(remembered);
    }

    let mut error: Error = Error::new(format!("part {part}: {answer} {}", verdict.words()));
    if verdict == Verdict::Unknown {
        let text: String = site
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
    puzzle_io::exit(remembered);
    Err(error)
}

/// The answer to `part`, if it is one that the site's form could take.
fn solve(puzzle: &str, input: &Path, part: u8) -> Result<String, Error> {
    let parts: Parts = if part == 1 { Parts::One } else { Parts::Two };
    let solved: Solved = solver::solve(&cargo::build(puzzle)?, input, &[], parts)?;
    match solved.answers[usize::from(part - 1)].as_deref() {
        Some(answer) if answer.trim().contains('\n') => Err(Error::new(format!(
            "part {part} gave several lines, so nothing was sent"
        ))
        .help("if they draw letters, type those into the puzzle's page")),
        Some(answer) if !answer.trim().is_empty() => Ok(answer.to_owned()),
        _ => {
            let error: Error =
                Error::new(format!("part {part} has no answer, so nothing was sent"));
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
