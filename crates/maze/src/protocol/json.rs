//! Reading JSON that a stranger wrote.
//!
//! Given a whole reply, tinyjson would round a 64-bit number to a float, keep only the last of two
//! fields of one name, and recurse as deep as the reply nests. So it checks the syntax one level
//! at a time, and a value stays text until it is known what that value should be.

use std::iter;

use itertools::Itertools;
use tinyjson::{JsonParser, JsonValue};

/// The text of one well-formed value.
#[derive(Clone, Copy)]
pub(super) struct Json<'a>(&'a [u8]);

/// Why a text is not JSON.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("the JSON stops short")]
    CutShort,
    #[error("expected JSON")]
    Malformed,
}

impl<'a> Json<'a> {
    /// The value that is the whole of `body`, after any byte order mark.
    pub(super) fn new(body: &'a [u8]) -> Result<Self, Fault> {
        let text = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
        // The arrays and objects that are open, end to end. In each, `[]` stands for a nested one.
        let (mut levels, mut starts) = (String::new(), Vec::new());
        for (byte, is_quoted) in with_quoting(text) {
            if !is_quoted && matches!(byte, b'[' | b'{') {
                levels.push_str("[]");
                starts.push(levels.len());
            }
            levels.push(char::from(if is_quoted { stand_in(byte) } else { byte }));
            if !is_quoted && matches!(byte, b']' | b'}') {
                let start = starts.pop().ok_or(Fault::Malformed)?;
                check(&levels[start..])?;
                levels.truncate(start);
            }
        }
        let mut open = starts.iter().rev().map(|&start| check(&levels.split_off(start)));
        if open.contains(&Err(Fault::Malformed)) {
            return Err(Fault::Malformed);
        }
        check(&levels)?;
        if starts.is_empty() { Ok(Self(text.trim_ascii())) } else { Err(Fault::CutShort) }
    }

    /// The fields of an object that have these `names`, or else an array of as many values.
    pub(super) fn fields<const N: usize>(self, names: [&str; N]) -> Result<[Self; N], String> {
        if !self.0.starts_with(b"{") {
            let listed = self.items().and_then(|items| items.try_into().ok());
            return listed.ok_or_else(|| format!("expected an object with {}", names.join(", ")));
        }
        let mut found = [None; N];
        for (key, value) in self.members().into_iter().tuples() {
            let key: String = key.scalar().ok_or("a field's name must be Unicode")?;
            if let Some(at) = names.iter().position(|&name| name == key)
                && found[at].replace(value).is_some()
            {
                return Err(format!("duplicate field `{key}`"));
            }
        }
        match found.iter().position(Option::is_none) {
            Some(at) => Err(format!("missing field `{}`", names[at])),
            None => Ok(found.map(|value| value.expect("none is missing"))),
        }
    }

    /// The items of an array.
    pub(super) fn items(self) -> Option<Vec<Self>> {
        self.0.starts_with(b"[").then(|| self.members())
    }

    /// The `String`, `f64` or `bool` that this is, or `()` for `null`.
    pub(super) fn scalar<T: TryFrom<JsonValue>>(self) -> Option<T> {
        let text = self.text().filter(|text| !text.starts_with(['[', '{']))?;
        text.parse::<JsonValue>().ok()?.try_into().ok()
    }

    /// The value as it was written.
    pub(super) fn text(self) -> Option<&'a str> {
        str::from_utf8(self.0).ok()
    }

    /// The items of an array, or the keys and values of an object by turns.
    fn members(self) -> Vec<Self> {
        let (mut members, mut start, mut depth) = (Vec::new(), 1, 0);
        for (at, (byte, is_quoted)) in with_quoting(self.0).enumerate() {
            match byte {
                _ if is_quoted => {}
                b',' | b':' | b']' | b'}' if depth == 1 => {
                    members.push(Self(self.0[start..at].trim_ascii()));
                    start = at + 1;
                }
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth -= 1,
                _ => {}
            }
        }
        members.pop_if(|last| last.0.is_empty());
        members
    }
}

/// Each byte of `text`, and whether it is in a string.
fn with_quoting(text: &[u8]) -> impl Iterator<Item = (u8, bool)> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    text.iter().map(move |&byte| {
        is_quoted ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        (byte, is_quoted)
    })
}

/// What a byte of a string is checked as: one that is well-formed just where it is.
fn stand_in(byte: u8) -> u8 {
    match byte {
        // A string that is never read may hold half of a surrogate pair, `\uD800` to `\uDFFF`.
        b'd' | b'D' => b'c',
        // tinyjson would skip white space among the digits of a `\u`.
        b' ' => b'_',
        b'\t' | b'\n' | b'\r' => 0,
        _ => byte,
    }
}

/// Checks the syntax of one level. It is cut short if the parser fails on asking for more.
fn check(level: &str) -> Result<(), Fault> {
    let mut fault = Fault::Malformed;
    let end = iter::from_fn(|| {
        fault = Fault::CutShort;
        None
    });
    let parsed = JsonParser::new(level.chars().chain(end)).parse();
    parsed.map(drop).map_err(|_| fault)
}
