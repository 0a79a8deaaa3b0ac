//! `generate`: running a puzzle's input generator, which is the cargo example `generate_<puzzle>`.

use puzzle_io::Error;

use crate::outside::cargo;
use crate::workspace::layout::find_crate;
use crate::workspace::naming::{required, take_puzzle};

/// `words` are the puzzle, and then its generator's flags.
pub(crate) fn generate(mut words: Vec<String>) -> Result<(), Error> {
    let puzzle = &required(take_puzzle(&mut words)?)?;
    let example = format!("generate_{puzzle}");
    let folder = find_crate(puzzle)?.join("examples").join(&example);
    let file = folder.with_extension("rs");
    if !file.exists() && !folder.exists() {
        return Err(Error::new(format!("{puzzle} has no generator")).help(format!(
            "to add one, write {}: a program that takes --size and --seed and prints an input",
            file.display()
        )));
    }
    let flags = ["--package", puzzle, "--example", &example, "--"];
    cargo::end_as(cargo::command("run").args(flags).args(words).status()?)
}
