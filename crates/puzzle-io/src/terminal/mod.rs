//! What goes to standard error: errors, notes and progress.

mod error;
mod progress;
mod text;

pub use error::{Error, exit};
pub use progress::{OnProgress, Progress, SILENT, with_progress};
pub(crate) use text::message_line;
pub use text::{excerpt, note, printable, shortened, write_stderr};
