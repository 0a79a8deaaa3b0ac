//! `new`: creating a day without downloading anything.

use puzzle_io::Error;
use puzzle_io::run::say;

use crate::outside::{current, scaffold};
use crate::workspace::day::Day;
use crate::workspace::layout::{EXAMPLE, INPUT};

pub(crate) fn new(day: Day) -> Result<(), Error> {
    if !scaffold::make(day)? {
        let error = Error::new(format!("crates/{day} already exists, so nothing was created"));
        return Err(day.advice("new").into_iter().fold(error, Error::help));
    }
    current::set(&day.to_string())?;
    say(format_args!(
        "In inputs/{day}, paste the example into {EXAMPLE} and your input into {INPUT}."
    ))?;
    say("Then: just run")
}
