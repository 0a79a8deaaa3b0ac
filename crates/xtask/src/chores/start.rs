//! `start`: creating a day, and downloading its input and example. A step that is already done
//! prints nothing.

use std::process::Stdio;
use std::time::{Duration, SystemTime};

use puzzle_io::ledger::Ledger;
use puzzle_io::run::say;
use puzzle_io::{Error, Part, note, write};

use crate::examples::{blocks, files};
use crate::output;
use crate::outside::page::Page;
use crate::outside::site::settings::{self, Cookie};
use crate::outside::site::{client, countdown, download};
use crate::outside::{cargo, current, scaffold};
use crate::workspace::day::Day;
use crate::workspace::layout::first_example;
use crate::workspace::{calendar, naming};

/// How long to wait after the unlock before downloading, in case this computer's clock is a little
/// fast.
const MARGIN: Duration = Duration::from_secs(2);

/// Starts the `chosen` day, or else today's puzzle.
///
/// `block` is the number of a code block to save as an example, in place of `example.txt` if
/// `replace` is set. With a block, the day defaults to the current day.
pub(crate) fn start(
    chosen: Option<String>,
    block: Option<usize>,
    replace: bool,
) -> Result<(), Error> {
    let day = match (chosen, block) {
        (Some(name), _) => Day::named(&name)?,
        (None, Some(_)) => Day::named(&current::get()?)?,
        (None, None) => today()?,
    };
    let puzzle = &day.to_string();
    let is_new = scaffold::make(day)?;
    current::set(puzzle)?;
    if let Some(advice) = day.advice("start") {
        note(advice);
    }
    wait_for(day)?;
    download::input(day)?;

    let page = download::page_unless_saved(day, |page| block <= Some(page.blocks.len()));
    let page = page.and_then(|page| {
        // Even a page with a flaw may contain a complete code block.
        if !replace && files::all(puzzle)?.is_empty() {
            save_likeliest_block(puzzle, &page)?;
        }
        page.unless_flawed()
    });
    match (page, block) {
        (Ok(page), Some(number)) => save_block(puzzle, &page, number, replace)?,
        (Ok(page), None) => output::blocks::list(puzzle, &page, Part::One)?,
        // A day that has an example can be solved without the page.
        (Err(fault), None) if !files::all(puzzle)?.is_empty() => note(fault.message()),
        (Err(fault), _) => {
            return Err(
                fault.help(format!("run this again, or paste the example into inputs/{day}"))
            );
        }
    }
    if is_new {
        say(format_args!("Read the puzzle with `just read`, or at {}", day.url()))?;
    }
    Ok(())
}

fn save_likeliest_block(puzzle: &str, page: &Page) -> Result<(), Error> {
    let path = first_example(puzzle);
    let name = path.display();
    let Some(block) = blocks::likeliest(page) else {
        note(format_args!("the puzzle text has no code block, so paste the example into {name}"));
        return Ok(());
    };
    write::replace(&path, block.text.as_bytes())?;
    say(format_args!("Saved the likely example as {name}. It starts with:"))?;
    output::blocks::preview(block)
}

fn save_block(puzzle: &str, page: &Page, number: usize, replace: bool) -> Result<(), Error> {
    let Some(block) = page.blocks.iter().find(|block| block.number == number) else {
        output::blocks::list(puzzle, page, Part::One)?;
        let count = page.blocks.len();
        return Err(Error::new(format!("there is no block {number}: the puzzle text has {count}")));
    };
    let first = first_example(puzzle);
    let saved = if replace {
        files::holds(&first, &block.text).then(|| first.clone())
    } else {
        blocks::saved_as(puzzle, block)
    };
    if let Some(path) = saved {
        say(format_args!("Block {number} is already saved as {}.", path.display()))
    } else if replace {
        let had_answers = Ledger::open(&first).map_or(true, |old| !old.is_blank());
        blocks::replace_first(puzzle, block)?;
        if had_answers {
            note("the expected answers of the old example were deleted");
        }
        say(format_args!("Replaced {} with block {number}.", first.display()))
    } else {
        say(format_args!("Saved block {number} as {}.", blocks::add(puzzle, block)?.display()))
    }
}

fn today() -> Result<Day, Error> {
    if let Some(day) = calendar::today(SystemTime::now()) {
        return Ok(day.meant());
    }
    let year = naming::default_year()?;
    Err(Error::new("no puzzle unlocked today, and none does within six hours")
        .help(format!("name one: `just start 7` for day 7 of {year}, or `just start 2023 7`")))
}

/// Counts down until `day` unlocks, and builds its crate in the background meanwhile.
fn wait_for(day: Day) -> Result<(), Error> {
    let opening = day.unlock_time() + MARGIN;
    if SystemTime::now() < opening {
        // A missing setting is better found before the wait than after it.
        Cookie::find()?;
        settings::contact()?;
        note(format_args!("{}. It is safe to stop waiting with Ctrl-C", client::unlocks_on(day)));
        // The build is not waited for, because it must not delay the download. If the build fails,
        // `run` shows the error later.
        let mut build = cargo::building(&[&day.to_string()], cargo::DEV);
        build.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        countdown::wait_until(opening);
    }
    Ok(())
}
