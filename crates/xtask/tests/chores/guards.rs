//! What `submit` refuses on the solver's own evidence, and answers that are typed.

use crate::player::{ANSWERS, EXAMPLE, EXAMPLE_ANSWERS, GUESSES, INPUT, Player, STUB, expect};

const RIGHT: &str = "That's the right answer!";

#[test]
fn a_part_that_fails_its_example_is_posted_only_by_force() {
    let player = Player::with_input("1 2");
    player.site.judges(RIGHT);
    player.write(
        EXAMPLE_ANSWERS,
        "version = 1\n[[run]]\nflags = ['--negate']\npart1 = -3\npart2 = -4",
    );
    for (example, fault) in
        [("3 5", "gave `-5`, but the expected answer is `-4`"), ("3 !", "it broke")]
    {
        player.write(EXAMPLE, example);
        assert!(player.run("submit 2023 7 2", 1, fault).contains("add --force"));
        player.run("submit 2023 7 2 2", 1, "nothing was sent");
    }
    assert!(player.site.requests().is_empty());
    // The other part's failure does not count against this one.
    player.run("submit 2023 7 1", 0, "Part 1: 1 is right");
    player.run("submit 2023 7 2 --force", 0, "Part 2: 2 is right");
    assert_eq!(player.site.posts().len(), 2);

    std::fs::remove_file(player.path(GUESSES)).unwrap();
    player.write(EXAMPLE_ANSWERS, "part1 =");
    player.run("submit 2023 7 1", 1, "example.answers.toml:1:");
    player.write(EXAMPLE_ANSWERS, "version = 1\n[[run]]\npart2 = 4");
    player.run("submit 2023 7 1", 0, "none was checked");
}

#[test]
fn part_ones_answer_is_not_posted_as_part_twos() {
    let same = "the same answer as part 1";
    let player = Player::with_input("7 7");
    player.site.judges(RIGHT);
    player.run("submit 2023 7 2 --force", 1, same);
    // A stale record of part one does not stop the solver being asked.
    player.write(ANSWERS, "version = 1\n[[run]]\npart1 = 6");
    player.run("submit 2023 7 2", 1, same);
    player.write(ANSWERS, "version = 1");
    player.write(INPUT, r"#.\n.# #.\n.#");
    player.run("submit 2023 7 2 XY", 1, same);
    player.run("submit 2023 7 1 AB", 0, "is right");
    player.write(INPUT, r"- ##\n##");
    player.run("submit 2023 7 2 AB", 1, same);
    player.write(GUESSES, "");
    player.write(ANSWERS, "version = 1\n[[run]]\npart1 = 8");
    player.write(INPUT, "- 8");
    player.run("submit 2023 7 2", 1, same);
    assert_eq!(player.site.posts().len(), 1);
}

#[test]
fn typed_letters_are_posted_for_a_drawing_of_unknown_shapes_and_the_drawing_is_recorded() {
    let player = Player::with_input(r"1 #.\n.#");
    let shown = player.run("submit 2023 7 2", 1, "just submit day07_2023 2 LETTERS");
    assert!(shown.contains("> #.\n") && shown.contains("> .#\n"));
    player.site.judges("That's not the right answer.");
    player.run("submit 2023 7 2 AB", 1, "part 2: AB is wrong");
    player.run("submit 2023 7 2 AB", 1, "has said that AB is wrong");
    player.site.judges(RIGHT);
    player.run("submit 2023 7 2 A8", 0, "Part 2: A8 is right");
    player.run("submit 2023 7 2 A8", 0, "already has its star");
    let [_, right] = player.site.posts().try_into().unwrap();
    assert!(right.ends_with("\nlevel=2&answer=A8"));
    player.run("verify", 0, "[2 lines]");
    player.run("record 2023 7", 0, "Part 2:\n#.\n.#\n");

    player.write(INPUT, r"1 ##\n.#");
    player.run("verify", 1, "[2 lines] (wrong)");
}

#[test]
fn a_typed_answer_that_the_solver_does_not_give_is_not_recorded() {
    let player = Player::with_input("1 -");
    player.site.judges(RIGHT);
    player.run("submit 2023 7 1 -5", 1, "gave `1`, not `-5`");
    player.run("submit 2 1", 1, "`1` may be a typing mistake");
    player.run("submit 2023 7 2 ", 1, "an empty answer");
    player.run("submit 2023 7 2 a\nb", 1, "one line of text");
    assert!(player.site.requests().is_empty());
    player.run("submit 2023 7 1 -5 --force", 0, "is right");
    player.run("submit 2023 7 2 9", 0, "is right");
    assert_eq!(player.site.posts().len(), 2);
    assert!(!player.path(ANSWERS).exists());
}

