//! An answer as text.

use std::fmt::Display;

use itertools::Itertools;

use super::part::ByPart;

/// The return type of a part: its answer, or any error. `?` and `Err("why".into())` both work.
pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// The result of one part as text: its answer, or the reason why it has no answer.
pub type Answer = Result<String, String>;

/// The result of each part. It is `None` for a part that was not asked for.
pub(crate) type Answers = ByPart<Option<Answer>>;

pub(crate) fn as_text(result: Result<impl Display, impl Display>) -> Answer {
    match &result {
        Ok(value) => Ok(printed(value)),
        Err(why) => Err(printed(why)),
    }
}

/// Converts `value` to text. Unlike `to_string`, this function is not generic, so it is not
/// compiled again in every day.
#[inline(never)]
fn printed(value: &dyn Display) -> String {
    value.to_string()
}

/// Whether `answer` has several lines, as ASCII art does.
pub fn is_drawing(answer: &str) -> bool {
    answer.trim().contains('\n')
}

/// Returns `answer` in the form that is compared, saved and posted.
///
/// An answer of one line is trimmed. ASCII art keeps its indentation, but loses the blank lines
/// above and below it and the whitespace at the end of each line.
pub fn normal_form(answer: &str) -> String {
    if !is_drawing(answer) {
        return answer.trim().to_owned();
    }
    answer.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty()).join("\n")
}
