//! What a puzzle's page gives: examples, their answers, and stars.

use crate::player::{ANSWERS, EXAMPLE, EXAMPLE_ANSWERS, GUESSES, INPUT, PAGE, Player, expect};

const RIGHT: &str = "That's the right answer!";
pub(crate) const ONE: &str = "<article class='day-desc'><pre>a map</pre><p>For example:</p><pre>30 41</pre>\
    <p><code><em>29</em></code> and <code><em>30</em></code></p></article>";
pub(crate) const TWO: &str = "<article class='day-desc'><h2 id='part2'>Two</h2><pre>! 40\n\x1b</pre>\
    <p><em><code>40</code></em></p></article>";

pub(crate) fn won(answer: &str) -> String {
    format!("<p>Your puzzle answer was <code>{answer}</code>.</p>")
}

pub(crate) fn page(pieces: &[&str]) -> String {
    format!("<html><body><main>{}</main></body></html>", pieces.concat())
}

/// A player who has started the day, whose answers are 7 and 8.
pub(crate) fn started() -> Player {
    let player = Player::new();
    player.site.replies(200, "7 8\n");
    player.site.has_page(&page(&[ONE]));
    player.run(
        "start 2023 7",
        0,
        "   2  part 1    1 line   starts with `30 41`  (saved as example.txt)\n",
    );
    player
}

#[test]
fn a_day_is_played_with_nothing_copied() {
    let player = started();
    player.run("run", 0, "✓ example.txt: part 1 is `30`");
    assert!(player.read(EXAMPLE_ANSWERS).contains("part1 = \"30\""));
    let marks = "✓ example.txt: part 1 is `30`\n? example.txt: part 2 gave `41` (unchecked)\n";
    player.run("run example.txt", 0, marks);
    player.site.judges(RIGHT);
    player.site.has_page(&page(&[ONE, &won("7"), TWO]));
    player.run("submit", 0, "   3  part 2    2 lines  starts with `! 40`\n");

    player.write(EXAMPLE_ANSWERS, "flags = ['--size', '7']\npart1 = 30");
    player.run("run", 1, "starts with `! 40`: just start day07_2023 --example 3\n");
    player.run("start --example 3", 0, "example2.txt");
    player.run("start 2023 7 --example 3", 0, "already saved");
    player.run("start 2023 7 --example 4", 1, "no block 4");
    let output = player.run("run", 0, "✓ example2.txt: part 2 is `40`\n");
    assert!(output.contains("part 2 gave `41` (unchecked)"), "{output}");
    player.run("submit", 0, "Part 2: 8 is right");
    assert_eq!(player.run("verify", 0, "").matches(" ok\n").count(), 3);
    assert!(!player.read(EXAMPLE_ANSWERS).contains("41"));
    assert_eq!(player.site.requests().len(), 6);
}

#[test]
fn only_the_pages_value_confirms_an_answer_and_never_a_stubs() {
    let player = started();
    let blank = player.read(EXAMPLE_ANSWERS);
    player.write(EXAMPLE, "29 -");
    let output = player.run(
        "run example.txt -s 3 --part 1",
        1,
        "gave `29`, but the puzzle text highlights `30`",
    );
    assert!(!output.contains(": just "), "{output}");
    for stub in ["0", "1"] {
        player.write(PAGE, page(&[&ONE.replace("30", stub)]));
        player.write(EXAMPLE, format!("{stub} 2"));
        player.run("run", 0, &format!("gave `{stub}`, and the puzzle text highlights `{stub}`"));
    }
    player.write(PAGE, page(&[&ONE.replace("30", "7")]));
    player.run("run input.txt", 0, "Part 1: 7");
    assert!(player.read(EXAMPLE_ANSWERS) == blank && !player.path(ANSWERS).exists());
}

#[test]
fn a_block_never_takes_the_place_of_a_file() {
    let player = started();
    player.write("inputs/day07_2023/example2.txt", "");
    player.write("inputs/day07_2023/example3.answers.toml", "");
    player.run("start 2023 7 --example 1", 0, "example4.txt");
    assert_eq!(player.read("inputs/day07_2023/example4.txt"), "a map\n");
    assert_eq!(player.read(EXAMPLE), "30 41\n");
}

#[test]
fn a_verdict_outlasts_a_failure_to_get_part_two() {
    let player = started();
    player.site.judges(RIGHT);
    player.site.has_page("<html><main>");
    player.run("submit", 0, "is incomplete");
    assert!(player.read(GUESSES).contains("right") && player.read(PAGE) == page(&[ONE]));
    player.site.has_page(&page(&[ONE, &won("7"), TWO]));
    player.run("start 2023 7", 0, "   3  part 2");
}

