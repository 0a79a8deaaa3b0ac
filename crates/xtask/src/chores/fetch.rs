//! `fetch`: downloading the player's input, once, or all that a year's days lack.

use std::time::SystemTime;

use puzzle_io::Error;
use puzzle_io::ledger::Ledger;

use crate::day::{Day, earns_last_star};
use crate::show::say;
use crate::site::download;
use crate::workspace::{days, own_input};

pub(crate) fn fetch(chosen: &str) -> Result<(), Error> {
    let Ok(year) = chosen.parse() else {
        if !download::input(Day::named(chosen)?)? {
            say(format_args!("{} is already there, and was kept.", own_input(chosen).display()))?;
        }
        return Ok(());
    };
    let mut days = days(Some(year))?;
    days.retain(|day| !day.is_ours && day.unlock_time() <= SystemTime::now());
    let mut stars = 0;
    for (done, &day) in days.iter().enumerate() {
        say(format_args!("[{}/{}] {day}", done + 1, days.len()))?;
        stars += input_and_stars(day).map_err(|error| error.help("run this again to go on"))?;
    }
    stars += usize::from(earns_last_star(year, stars));
    say(format_args!("Stars known for your days of {year}: {stars}"))
}

/// Fetches what `day` lacks, and gives its number of stars.
fn input_and_stars(day: Day) -> Result<usize, Error> {
    download::input(day)?;
    let ledger = || Ledger::open(&own_input(&day.to_string()));
    if ledger()?.stars() < day.last_part() as usize {
        download::page(day)?.unless_flawed()?;
    }
    Ok(ledger()?.stars())
}
