use crate::player::{ANSWERS, COOKIE, GUESSES, INPUT, Player};
use crate::stand_in::StandIn;

const ONE: &str = "submit day07_2023 1";
const TWO: &str = "submit day07_2023 2";
const RIGHT: &str = "That's the right answer!";

#[test]
fn a_right_answer_is_posted_once_and_recorded() {
    let player = Player::with_input("7 a&level=1");
    player.write(ANSWERS, "version = 1\n[[run]]\npart1 = '6' # a guess\n");
    player.site.judges(RIGHT);
    player.run(ONE, 0, "it replaces `6`");
    player.run(ONE, 0, "already has its star");
    player.run(TWO, 0, "Part 2: a&level=1 is right.");
    assert_eq!(
        player.read(ANSWERS),
        "version = 1\n[[run]]\npart1 = \"7\" # a guess\npart2 = \"a&level=1\"\n"
    );
    player.write(INPUT, "8 9");
    player.run(ONE, 1, "the site has said that 7 is right");
    let [one, two] = player.site.posts().try_into().unwrap();
    assert!(one.starts_with("POST /2023/day/7/answer ") && one.ends_with("\nlevel=1&answer=7"));
    assert!(one.contains(COOKIE) && two.ends_with("\nlevel=2&answer=a%26level%3D1"));
}

#[test]
fn an_answer_known_to_be_wrong_is_neither_posted_nor_recorded() {
    let player = Player::with_input("");
    for (guess, hint, verdict, refused) in [
        ("100", "your answer is too high", "100 is too high", "1000"),
        ("20", "your answer is too low", "20 is too low", "3"),
        ("50", "", "50 is wrong", "50"),
    ] {
        player.site.judges(&format!("That's not the right answer; {hint}."));
        player.write(INPUT, format!("{guess} -"));
        player.run(ONE, 1, &format!("part 1: {verdict}"));
        player.write(INPUT, format!("{refused} -"));
        player.run(ONE, 1, &format!("has said that {verdict}"));
    }
    player.run("record day07_2023", 1, "has said that 50 is wrong");
    assert_eq!(player.site.posts().len(), 3);
    assert!(!player.path(ANSWERS).exists());
}

#[test]
fn nothing_is_posted_during_a_wait() {
    for (text, wait) in [
        ("That's not the right answer. Please wait 60 minutes.", "wait 1h before"),
        ("You gave an answer too recently. You have 59m 30s left to wait.", "wait 59m 30s before"),
    ] {
        let player = Player::with_input("1 2");
        player.site.judges(text);
        player.run(ONE, 1, wait);
        player.write(INPUT, "3 4");
        player.run(ONE, 1, "the site asked you to wait");
        assert_eq!(player.site.posts().len(), 1);
    }
}

#[test]
fn a_reply_with_no_judgement_fails_and_rules_nothing_out() {
    let player = Player::with_input("1 2");
    player.site.judges("You don't seem to be solving the right level.");
    player.run(ONE, 1, "already solved");
    player.site.replies(200, "<a>[Log In]</a>");
    player.run(ONE, 1, "to renew it");
    player.site.replies(302, "");
    player.run(ONE, 1, "to renew it");
    player.site.judges(&format!("Elves \x1b[2J ate {COOKIE}."));
    player.run(ONE, 1, "the site said: Elves ␛[2J ate [cookie].");
    player.site.replies(200, RIGHT);
    player.run(TWO, 1, "the site's response is unknown");
    assert_eq!(player.site.posts().len(), 5);
    assert!(!player.path(ANSWERS).exists());
}

#[test]
fn a_guess_is_stored_before_its_reply_comes_and_is_posted_again_only_by_force() {
    let mut player = Player::with_input("1 2");
    let record = player.path(GUESSES);
    player.site = StandIn::serving(move |site, socket| {
        site.answer(&socket)?;
        site.log(std::fs::read_to_string(&record)?);
        Ok(())
    });
    player.run(ONE, 1, "may have arrived");
    assert!(player.site.requests().pop().unwrap().ends_with("verdict = \"unknown\"\n"));
    player.site.judges(RIGHT);
    player.run(ONE, 1, "1 was posted, but the site's response is unknown");
    assert_eq!(player.site.posts().len(), 1);
    player.run("submit --part 1 --force", 0, "1 is right");
    assert_eq!(player.read(GUESSES).matches("[[guess]]").count(), 2);
}

#[test]
fn nothing_is_posted_without_an_answer_or_a_place_for_its_verdict() {
    let player = Player::with_input("- !");
    player.run(ONE, 1, "part 1 is not written yet");
    player.run(TWO, 1, "it broke");
    player.run("submit day25_2023 2", 1, "no part 2");
    player.run("submit day01_9999 1", 1, "unlocks on");
    player.write(INPUT, r"#.\n.# 2");
    player.run(ONE, 1, "several lines");
    player.write("inputs/day07_2023/input.guesses.toml", "version = 2");
    player.run(TWO, 1, "has format version 2");
    player.write("inputs/day07_2023/input.guesses.toml", "version = 1");
    player.write(ANSWERS, "part2 =");
    player.run(TWO, 1, "input.answers.toml:1:");
    assert!(player.site.requests().is_empty());
}

#[test]
fn a_verdict_in_an_article_that_is_never_closed_counts() {
    let player = Player::with_input("1 2");
    player.site.replies(
        200,
        "<article><script>That's not the right answer</script>That's the<br>right answer",
    );
    player.run(ONE, 0, "1 is right");
}

#[test]
fn with_no_words_it_posts_the_next_part_of_the_current_day() {
    let player = Player::with_input("7 8");
    player.site.judges(RIGHT);
    for (slip, fault) in [
        ("submit 3", "must be 1 or 2"),
        ("submit 2 1", "gave `8`, not `1`"),
        ("submit 2023 7 1 a b", "unexpected argument"),
        ("submit 2023 7 1 --part 2", "unexpected argument"),
    ] {
        player.run(slip, 1, fault);
    }
    let output = player.run("submit", 0, "posting `7` for part 1 of day07_2023");
    assert!(output.contains("https://adventofcode.com/2023/day/7#part2"), "{output}");
    assert!(output.contains("`just read --part 2`"), "{output}");
    player.run("submit 1", 0, "already has its star");
    player.run("submit 2023 7", 0, "posting `8` for part 2 of day07_2023");
    player.run("submit", 0, "part 2 of day07_2023 already has its star");
    assert_eq!(player.site.posts().len(), 2);
}

#[test]
fn the_last_day_says_how_to_get_the_last_star() {
    let player = Player::new();
    player.add_day("day25_2023");
    player.write("inputs/day25_2023/input.txt", "7 -");
    player.site.judges(RIGHT);
    let output = player.run("submit", 0, "every other star of 2023, the last star takes a click");
    assert!(!output.contains("--part 2"), "{output}");
}
