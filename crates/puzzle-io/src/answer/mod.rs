//! A puzzle's two parts, and what comes of each.

mod letters;
mod part;
mod text;

pub use letters::{is_same, is_unreadable, letters};
pub use part::{ByPart, Part, Parts};
pub use text::{Answer, Outcome, is_drawing, normal_form};
pub(crate) use text::{Answers, as_text};
