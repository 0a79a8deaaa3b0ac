//! Guessing a day's example from its page.

use std::path::Path;

use puzzle_io::tools::files::answers_path;
use puzzle_io::tools::source::read_text;
use puzzle_io::tools::write;
use puzzle_io::{Error, note};

use super::client::Site;
use super::html;
use crate::day::Day;
use crate::workspace::inputs_folder;
use crate::{say, stored};

/// Saves the page's first code block as `example.txt`, unless that already holds something.
pub(crate) fn fill(day: Day) -> Result<(), Error> {
    let path = inputs_folder(&day.to_string()).join("example.txt");
    let name = path.display();
    let _lock = stored::lock()?;
    if is_blank(&path)? {
        let page = Site::new(day)?.get_page().map_err(|error| {
            error.help(format!("run this again, or paste the example into {name}"))
        })?;
        let Some(example) = first_code_block(&String::from_utf8_lossy(&page.body)) else {
            note(format_args!("the page has no code block, so paste the example into {name}"));
            return Ok(());
        };
        // The request may have waited its turn, while the player pasted the example.
        if is_blank(&path)? {
            write::replace(&path, example.as_bytes())?;
            say(format_args!(
                "Saved the page's first code block as {name}. That it is the example is a guess."
            ))?;
            return say(format_args!(
                "Check it, and put its answers in {}.",
                answers_path(&path).display()
            ));
        }
    }
    say(format_args!("{name} is already there, and was kept."))
}

fn is_blank(path: &Path) -> Result<bool, Error> {
    Ok(read_text(path)?.is_none_or(|text| text.trim().is_empty()))
}

/// The text of the first `<pre><code>` block in `page`, with its spaces and blank lines.
fn first_code_block(page: &str) -> Option<String> {
    let (_, text) = html::elements(page, &["pre"]).into_iter().next()?;
    (!text.trim().is_empty()).then(|| format!("{}\n", text.trim_end_matches('\n')))
}
