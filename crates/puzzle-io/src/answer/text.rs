//! An answer as text.

use std::fmt::Display;

use itertools::Itertools;

use super::part::ByPart;

/// What a part gives the runner: its answer, or any error. `?` and `Err("why".into())` both work.
pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// What came of one part: its value as text, or the reason that it has none.
pub type Answer = Result<String, String>;

/// What came of each part. One that was not asked for is `None`.
pub(crate) type Answers = ByPart<Option<Answer>>;

pub(crate) fn as_text(result: Result<impl Display, impl Display>) -> Answer {
    match &result {
        Ok(value) => Ok(printed(value)),
        Err(why) => Err(printed(why)),
    }
}

/// Unlike `to_string`, this is not generic, and so is not compiled again in every day.
#[inline(never)]
fn printed(value: &dyn Display) -> String {
    value.to_string()
}

/// Whether `answer` has several lines, as the answers that spell letters do.
pub fn is_drawing(answer: &str) -> bool {
    answer.trim().contains('\n')
}

/// `answer` as it is compared, stored and posted: without the space around it. A drawing loses its
/// blank lines above and below and the space at its lines' ends, but keeps its indentation.
pub fn normal_form(answer: &str) -> String {
    if !is_drawing(answer) {
        return answer.trim().to_owned();
    }
    answer.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty()).join("\n")
}
