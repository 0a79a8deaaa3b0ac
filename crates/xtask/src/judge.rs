//! The one judge of whether an answer may stand.
//!
//! Every answer is in its [normal form](puzzle_io::tools::normal_form) from the moment that it is
//! read, whether from a solver, a file, a page or the command line.

use std::cmp::Ordering;

use puzzle_io::tools::is_drawing;
use puzzle_io::tools::solver::describe;
use puzzle_io::{Error, Part, excerpt, printable};

use crate::stored::guesses::{Guess, Guesses, Verdict};

/// The longest answer, in KiB. A drawing of letters is about a quarter of one.
const MAX_KIB: usize = 64;

pub(crate) const USE_FORCE: &str = "to post it all the same, add --force";

/// What is to be done with an answer. Each must pass the tests of those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Purpose {
    Check,
    Record,
    PostByForce,
    Post,
}

/// An error unless `answer` is fit for `purpose`. The site's `verdicts` are given if they bear on
/// it, which they do only for a run with the defaults.
pub(crate) fn judge(
    part: Part,
    answer: &str,
    purpose: Purpose,
    verdicts: Option<&Guesses>,
) -> Result<(), Error> {
    let refusal =
        |why: &str| Error::new(format!("part {part}: refused {}, which {why}", describe(answer)));
    if answer.is_empty() {
        return Err(Error::new(format!("part {part}: refused an empty answer")));
    }
    if purpose >= Purpose::Record && answer.len() > MAX_KIB << 10 {
        return Err(refusal(&format!("is too long: the limit is {MAX_KIB} KiB")));
    }
    if purpose >= Purpose::PostByForce && printable(answer) != answer {
        return Err(refusal("is not one line of text without control characters"));
    }
    // The site judges the letters of a drawing, and never sees the drawing.
    if let Some(verdicts) = verdicts.filter(|_| !is_drawing(answer))
        && let Some(guess) =
            verdicts.past.iter().find(|it| it.part == part && rules_out(it, answer))
    {
        let said = format!("{} {}", excerpt(&guess.answer), guess.verdict.words());
        return Err(refusal(&format!("is ruled out: the site has said that {said}"))
            .help(format!("its verdicts are kept in {}", verdicts.file.path.display())));
    }
    match slip(answer).filter(|_| purpose >= Purpose::Post) {
        Some(why) => Err(refusal(why).help(USE_FORCE)),
        None => Ok(()),
    }
}

/// Why `answer` is unlike any that the site accepts, if it is.
fn slip(answer: &str) -> Option<&'static str> {
    let is_float =
        |word: &str| word == "-0" || word.parse::<f64>().is_ok() && digits(word).is_none();
    if answer == "None" || answer.contains(['(', '[', '{', '"', '\'']) {
        Some("looks like a debug print")
    } else if answer.split(',').map(str::trim).any(is_float) {
        Some("is not written as a whole number")
    } else if !answer.is_ascii() {
        Some("is not plain ASCII")
    } else {
        None
    }
}

fn rules_out(guess: &Guess, answer: &str) -> bool {
    let is_same = answer == guess.answer;
    match guess.verdict {
        Verdict::Right => !is_same,
        Verdict::Wrong => is_same,
        Verdict::TooHigh => order(answer, &guess.answer).map_or(is_same, Ordering::is_ge),
        Verdict::TooLow => order(answer, &guess.answer).map_or(is_same, Ordering::is_le),
        Verdict::TooSoon | Verdict::WrongLevel | Verdict::Unknown => false,
    }
}

/// How two numbers compare: exactly, if both are whole, and in time that is linear in their length.
fn order(one: &str, other: &str) -> Option<Ordering> {
    let rounded = one.parse::<f64>().ok()?.partial_cmp(&other.parse().ok()?)?;
    let (Some(ones), Some(others)) = (digits(one), digits(other)) else {
        return Some(rounded);
    };
    // Two that round alike have the same sign, so their digits decide.
    let sizes = (ones.len(), ones).cmp(&(others.len(), others));
    Some(rounded.then(if one.starts_with('-') { sizes.reverse() } else { sizes }))
}

/// The digits of a whole number, without its sign and leading zeros.
fn digits(number: &str) -> Option<&str> {
    let digits = number.trim_start_matches(['+', '-', '0']);
    digits.bytes().all(|byte| byte.is_ascii_digit()).then_some(digits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stored::guesses::tests::guesses;

    #[test]
    fn verdicts_rule_out_just_what_they_prove_wrong() {
        let guesses = guesses();
        let stands =
            |part, answer: &str| judge(part, answer, Purpose::Check, Some(&guesses)).is_ok();
        for possible in ["-8", "-8.5", "1", "2", "3", "abd", "NaN", &"9".repeat(41)] {
            assert!(stands(Part::One, possible), "{possible}");
        }
        let bound = format!("1{}", "0".repeat(41));
        for wrong in
            ["-9", "-09", "-9.0", "-9.5", "abc", "inf", "2e41", &bound, &"1".repeat(3 << 20)]
        {
            assert!(!stands(Part::One, wrong), "{}", excerpt(wrong));
        }
        assert!(stands(Part::Two, "abc") && stands(Part::Two, "#.\n.#") && !stands(Part::Two, "1"));
    }

    #[test]
    fn whole_numbers_compare_exactly_past_a_floats_precision() {
        let near = [0, 1 << 53, 10_i128.pow(30)].into_iter().flat_map(|it| it - 2..=it + 2);
        let numbers: Vec<i128> = near.flat_map(|number| [number, -number]).collect();
        for (one, other) in itertools::iproduct!(&numbers, &numbers) {
            assert_eq!(order(&format!("{one:+040}"), &other.to_string()), Some(one.cmp(other)));
        }
    }

    #[test]
    fn each_purpose_is_stricter_than_the_one_before() {
        let all = [Purpose::Check, Purpose::Record, Purpose::PostByForce, Purpose::Post];
        let longest = "a".repeat(MAX_KIB << 10);
        let too_long = format!("{longest}a");
        for (passed, answers) in [
            (0, &[""][..]),
            (1, &[&too_long]),
            (2, &["4\t2", "4\r2", "42\0", "#.\n.#"]),
            (3, &["NaN", "-inf", "41.99999999999", "42.0", "1e21", "-0", "1,2.5", "−5", "Ok(5)"]),
            (4, &["0", "-5", "007", "1,-2,=z", "ab.cd", "1e2f", &longest]),
        ] {
            for answer in answers {
                let passes = |&&purpose: &&Purpose| judge(Part::One, answer, purpose, None).is_ok();
                assert_eq!(all.iter().filter(passes).count(), passed, "{}", excerpt(answer));
            }
        }
    }
}
