//! Checks on the form of an answer, before it is saved or posted.

use puzzle_io::ledger::describe;
use puzzle_io::{Error, Part, printable};

/// The maximum length of an answer, in KiB. ASCII art takes about a quarter of a KiB.
const MAX_KIB: usize = 64;

pub(crate) const USE_FORCE: &str = "to post the answer anyway, add --force";

/// Returns an error if `answer` is empty or too long to save.
pub(crate) fn check_storable(part: Part, answer: &str) -> Result<(), Error> {
    if answer.is_empty() {
        return Err(Error::new(format!("part {part}: rejected an empty answer")));
    }
    if answer.len() > MAX_KIB << 10 {
        return Err(refusal(part, answer, &format!("is too long: the limit is {MAX_KIB} KiB")));
    }
    Ok(())
}

/// Returns an error if `answer` must not be posted. `force` allows an answer that only looks like a
/// mistake.
pub(crate) fn check_postable(part: Part, answer: &str, force: bool) -> Result<(), Error> {
    check_storable(part, answer)?;
    if printable(answer) != answer {
        return Err(refusal(part, answer, "is not one line of text without control characters"));
    }
    match why_unlike_an_answer(answer) {
        Some(why) if !force => Err(refusal(part, answer, why).help(USE_FORCE)),
        _ => Ok(()),
    }
}

fn refusal(part: Part, answer: &str, why: &str) -> Error {
    Error::new(format!("part {part}: rejected {}, which {why}", describe(answer)))
}

fn why_unlike_an_answer(answer: &str) -> Option<&'static str> {
    let is_whole =
        |word: &str| word.trim_start_matches(['+', '-']).chars().all(|it| it.is_ascii_digit());
    let is_float = |word: &str| word == "-0" || word.parse::<f64>().is_ok() && !is_whole(word);
    if answer == "None" || answer.contains(['(', '[', '{', '"', '\'']) {
        Some("looks like `Debug` output")
    } else if answer.split(',').map(str::trim).any(is_float) {
        Some("is not written as a whole number")
    } else if !answer.is_ascii() {
        Some("is not plain ASCII")
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn posting_is_stricter_than_posting_by_force_and_that_than_storing() {
        let longest = "a".repeat(MAX_KIB << 10);
        let too_long = format!("{longest}a");
        for (passed, answers) in [
            (0, &["", &too_long][..]),
            (1, &["4\t2", "4\r2", "42\0", "#.\n.#"]),
            (2, &["NaN", "-inf", "41.99999999999", "42.0", "1e21", "-0", "1,2.5", "−5"]),
            (2, &["None", "Ok(5)", "[1,2]", "\"abc\"", "'a'", "Point{x:1}"]),
            (3, &["0", "-5", "007", "1,-2,=z", "ab.cd", "1e2f", &longest]),
        ] {
            for answer in answers {
                let checks = [
                    check_storable(Part::One, answer),
                    check_postable(Part::One, answer, true),
                    check_postable(Part::One, answer, false),
                ];
                assert_eq!(checks.iter().flatten().count(), passed, "{answer:.80}");
            }
        }
    }
}
