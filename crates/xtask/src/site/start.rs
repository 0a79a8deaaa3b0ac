//! `start`: all that comes before solving a day. A step that is already done is skipped.

use std::time::{Duration, SystemTime};

use puzzle_io::{Error, note};

use super::settings::{self, Cookie};
use super::{countdown, example, fetch};
use crate::chores::new;
use crate::day::Day;
use crate::say;

/// How long after the unlock the input is asked for, in case this computer's clock is a little fast.
const MARGIN: Duration = Duration::from_secs(2);

pub(crate) fn start(day: Day) -> Result<(), Error> {
    if !new::make(day)? {
        say(format_args!("crates/{day} is already there, and was kept."))?;
        day.advice("start").into_iter().for_each(note);
    }

    let opening = day.unlock_time()? + MARGIN;
    if SystemTime::now() < opening {
        // A missing setting is better found before the wait than after it.
        Cookie::find()?;
        settings::contact()?;
        note(format_args!("{}; Ctrl-C stops the wait, and loses nothing", day.unlocks_on()));
        countdown::wait_until(opening);
    }

    fetch::fetch(day)?;
    example::fill(day)?;
    say(format_args!("Then: just run {day} example.txt"))
}
