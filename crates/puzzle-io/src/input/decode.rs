//! Decoding a file's bytes to text, in the encodings that editors and shells commonly use.

use encoding_rs::UTF_8;

use crate::terminal::Error;

const SAVE_AS_UTF_8: &str = "save the file as UTF-8; if it was cut short, download it again";

/// Decodes `bytes` to text in which every line ends in `\n`. Returns `None` if the bytes are binary
/// data or are not validly encoded.
///
/// It reads UTF-8, or UTF-16 that has a byte-order mark. Blank lines and spaces are kept.
///
/// ```
/// assert_eq!(puzzle_io::decode(b"\xff\xfe \0a\0\r\0\r\0b\0").unwrap(), " a\n\nb\n");
/// ```
pub fn decode(bytes: &[u8]) -> Option<String> {
    Decoded::new("", bytes).and_then(Decoded::whole).ok()
}

/// A file's text, in which `�` replaces any bytes that could not be decoded.
pub(crate) struct Decoded {
    pub(crate) text: String,
    /// An error that points at the first bytes that could not be decoded, if there are any.
    pub(crate) damage: Option<Error>,
}

impl Decoded {
    /// Decodes `bytes`. It is an error if the text contains a NUL character. Error messages use
    /// `name` as the file name.
    pub(crate) fn new(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let (text, _, is_damaged) = UTF_8.decode(bytes);
        let mut text = text.into_owned();
        if text.contains('\0') {
            let fault = format!("{name} is a binary file, or text that is not UTF-8");
            return Err(Error::new(fault).help(SAVE_AS_UTF_8));
        }
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        let damage = is_damaged.then(|| {
            // The file may contain real `�` characters before the first invalid byte. Skip those,
            // to find the first `�` that the decoder inserted.
            let saved = bytes.utf8_chunks().take(1).flat_map(|it| it.valid().matches('�')).count();
            let (at, mark) = text.match_indices('�').nth(saved).unwrap_or_default();
            let error = Error::new("these bytes are not UTF-8").help(SAVE_AS_UTF_8);
            error.at(name, &text, at..at + mark.len())
        });
        Ok(Self { text, damage })
    }

    /// Returns the text, or an error if any bytes could not be decoded.
    pub(crate) fn whole(self) -> Result<String, Error> {
        self.damage.map_or(Ok(self.text), Err)
    }
}
