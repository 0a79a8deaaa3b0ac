//! Printing the puzzle text, and the stars that come with its page.

use crate::pages::{ONE, TWO, page, started, won};
use crate::player::{GUESSES, INPUT, Player};

#[test]
fn read_fetches_the_page_only_when_start_would() {
    let player = started();
    player.run("read", 0, "a map\n\nFor example:\n\n30 41\n\n29 and 30\n");
    assert_eq!(player.site.requests().len(), 2);

    player.write(GUESSES, "guess = [{ part = 1, answer = '7', verdict = 'right' }]");
    player.site.has_page("<html><main>");
    assert!(player.run("read", 0, "part 2 could not be downloaded").contains("a map"));
    player.site.has_page(&page(&[ONE, &won("7"), TWO]));
    for _ in 0..2 {
        player.run("read 2023 7", 0, "Two\n\n! 40\n");
    }
    assert_eq!(player.site.requests().len(), 4);

    // A day that was never started has no input for its answers to be stored with.
    player.run("read 2023 8", 0, "a map");
    assert_eq!(player.path("inputs/day08_2023").read_dir().unwrap().count(), 1);
}

#[test]
fn read_prints_one_part_and_downloads_it_if_the_saved_page_lacks_it() {
    let player = started();
    player.run("read", 0, "`just read --part 2`");
    player.run("read --part 2", 1, "does not show part 2");
    player.site.has_page(&page(&[ONE, &won("7"), TWO]));
    for _ in 0..2 {
        assert!(!player.run("read --part 2", 0, "! 40").contains("a map"));
    }
    assert!(!player.run("read --part 1", 0, "a map").contains("! 40"));
    assert!(!player.run("read", 0, "! 40").contains("--part"));
    assert_eq!(player.site.requests().len(), 4);
    assert!(player.read(GUESSES).contains("right"));
}

#[test]
fn stars_are_stored_when_the_input_comes_after_the_page() {
    for (chore, is_pasted) in
        [("start 2023 7", false), ("fetch 2023 7", false), ("run", true), ("submit", true)]
    {
        let player = Player::new();
        player.add_day("day07_2023");
        player.site.replies(200, "7 8\n");
        player.site.has_page(&page(&[ONE, &won("7"), TWO, &won("8")]));
        player.run("read 2023 7", 0, "a map");
        assert!(!player.path(GUESSES).exists());
        if is_pasted {
            player.write(INPUT, "7 8");
        }
        player.run(chore, 0, "part 2 has its star");
        assert_eq!(player.read(GUESSES).matches("\"right\"").count(), 2);
        assert!(player.site.posts().is_empty());
    }
}
