//! Saving the code blocks of the puzzle text as examples.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use puzzle_io::ledger::answers_path;
use puzzle_io::{Error, Part, write};

use super::files;
use crate::outside::page::{Block, Page};
use crate::workspace::layout::{first_example, inputs_folder};

/// The block that is most likely the example: the first block after a paragraph that says "for
/// example". An earlier block is often a diagram. If part 1 has no such block, this returns the
/// first block on the page.
pub(crate) fn likeliest(page: &Page) -> Option<&Block> {
    let announced = page.announced.and_then(|place| page.blocks.get(place));
    announced.filter(|block| block.part == Part::One).or(page.blocks.first())
}

/// The example that holds `block`, if there is one.
pub(crate) fn saved_as(puzzle: &str, block: &Block) -> Option<PathBuf> {
    files::all(puzzle).ok()?.into_iter().find(|example| files::holds(example, &block.text))
}

/// The next block of `part` that is not saved yet. The search starts at the block that `example`
/// holds, and wraps around.
pub(crate) fn next_unsaved<'a>(
    puzzle: &str,
    page: &'a Page,
    part: Part,
    example: &Path,
) -> Option<&'a Block> {
    let held = page.blocks.iter().position(|block| files::holds(example, &block.text));
    let (earlier, later) = page.blocks.split_at(held.unwrap_or(0));
    later.iter().chain(earlier).find(|it| it.part == part && saved_as(puzzle, it).is_none())
}

/// Saves `block` as one more example, under a name that no file has. Returns its path.
pub(crate) fn add(puzzle: &str, block: &Block) -> Result<PathBuf, Error> {
    let folder = inputs_folder(puzzle);
    let is_taken = |path: &Path| path.symlink_metadata().is_ok() || answers_path(path).exists();
    let mut paths = (2_u64..).map(|count| folder.join(format!("example{count}.txt")));
    let path = paths.find(|path| !is_taken(path)).unwrap_or_default();
    write::create(&path, block.text.as_bytes())?;
    Ok(path)
}

/// Puts `block` in `example.txt`, and deletes the expected answers of the text that was there.
///
/// If another example already holds the block, that file is moved, together with its answers.
pub(crate) fn replace_first(puzzle: &str, block: &Block) -> Result<(), Error> {
    let path = first_example(puzzle);
    let answers = answers_path(&path);
    if let Err(cause) = fs::remove_file(&answers)
        && cause.kind() != ErrorKind::NotFound
    {
        return Err(write::unwritable(&answers, &cause));
    }
    let Some(other) = saved_as(puzzle, block) else {
        return write::replace(&path, block.text.as_bytes());
    };
    for (from, to) in [(other.clone(), path), (answers_path(&other), answers)] {
        if from.exists() {
            fs::rename(from, &to).map_err(|cause| write::unwritable(&to, &cause))?;
        }
    }
    Ok(())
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
            assert_eq!(likeliest(&Page::read(html)).unwrap().text, example, "{html}");
        }
    }
}
