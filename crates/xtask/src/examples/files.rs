//! The files of a puzzle's examples: every input whose name does not start with `input`.

use std::path::{Path, PathBuf};

use puzzle_io::answer::normal_form;
use puzzle_io::input::{inputs, is_players_own};
use puzzle_io::ledger::{Ledger, read_text};
use puzzle_io::{Error, Part};

use crate::workspace::layout::{has_text, inputs_folder, own_input};

/// The examples of `puzzle` that are not empty, in order of their names.
pub(crate) fn all(puzzle: &str) -> Result<Vec<PathBuf>, Error> {
    let folder = inputs_folder(puzzle);
    let inputs = folder.exists().then(|| inputs(&folder)).transpose()?.into_iter().flatten();
    Ok(inputs.filter(|input| !is_players_own(input) && has_text(input)).collect())
}

/// Whether any example has an expected answer for `part`.
pub(crate) fn any_expects(puzzle: &str, part: Part) -> bool {
    let records = |example: &PathBuf| Ledger::open(example).is_ok_and(|it| it.records(part));
    all(puzzle).is_ok_and(|examples| examples.iter().any(records))
}

/// Whether the file `input` holds `text`, ignoring its encoding and the whitespace around it.
pub(crate) fn holds(input: &Path, text: &str) -> bool {
    matches!(read_text(input), Ok(Some(saved)) if normal_form(&saved) == normal_form(text))
}

/// Returns an error if an example that git does not ignore is a copy of the player's input.
pub(crate) fn check_none_is_the_input(puzzle: &str) -> Result<(), Error> {
    let input = own_input(puzzle);
    let Ok(Some(text)) = read_text(&input) else { return Ok(()) };
    let is_public = |name: &str| name.starts_with("example");
    for example in all(puzzle)? {
        if example.file_name().is_some_and(|it| is_public(&it.to_string_lossy()))
            && holds(&example, &text)
        {
            let [example, input] = [&example, &input].map(|path| path.display());
            return Err(Error::new(format!("{example} is the same text as {input}"))
                .help("git would publish that example, and the site asks you not to publish your input")
                .help(format!("delete the wrong file, and then download it again: just start {puzzle}")));
        }
    }
    Ok(())
}
