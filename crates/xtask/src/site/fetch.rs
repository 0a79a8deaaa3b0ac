//! `fetch`: downloading the player's input, once, or all that a year's days lack.

use std::time::SystemTime;

use puzzle_io::tools::write;
use puzzle_io::{Error, Input};

use super::client::Site;
use super::stars;
use crate::day::Day;
use crate::stored::guesses::Guesses;
use crate::workspace::{INPUT, days, inputs_folder};
use crate::{say, stored};

pub(crate) fn fetch(chosen: &str) -> Result<(), Error> {
    let Ok(year) = chosen.parse() else {
        return input(Day::named(chosen)?);
    };
    let mut days = days(Some(year))?;
    days.retain(|day| !day.is_ours && day.unlock_time() <= SystemTime::now());
    let mut stars = 0;
    for (done, &day) in days.iter().enumerate() {
        say(format_args!("[{}/{}] {day}", done + 1, days.len()))?;
        stars += input_and_stars(day).map_err(|error| error.help("run this again to go on"))?;
    }
    say(format_args!("Stars known for your days of {year}: {stars}"))
}

/// Fetches what `day` lacks, and gives its number of stars.
fn input_and_stars(day: Day) -> Result<usize, Error> {
    input(day)?;
    let guesses = || Guesses::open(&inputs_folder(&day.to_string()).join(INPUT));
    if stars::next_part(day, &guesses()?).is_some() {
        stars::fetch_page(day)?;
    }
    Ok(guesses()?.stars())
}

/// Saves the day's input, unless it is there.
pub(super) fn input(day: Day) -> Result<(), Error> {
    let puzzle = day.to_string();
    let path = inputs_folder(&puzzle).join(INPUT);
    let _lock = stored::lock()?;
    if path.symlink_metadata().is_ok() {
        Input::load(&puzzle, Some(&path))
            .map_err(|error| error.help("fetch never replaces a file: delete it to fetch anew"))?;
        return say(format_args!("{} is already there, and was kept.", path.display()));
    }

    let site = Site::new(day)?;
    let reply = site.get_input()?;
    if Input::from_bytes(&puzzle, "the reply", &reply.body).is_err() {
        return Err(site.cookie.refused("sent something other than an input"));
    }
    write::create(&path, &reply.body)?;
    say(format_args!("Saved {}.", path.display()))
}
