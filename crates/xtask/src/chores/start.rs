//! `start`: all that comes before solving a day. A step that is already done prints nothing.

use std::process::Stdio;
use std::time::{Duration, SystemTime};

use puzzle_io::{Error, Part, note};

use crate::day::Day;
use crate::show::say;
use crate::site::settings::{self, Cookie};
use crate::site::{client, countdown, download};
use crate::{blocks, calendar, cargo, current, examples, naming, scaffold};

/// How long after the unlock the input is asked for, in case this computer's clock is a little fast.
const MARGIN: Duration = Duration::from_secs(2);

/// Starts the `chosen` day, or else today's. A `block` to save is of a day that is under way, and so
/// by default of the current one.
pub(crate) fn start(chosen: Option<String>, block: Option<usize>) -> Result<(), Error> {
    let day = match (chosen, block) {
        (Some(name), _) => Day::named(&name)?,
        (None, Some(_)) => Day::named(&current::get()?)?,
        (None, None) => today()?,
    };
    let is_new = scaffold::make(day)?;
    current::set(&day.to_string())?;
    if let Some(advice) = day.advice("start") {
        note(advice);
    }
    wait_for(day)?;
    download::input(day)?;

    let page = download::page_unless_kept(day, block).and_then(|page| {
        // Even a page with a flaw may have a whole block.
        blocks::guess(day, &page)?;
        page.unless_flawed()
    });
    match (page, block) {
        (Ok(page), Some(number)) => blocks::add(day, &page, number)?,
        (Ok(page), None) => blocks::list(day, &page, Part::One)?,
        // With an example at hand, the page is only a help.
        (Err(fault), None) if !examples::all(&day.to_string())?.is_empty() => note(fault.message()),
        (Err(fault), _) => {
            return Err(
                fault.help(format!("run this again, or paste the example into inputs/{day}"))
            );
        }
    }
    if is_new {
        say(format_args!("Read {}, write crates/{day}/src/lib.rs, and then: just run", day.url()))?;
    }
    Ok(())
}

fn today() -> Result<Day, Error> {
    if let Some(day) = calendar::today(SystemTime::now()) {
        return Ok(day.meant());
    }
    let year = naming::default_year()?;
    Err(Error::new("no puzzle unlocked today, and none does within six hours")
        .help(format!("name one: `just start 7` for day 7 of {year}, or `just start 2023 7`")))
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
        let mut build = cargo::building(&[&day.to_string()], cargo::DEV);
        build.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        countdown::wait_until(opening);
    }
    Ok(())
}
