//! Downloading a day's input and its page, and keeping them.

use std::fs;
use std::path::Path;

use puzzle_io::ledger::{Guess, Reason, Run, Standing, Verdict};
use puzzle_io::write;
use puzzle_io::{Error, Input, Part, excerpt};

use super::client::Site;
use crate::answer_checks;
use crate::day::Day;
use crate::page::Page;
use crate::show::say;
use crate::stars::Stars;
use crate::workspace::{inputs_folder, own_input};
use crate::writer::Writer;

/// Saves the day's input unless it is there, and tells whether it did.
pub(crate) fn input(day: Day) -> Result<bool, Error> {
    let puzzle = day.to_string();
    let path = own_input(&puzzle);
    if path.symlink_metadata().is_ok() {
        Input::load(&puzzle, Some(&path))
            .map_err(|error| error.help("fetch never replaces a file: delete it to fetch anew"))?;
        return Ok(false);
    }
    let site = Site::new(day)?;
    let bytes = site.get_input().map_err(|error| {
        let url = format!("{}/input", day.url());
        error.help(format!("nothing was saved; a browser can save {url} as {}", path.display()))
    })?;
    write::create(&path, &bytes)?;
    say(format_args!("Saved {}.", path.display()))?;
    Ok(true)
}

/// The page that is kept, unless it lacks the `block`, or a part two that is known to be open.
pub(crate) fn page_unless_kept(day: Day, block: Option<usize>) -> Result<Page, Error> {
    let puzzle = day.to_string();
    let open = Stars::of(&puzzle)?.next_part();
    match Page::kept(&puzzle) {
        Some(page) if page.last_part >= Some(open) && block <= Some(page.blocks.len()) => Ok(page),
        _ => page(day),
    }
}

/// Downloads the day's page. Unless that has a flaw, it is kept, and so are the answers that it
/// shows as accepted, if their input is here.
pub(crate) fn page(day: Day) -> Result<Page, Error> {
    let puzzle = day.to_string();
    let bytes = Site::new(day)?.get_page()?;
    let page = Page::read(&String::from_utf8_lossy(&bytes));
    if page.flaw.is_some() {
        return Ok(page);
    }
    let input = own_input(&puzzle);
    for (part, answer) in Part::BOTH.into_iter().zip(&page.accepted) {
        if let Some(answer) = answer
            && input.exists()
            && let Err(fault) = store_accepted(&input, part, answer)
        {
            fault.help("the page gives that answer as accepted, but it was not stored").print();
        }
    }
    fs::create_dir_all(inputs_folder(&puzzle))?;
    write::replace(&Page::path(&puzzle), &bytes)?;
    Ok(page)
}

/// Stores `answer` as a right verdict, and records it if nothing is. It overwrites nothing.
fn store_accepted(input: &Path, part: Part, answer: &str) -> Result<(), Error> {
    answer_checks::check_postable(part, answer, true)?;
    let mut writer = Writer::open(input)?;
    if let Standing::Wrong(mismatch) = writer.ledger.judge(&Run::default(), part, Some(answer))
        && let Reason::RuledOut(guess) = mismatch.reason
    {
        return Err(Error::new(format!("part {part}: the site has said that {guess}"))
            .help("your cookie may be of another account"));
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
    say(format_args!("Part {part} has its star: the site accepted {}.", excerpt(answer)))
}
