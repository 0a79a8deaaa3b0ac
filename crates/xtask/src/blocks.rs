//! Saving a page's code blocks as examples.

use std::path::{Path, PathBuf};

use puzzle_io::ledger::answers_path;
use puzzle_io::write;
use puzzle_io::{Error, Part, excerpt, note};

use crate::day::Day;
use crate::examples;
use crate::page::{Block, Page};
use crate::show::say;
use crate::workspace::{EXAMPLE, inputs_folder};

/// How many lines of a saved block are shown, so that a wrong guess is seen at once.
const SHOWN: usize = 3;

/// Saves the page's likeliest block as `example.txt`, unless the day has an example.
pub(crate) fn guess(day: Day, page: &Page) -> Result<(), Error> {
    let path = inputs_folder(&day.to_string()).join(EXAMPLE);
    let name = path.display();
    if !examples::all(&day.to_string())?.is_empty() {
        return Ok(());
    }
    let Some(block) = likeliest_block(page) else {
        note(format_args!("the page has no code block, so paste the example into {name}"));
        return Ok(());
    };
    write::replace(&path, block.text.as_bytes())?;
    say(format_args!("Saved a code block as {name}. That it is the example is a guess:"))?;
    block.text.lines().take(SHOWN).try_for_each(|line| say(format_args!("    {}", excerpt(line))))
}

/// The first block after a paragraph that says "for example", or else the first of all. An earlier
/// block is often a diagram.
fn likeliest_block(page: &Page) -> Option<&Block> {
    let announced = page.announced.and_then(|place| page.blocks.get(place));
    announced.filter(|block| block.part == Part::One).or(page.blocks.first())
}

/// Lists the blocks from the part `first` on, each with its number, its length and its first line.
pub(crate) fn list(day: Day, page: &Page, first: Part) -> Result<(), Error> {
    let blocks: Vec<_> = (1..).zip(&page.blocks).filter(|(_, block)| block.part >= first).collect();
    if blocks.is_empty() {
        return Ok(());
    }
    say(format_args!("To save a block of the page as an example: just start {day} --example N"))?;
    for (number, block) in blocks {
        let line = excerpt(block.text.lines().find(|it| !it.trim().is_empty()).unwrap_or_default());
        let saved =
            saved_as(&day.to_string(), block)?.and_then(|path| Some(path.file_name()?.to_owned()));
        let saved = saved.map_or(String::new(), |name| format!("  (saved as {})", name.display()));
        let count = block.text.lines().count();
        let length = format!("{count} line{}", if count == 1 { ' ' } else { 's' });
        say(format_args!("{number:>4}  part {}  {length:>9}  {line}{saved}", block.part))?;
    }
    Ok(())
}

/// Saves the block `number` under a name that no file has.
pub(crate) fn add(day: Day, page: &Page, number: usize) -> Result<(), Error> {
    let Some(block) = number.checked_sub(1).and_then(|place| page.blocks.get(place)) else {
        list(day, page, Part::One)?;
        return Err(Error::new(format!(
            "the page has no block {number}, of {}",
            page.blocks.len()
        )));
    };
    if let Some(path) = saved_as(&day.to_string(), block)? {
        return say(format_args!("Block {number} is already saved as {}.", path.display()));
    }
    let folder = inputs_folder(&day.to_string());
    let is_taken = |path: &Path| path.symlink_metadata().is_ok() || answers_path(path).exists();
    let mut paths = (2_u64..).map(|count| folder.join(format!("example{count}.txt")));
    let path = paths.find(|path| !is_taken(path)).unwrap_or_default();
    write::create(&path, block.text.as_bytes())?;
    say(format_args!("Saved block {number} as {}.", path.display()))
}

/// The numbers of the blocks of `part` that no example holds.
pub(crate) fn unsaved(puzzle: &str, page: &Page, part: Part) -> Result<Vec<usize>, Error> {
    let mut numbers = Vec::new();
    for (number, block) in (1..).zip(&page.blocks).filter(|(_, block)| block.part == part) {
        if saved_as(puzzle, block)?.is_none() {
            numbers.push(number);
        }
    }
    Ok(numbers)
}

/// The example that holds `block`, if one does.
fn saved_as(puzzle: &str, block: &Block) -> Result<Option<PathBuf>, Error> {
    Ok(examples::all(puzzle)?.into_iter().find(|it| examples::holds(it, &block.text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_is_the_first_block_that_is_announced_as_one() {
        for (html, example) in [
            ("<pre>map</pre><p>For example:</p><pre>a</pre><p>For example:</p><pre>b</pre>", "a\n"),
            ("<pre>map</pre><p>Take, <em>FOR</em>\nexample</p><p>this:<pre>a</pre>", "a\n"),
            ("<pre>map</pre><p>For<br>example<p>this:<pre>a<br>b</pre>", "a\nb\n"),
            ("<pre>\r\na\r\nb</pre>", "a\nb\n"),
            ("<pre>for example</pre><pre>a</pre>", "for example\n"),
            ("<pre>a</pre><p><script>for example</script></p><pre>b</pre>", "a\n"),
            ("<pre>a</pre><pre>b</pre><p>For example, 7.</p>", "a\n"),
            ("<pre class=\"wrap\"><code>a\n\n</code></pre>", "a\n"),
            ("<pre><code>a < b\n<<^ <-> <1,2> x<=3\n</code></pre>", "a < b\n<<^ <-> <1,2> x<=3\n"),
        ] {
            assert_eq!(likeliest_block(&Page::read(html)).unwrap().text, example, "{html}");
        }
    }
}
