//! `submit`: posting one answer, unless it is known to be in vain.

use std::time::SystemTime;

use puzzle_io::tools::is_drawing;
use puzzle_io::tools::solver::{self, Solved, describe};
use puzzle_io::{Error, Part, excerpt, note};

use super::client::Site;
use super::{Submission, guards, html, reply};
use crate::day::Day;
use crate::stored::answers::RecordedAnswers;
use crate::stored::guesses::{Guesses, Verdict};
use crate::workspace::{INPUT, find_input};
use crate::{cargo, say, stored};

const USE_FORCE: &str = "to post it all the same, add --force";

/// One part's answer, in the two forms that differ when it is drawn.
struct Answer {
    /// What the site is sent.
    posted: String,
    /// What `verify` is to expect once the site accepts it. `None` if the solver does not give it.
    solved: Option<String>,
}

pub(crate) fn submit(submission: &Submission) -> Result<(), Error> {
    let Submission { ref puzzle, part, force, .. } = *submission;
    let day: Day = puzzle.parse()?;
    if part == Part::Two && !day.has_part_two() {
        return Err(Error::new("the last day of a year has no part 2 to submit"));
    }
    let site = Site::new(day)?;
    let input = find_input(puzzle, INPUT)?;
    let binary = cargo::build(puzzle, cargo::DEV)?;
    if !guards::examples_pass(&binary, puzzle, part)? && !force {
        let fault = format!("part {part} fails on an example, so nothing was sent");
        return Err(Error::new(fault).help(USE_FORCE));
    }
    let solved = solver::solve(&binary, &input, &[], part.into())?;
    let answer = choose_answer(submission, &solved)?;
    let is_this_answer =
        |other: &String| other.trim() == answer.posted || Some(other) == answer.solved.as_ref();
    if part == Part::Two && guards::part_one_answers(&binary, &input)?.iter().any(is_this_answer) {
        return Err(Error::new("part 2 has the same answer as part 1, so nothing was sent")
            .help("if they really are the same, type it into the puzzle's page"));
    }

    // Both files are read before posting, so that a damaged one cannot cost a verdict.
    let _lock = stored::lock()?;
    let recorded = RecordedAnswers::open(&binary, &input, &[])?;
    let guesses = Guesses::open(&input)?;
    if guesses.accepted(part) == Some(&answer.posted) {
        note("the site has already judged this answer, so nothing was sent");
        check_same_drawing(&recorded, part, &answer)?;
        return accept(recorded, part, &answer);
    }
    guesses.check_possible(part, &answer.posted)?;
    guesses.check_wait(SystemTime::now())?;
    post(&site, part, &answer, guesses, recorded)
}

/// The solver's answer, or the one that the player typed, if the site's form could take it.
fn choose_answer(submission: &Submission, solved: &Solved) -> Result<Answer, Error> {
    let Submission { ref puzzle, part, force, .. } = *submission;
    let found = solved.answers[part].as_deref();
    let found = found.filter(|found| !found.trim().is_empty());
    let refusal = |why: &str| Error::new(format!("part {part} {why}, so nothing was sent"));
    let typed = submission.answer.as_deref().map(str::trim);
    // This comes first, or the player might answer another refusal with --force and never see it.
    if let Some(print) = typed.or(found).filter(|answer| is_debug_print(answer) && !force) {
        let why = format!("would post {}, which looks like a debug print", describe(print));
        return Err(refusal(&why).help(USE_FORCE));
    }
    let (posted, solved) = match (typed, found) {
        (None, None) => {
            return Err(solver::with_remarks(refusal("has no answer"), &solved.stderr));
        }
        (None, Some(drawing)) if is_drawing(drawing) => {
            let advice =
                format!("if they draw letters, post those: just submit {puzzle} {part} LETTERS");
            return Err(
                solver::quoting(refusal("gave several lines"), drawing.lines()).help(advice)
            );
        }
        (None, Some(found)) => (found.trim(), Some(found)),
        (Some(typed), _) if typed.is_empty() || typed.contains(char::is_control) => {
            return Err(Error::new("ANSWER must be one line of text, so nothing was sent"));
        }
        (Some(typed), Some(found)) if found.trim() == typed || is_drawing(found) => {
            (typed, Some(found))
        }
        (Some(typed), Some(found)) if !force => {
            let why = format!("gave {}, not {}", describe(found), describe(typed));
            return Err(refusal(&why).help(USE_FORCE));
        }
        (Some(typed), _) => (typed, None),
    };
    Ok(Answer { posted: posted.to_owned(), solved: solved.map(str::to_owned) })
}

/// Whether `answer` is `None`, or has the brackets or quotes that `{:?}` puts around a value.
fn is_debug_print(answer: &str) -> bool {
    !is_drawing(answer) && (answer.trim() == "None" || answer.contains(['(', '[', '{', '"', '\'']))
}

/// An error if the drawing has changed since its letters were accepted. The site never saw the
/// drawing, so its verdict is no reason to replace the one that is recorded.
fn check_same_drawing(
    recorded: &RecordedAnswers,
    part: Part,
    answer: &Answer,
) -> Result<(), Error> {
    match answer.solved.as_deref() {
        Some(drawing) if is_drawing(drawing) && recorded.get(part).any(|old| old != drawing) => {
            Err(Error::new(format!("part {part} no longer gives the answer that is recorded"))
                .help(
                    "`just verify` shows both, and `just record` with --replace keeps the new one",
                ))
        }
        _ => Ok(()),
    }
}

/// Posts `answer`, and stores and tells the verdict.
fn post(
    site: &Site,
    part: Part,
    answer: &Answer,
    guesses: Guesses,
    recorded: RecordedAnswers,
) -> Result<(), Error> {
    let reply = site.post_answer(part, &answer.posted)?;
    let page = String::from_utf8_lossy(&reply.body);
    let article = html::article(&page);
    let verdict = article.as_deref().map_or(Verdict::Unknown, Verdict::of);
    if verdict == Verdict::Unknown && page.contains("[Log In]") {
        return Err(site.cookie.refused("asked you to log in"));
    }
    let wait = article.as_deref().and_then(reply::wait);
    let wait_until = wait.map(|wait| SystemTime::now() + wait);
    let remembered = guesses.add(part, &answer.posted, verdict, wait_until);
    if verdict == Verdict::Right {
        return accept(recorded, part, answer).and(remembered);
    }

    let posted = excerpt(&answer.posted);
    let mut error = Error::new(format!("part {part}: {posted} {}", verdict.words()));
    if verdict == Verdict::Unknown {
        error = site.quoting(error, &reply);
    }
    if let Some(wait) = wait {
        let wait = humantime::format_duration(wait);
        error = error.help(format!("wait {wait} before the next answer"));
    }
    // The verdict is told even if it could not be saved.
    if let Err(unsaved) = remembered {
        unsaved.print();
    }
    Err(error)
}

/// Tells the player that `answer` is right, and records it for `verify`.
fn accept(mut recorded: RecordedAnswers, part: Part, answer: &Answer) -> Result<(), Error> {
    let posted = excerpt(&answer.posted);
    say(format_args!("Part {part}: {posted} {}.", Verdict::Right.words()))?;
    let Some(solved) = &answer.solved else {
        note("the solver does not give this answer, so it is not recorded for `just verify`");
        return Ok(());
    };
    if let Some(old) = recorded.set(part, solved) {
        note(format_args!("it replaces {}, which was recorded before", excerpt(&old)));
    }
    recorded.file.save()
}
