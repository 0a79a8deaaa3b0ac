//! Every chore asks the one ledger.

use std::panic::catch_unwind;

use puzzle_io::recorded::assert_answers;

use crate::player::{ANSWERS, DAY, GUESSES, INPUT, Player, STUB};

#[test]
fn run_verify_and_the_test_agree_on_every_recorded_answer_and_verdict() {
    let player = Player::with_input("60 2");
    // For a day that gives 60: whether it passes with nothing, 60 and 62 recorded.
    for (guess, verdict, passes) in [
        (60, "too-soon", [true, true, false]),
        (60, "unknown", [true, true, false]),
        (60, "wrong-level", [true, true, false]),
        (60, "right", [true, true, true]),
        (62, "right", [false, false, false]),
        (60, "wrong", [false, false, false]),
        (62, "wrong", [true, true, true]),
        (59, "too-high", [false, false, false]),
        (62, "too-high", [true, true, true]),
        (60, "too-low", [false, false, false]),
        (59, "too-low", [true, true, false]),
    ] {
        player.write(
            GUESSES,
            format!("guess = [{{ part = 1, answer = '{guess}', verdict = '{verdict}' }}]"),
        );
        for (recorded, passes) in ["", "part1 = 60", "part1 = 62"].into_iter().zip(passes) {
            player.write(ANSWERS, format!("part2 = 2\n{recorded}"));
            let succeeds = |chore| player.command(chore).output().unwrap().status.success();
            let folder = player.path("inputs").join(DAY);
            let tested = catch_unwind(|| assert_answers(STUB, folder)).is_ok();
            let outcomes = [succeeds("run"), succeeds("verify"), tested];
            assert_eq!(outcomes, [passes; 3], "{guess} {verdict}, with {recorded:?}");
        }
    }
}

#[test]
fn an_answer_that_a_verdict_rules_out_is_neither_recorded_nor_posted() {
    let player = Player::with_input("");
    player.write(GUESSES, "guess = [{ part = 1, answer = '100', verdict = 'too-high' }]");
    for answer in ["100", r"\s100", "+100", "250.5"] {
        player.write(INPUT, format!("{answer} -"));
        for chore in ["record --replace", "submit 1 --force"] {
            player.run(chore, 1, "the site has said that 100 is too high");
        }
    }
    assert!(player.site.requests().is_empty() && !player.path(ANSWERS).exists());
}

#[test]
fn a_file_whose_comment_is_not_utf_8_is_read_but_never_rewritten() {
    let player = Player::with_input("1 2");
    let answers = b"# caf\xe9\npart1 = 1\n";
    let guesses = b"# caf\xe9\nversion = 1\n";
    player.write(ANSWERS, answers);
    player.write(GUESSES, guesses);
    player.run("verify", 0, " ok");
    for chore in ["record", "submit"] {
        player.run(chore, 1, "save the file as UTF-8");
    }
    assert!(player.site.posts().is_empty());
    assert_eq!(std::fs::read(player.path(ANSWERS)).unwrap(), answers);
    assert_eq!(std::fs::read(player.path(GUESSES)).unwrap(), guesses);
}
