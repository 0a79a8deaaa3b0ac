use std::{fs, panic};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::guess_record::order;
use super::{Ledger, Recorded, Run, Standing};
use crate::answer::Part;
use crate::recorded::assert_answers;

const FILE: &str = "# Answers – mine.\nversion = 1\n\n[[run]]\nflags = [\"--a\", \"5\"]\n\
                    part1 = \"1\"\npart2 = 285\n\n[[run]]\npart2 = \"é\"\n";

/// This format must always stay readable, because players have guess files like this one.
const VERSION_1: &str = r#"version = 1
    guess = [
        { part = 1, answer = "100000000000000000000000000000000000000000", verdict = "too-high" },
        { part = 1, answer = "-9", verdict = "too-low", wait_until = 1000 },
        { part = 1, answer = "abc", verdict = "wrong" },
        { part = 1, answer = "1", verdict = "too-soon", wait_until = 900 },
        { part = 1, answer = "2", verdict = "wrong-level" },
        { part = 1, answer = "3", verdict = "unknown" },
        { part = 2, answer = "abc", verdict = "right" },
    ]"#;

/// Opens the ledger of `a.txt`, after writing `bytes` to the file `name` beside it.
fn open(name: &str, bytes: &[u8]) -> Result<Ledger, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), "a").unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    Ledger::open(&folder.path().join("a.txt")).map_err(|error| error.to_string())
}

fn runs_in(bytes: &[u8]) -> Result<Vec<Recorded>, String> {
    Ok(open("a.answers.toml", bytes)?.runs)
}

#[test]
fn verdicts_rule_out_just_what_they_prove_wrong() {
    let ledger = open("a.guesses.toml", VERSION_1.as_bytes()).unwrap();
    let is_wrong = |part, answer: &str| {
        matches!(ledger.judge(&Run::default(), part, Some(answer)), Standing::Wrong(_))
    };
    for possible in ["-8", "-8.5", "1", "2", "3", "abd", "NaN", &"9".repeat(41)] {
        assert!(!is_wrong(Part::One, possible), "{possible}");
    }
    let bound = format!("1{}", "0".repeat(41));
    for wrong in ["-9", "-09", "-9.0", "-9.5", "abc", "inf", "2e41", &bound, &"1".repeat(3 << 20)] {
        assert!(is_wrong(Part::One, wrong), "{wrong:.50}");
    }
    assert!(!is_wrong(Part::Two, "abc") && is_wrong(Part::Two, "1"));
    assert!(ledger.ruling(&Run::default(), Part::Two, "#.\n.#").is_none());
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
fn a_damaged_guess_names_the_cause() {
    for (guess, cause) in [
        ("part = 3, answer = '1', verdict = 'right'", "`part` to be 1 or 2"),
        ("part = 1, answer = 1, verdict = 'right'", "`answer` to be a string"),
        ("part = 1, answer = '1'", "`verdict` to be a verdict"),
        ("part = 1, answer = '1', verdict = 'right', wait_until = -1", "`wait_until`"),
        ("part = 1, answer = '1', verdict = 'right', when = 1", "unknown field `when`"),
    ] {
        let text = format!("version = 1\nguess = [{{ {guess} }}]");
        let error = open("a.guesses.toml", text.as_bytes()).unwrap_err();
        assert!(error.contains(cause) && error.contains("a.guesses.toml:2:"), "{error}");
    }
}

#[test]
fn a_byte_that_is_not_utf_8_may_stand_in_a_comment_but_not_in_an_answer() {
    let commented = |file: &str| [b"# caf\xe9\n", file.as_bytes()].concat();
    assert_eq!(runs_in(&commented(FILE)).unwrap(), runs_in(FILE.as_bytes()).unwrap());
    assert_eq!(open("a.guesses.toml", &commented(VERSION_1)).unwrap().guesses.len(), 7);
    let error = runs_in(b"part1 = 'caf\xe9'").unwrap_err();
    assert!(error.contains("a.answers.toml:1:") && error.contains("as UTF-8"), "{error}");
}

#[test]
fn an_answer_file_reads_the_same_however_it_was_saved() {
    let clean = runs_in(FILE.as_bytes()).unwrap();
    assert_eq!(clean[0].flags, ["--a", "5"]);
    assert_eq!(clean[0].answers, [Some("1".into()), Some("285".into())]);
    assert_eq!(clean[1].answers, [None, Some("é".into())]);
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("\u{feff}{}", FILE.trim_end().replace('\n', end));
        let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(runs_in(&bytes).unwrap(), clean);
        }
    }
}

