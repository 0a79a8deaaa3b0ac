//! `read`: printing the puzzle text.

use std::io::{self, Write};

use anstream::AutoStream;
use console::Term;
use puzzle_io::{Error, Part, note};

use crate::output::prose;
use crate::outside::current;
use crate::outside::page::Page;
use crate::outside::site::download;
use crate::workspace::day::Day;

/// The maximum width of the text, however wide the terminal is.
const MAX_WIDTH: usize = 80;

/// Prints the text of the part `only`, or of every unlocked part if that is `None`.
pub(crate) fn read(chosen: Option<String>, only: Option<Part>) -> Result<(), Error> {
    let day = Day::named(&chosen.map_or_else(current::get, Ok)?)?;
    let has_part = |page: &Page| only <= page.last_part;
    let page = match download::page_unless_saved(day, has_part).and_then(Page::unless_flawed) {
        Ok(page) => page,
        Err(fault) => {
            let Some(page) = Page::kept(&day.to_string()).filter(has_part) else {
                return Err(fault);
            };
            note(format_args!("part 2 could not be downloaded: {}", fault.message()));
            page
        }
    };
    if !has_part(&page) {
        return Err(Error::new(format!("the site does not show part 2 of {day} yet"))
            .help("part 2 opens when part 1 has its star"));
    }
    print(&page, only)?;
    if only.is_none() && page.last_part < Some(day.last_part()) {
        note("if you have won part 1 in a browser, `just read --part 2` downloads part 2");
    }
    Ok(())
}

fn print(page: &Page, only: Option<Part>) -> Result<(), Error> {
    let columns = Term::stdout().size_checked().map(|(_, columns)| usize::from(columns));
    let width = columns.map_or(MAX_WIDTH, |it| it.min(MAX_WIDTH));
    let text = prose::render(&page.html, only, width)?;
    // This stream removes the colours, unless the output is a terminal.
    match AutoStream::auto(io::stdout()).write_all(text.as_bytes()) {
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}
