//! Downloading and saving a day's input and its web page.

use std::fs;

use puzzle_io::run::say;
use puzzle_io::{Error, Input, write};

use super::client::Site;
use crate::outside::page::Page;
use crate::outside::stars::{self, Stars};
use crate::workspace::day::Day;
use crate::workspace::layout::{has_text, inputs_folder, own_input};

/// Downloads the day's input if its file is missing or empty. Returns whether it did.
pub(crate) fn input(day: Day) -> Result<bool, Error> {
    let puzzle = day.to_string();
    let path = own_input(&puzzle);
    if has_text(&path) {
        Input::load(&puzzle, Some(&path)).map_err(|error| {
            error.help("a download never replaces a file, so delete the file to download it again")
        })?;
        return Ok(false);
    }
    let site = Site::new(day)?;
    let bytes = site.get_input().map_err(|error| {
        let url = format!("{}/input", day.url());
        error.help(format!("nothing was saved; a browser can save {url} as {}", path.display()))
    })?;
    // The player may have pasted something into the file during the download.
    if path.exists() && !has_text(&path) {
        write::replace(&path, &bytes)?;
    } else {
        write::create(&path, &bytes)?;
    }
    say(format_args!("Saved your input as {}.", path.display()))?;
    Ok(true)
}

/// Returns the saved web page if it shows every part that is known to be unlocked, and if
/// `is_enough` returns true for it. Otherwise this downloads the page.
pub(crate) fn page_unless_saved(
    day: Day,
    is_enough: impl Fn(&Page) -> bool,
) -> Result<Page, Error> {
    let puzzle = day.to_string();
    let saved = stars::saved_page(&puzzle);
    let open = Stars::of(&puzzle)?.next_part();
    match saved {
        Some(page) if page.last_part >= Some(open) && is_enough(&page) => Ok(page),
        _ => page(day),
    }
}

/// Downloads the day's web page. If it has no flaw, the page and its accepted answers are saved.
pub(crate) fn page(day: Day) -> Result<Page, Error> {
    let puzzle = day.to_string();
    let bytes = Site::new(day)?.get_page()?;
    let page = Page::read(&String::from_utf8_lossy(&bytes));
    if page.flaw.is_none() {
        stars::store_from(&puzzle, &page);
        fs::create_dir_all(inputs_folder(&puzzle))?;
        write::replace(&Page::path(&puzzle), &bytes)?;
    }
    Ok(page)
}
