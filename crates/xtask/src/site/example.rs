//! Guessing a day's example from its page.

use std::path::Path;

use puzzle_io::tools::files::answers_path;
use puzzle_io::tools::source::read_text;
use puzzle_io::tools::write;
use puzzle_io::{Error, excerpt, note};

use super::client::Site;
use super::html;
use crate::day::Day;
use crate::workspace::inputs_folder;
use crate::{say, stored};

/// How many lines of the saved block are shown, so that a wrong guess is seen at once.
const SHOWN: usize = 3;

/// Saves the page's likeliest code block as `example.txt`, unless that already holds something.
pub(crate) fn fill(day: Day) -> Result<(), Error> {
    let path = inputs_folder(&day.to_string()).join("example.txt");
    let name = path.display();
    let _lock = stored::lock()?;
    if is_blank(&path)? {
        let page = Site::new(day)?.get_page().map_err(|error| {
            error.help(format!("run this again, or paste the example into {name}"))
        })?;
        let Some((example, others)) = likeliest_block(&String::from_utf8_lossy(&page.body)) else {
            note(format_args!("the page has no code block, so paste the example into {name}"));
            return Ok(());
        };
        // The request may have waited its turn, while the player pasted the example.
        if is_blank(&path)? {
            write::replace(&path, example.as_bytes())?;
            let plural = if others == 1 { "" } else { "s" };
            say(format_args!(
                "Saved a code block as {name}. That it is the example is a guess: the page has \
                 {others} other block{plural}."
            ))?;
            for line in example.lines().take(SHOWN) {
                say(format_args!("    {}", excerpt(line)))?;
            }
            return say(format_args!(
                "It starts so. Check it, and put its answers in {}.",
                answers_path(&path).display()
            ));
        }
    }
    say(format_args!("{name} is already there, and was kept."))
}

fn is_blank(path: &Path) -> Result<bool, Error> {
    Ok(read_text(path)?.is_none_or(|text| text.trim().is_empty()))
}

/// The first block after a paragraph that says "for example", or else the first of all, and the
/// number of other blocks. An earlier block is often a diagram.
fn likeliest_block(page: &str) -> Option<(String, usize)> {
    let (mut blocks, mut announced) = (Vec::new(), None);
    for (name, text) in html::elements(page, &["p", "pre"]) {
        match name {
            "pre" if !text.trim().is_empty() => blocks.push(text),
            "p" if html::on_one_line(&text).to_lowercase().contains("for example") => {
                announced.get_or_insert(blocks.len());
            }
            _ => {}
        }
    }
    let block = announced.and_then(|place| blocks.get(place)).or(blocks.first())?;
    Some((format!("{}\n", block.trim_end_matches('\n')), blocks.len() - 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_is_the_first_block_that_is_announced_as_one() {
        for (page, example, others) in [
            (
                "<pre>map</pre><p>For example:</p><pre>a</pre><p>For example:</p><pre>b</pre>",
                "a\n",
                2,
            ),
            ("<pre>map</pre><p>Take, <em>FOR</em>\nexample</p><p>this:<pre>a</pre>", "a\n", 1),
            ("<pre>for example</pre><pre>a</pre>", "for example\n", 1),
            ("<pre>a</pre><pre>b</pre><p>For example, 7.</p>", "a\n", 1),
            ("<pre class=\"wrap\"><code>a\n\n</code></pre>", "a\n", 0),
            (
                "<pre><code>a < b\n<<^ <-> <1,2> x<=3\n</code></pre>",
                "a < b\n<<^ <-> <1,2> x<=3\n",
                0,
            ),
        ] {
            assert_eq!(likeliest_block(page), Some((example.to_owned(), others)), "{page}");
        }
    }
}
