//! From bytes, as editors and shells save them, to text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text in `bytes` with every line ended by `\n`, or `None` if they are binary or damaged.
///
/// It reads UTF-8 and UTF-16, with or without a byte-order mark, and else Windows-1252, which is
/// what Windows PowerShell's `Set-Content` writes. Blank lines and spaces are kept.
///
/// ```
/// assert_eq!(puzzle_io::decode(b"\xff\xfe \0a\0\r\0\r\0b\0").unwrap(), " a\n\nb\n");
/// ```
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (text, is_damaged) = decode_marking_damage(bytes)?;
    (!is_damaged).then_some(text)
}

/// The text with `�` wherever the bytes are damaged, and whether they are anywhere.
pub(crate) fn decode_marking_damage(bytes: &[u8]) -> Option<(String, bool)> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    (!is_binary(&text)).then(|| (with_line_feeds(&text), is_damaged))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..0x80, 0, 1..0x80, 0, ..] => UTF_16LE,
        [0, 1..0x80, 0, 1..0x80, ..] => UTF_16BE,
        _ if bytes.is_ascii() || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) => {
            UTF_8
        }
        _ => WINDOWS_1252,
    }
}

/// Whether there is a NUL, or more control characters than a slip of the hand explains.
fn is_binary(text: &str) -> bool {
    let opening = text.chars().take(256);
    let controls: usize = opening
        .filter(|c| c.is_control() && !c.is_whitespace())
        .count();
    controls > 8 || memchr::memchr(0, text.as_bytes()).is_some()
}

fn with_line_feeds(text: &str) -> String {
    let mut lines: String = String::with_capacity(text.len() + 1);
    let mut from: usize = 0;
    for at in memchr::memchr_iter(b'\r', text.as_bytes()) {
        lines.push_str(&text[from..at]);
        from = at + 1;
        if !text[from..].starts_with('\n') {
            lines.push('\n');
        }
    }
    lines.push_str(&text[from..]);
    if !lines.is_empty() && !lines.ends_with('\n') {
        lines.push('\n');
    }
    lines
}
