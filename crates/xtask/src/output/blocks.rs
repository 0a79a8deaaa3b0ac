//! Showing the code blocks of the puzzle text.

use puzzle_io::run::say;
use puzzle_io::{Error, Part, excerpt};

use crate::examples::blocks::saved_as;
use crate::outside::page::{Block, Page};

/// How many lines of a saved block are shown, so that a wrong choice is seen at once.
const SHOWN: usize = 3;

/// Prints the first few lines of `block`.
pub(crate) fn preview(block: &Block) -> Result<(), Error> {
    block.text.lines().take(SHOWN).try_for_each(|line| say(format_args!("    {}", excerpt(line))))
}

/// Lists the code blocks from the part `first` onwards. It prints nothing if all of them are saved.
pub(crate) fn list(puzzle: &str, page: &Page, first: Part) -> Result<(), Error> {
    let blocks = page.blocks.iter().filter(|block| block.part >= first);
    let blocks: Vec<_> = blocks.map(|block| (block, saved_as(puzzle, block))).collect();
    if blocks.iter().all(|(_, saved)| saved.is_some()) {
        return Ok(());
    }
    say("The puzzle text has these code blocks. `just start --example N` saves block N.")?;
    for (block, saved) in blocks {
        let saved = saved.and_then(|path| Some(path.file_name()?.to_owned()));
        let saved = saved.map_or(String::new(), |name| format!("  (saved as {})", name.display()));
        let count = block.text.lines().count();
        let length = format!("{count} line{}", if count == 1 { ' ' } else { 's' });
        let Block { number, part, .. } = block;
        say(format_args!(
            "{number:>4}  part {part}  {length:>9}  starts with `{}`{saved}",
            first_line(block)
        ))?;
    }
    Ok(())
}

/// The first line of `block` that is not blank, shortened to fit in a message.
pub(crate) fn first_line(block: &Block) -> String {
    excerpt(block.text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default())
}
