//! `new`: making a day, offline.

use puzzle_io::Error;

use crate::day::Day;
use crate::show::say;
use crate::workspace::{EXAMPLE, INPUT};
use crate::{current, scaffold};

pub(crate) fn new(day: Day) -> Result<(), Error> {
    if !scaffold::make(day)? {
        let error = Error::new(format!("crates/{day} already exists, so nothing was made"));
        return Err(day.advice("new").into_iter().fold(error, Error::help));
    }
    current::set(&day.to_string())?;
    say(format_args!("In inputs/{day}, paste the example into {EXAMPLE} and yours into {INPUT}."))?;
    say("Then: just run")
}
