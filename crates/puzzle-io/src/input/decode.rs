//! From bytes, as editors and shells save them, to text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Text with `�` wherever its bytes are damaged, and the encoding that it was read in.
pub(crate) struct Decoded {
    pub(crate) text: String,
    pub(crate) is_damaged: bool,
    pub(crate) encoding: &'static Encoding,
}

/// The text in `bytes` with every line ended by `\n`, or `None` if they are binary or damaged.
///
/// It reads UTF-8 and UTF-16, with or without a byte-order mark, and else Windows-1252, which is
/// what Windows PowerShell's `Set-Content` writes. Blank lines and spaces are kept.
///
/// ```
/// assert_eq!(puzzle_io::decode(b"\xff\xfe \0a\0\r\0\r\0b\0").unwrap(), " a\n\nb\n");
/// ```
pub fn decode(bytes: &[u8]) -> Option<String> {
    let decoded = Decoded::new(bytes)?;
    (!decoded.is_damaged).then_some(decoded.text)
}

impl Decoded {
    /// `None` if `bytes` are binary, which a NUL shows.
    pub(crate) fn new(bytes: &[u8]) -> Option<Self> {
        let (text, encoding, is_damaged) = guess(bytes).decode(bytes);
        let mut text = text.into_owned();
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        (!text.contains('\0')).then_some(Self { text, is_damaged, encoding })
    }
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
