//! Capturing and quoting a day's output, however long it is.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use itertools::Itertools;

use crate::terminal::shortened;

/// How many bytes are kept from the start of a process's output, and how many from its end.
const KEPT: usize = 32 << 10;
/// The maximum number of lines that are quoted.
const MAX_LINES: usize = 30;
/// The maximum number of characters that are quoted from each line.
const MAX_WIDTH: usize = 200;

/// Text that is quoted and shortened, ready to be shown.
pub struct Quotation {
    /// The lines, each after a `>`. If the text is long, the lines in the middle are left out.
    pub lines: Vec<String>,
    /// Whether anything was left out.
    pub is_cut: bool,
}

pub(super) fn quote(text: &str) -> Quotation {
    let mut lines = text.trim_end().lines().skip_while(|line| line.is_empty()).collect_vec();
    let is_cut = lines.len() > MAX_LINES || lines.iter().any(|it| it.chars().count() > MAX_WIDTH);
    if lines.len() > MAX_LINES {
        lines.splice(MAX_LINES / 2..lines.len() - MAX_LINES / 2, ["…"]);
    }
    let lines = lines.into_iter().map(|line| format!("> {}", shortened(line, MAX_WIDTH)));
    Quotation { lines: lines.collect(), is_cut }
}

/// A writer that keeps only the first and last [`KEPT`] bytes. Its clones share one buffer.
#[derive(Clone, Default)]
pub(super) struct Ends(Arc<Mutex<Vec<u8>>>);

impl Ends {
    pub(super) fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Ends {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        let mut bytes = self.bytes();
        bytes.extend_from_slice(more);
        let length = bytes.len();
        if length > 2 * KEPT {
            bytes.drain(KEPT..length - KEPT);
        }
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_ends_of_long_output_are_held() {
        let mut ends = Ends::default();
        for line in 0..100_000 {
            ends.write_all(format!("{line}\n").as_bytes()).unwrap();
        }
        let text = ends.text();
        assert_eq!(text.len(), 2 * KEPT);
        assert!(text.starts_with("0\n1\n") && text.ends_with("\n99998\n99999\n"));
    }

    #[test]
    fn a_quotation_keeps_the_blank_lines_between_grids_and_knows_when_it_is_cut() {
        let whole = quote("\n#.\n\n.#\n\n");
        assert_eq!(whole.lines, ["> #.", "> ", "> .#"]);
        assert!(!whole.is_cut && !quote(&"a\n".repeat(MAX_LINES)).is_cut);
        assert!(quote(&"a\n".repeat(MAX_LINES + 1)).is_cut);
        assert!(quote(&"a".repeat(MAX_WIDTH + 1)).is_cut);
    }
}
