use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::files::{Run, inputs, parse, runs};
use super::source::Source;
use super::{assert_answers, faults};
use crate::decode;

const FILE: &str = "# Answers – mine.\nversion = 1\n\n[[run]]\nflags = [\"--a\", \"5\"]\n\
                    part1 = \"1\"\npart2 = 285\n\n[[run]]\npart2 = \"é\"\n";

fn runs_in(bytes: &[u8]) -> Result<Vec<Run>, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), "a").unwrap();
    fs::write(folder.path().join("a.answers.toml"), bytes).unwrap();
    runs(&folder.path().join("a.txt")).map_err(|error| error.to_string())
}

#[test]
fn an_answer_file_reads_the_same_however_it_was_saved() {
    let clean = runs_in(FILE.as_bytes()).unwrap();
    assert_eq!(clean[0].flags, ["--a", "5"]);
    assert_eq!(clean[0].answers, [Some("1".into()), Some("285".into())]);
    assert_eq!(clean[1].answers, [None, Some("é".into())]);
    for mark in ["", "\u{feff}"] {
        for end in ["\n", "\r\n", "\r"] {
            let text = format!("{mark}{}", FILE.trim_end().replace('\n', end));
            let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
            for bytes in
                [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
            {
                assert_eq!(runs_in(&bytes).unwrap(), clean);
            }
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
        ("version = 2\nnew = true", "is of version 2"),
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
        ("lost.answers.toml", FILE),
        ("deleted.answers.toml", "version = 1\n[[run]]"),
        ("notes.md", "a"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let inputs = inputs(folder.path()).unwrap();
    let found: Vec<_> = inputs
        .iter()
        .flat_map(|input| faults(Path::new("unused"), input))
        .map(|fault| fault.to_string())
        .collect();
    assert_eq!(found.len(), 1);
    assert!(found[0].contains("lost.answers.toml has no input"));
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
        if let Some(text) = decode(&bytes) {
            match parse(Source { path: Path::new("a.toml"), text: &text }) {
                Ok(runs) => prop_assert!(runs.len() <= 3),
                Err(error) => prop_assert!(error.to_string().contains("a.toml"), "{error}"),
            }
        }
    }
}
