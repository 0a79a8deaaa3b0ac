//! Running a puzzle. A day describes itself as a [`Puzzle`], and the rest of its `main` is done
//! here: [`CommandLine`] reads its arguments, and then repeats, times, prints and draws.

mod answers;
mod command_line;
mod flags;
mod output;
mod part;
mod puzzle;
mod rounds;
mod times;
mod words;

pub use answers::{Answer, Outcome, is_drawing, normal_form};
pub(crate) use answers::{Found, answered, as_text};
pub use command_line::CommandLine;
pub(crate) use command_line::with_shared_flags;
pub use flags::{Flags, is_shared_flag};
pub(crate) use output::as_json;
pub use output::{print_answer, write_stdout};
pub use part::{ByPart, Part, Parts};
pub use puzzle::Puzzle;
pub use rounds::Round;
pub use times::Step;
pub(crate) use words::{read, settings};