#[test]
fn a_page_with_a_flaw_records_nothing() {
    let whole = page(&[ONE, &won("7")]);
    for (html, flaw) in [
        (whole.replace("</main></body></html>", ""), "is incomplete"),
        (whole.replace("<main>", "<a>[Log In]</a>"), "not logged in"),
        (whole.replace("day-desc", "other"), "unknown way"),
    ] {
        let player = Player::with_input("7 8");
        player.site.has_page(&html);
        player.run("start 2023 7", 0, flaw);
        player.run("run example.txt", 0, "Part 1: 30");
        assert!(
            [PAGE, ANSWERS, GUESSES, EXAMPLE_ANSWERS].iter().all(|it| !player.path(it).exists())
        );
    }
}

#[test]
fn a_part_that_was_solved_elsewhere_is_compared_and_not_posted() {
    let player = Player::with_input("7 9");
    player.site.has_page(&page(&[ONE, &won("7"), TWO, &won("8")]));
    player.run("submit 1", 0, "Part 1: 7 is right");
    player.run("submit 2", 1, "the site has said that 8 is right");
    player.run("verify", 1, "gave `9`, but the site has said that 8 is right");
    assert_eq!(player.site.requests().len(), 1);
}

#[test]
fn a_star_won_since_the_page_was_kept_is_learnt_from_the_reply() {
    let player = started();
    player.site.judges("You don't seem to be solving the right level.");
    player.site.has_page(&page(&[ONE, &won("7"), TWO]));
    player.run("submit", 0, "Part 1: 7 is right");
    player.run("submit 1", 0, "Part 1: 7 is right");
    assert_eq!(player.site.posts().len(), 1);
}

#[test]
fn nothing_is_sent_while_no_example_gives_the_pages_value() {
    let player = started();
    player.site.judges(RIGHT);
    for (example, happened, remedy) in [
        (
            "29 -",
            "part 1 gave `29`, but the puzzle text highlights `30`",
            "if the example needs --negate or",
        ),
        ("! -", "part 1 panicked", "> it broke"),
        ("- -", "part 1 is not written yet", ""),
        ("wait -", "part 1 was stopped after 3 seconds", ": just run day07_2023 example.txt\n"),
        ("1 2 diagram", "the file does not parse", "--example 1 --replace\n"),
    ] {
        player.write(EXAMPLE, example);
        let output = player.run("submit", 1, &format!("error: example.txt: {happened}\n"));
        assert!(output.matches(": just ").count() <= 1, "{output}");
        assert!(output.contains(remedy) && output.contains("--force"), "{output}");
        assert!(!output.contains("just expect"), "{output}");
    }
    player.write(EXAMPLE, "29 -");
    let output =
        expect(player.command("submit").env("NO_FLAGS", "1"), 1, "just expect 29 day07_2023");
    assert!(!output.contains("flag"), "{output}");
    assert!(player.site.posts().is_empty());
    player.write(EXAMPLE, "size -");
    player.write(EXAMPLE_ANSWERS, "flags = ['--size', '30']");
    player.run("submit", 0, "7 is right");
    assert_eq!(player.read(EXAMPLE_ANSWERS), "flags = ['--size', '30']\npart1 = \"30\"\n");
}

#[test]
fn record_stores_an_answer_against_the_pages_value_only_on_request() {
    let player = started();
    let blank = player.read(EXAMPLE_ANSWERS);
    player.write(EXAMPLE, "29 -");
    for chore in ["run", "run example.txt", "record example.txt"] {
        let fault = "part 1 gave `29`, but the puzzle text highlights `30`";
        let output = expect(player.command(chore).env("NO_FLAGS", "1"), 1, fault);
        assert_eq!(output.contains("just expect 29"), chore.starts_with("record"), "{output}");
        assert!(!output.contains("--replace") && !output.contains("just record"), "{output}");
    }
    assert_eq!(player.read(EXAMPLE_ANSWERS), blank);
    player.run("record example.txt --replace", 0, "part 1 is saved");
    player.run("run", 0, "✓ example.txt: part 1 is `29`");
}

#[test]
fn the_pages_value_counts_only_while_nothing_else_is_known_of_the_part() {
    let star = "guess = [{ part = 1, answer = '7', verdict = 'right' }]";
    let other = "inputs/day07_2023/example2.txt";
    for files in [
        &[(GUESSES, star)][..],
        &[(other, "30 2")],
        &[(other, "5 2"), ("inputs/day07_2023/example2.answers.toml", "part1 = 5")],
    ] {
        for chore in ["run", "run example.txt", "record example.txt"] {
            let player = started();
            player.write(EXAMPLE, "29 2");
            files.iter().for_each(|(name, text)| player.write(name, text));
            assert!(!player.run(chore, 0, "").contains("highlights"), "{chore} {files:?}");
        }
    }
    let player = started();
    player.write(EXAMPLE, "- -");
    player.run("run", 0, "? example.txt: part 1 is not written yet");
}

