//! `start`: all that comes before solving a day. A step that is already done is skipped.

use std::process::Stdio;
use std::time::{Duration, SystemTime};

use puzzle_io::{Error, Part, note};

use super::settings::{self, Cookie};
use super::{client, countdown, example, fetch, stars};
use crate::chores::new;
use crate::day::Day;
use crate::page::Page;
use crate::stored::guesses::Guesses;
use crate::workspace::{INPUT, edited_last, examples, inputs_folder};
use crate::{calendar, cargo, say};

/// How long after the unlock the input is asked for, in case this computer's clock is a little fast.
const MARGIN: Duration = Duration::from_secs(2);

/// Starts the `chosen` day, or else today's. A `block` to save is of a day that is under way, and so
/// by default of the one edited last.
pub(crate) fn start(chosen: Option<String>, block: Option<usize>) -> Result<(), Error> {
    let day = match (chosen, block) {
        (Some(name), _) => Day::named(&name)?,
        (None, Some(_)) => Day::named(&edited_last()?)?,
        (None, None) => today()?,
    };
    if !new::make(day)? {
        say(format_args!("crates/{day} is already there, and was kept."))?;
        if let Some(advice) = day.advice("start") {
            note(advice);
        }
    }
    wait_for(day)?;
    fetch::input(day)?;

    let page = match page(day) {
        Ok(page) => page,
        // With an example at hand, the page is only a help.
        Err(fault) if block.is_none() && !examples(&day.to_string())?.is_empty() => {
            note(format_args!("the page was not fetched: {}", fault.message()));
            Page::default()
        }
        Err(fault) => {
            return Err(
                fault.help(format!("run this again, or paste the example into inputs/{day}"))
            );
        }
    };
    example::guess(day, &page)?;
    match (block, page.flaw) {
        (Some(number), None) => example::add(day, &page, number)?,
        (Some(_), Some(flaw)) => {
            return Err(Error::new(format!("the page {flaw}, so no block was saved")));
        }
        (None, None) => example::list(day, &page, Part::One)?,
        (None, Some(_)) => {}
    }
    say(format_args!("Then, after writing crates/{day}/src/lib.rs: just run"))
}

fn today() -> Result<Day, Error> {
    let now = SystemTime::now();
    calendar::today(now).map(Day::meant).ok_or_else(|| {
        let year = calendar::latest_year(now);
        Error::new("no puzzle unlocked today, and none does within six hours")
            .help(format!("name one: `just start 7` for day 7 of {year}, or `just start 2023 7`"))
    })
}

/// Counts down until `day` is open, and has it built meanwhile.
fn wait_for(day: Day) -> Result<(), Error> {
    let opening = day.unlock_time() + MARGIN;
    if SystemTime::now() < opening {
        // A missing setting is better found before the wait than after it.
        Cookie::find()?;
        settings::contact()?;
        note(format_args!("{}; Ctrl-C stops the wait, and loses nothing", client::unlocks_on(day)));
        // Nothing waits for the build, which must not delay the input. `run` shows any fault in it.
        let mut build = cargo::building(&day.to_string(), cargo::DEV);
        build.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        countdown::wait_until(opening);
    }
    Ok(())
}

/// The page that is kept, unless there is none, or it lacks a part two that has since opened.
fn page(day: Day) -> Result<Page, Error> {
    let puzzle = day.to_string();
    let guesses = Guesses::open(&inputs_folder(&puzzle).join(INPUT))?;
    let is_two_open = day.has_part_two() && guesses.accepted(Part::One).is_some();
    match Page::kept(&puzzle) {
        Some(page) if !is_two_open || page.highlights[Part::Two].is_some() => Ok(page),
        _ => stars::fetch_page(day),
    }
}
