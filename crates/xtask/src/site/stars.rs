//! Keeping a puzzle's page, and the answers that it shows the site to have accepted.

use puzzle_io::tools::solver::describe;
use puzzle_io::tools::{is_drawing, write};
use puzzle_io::{Error, Part, excerpt, note};

use super::client::Site;
use crate::binary::Binary;
use crate::day::Day;
use crate::judge::{Purpose, judge};
use crate::page::Page;
use crate::stored::answers::RecordedAnswers;
use crate::stored::guesses::{Guesses, Verdict};
use crate::workspace::{INPUT, inputs_folder};
use crate::{cargo, say, stored};

/// The day's first part that has no star.
pub(super) fn next_part(day: Day, guesses: &Guesses) -> Option<Part> {
    let exists = |&part: &Part| part == Part::One || day.has_part_two();
    Part::BOTH.into_iter().filter(exists).find(|&part| guesses.accepted(part).is_none())
}

/// Downloads the day's page. Unless that has a flaw, it is kept, and so are its accepted answers.
pub(super) fn fetch_page(day: Day) -> Result<Page, Error> {
    let _lock = stored::lock()?;
    let reply = Site::new(day)?.get_page()?;
    let page = Page::read(&String::from_utf8_lossy(&reply.body));
    if let Some(flaw) = page.flaw {
        note(format_args!("the page of {day} {flaw}, so no answer was taken from it"));
        return Ok(page);
    }
    let binary = Binary::new(&day.to_string(), cargo::DEV);
    for (part, answer) in Part::BOTH.into_iter().zip(&page.accepted) {
        if let Some(answer) = answer
            && let Err(fault) = store(&binary, part, answer)
        {
            fault.help("the page gives that answer as accepted, but it was not stored").print();
        }
    }
    write::replace(&Page::path(&binary.puzzle), &reply.body)?;
    Ok(page)
}

/// Stores an accepted `answer` as a right verdict, and for `verify`. It overwrites nothing.
fn store(binary: &Binary, part: Part, answer: &str) -> Result<(), Error> {
    let input = inputs_folder(&binary.puzzle).join(INPUT);
    let guesses = Guesses::open(&input)?;
    judge(part, answer, Purpose::PostByForce, Some(&guesses))?;
    if guesses.accepted(part).is_some() {
        return Ok(());
    }
    let mut recorded = RecordedAnswers::open(binary, &input, &[])?;
    match recorded.set(part, answer) {
        None => recorded.file.save()?,
        // The page has the letters that it draws.
        Some(old) if is_drawing(&old) => {}
        Some(old) => note(format_args!(
            "part {part}: the site accepted {}, but {} has {}, which was kept",
            describe(answer),
            recorded.file.path.display(),
            describe(&old)
        )),
    }
    guesses.add(part, answer, Verdict::Right, None)?;
    say(format_args!("Part {part} has its star: the site accepted {}.", excerpt(answer)))
}
