//! The binary, as a player runs it.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use assert_cmd::cargo::cargo_bin_cmd;
use day12::generate;

/// Runs the binary on `passages`, which are separated by commas. Returns the exit code, standard
/// output and standard error.
fn day12(args: &[&str], passages: &str) -> (i32, String, String) {
    let output = cargo_bin_cmd!("day12")
        .arg("-")
        .args(args)
        .write_stdin(passages.replace(',', "\n"))
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

#[test]
fn every_case_has_its_answers() {
    let rows: Vec<Vec<_>> =
        include_str!("cases.tsv").lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 15);
    for row in rows {
        let (status, out, err) = day12(&[], &row[0].replace(' ', ","));
        let finite: Vec<_> = [1, 2].into_iter().filter(|&part| row[part] != "infinite").collect();
        let expected: String =
            finite.iter().map(|&part| format!("Part {part}: {}\n", row[part])).collect();
        assert_eq!((status, out), (i32::from(finite.len() < 2), expected), "{}", row[3]);
        assert_eq!(err.contains("infinitely many"), finite.len() < 2, "{}", row[3]);
    }
}

#[test]
fn an_infinite_part_names_its_caves_and_spares_the_other() {
    let passages = "start-aa,aa-end,aa-BB,BB-CC";
    let (status, out, err) = day12(&["--json"], passages);
    assert_eq!((status, out.as_str()), (1, "{\"part1\":\"1\",\"part2\":null}\n"));
    assert_eq!(err, "error: part 2: infinitely many paths: the big caves BB and CC are joined\n");
    assert_eq!(day12(&["--part", "1"], passages), (0, "Part 1: 1\n".into(), String::new()));
    assert_eq!(day12(&["--paths"], passages).1, "start,aa,end\n");
    let (status, out, _) = day12(&["--paths", "--part", "2"], passages);
    assert_eq!((status, out.as_str()), (1, ""));
}

#[test]
fn paths_come_in_byte_order() {
    let (_, out, _) =
        day12(&["--paths"], "START-end1,end1-End,start-e,e-end,start-end,start-Z,Z-end");
    assert_eq!(out, "start,Z,end\nstart,e,end\nstart,end\nstart,end1,end\n");
}

#[test]
fn a_closed_pipe_ends_an_endless_list_quietly() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, generate::dense(30, 3, 1)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_day12"));
    let mut child = command
        .arg(file.path())
        .arg("--paths")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(first.starts_with("start,") && output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_hopeless_system_is_refused() {
    let mut rng = fastrand::Rng::with_seed(1);
    let tangle = (0..1500).map(|_| format!(",c{}-c{}", rng.u8(..120), rng.u8(..120)));
    let (status, out, err) = day12(&[], &format!("start-c0,c1-end{}", String::from_iter(tangle)));
    assert!(
        status == 1 && out.is_empty() && err.contains("too large to count: 120 small caves"),
        "{err}"
    );
}

#[test]
fn one_count_gives_both_parts_of_a_large_system() {
    let (_, out, err) = day12(&["--time"], &generate::grid(5, 5, 1));
    assert_eq!(out, "Part 1: 8512\nPart 2: 115340\n");
    assert!(err.contains("Solve:") && !err.contains("part 2"), "{err}");
}

#[test]
fn bad_input_gives_its_cause_and_no_answers() {
    let cases = [
        ("a-end", "no cave called `start`"),
        ("start-a", "no cave called `end`"),
        ("start-end,ab", "expected a dash, found the end of the line\n --> <stdin>:2:3"),
        ("start A,start-end", "expected a dash, found 'A'\n --> <stdin>:1:7"),
        ("start-A x,start-end", "expected the end of the line, found 'x'\n --> <stdin>:1:9"),
        ("start-end,a-", "expected a cave's name"),
        ("start-end,1a-b", "found '1'"),
        ("start-end,a1b-c", "found 'b'"),
        ("start-end,a-é", "found 'é'"),
        ("Ab - cd,start-cd,cd-end", "neither small nor big\n --> <stdin>:1:1"),
        ("#####,#S.E#,#####", "the input of day20"),
    ];
    for (passages, cause) in cases {
        let (status, out, err) = day12(&[], passages);
        assert!(status == 1 && out.is_empty() && err.contains(cause), "{cause}: {err}");
    }
}

#[test]
fn a_picture_names_every_cave_even_when_the_count_is_infinite() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("caves.svg");
    let (status, ..) =
        day12(&["--svg", file.to_str().unwrap()], "start-AA,AA-BB,BB-end,BB-averylongname1");
    let picture = std::fs::read_to_string(&file).unwrap();
    assert_eq!(status, 1);
    for text in ["AA", "BB", "averylongname1", "ave…me1", "Part 1: infinitely many paths"] {
        assert!(picture.contains(text), "{text}");
    }
}
