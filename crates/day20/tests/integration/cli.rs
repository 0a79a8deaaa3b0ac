//! The binary, as a player runs it.

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;

const EXAMPLE: &str = include_str!("../cases/example.txt");

/// The exit code, standard output and standard error.
fn run_in(folder: &Path, args: &[&str], stdin: &str) -> (i32, String, String) {
    let output =
        cargo_bin_cmd!("day20").current_dir(folder).args(args).write_stdin(stdin).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(args: &[&str], stdin: &str) -> (i32, String, String) {
    run_in(Path::new("tests/cases"), args, stdin)
}

#[test]
fn every_case_has_its_answers() {
    let rows: Vec<_> = include_str!("../cases/answers.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 12);
    for row in rows {
        let [file, min_saving, part1, part2, shows] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("malformed case: {row}");
        };
        let (status, out, _) = run(&[file, "--min-saving", min_saving], "");
        assert_eq!((status, out), (0, format!("Part 1: {part1}\nPart 2: {part2}\n")), "{shows}");
    }
}

#[test]
fn a_short_race_suggests_a_lower_threshold() {
    assert!(run(&[], EXAMPLE).2.contains("--min-saving"));
    assert_eq!(run(&["--min-saving", "50"], EXAMPLE).2, "");
}

#[test]
fn histograms_are_the_published_ones() {
    let listed = |part, min_saving| {
        let (_, out, _) =
            run(&["--histogram", "--part", part, "--min-saving", min_saving], EXAMPLE);
        out.lines().skip(1).map(|line| line.replace(' ', "")).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(listed("1", "1"), "2:14 4:14 6:2 8:4 10:2 12:3 20:1 36:1 38:1 40:1 64:1");
    let published =
        "50:32 52:31 54:29 56:39 58:25 60:23 62:20 64:19 66:12 68:14 70:12 72:22 74:4 76:3";
    assert_eq!(listed("2", "50"), published);
}

#[test]
fn cheats_are_listed_for_part_one_or_the_part_asked_for() {
    let listed = |flags: &[&str]| run(&[&["--cheats"], flags].concat(), EXAMPLE).1;
    assert_eq!(listed(&["--min-saving=38"]), "7,7 5,7 64\n7,7 7,9 40\n8,7 8,9 38\n");
    assert_eq!(listed(&["--min-saving=76", "--part=2"]), "1,3 3,7 76\n1,3 4,7 76\n1,3 5,7 76\n");
    assert_eq!(listed(&["--min-saving=50", "--part=2"]).lines().count(), 285);
}

#[test]
fn shared_flags_shape_the_output() {
    let args = ["-", "--min-saving", "50", "--part", "2", "--json", "--time", "--repeat", "3"];
    let (status, out, err) = run(&args, EXAMPLE);
    assert_eq!((status, out.as_str()), (0, "{\"part1\":null,\"part2\":\"285\"}\n"));
    assert!(
        err.contains("Parse: ") && err.contains("Solve: ") && err.contains("median of 3"),
        "{err}"
    );
}

#[test]
fn bad_flags_give_status_2() {
    for args in [
        ["--min-saving", "0"],
        ["--max-cheat", "0"],
        ["--part", "3"],
        ["--repeat", "0"],
        ["--json", "--histogram"],
        ["--json", "--cheats"],
        ["--cheats", "--histogram"],
    ] {
        assert_eq!(run(&args, EXAMPLE).0, 2, "{args:?}");
    }
}

#[test]
fn bad_input_gives_its_cause_and_no_answers() {
    let wide = format!("SE{}", ".".repeat(day20::MAX_SIDE - 1));
    let tall = format!("S\nE{}", "\n.".repeat(day20::MAX_SIDE - 1));
    let cases = [
        ("S..", "`E` is missing"),
        ("..E", "`S` is missing"),
        ("S#E", "cannot be reached from `S`\n --> <stdin>:1:3"),
        ("S.E\n.s.", "a second `S`: a track has one start\n --> <stdin>:2:2"),
        ("S.E\n.x.", "found 'x'\n --> <stdin>:2:2"),
        ("##\nS.E\n###", "too short"),
        ("## ##\nS...E", "found ' '\n --> <stdin>:1:3"),
        ("#S#x #.E#\n#.......#", "found 'x'\n --> <stdin>:1:4"),
        ("S.E\n...\n100", "help:"),
        ("start-A\nA-end", "the input of day12"),
        (&wide, "the limit is 8190"),
        (&tall, "the limit is 8190"),
    ];
    for (text, cause) in cases {
        let (status, out, err) = run(&["-"], text);
        assert!(status == 1 && out.is_empty() && err.contains(cause), "{cause}: {err}");
    }
    assert!(run(&["."], "").2.contains("is a folder"));
    #[cfg(unix)]
    assert!(run(&["/dev/zero"], "").2.contains("the limit is 160 MiB"));
}

#[test]
fn a_players_input_is_found_from_a_subfolder() {
    let root = tempfile::tempdir().unwrap();
    let inputs = root.path().join("inputs/day20");
    let below = root.path().join("my 文件");
    fs::create_dir_all(&inputs).unwrap();
    fs::create_dir(&below).unwrap();
    fs::write(inputs.join("generated.txt"), EXAMPLE).unwrap();
    let (status, _, err) = run_in(&below, &["input.txt"], "");
    assert!(
        status == 1
            && err.contains("save your")
            && err.contains("cargo run -p day20 -- generated.txt"),
        "{err}"
    );

    fs::write(inputs.join("input.txt"), EXAMPLE).unwrap();
    for (folder, slip) in
        [(&below, "inptu.txt"), (&inputs, "./input"), (&below, "../inputs/day20/imput.txt")]
    {
        let (status, _, err) = run_in(folder, &[slip], "");
        assert!(
            status == 1 && err.contains("did you mean input.txt?") && !err.contains("save"),
            "{err}"
        );
    }
    for args in [&["input.txt", "--min-saving=50"][..], &["--min-saving=50"]] {
        let (_, out, err) = run_in(&below, args, "");
        assert_eq!(out, "Part 1: 1\nPart 2: 285\n");
        assert!(err.contains("reading") && err.contains("inputs"), "{err}");
    }
}

#[test]
fn a_picture_is_small_and_replaces_only_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let track = day20::generate::corridor(141, 1);
    fs::write(folder.path().join("in.txt"), &track).unwrap();
    for _ in 0..2 {
        let (status, out, _) = run_in(folder.path(), &["in.txt", "--svg", "out.svg"], "");
        let picture = fs::read_to_string(folder.path().join("out.svg")).unwrap();
        assert!(
            status == 0
                && picture.len() < 1_000_000
                && out.lines().all(|line| picture.contains(line))
        );
    }
    let page = "<html><svg xmlns=\"http://www.w3.org/2000/svg\"></svg></html>";
    for kept in [page, &page[6..]] {
        fs::write(folder.path().join("page.html"), kept).unwrap();
        assert_eq!(run_in(folder.path(), &["in.txt", "--svg", "page.html"], "").0, 1);
        assert_eq!(fs::read_to_string(folder.path().join("page.html")).unwrap(), kept);
    }
    let (status, _, err) = run_in(folder.path(), &["in.txt", "--svg", "./in.txt"], "");
    assert!(status == 1 && err.contains("will not overwrite"), "{err}");
    assert_eq!(fs::read_to_string(folder.path().join("in.txt")).unwrap(), track);
}

#[test]
fn a_picture_is_drawn_up_to_its_limit_and_refused_past_it() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |width: usize| {
        run_in(folder.path(), &["-", "--svg", "out.svg"], &format!("SE{}", ".".repeat(width - 2)))
    };
    let (status, _, err) = draw(2_002);
    assert!(status == 1 && err.contains("the limit is 2001"), "{err}");
    assert_eq!(draw(2_001).0, 0);
}

#[test]
fn a_thread_that_cannot_start_is_done_without() {
    let answers = |stack: &str| {
        let mut day20 = assert_cmd::cargo::cargo_bin_cmd!("day20");
        day20.args(["-", "--max-cheat", "300"]).env("RUST_MIN_STACK", stack);
        let run = day20.write_stdin(day20::generate::branching(451, 1)).assert();
        run.success().get_output().stdout.clone()
    };
    // No system has room for a stack of 2^60 bytes.
    assert_eq!(answers("1152921504606846976"), answers("2097152"));
}

#[test]
fn every_transcript_in_the_readme_is_real() {
    let readme = fs::read_to_string("../../README.md").unwrap();
    let blocks: Vec<_> = readme.split("```console\n").skip(1).collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        let (command, shown) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
        let args = command.strip_prefix("$ cargo run -p day20 -- ").unwrap();
        let (_, out, err) = run_in(Path::new("../.."), &args.split(' ').collect::<Vec<_>>(), "");
        assert_eq!((err + &out).replace('\\', "/"), shown);
    }
}
