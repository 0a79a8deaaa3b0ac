//! The guide and the README show real output and real code.

use std::path::{Path, PathBuf};
use std::{fs, vec};

use itertools::Itertools;
use snapbox::assert_data_eq;

use crate::player::{INPUT, Player};
use crate::terminal::{FIRST_ANSWER, input, page, screen, started, without_times};

const GUIDE: &str = "../../docs/your-own-days.md";
const README: &str = "../../README.md";

/// The text of each code block in the page at `path` that is marked as `language`.
fn code_blocks(path: &str, language: &str) -> Vec<String> {
    let page = fs::read_to_string(path).unwrap();
    let fence = format!("```{language}\n");
    page.split(&fence).skip(1).map(|rest| rest.split_once("```").unwrap().0.to_owned()).collect()
}

/// `text` with a wildcard in place of each time, and of each path to a line of Rust code.
fn masked(text: &str) -> String {
    let text = without_times(text);
    let words = text.split_inclusive([' ', '\n']);
    words
        .map(|it| if it.contains(".rs:") { it.replace(it.trim(), "[PATH]") } else { it.into() })
        .collect()
}

/// The transcripts of the guide that are still to be checked.
struct Transcripts(vec::IntoIter<String>);

impl Transcripts {
    /// Types the commands of the next transcript in `folder`, with the day at `version`.
    #[track_caller]
    fn replay(&mut self, player: &Player, folder: &Path, version: &str) {
        let transcript = self.0.next().unwrap();
        let mut folder = PathBuf::from(folder);
        let mut shown = String::new();
        for line in transcript.lines().filter(|line| line.starts_with("$ ")) {
            shown += &format!("{line}\n");
            if let Some(path) = line.strip_prefix("$ cd ") {
                folder.push(path);
                assert!(folder.is_dir(), "{line}");
            } else {
                let mut command = player.command(line.strip_prefix("$ just ").unwrap());
                command.current_dir(&folder).env("GUIDE_DAY", version);
                shown += &screen(command).1;
            }
        }
        assert_data_eq!(masked(&shown), masked(&transcript));
    }
}

#[test]
fn every_transcript_in_the_guide_is_real() {
    let mut guide = Transcripts(code_blocks(GUIDE, "console").into_iter());
    two_stars(&mut guide);
    common_problems(&mut guide);
    assert_eq!(guide.0.next(), None);
}

fn two_stars(guide: &mut Transcripts) {
    let player = Player::new();
    player.write("clone/crates/xtask/README", "");
    player.git("-C clone init");
    player.git("-C clone remote add origin https://example.com/puzzles.git");
    guide.replay(&player, &player.path("clone"), "");

    player.write("my-aoc/.aoc-contact", "you@example.com\n");
    player.site.replies(200, &input());
    player.site.has_page(&page(false, None));
    let mut replay = |version| guide.replay(&player, &player.path("my-aoc"), version);
    ["", "", "first try", "part 1"].into_iter().for_each(&mut replay);
    player.site.judges("That's the right answer!");
    player.site.has_page(&page(false, Some(FIRST_ANSWER)));
    ["part 1", "part 1", "solved", "solved"].into_iter().for_each(replay);
}

fn common_problems(guide: &mut Transcripts) {
    // The wrong example is replaced, and then an expected answer is saved and removed.
    let player = started(true);
    for _ in 0..4 {
        guide.replay(&player, &player.path(""), "part 1");
    }

    let player = Player::new();
    player.run("new 2023 8", 0, "Created");
    player.write("inputs/day08_2023/example.txt", "1,2\n3,3\n6,0\n");
    player.write("inputs/day08_2023/input.txt", (0..71).map(|x| format!("{x},5\n")).join(""));
    guide.replay(&player, &player.path(""), "field");

    let player = started(false);
    player.write(INPUT, "3000000000 3000000000");
    guide.replay(&player, &player.path(""), "part 1");
}

#[test]
fn every_code_sample_is_from_a_day_that_the_tests_run() {
    let [sleighs, first_try, field] = ["sleighs", "first_try", "field"]
        .map(|name| fs::read_to_string(format!("tests/days/{name}.rs")).unwrap());
    assert_eq!(code_blocks(README, "rust"), [&*sleighs]);
    let samples = code_blocks(GUIDE, "rust");
    assert_eq!(samples[0], first_try);
    for sample in &samples[1..] {
        assert!(sleighs.contains(sample) || field.contains(sample), "{sample}");
    }
}
