//! A player at a terminal, who solves the made-up puzzle of the guide.

use std::io;
use std::process::Command;

use itertools::Itertools;

use crate::player::Player;

const EXAMPLE_TEXT: &str = "4 9 8\n12 3 5\n7 7 7 7\n10 6\n";
/// The answer to part 1 of the [`input`].
pub(crate) const FIRST_ANSWER: &str = "674";
const DIAGRAM: &str = "[4][9][8]\n\\_______/\n";

/// A thousand sleighs.
pub(crate) fn input() -> String {
    let sleigh =
        |number: u32| (0..2 + number % 4).map(|at| 1 + (number * 7 + at * at) % 13).join(" ");
    (0..1000).map(|number| sleigh(number) + "\n").collect()
}

/// The puzzle's web page. If `has_diagram`, a diagram comes where the example is expected.
pub(crate) fn page(has_diagram: bool, first_answer: Option<&str>) -> String {
    let diagram = if has_diagram { format!("<pre>{DIAGRAM}</pre>") } else { String::new() };
    let one = format!(
        "<article class='day-desc'><h2>--- Day 7: Heavy Sleighs ---</h2>\
         <p>Each line lists the weights of the parcels on one sleigh. For example:</p>\
         {diagram}<pre><code>{EXAMPLE_TEXT}</code></pre>\
         <p>A sleigh is overloaded if its parcels weigh more than 20 in total. Here, \
         <code><em>2</em></code> sleighs are overloaded. How many of yours are?</p></article>"
    );
    let two = first_answer.map(|answer| {
        format!(
            "<p>Your puzzle answer was <code>{answer}</code>.</p>\
             <article class='day-desc'><h2 id='part2'>--- Part Two ---</h2>\
             <p>The elves unload each sleigh until it weighs no more than 20. In the example, they \
             unload a total weight of <code><em>9</em></code>. How much do they unload from yours?</p>\
             </article>"
        )
    });
    format!("<html><body><main>{one}{}</main></body></html>", two.unwrap_or_default())
}

/// A player who has run `just start 2023 7`.
pub(crate) fn started(has_diagram: bool) -> Player {
    let player = Player::new();
    player.site.replies(200, &input());
    player.site.has_page(&page(has_diagram, None));
    player.run("start 2023 7", 0, "example.txt");
    player
}

/// The exit code of `command`, and what it shows: both its outputs, in the order they are written.
pub(crate) fn screen(mut command: Command) -> (i32, String) {
    let (reader, writer) = io::pipe().unwrap();
    let mut child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    drop(command);
    let text = io::read_to_string(reader).unwrap();
    (child.wait().unwrap().code().unwrap(), text)
}

/// `text` with `[TIME]` in place of each time, such as `4.1µs`.
pub(crate) fn without_times(text: &str) -> String {
    let is_in_word = |mark: char| mark.is_alphanumeric() || mark == '.';
    let words = text.chars().chunk_by(|&mark| is_in_word(mark));
    let words = words.into_iter().map(|(_, word)| word.collect::<String>());
    let is_time = |word: &str| {
        let unit = word.trim_start_matches(|mark: char| mark.is_ascii_digit() || mark == '.');
        word.starts_with(|mark: char| mark.is_ascii_digit())
            && ["ns", "µs", "ms", "s"].contains(&unit)
    };
    words.map(|word| if is_time(&word) { "[TIME]".into() } else { word }).collect()
}
