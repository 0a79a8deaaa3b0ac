//! Writing to the terminal safely. A failed write does not panic, and escape sequences in a user's
//! text cannot control the terminal.

use std::fmt::Display;
use std::io::Write;

/// The maximum number of characters in one line of a note or an error, including any quoted text.
const MAX_MESSAGE: usize = 800;

/// Replaces each control character in `text` with one visible character. Line endings are replaced
/// too.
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
        // The remaining control characters, characters that change the text direction or break a
        // line, and characters that XML does not allow.
        '\x7f'..='\u{9f}' | '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' => '�',
        '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '�',
        _ => character,
    }
}

/// Shortens `content` to at most `most` characters, by replacing its middle with `…`. Text that
/// already fits is returned unchanged.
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

/// Shortens `text` to at most 80 characters with [`shortened`], so that a message can quote it.
pub fn excerpt(text: &str) -> String {
    shortened(text, 80)
}

/// Formats `message` as a single line of limited length, with no control characters.
pub(crate) fn message_line(message: impl Display) -> String {
    printable(&shortened(&message.to_string(), MAX_MESSAGE))
}

/// Writes one line to standard error, after `note:`.
pub fn note(message: impl Display) {
    write_stderr(format_args!("note: {}", message_line(message)));
}

/// Writes one line to standard error. Colours are removed unless standard error is a terminal.
pub fn write_stderr(line: impl Display) {
    // There is nowhere left to report a failure to write here.
    let _ = writeln!(anstream::stderr(), "{line}");
}