#[test]
fn the_pages_value_counts_against_a_part_that_dies_on_the_example() {
    let player = started();
    for word in ["!", "abort", "exit"] {
        player.write(EXAMPLE, format!("{word} -"));
        let output = player.run("run", 1, "✗ example.txt: part 1 ");
        assert!(!output.contains("just expect") && !output.contains("just start"), "{output}");
        assert_eq!(output.matches("if the example needs").count(), 1, "{output}");
    }
}

#[test]
fn a_drawing_that_cannot_be_read_does_not_count_against_the_pages_value() {
    let player = started();
    player.write(PAGE, page(&[&ONE.replace(">30<", ">HI<")]));
    let tall = [r"#...#..###\n"; 3].concat() + r"#####...#.\n" + &[r"#...#...#.\n"; 4].concat();
    player.write(EXAMPLE, format!("{tall} -"));
    let output =
        player.run("run", 0, "gave ASCII art of 8 lines, and the puzzle text highlights `HI`");
    assert!(output.contains("> #####...#.\n"), "{output}");
    player.site.judges(RIGHT);
    player.run("submit", 0, "7 is right");
}

#[test]
fn record_skips_part_one_of_an_example_from_part_two() {
    let player = started();
    player.site.has_page(&page(&[ONE, &won("7"), TWO]));
    player.run("start --example 3", 0, "example2.txt");
    let output = player.run("record example2.txt", 0, "part 2 is saved");
    assert!(!output.contains("it broke"), "{output}");
}

#[test]
fn a_block_that_the_kept_page_lacks_is_fetched() {
    let player = started();
    player.site.has_page(&page(&[ONE, &won("7"), TWO]));
    player.run("start --example 3", 0, "Saved block 3");
}

#[test]
fn a_year_is_not_fetched_when_logged_out() {
    let player = Player::with_input("7 8");
    player.site.has_page(&page(&["<a>[Log In]</a>", ONE]));
    player.run("fetch 2023", 1, "not logged in");
}

#[test]
fn a_year_is_fetched_once_and_overwrites_nothing() {
    let player = Player::with_input("7 8");
    player.add_day("day08_2023");
    player.add_day("day08_2022");
    player.write(ANSWERS, "part1 = 6\n");
    player.site.has_page(&page(&[ONE, &won("7"), TWO, &won("a\"&lt;")]));
    player.site.replies(503, "");
    let output = player.run("fetch 2023", 1, "[2/2] day08_2023");
    assert!(output.contains("run this again"), "{output}");
    assert_eq!(player.read(ANSWERS), "part1 = 6\npart2 = 'a\"<'\n");

    player.site.replies(200, "7 a\"<\n");
    player.run("fetch 2023", 0, "part 2 has its star");
    player.run("fetch 2023", 0, "Stars for your days of 2023: 4\n");
    player.run("verify 2023 8", 0, " ok");
    assert_eq!((player.site.requests().len(), player.read(INPUT)), (4, "7 8".into()));
}

#[test]
fn letters_in_other_marks_are_the_answer_that_was_fetched() {
    let player = Player::with_input(&format!("{}1111 -", r"1000\n".repeat(5)));
    player.site.has_page(&page(&[ONE, &won("L")]));
    player.run("fetch 2023", 0, "part 1 has its star");
    player.run("verify", 0, " L ");
}

#[test]
fn replace_puts_a_block_in_the_first_example_and_drops_the_old_answers() {
    let player = started();
    player.run("start --replace", 2, "--example");
    player.write(EXAMPLE_ANSWERS, "part1 = 30");
    player.run("start --example 2 --replace", 0, "already saved");
    player.run("start --example 9 --replace", 1, "no block 9");
    assert_eq!(player.read(EXAMPLE_ANSWERS), "part1 = 30");
    player.run("start --example 1 --replace", 0, "the old example were deleted");
    assert!(player.read(EXAMPLE) == "a map\n" && !player.path(EXAMPLE_ANSWERS).exists());

    // A block that was first saved as another example moves, with its answers.
    player.run("start --example 2", 0, "example2.txt");
    player.write("inputs/day07_2023/example2.answers.toml", "part2 = 41");
    player.run("start --example 2 --replace", 0, "Replaced");
    assert_eq!([player.read(EXAMPLE), player.read(EXAMPLE_ANSWERS)], ["30 41\n", "part2 = 41"]);
    assert!(!player.path("inputs/day07_2023/example2.txt").exists());
}
