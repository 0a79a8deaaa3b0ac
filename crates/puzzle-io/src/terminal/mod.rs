//! What goes to standard error: errors, notes and progress.

mod error;
mod progress;
mod text;

pub use error::{Error, exit};
pub use progress::{Progress, Report, SILENT, with_progress};
pub(crate) use text::write_stderr;
pub use text::{excerpt, note, printable, shortened};
