//! What `submit` can learn from the solver and its inputs, before a wrong answer costs a lockout.

use std::path::Path;

use puzzle_io::tools::source::read_text;
use puzzle_io::tools::{files, solver};
use puzzle_io::{Error, Part, Parts, note};

use crate::binary::Binary;
use crate::judge::USE_FORCE;
use crate::page::is_same_text;
use crate::stored::answers::RecordedAnswers;
use crate::stored::guesses::Guesses;
use crate::workspace::{examples, inputs_folder};

/// An error if `input` is the same text as an example, or `part` fails on one. Each failure is printed.
///
/// Every input but the player's own `input*.txt` is an example.
pub(super) fn check_examples(binary: &Binary, input: &Path, part: Part) -> Result<(), Error> {
    let text = |path: &Path| read_text(path).ok().flatten();
    let is_copy =
        |example: &Path| text(input).zip(text(example)).is_some_and(|(a, b)| is_same_text(&a, &b));
    if let Some(example) = examples(&binary.puzzle)?.into_iter().find(|it| is_copy(it)) {
        let [input, example] = [input, &example].map(Path::display);
        return Err(Error::new(format!("{input} is the same text as {example}"))
            .help(
                "one of them was pasted by mistake; delete the input, and `just start` fetches it",
            )
            .help(USE_FORCE));
    }

    let mut outcomes = Vec::new();
    for example in files::inputs(&inputs_folder(&binary.puzzle))? {
        if files::is_players_own(&example) {
            continue;
        }
        let runs = files::runs(&example).unwrap_or_else(|fault| {
            outcomes.push(Err(fault));
            Vec::new()
        });
        for run in runs.iter().filter(|run| run.answers[part].is_some()) {
            let solved = binary.solve(&example, &run.flags, part.into());
            outcomes.push(solved.and_then(|it| solver::compare(&example, run, part.into(), &it)));
        }
    }
    if outcomes.is_empty() {
        note(format_args!("no example has an answer for part {part}, so none was checked"));
    }
    for fault in outcomes.iter().filter_map(|outcome| outcome.as_ref().err()) {
        fault.print();
    }
    if outcomes.iter().any(Result::is_err) {
        return Err(Error::new(format!("part {part} fails on an example"))
            .help(
                "if it is the recorded answer that is wrong, `just record` with --replace mends it",
            )
            .help(USE_FORCE));
    }
    Ok(())
}

/// An error if part two's answer, in any of its `forms`, is part one's: as that is recorded, and as
/// the site accepted it or else as the solver gives it.
pub(super) fn check_differs_from_part_one(
    binary: &Binary,
    input: &Path,
    forms: &[&String],
) -> Result<(), Error> {
    let recorded = RecordedAnswers::open(binary, input, &[])?;
    let mut known: Vec<String> = recorded.get(Part::One).map(str::to_owned).collect();
    known.extend(Guesses::open(input)?.accepted(Part::One).map(str::to_owned).or_else(|| {
        // A part one that no longer runs is no reason to hold back part two.
        let [one, _] = binary.solve(input, &[], Parts::One).ok()?.answers;
        one
    }));
    if known.iter().any(|one| forms.contains(&one)) {
        return Err(Error::new("part 2 has the same answer as part 1")
            .help("if they really are the same, type it into the puzzle's page"));
    }
    Ok(())
}
