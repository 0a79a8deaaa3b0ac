//! What came of each part.

use std::fmt::Display;

use itertools::Itertools;

use super::part::{ByPart, Part};
use crate::terminal::Error;

/// What a part gives the runner: its answer, or any error. `?` and `Err("why".into())` both work.
pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// What came of one part: its value as text, or the reason that it has none.
pub type Answer = Result<String, String>;

/// What came of each part. One that was not asked for is `None`.
pub(crate) type Found = ByPart<Option<Answer>>;

pub(crate) fn as_text(result: Result<impl Display, impl Display>) -> Answer {
    result.map(|value| value.to_string()).map_err(|why| why.to_string())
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

/// `answer` as it is printed: without the line ends that often surround a drawing.
pub(super) fn without_margins(answer: &str) -> &str {
    answer.trim_matches(['\r', '\n'])
}

/// Each part that has a value.
pub(crate) fn answered(answers: &Found) -> impl Iterator<Item = (Part, &str)> {
    let value = |part: Part| answers[part].as_ref()?.as_deref().ok();
    Part::BOTH.into_iter().filter_map(move |part| Some((part, without_margins(value(part)?))))
}

/// An error if a part that was asked for has no value.
pub(super) fn all_answered(answers: &Found) -> Result<(), Error> {
    Err(Error::new(match answers {
        [Some(Err(one)), Some(Err(two))] if one == two => format!("parts 1 and 2: {one}"),
        [Some(Err(one)), Some(Err(two))] => format!("part 1: {one}; part 2: {two}"),
        [Some(Err(why)), _] => format!("part 1: {why}"),
        [_, Some(Err(why))] => format!("part 2: {why}"),
        _ => return Ok(()),
    }))
}