#[test]
fn runs_may_be_written_inline() {
    let inline =
        "version = 1\nrun = [{ flags = ['--a', '5'], part1 = 1, part2 = 285 }, { part2 = 'é' }]";
    assert_eq!(runs_in(inline.as_bytes()).unwrap(), runs_in(FILE.as_bytes()).unwrap());
}

#[test]
fn one_run_needs_neither_a_version_nor_a_table() {
    let long = runs_in(b"version = 1\n[[run]]\npart2 = 281").unwrap();
    for short in ["part2 = 281", "version = 1\npart2 = ' 281 '", "flags = []\npart2 = 281"] {
        assert_eq!(runs_in(short.as_bytes()).unwrap(), long);
    }
}

#[test]
fn a_damaged_answer_file_names_the_cause() {
    for (text, cause) in [
        ("part3 = 1", "unknown field `part3`"),
        ("version = 2\nnew = true", "has format version 2"),
        ("version = 1\nruns = []", "unknown field `runs`"),
        ("version = 1\n[[run]]\npart3 = \"1\"", "a.answers.toml:3:1"),
        ("version = 1\n[[run]]\npart1 = 4.5", "a string or a whole number"),
        ("version = 1\n[[run]]\npart1 = 99999999999999999999", "in quotes"),
        ("version = 1\n[[run]\n", "a.answers.toml:2:"),
        ("version = 1\n[run]\npart1 = 1", "expected `[[run]]` tables"),
        ("version = 1\nrun = [1]", "expected `[[run]]` tables"),
        ("version = 1\n[[run]]\nflags = ['-a', 7]", "a list of strings"),
        ("version = '1'", "a.answers.toml:1:11"),
        ("\0\0\0\0", "binary file"),
    ] {
        let error = runs_in(text.as_bytes()).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn deep_nesting_is_an_error() {
    for opening in ["[", "{a=", "a."] {
        let text = format!("version = 1\nrun = {}", opening.repeat(100_000));
        assert!(runs_in(text.as_bytes()).is_err());
    }
}

#[test]
fn answers_need_an_input_but_an_input_needs_no_answers() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("alone.txt", "a"),
        ("blank.txt", "a"),
        ("blank.answers.toml", "version = 1\n[[run]]"),
        ("empty.txt", ""),
        ("input.txt", "a"),
        ("deleted.answers.toml", "version = 1\n[[run]]"),
        ("notes.md", "a"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    assert_answers("unused", folder.path());
    fs::write(folder.path().join("lost.answers.toml"), FILE).unwrap();
    let panic = panic::catch_unwind(|| assert_answers("unused", folder.path())).unwrap_err();
    assert!(panic.downcast::<String>().unwrap().contains("lost.answers.toml has no input"));
}

#[test]
#[should_panic(expected = "cannot read no-such-folder")]
fn a_missing_folder_does_not_pass() {
    assert_answers("unused", "no-such-folder");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_give_runs_or_an_error_that_names_the_file(
        edits in prop::collection::vec((0..FILE.len(), any::<u8>()), 0..6),
        kept in 0..2 * FILE.len(),
        noise in prop_oneof![Just(vec![]), prop::collection::vec(any::<u8>(), 0..40)],
    ) {
        let mut bytes = FILE.as_bytes().to_vec();
        for (at, byte) in edits {
            bytes[at] = byte;
        }
        bytes.truncate(kept);
        bytes.extend(noise);
        match runs_in(&bytes) {
            Ok(runs) => prop_assert!(runs.len() <= 3),
            Err(error) => prop_assert!(error.contains("a.answers.toml"), "{error}"),
        }
    }
}
