//! `fetch`: downloading the player's input if it is missing. For a year, it downloads the missing
//! inputs and stars of each day.

use std::time::SystemTime;

use puzzle_io::Error;
use puzzle_io::ledger::Ledger;
use puzzle_io::run::say;

use crate::outside::site::download;
use crate::outside::stars;
use crate::workspace::day::{Day, earns_last_star};
use crate::workspace::layout::{days, own_input};

pub(crate) fn fetch(chosen: &str) -> Result<(), Error> {
    let Ok(year) = chosen.parse() else {
        if !download::input(Day::named(chosen)?)? {
            say(format_args!("{} is already there, and was kept.", own_input(chosen).display()))?;
        }
        // Save the stars that a saved web page shows. If the page was downloaded before the input,
        // they are not saved yet.
        stars::saved_page(chosen);
        return Ok(());
    };
    let mut days = days(Some(year))?;
    days.retain(|day| !day.is_ours && day.unlock_time() <= SystemTime::now());
    let mut won = 0;
    for (done, &day) in days.iter().enumerate() {
        say(format_args!("[{}/{}] {day}", done + 1, days.len()))?;
        won += input_and_stars(day).map_err(|error| error.help("run this again to continue"))?;
    }
    won += usize::from(earns_last_star(year, won));
    say(format_args!("Stars for your days of {year}: {won}"))
}

/// Downloads the input and the stars of `day` if they are missing. Returns its number of stars.
fn input_and_stars(day: Day) -> Result<usize, Error> {
    download::input(day)?;
    let ledger = || Ledger::open(&own_input(&day.to_string()));
    if ledger()?.stars() < day.last_part() as usize {
        download::page(day)?.unless_flawed()?;
    }
    Ok(ledger()?.stars())
}