#[test]
fn what_no_puzzle_has_as_its_answer_is_refused_before_any_request() {
    let player = Player::with_input("Some(5) 41.99");
    player.site.judges(RIGHT);
    player.run("submit 1", 1, "`Some(5)`, which looks like `Debug` output");
    player.run("submit 2", 1, "`41.99`, which is not written as a whole number");
    player.run("submit 2 4\t2 --force", 1, "without control characters");
    assert!(player.site.requests().is_empty());
    player.run("submit 2 --force", 0, "41.99 is right");
}

#[test]
fn an_input_that_was_pasted_as_the_example_is_neither_solved_nor_given_answers() {
    let player = Player::with_input("1\r\n2");
    player.write(EXAMPLE, "1\n2\n");
    player.site.judges(RIGHT);
    for chore in ["run", "run example.txt", "record example.txt", "expect 1", "submit 1"] {
        let output = player.run(chore, 1, "git would publish that example");
        assert!(!output.contains("Part 1"), "{output}");
    }
    assert!(player.site.requests().is_empty() && !player.path(EXAMPLE_ANSWERS).exists());
    player.run("submit 1 --force", 0, "is right");
}

#[test]
fn a_drawing_is_posted_as_its_letters() {
    let drawing = r"#..#.###\n#..#..#.\n####..#.\n#..#..#.\n#..#..#.\n#..#.###";
    let player =
        Player::with_input(&format!("{} -", drawing.replace('#', "█").replace('.', r"\s")));
    player.run("run --part 1", 0, "ASCII art spells HI");
    player.site.judges(RIGHT);
    player.run("submit", 0, "Part 1: HI is right");
    assert!(player.site.posts()[0].ends_with("answer=HI"));
    // As on a second computer, which has only the letters.
    player.write(ANSWERS, "part1 = 'HI'");
    player.write(INPUT, format!("{drawing} -"));
    player.run("verify", 0, " HI ");
}

#[test]
fn only_the_build_that_was_checked_is_posted_from() {
    let player = Player::with_input("7 -");
    player.write(EXAMPLE, "rebuild -");
    player.write(EXAMPLE_ANSWERS, "part1 = 5");
    let built = player.path("built").with_extension(std::env::consts::EXE_EXTENSION);
    std::fs::copy(STUB, &built).unwrap();
    player.site.judges(RIGHT);
    expect(player.command("submit").env("BUILT", &built), 0, "7 is right");
    assert_eq!(std::fs::read(built).unwrap(), b"unchecked");
}

#[test]
fn an_empty_or_huge_answer_is_neither_stored_nor_posted() {
    let player = Player::with_input(r"\s 2");
    player.run("record 2023 7", 1, "an empty answer");
    player.write(INPUT, format!("{} 2", "9".repeat(65 << 10)));
    for chore in ["record 2023 7", "submit 1 --force"] {
        player.run(chore, 1, "the limit is 64 KiB");
    }
    assert!(!player.path(ANSWERS).exists() && player.site.requests().is_empty());

    let full = format!("#{}\n", "-".repeat((4 << 20) - 10));
    player.write(ANSWERS, &full);
    player.run("record 2023 7 --part 2", 1, "too large to be read");
    assert!(player.read(ANSWERS) == full);
}

#[test]
fn only_the_process_that_the_launcher_started_can_give_the_answer() {
    let player = Player::with_input("child -");
    player.write("other.txt", "5 6");
    player.site.judges(RIGHT);
    player.run("submit", 0, "1111 is right");
    assert!(player.site.posts()[0].ends_with("answer=1111"));
}

#[test]
fn part_two_is_posted_after_a_failed_part_one_only_by_force() {
    for word in ["!", "error"] {
        let player = Player::with_input(&format!("{word} count"));
        player.write(GUESSES, "guess = [{ part = 1, answer = '7', verdict = 'right' }]");
        player.site.judges(RIGHT);
        assert!(player.run("submit", 1, "input.txt: part 1 ").contains("add --force"));
        assert!(player.site.requests().is_empty());
        player.run("submit --force", 0, "10 is right");
    }
}

#[test]
fn a_typed_answer_with_force_does_not_need_the_day() {
    let player = Player::with_input("wait wait");
    player.write(EXAMPLE, "wait !");
    player.write(EXAMPLE_ANSWERS, "part2 = 4");
    player.write(GUESSES, "guess = [{ part = 1, answer = '7', verdict = 'right' }]");
    player.site.judges(RIGHT);
    player.run("submit 2023 7 2 7 --force", 1, "the same answer as part 1");
    player.run("submit 2023 7 2 12345 --force", 0, "12345 is right");
    assert!(!player.path("builds").exists() && !player.path(ANSWERS).exists());
}
