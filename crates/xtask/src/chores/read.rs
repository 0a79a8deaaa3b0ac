//! `read`: printing the parts of a day's page.

use std::io::{self, Write};

use anstream::AutoStream;
use console::Term;
use puzzle_io::{Error, note};

use crate::day::Day;
use crate::page::Page;
use crate::site::download;
use crate::{current, prose};

/// The most columns that text is wrapped to, however wide the terminal is.
const MAX_WIDTH: usize = 80;

pub(crate) fn read(chosen: Option<String>) -> Result<(), Error> {
    let day = Day::named(&chosen.map_or_else(current::get, Ok)?)?;
    let page = match download::page_unless_kept(day, None).and_then(Page::unless_flawed) {
        Ok(page) => page,
        Err(fault) => {
            let Some(page) = Page::kept(&day.to_string()) else { return Err(fault) };
            note(format_args!("part two could not be fetched: {}", fault.message()));
            page
        }
    };
    let columns = Term::stdout().size_checked().map(|(_, columns)| usize::from(columns));
    let text = prose::render(&page.html, columns.map_or(MAX_WIDTH, |it| it.min(MAX_WIDTH)))?;
    // This stream drops the highlights, unless it leads to a terminal.
    match AutoStream::auto(io::stdout()).write_all(text.as_bytes()) {
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}
