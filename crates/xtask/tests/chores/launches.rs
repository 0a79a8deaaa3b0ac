//! One process a run, from the command line that a player would type.

use puzzle_io::recorded::assert_answers;

use crate::player::{ANSWERS, DAY, EXAMPLE, EXAMPLE_ANSWERS, GUESSES, INPUT, Player, STUB, expect};

#[test]
fn each_run_has_one_process_whose_words_are_its_own() {
    let player = Player::with_input("memo 2");
    player.write(ANSWERS, "part1 = 71\npart2 = 2");
    player.write("launches", "");
    player.run("verify", 0, " ok");
    assert_eq!(player.read("launches").replace('\\', "/"), format!("{INPUT}\n"));

    let runs = "{ flags = ['-s7'], part1 = 7, part2 = 2 }, { flags = ['--size=11'], part1 = 11 }";
    player.write(ANSWERS, format!("run = [{runs}]"));
    player.write("launches", "");
    assert_eq!(player.run("verify", 0, "").matches(" ok\n").count(), 2);
    // The first, with no words, says what the recorded flags mean.
    let launches = format!("\n{INPUT} --size 7\n{INPUT} --size 11 --part=1\n");
    assert_eq!(player.read("launches").replace('\\', "/"), launches);
    assert_answers(STUB, player.path("inputs").join(DAY));
}

#[test]
fn the_players_input_is_always_solved_with_the_default_flags() {
    let player = Player::with_input("memo 2");
    player.run("record --size 101", 0, "is saved in");
    assert!(player.run("run", 0, "Part 1: 101\n").contains("Part 1: 71\n"));
}

#[test]
fn a_flags_value_is_not_taken_for_the_file_and_its_path_starts_from_the_top() {
    let player = Player::with_input("words 2");
    player.write("list.txt", "listed");
    player.write(EXAMPLE, "3 4");
    let output = player.run("run --words list.txt", 0, "Part 1: listed\n");
    assert!(output.contains("? example.txt: part 1 gave `3`"), "{output}");
    player.run("record --words list.txt", 0, "is saved in");
    assert_answers(STUB, player.path("inputs").join(DAY));
}

#[test]
fn a_slip_is_refused_before_any_example_is_solved() {
    let player = Player::with_input("1 2");
    player.write(EXAMPLE, "3 4");
    player.write("inputs/day07_2023/example2.txt", "5 6");
    for (slip, status, phrase) in [
        ("run 2023 7 example2", 1, "did you mean example2.txt"),
        ("run example2", 1, "did you mean example2.txt"),
        ("run exmaple.txt", 1, "did you mean example.txt"),
        ("record input", 1, "did you mean input.txt"),
        ("run --size x", 2, "invalid value 'x'"),
        ("run --sise 3", 2, "a similar argument exists: '--size'"),
    ] {
        let output = player.run(slip, status, phrase);
        assert!(!output.contains("part 1") && !output.contains("Part 1"), "{output}");
    }
}

#[test]
fn parts_that_die_together_are_tried_apart() {
    let player = Player::with_input("1 2");
    player.write(EXAMPLE, "3 abort");
    player.write(EXAMPLE_ANSWERS, "part1 = 3");
    let output = expect(player.command("run").env("TOGETHER", "1"), 0, ", both parts ");
    assert!(output.contains("✓ example.txt: part 1 is `3`"), "{output}");
    assert!(output.contains("? example.txt: part 2 did not finish"), "{output}");
    expect(player.command("table").env("TOGETHER", "1"), 0, "s | with part 1 |");
}

#[test]
fn a_parser_that_never_ends_is_stopped_once() {
    let player = Player::with_input("1 2");
    player.write(EXAMPLE, "3 4 wait");
    player.write("launches", "");
    player.run("run", 0, "? example.txt: the parser was stopped after 3 seconds\n");
    assert_eq!(player.read("launches").matches("example.txt").count(), 1);
}

#[test]
fn submit_waits_for_a_slow_part_one_unless_the_answer_is_typed() {
    for (input, chore, is_alone) in
        [("slow count", "submit", false), ("wait 20", "submit 2 20", true)]
    {
        let player = Player::with_input(input);
        player.write(GUESSES, "guess = [{ part = 1, answer = '7', verdict = 'right' }]");
        player.site.judges("That's the right answer!");
        let output = player.run(chore, 0, "20 is right");
        assert_eq!(output.contains("so part 2 was solved alone"), is_alone, "{output}");
    }
}

#[test]
fn table_times_a_day_that_can_parse_only_once() {
    let output = Player::with_input("1 2 once").run("table", 0, "Wrote");
    assert!(!output.contains("failed"), "{output}");
}

#[test]
fn a_failure_before_the_first_part_is_given_its_own_reason() {
    let player = Player::with_input("error 2");
    let output = player.run("run --list", 1, "✗ input.txt --list: the list is too long");
    assert!(!output.contains("parse"), "{output}");
    player.write(INPUT, "1 2 diagram");
    player.run("run", 1, "✗ input.txt: the file does not parse");
    player.write(INPUT, "1 2");
    player.write(ANSWERS, "part1 = 1");
    assert!(!player.run("run --list", 0, "1\n").contains('✗'));
    player.write(ANSWERS, "flags = ['--gone']\npart1 = 1");
    player.run("verify", 1, "--gone: the day does not accept these flags");
}

#[test]
fn cargos_progress_bar_does_not_hide_what_it_built() {
    let player = Player::with_input("1 2");
    let mut run = player.command("run");
    let output = expect(run.env("CARGO_TERM_PROGRESS_WHEN", "always"), 0, "Part 1: 1");
    assert!(!output.contains("executable"), "{output}");
}

#[cfg(unix)]
#[test]
fn a_day_ends_when_its_launcher_is_killed() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;
    use std::sync::mpsc;
    use std::time::Duration;

    let player = Player::with_input("1 wait");
    let mut run =
        player.command("run").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(run.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("Part 1: 1")));
    run.kill().unwrap();
    run.wait().unwrap();
    // The pipe closes only when the day has ended too.
    let (sender, closed) = mpsc::channel();
    std::thread::spawn(move || sender.send(lines.count()));
    let has_ended = closed.recv_timeout(Duration::from_secs(60)).is_ok();
    player.write("go", "");
    assert!(has_ended);
}

#[cfg(unix)]
#[test]
fn a_temporary_folder_that_cannot_be_written_is_not_blamed_on_the_input() {
    let player = Player::with_input("1 2");
    let mut run = player.command("run");
    expect(run.env("TMPDIR", player.path("missing")), 1, "cannot create a temporary file");
}
