//! `fetch`: downloading the player's input, once.

use puzzle_io::tools::write;
use puzzle_io::{Error, Input};

use super::client::Site;
use crate::day::Day;
use crate::workspace::{INPUT, inputs_folder};
use crate::{say, stored};

pub(crate) fn fetch(day: Day) -> Result<(), Error> {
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
