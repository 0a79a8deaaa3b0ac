//! The flags of the binary.

use std::fs;

use crate::mock::Mock;
use crate::plain::World;
use crate::{ANSWERS, EXAMPLE, LETTERS, run, run_with, server};

#[test]
fn a_random_maze_is_named_so_that_it_can_be_crawled_again() {
    let first = run(&[]);
    let note = first.err.strip_prefix("note: maze ").unwrap();
    let id = note.strip_suffix(": accepted by /check\n").unwrap();
    run(&["--id", id]).prints(&first.out);
}

#[test]
fn a_service_may_be_given_by_any_of_its_urls() {
    let server = server();
    for path in ["", "/", "/start", "/step?s=9.9&x=0&y=0"] {
        run(&[&format!("{}{path}", server.address()), "--id", "123456.5"]).prints(ANSWERS);
    }
    run(&[&format!("{}/step?x=3&y=2&s=123456.5", server.address())]).prints(ANSWERS);
    run(&["ftp://127.0.0.1"]).fails(1).says("expected http:// or https://");
}

#[test]
fn a_guess_asks_only_check_and_sets_the_status() {
    run(&["--id", "123456.5", "--guess", LETTERS]).prints("").says("accepted");
    run(&["--id", "123456.5", "--guess", "pqk"]).fails(1).says("rejected `pqk`");

    let mock = Mock::of(World::default());
    run(&[&format!("{}/step?s=1.10", mock.url), "--guess", "a&s=2 #"]).prints("");
    assert!(mock.log().asked.keys().eq(["/check?s=1.10&guess=a%26s%3D2+%23"]));
}

#[test]
fn the_shared_flags_work_on_a_crawl_and_on_a_drawing() {
    for source in ["--id=123456.5", "-"] {
        let run = |flags: &[&str]| run_with(&[&[source], flags].concat(), EXAMPLE, &[]);
        run(&["--part", "2"]).prints("Part 2: 18\n");
        run(&["--json", "--part", "1"])
            .prints(&format!("{{\"part1\":\"{LETTERS}\",\"part2\":null}}\n"));
        run(&["--time", "--repeat", "3"]).prints(ANSWERS).says("Solve: ").says("median of 3");
    }
}

#[test]
fn flags_that_make_no_sense_have_status_2() {
    for (arguments, fault) in [
        (&["--guess", "pqk"][..], "--guess needs --id"),
        (&["--id", "1.1"], "the size must be 2 to 1000"),
        (&["--id", "five"], "SEED.SIZE"),
        (&["maze.txt", "--id", "1.5"], "not for a drawing"),
        (&["--draw", "--json"], "cannot be used with"),
        (&["--connections", "0"], "1..=256"),
        (&["--max-cells", "0"], "--max-cells"),
        (&["serve", "--listen", "8080"], "a host and a port"),
    ] {
        run(arguments).fails(2).says(fault);
    }
}

#[test]
fn a_picture_keeps_a_services_text_as_text() {
    let world = World::default()
        .with((0, 0), "<", false, &[(1, 0), (5, 5)])
        .with((5, 5), "x", false, &[])
        .with((1, 0), "&\0", true, &[]);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.svg");
    let arguments = [&Mock::of(world).url, "--id", "<b>", "--svg", path.to_str().unwrap()];
    run(&arguments).prints("Part 1: <&␀\nPart 2: 1\n");
    let picture = fs::read_to_string(&path).unwrap();
    for shown in ["maze &lt;b&gt;", "Part 1: &lt;&amp;␀", "unseen", "one-way"] {
        assert!(picture.contains(shown), "no {shown} in {picture}");
    }
    assert!(!picture.contains("<b>") && !picture.contains('\0'));
}

#[test]
fn a_picture_never_overwrites_the_drawing() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, EXAMPLE).unwrap();
    let path = file.path().to_str().unwrap();
    assert_eq!(run(&[path, "--svg", path]).says("will not overwrite").status, 1);
    assert_eq!(fs::read_to_string(path).unwrap(), EXAMPLE);
}

#[test]
fn an_id_or_a_host_in_place_of_a_file_gets_advice() {
    run(&["123456.5"]).fails(1).says("give --id 123456.5");
    run(&["localhost:80"]).fails(1).says("http://localhost:80");
}

#[test]
fn a_drawing_and_a_picture_fail_or_succeed_apart() {
    let one_way = World::default().with((0, 0), "a", false, &[(1, 0)]).with((1, 0), "b", true, &[]);
    let mock = Mock::of(one_way);
    let folder = tempfile::tempdir().unwrap();
    let draw = |name| {
        let path = folder.path().join(name);
        run(&[&mock.url, "--draw", "--svg", path.to_str().unwrap()])
    };
    draw("maze.svg").fails(1).says("is one-way");
    assert!(folder.path().join("maze.svg").exists());
    draw("missing/maze.svg").fails(1).says("is one-way").says("missing/maze.svg");
}

#[test]
fn long_text_is_cut_in_messages() {
    let long = "7".repeat(20_000);
    let mock = Mock::of(World::default());
    // Windows takes too long a name for a missing file, which the advice then names again.
    let most = if cfg!(windows) { 2000 } else { 1200 };
    for arguments in [
        &["--id", &long][..],
        &["--id", "1.5", "--guess", &long],
        &[&format!("localhost:{long}")],
        &[&mock.url, "--id", &long],
    ] {
        let message = run(arguments).err;
        assert!(message.contains("7…") && message.len() < most, "{message}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_thread_that_cannot_start_is_no_panic() {
    let no_threads = [("RUST_MIN_STACK", "1000000000000000000")];
    let mock = Mock::of(World::example());
    run_with(&[], "", &no_threads).fails(1).says("no thread can start");
    run_with(&[&mock.url], "", &no_threads).fails(1).says("cannot start a thread");
    run_with(&[&mock.url, "--id=1", "--guess=a"], "", &no_threads).prints("");
    run_with(&["-"], EXAMPLE, &no_threads).prints(ANSWERS);
}

#[test]
fn a_line_end_in_a_letter_cannot_forge_a_line() {
    let mock = Mock::of(World::default().with((0, 0), "a\nPart 2: 99", true, &[]));
    run(&[&mock.url]).prints("Part 1: a␊Part 2: 99\nPart 2: 0\n");
    run(&[&mock.url, "--json"]).prints("{\"part1\":\"a\\nPart 2: 99\",\"part2\":\"0\"}\n");
}
