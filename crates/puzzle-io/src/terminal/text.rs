//! Writing to the terminal without panicking, and without letting a user's text control it.

use std::fmt::Display;
use std::io::Write;

/// The most characters in one line of a note or an error, whatever it quotes.
const MAX_MESSAGE: usize = 800;

/// `text` with each control character, line ends included, replaced by one visible character.
///
/// ```
/// assert_eq!(puzzle_io::printable("\x1b[2J"), "␛[2J");
/// ```
pub fn printable(text: &str) -> String {
    text.chars().map(visible).collect()
}

pub(crate) fn visible(character: char) -> char {
    const CONTROL_PICTURES: u32 = 0x2400;
    match character {
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + u32::from(character)).unwrap_or('�'),
        // The other controls, what reorders or breaks a line, and what XML cannot hold.
        '\x7f'..='\u{9f}' | '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' => '�',
        '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '�',
        _ => character,
    }
}

/// `content`, or its two ends around an ellipsis if it has more than `most` characters.
pub fn shortened(content: &str, most: usize) -> String {
    let length = content.chars().count();
    if length <= most {
        return content.to_owned();
    }
    let kept = most.saturating_sub(1) / 2;
    let head = content.chars().take(kept);
    let tail = content.chars().skip(length - kept);
    head.chain(['…']).chain(tail).collect()
}

/// A user's `text`, cut to a length that suits a message.
pub fn excerpt(text: &str) -> String {
    shortened(text, 80)
}

/// `message` as one line that is safe to show, and not too long.
pub(crate) fn message_line(message: impl Display) -> String {
    printable(&shortened(&message.to_string(), MAX_MESSAGE))
}

/// Writes one line to standard error, after `note:`.
pub fn note(message: impl Display) {
    write_stderr(format_args!("note: {}", message_line(message)));
}

/// Writes one line to standard error. Its colours are dropped unless that is a terminal.
pub fn write_stderr(line: impl Display) {
    // There is nowhere left to report a failure to write here.
    let _ = writeln!(anstream::stderr(), "{line}");
}
