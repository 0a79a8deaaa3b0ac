//! One line of a report.

use std::time::Duration;

use tinyjson::JsonValue;

use super::plan::Plan;
use super::step::Step;
use crate::answer::{Answer, Part};
use crate::ledger::MAX_BYTES;

#[derive(Debug, PartialEq)]
pub(crate) enum Event {
    Planned(Plan),
    Began(Step),
    /// The step has ended. After `--repeat`, its median time follows in another such event.
    Took(Step, Duration),
    Answered(Part, Answer),
    /// The process is about to end with an error.
    Failed(Failure),
}

/// Why a day ended with an error. The day has already printed the details.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The day rejected its flags.
    Flags,
    /// The day's parser rejected the input.
    Input,
    /// Something else went wrong, and this is the error's message.
    Other(String),
}

impl Event {
    /// The events of a report, in order. A line that is not a whole event is left out.
    pub(crate) fn read_all(report: &[u8]) -> Vec<Self> {
        let report = String::from_utf8_lossy(report);
        report.lines().filter_map(|line| Self::from_json(&line.parse().ok()?)).collect()
    }

    /// The event as a JSON array of its kind and its fields, such as `["took", "part1", 0.25]`.
    pub(super) fn to_json(&self) -> JsonValue {
        // Long text is cut, to limit the launcher's memory use. What is left is still too long for
        // an answer file.
        let text = |text: &str| text[..text.ceil_char_boundary(MAX_BYTES + 1)].to_owned().into();
        JsonValue::Array(match self {
            Self::Planned(plan) => vec![text("planned"), plan.to_json()],
            Self::Began(step) => vec![text("began"), text(step.key())],
            Self::Took(step, time) => {
                vec![text("took"), text(step.key()), time.as_secs_f64().into()]
            }
            Self::Answered(part, Ok(answer)) => vec![text("gave"), text(part.key()), text(answer)],
            Self::Answered(part, Err(why)) => vec![text("declined"), text(part.key()), text(why)],
            Self::Failed(Failure::Flags) => vec![text("bad flags")],
            Self::Failed(Failure::Input) => vec![text("bad input")],
            Self::Failed(Failure::Other(message)) => vec![text("failed"), text(message)],
        })
    }

    fn from_json(json: &JsonValue) -> Option<Self> {
        let fields = json.get::<Vec<JsonValue>>()?;
        let text = |at: usize| fields.get(at)?.get::<String>().map(String::as_str);
        let step = Step::ALL.into_iter().find(|step| text(1) == Some(step.key()));
        let part = Part::BOTH.into_iter().find(|part| text(1) == Some(part.key()));
        Some(match text(0)? {
            "planned" => Self::Planned(Plan::from_json(fields.get(1)?)?),
            "began" => Self::Began(step?),
            "took" => Self::Took(step?, Duration::from_secs_f64(*fields.get(2)?.get()?)),
            "gave" => Self::Answered(part?, Ok(text(2)?.to_owned())),
            "declined" => Self::Answered(part?, Err(text(2)?.to_owned())),
            "bad flags" => Self::Failed(Failure::Flags),
            "bad input" => Self::Failed(Failure::Input),
            "failed" => Self::Failed(Failure::Other(text(1)?.to_owned())),
            _ => return None,
        })
    }
}
