//! Reading the page that the site sends back for an answer.

use std::time::Duration;

use itertools::Itertools;
use puzzle_io::ledger::Verdict;

use crate::outside::html::article;

/// The maximum wait. If the site seems to ask for a longer wait, this value is used.
const MAX_WAIT: Duration = Duration::from_secs(24 * 60 * 60);
const SOMEONE_ELSES: &str = "the site says that this answer is right for someone else: \
    check that your input and your session cookie are from the same account";

/// The site's response to an answer.
pub(crate) struct Reply {
    pub(crate) verdict: Verdict,
    /// How long the site asks the player to wait before the next answer.
    pub(crate) wait: Option<Duration>,
    /// What else the player should know.
    pub(crate) remarks: Vec<String>,
}

impl Reply {
    pub(super) fn read(page: &str) -> Self {
        let text = article(page).unwrap_or_default();
        let wait = wait(&text);
        let mut remarks = Vec::new();
        if text.contains("right answer for someone else") {
            remarks.push(SOMEONE_ELSES.to_owned());
        }
        if let Some(wait) = wait.map(humantime::format_duration) {
            remarks.push(format!("wait {wait} before the next answer"));
        }
        Self { verdict: verdict(&text), wait, remarks }
    }
}

fn verdict(text: &str) -> Verdict {
    let has = |phrase: &str| text.contains(phrase);
    // The response to a wrong answer quotes that answer, which could be any text. So the phrase for
    // a wrong answer is checked before the phrase for a right answer.
    if has("That's not the right answer") {
        if has("your answer is too high") {
            Verdict::TooHigh
        } else if has("your answer is too low") {
            Verdict::TooLow
        } else {
            Verdict::Wrong
        }
    } else if has("You gave an answer too recently") {
        Verdict::TooSoon
    } else if has("You don't seem to be solving the right level") {
        Verdict::WrongLevel
    } else if has("That's the right answer") {
        Verdict::Right
    } else {
        Verdict::Unknown
    }
}

/// How long `text` says to wait before the next answer.
fn wait(text: &str) -> Option<Duration> {
    let text = text.to_lowercase();
    let left = || Some(text.split_once(" left to wait")?.0.rsplit_once("you have ")?.1.to_owned());
    let penalty = || {
        let (count, unit) =
            text.split_once("please wait ")?.1.split([' ', '.', ',']).next_tuple()?;
        Some(format!("{} {unit}", if count == "one" { "1" } else { count }))
    };
    let wait = humantime::parse_duration(&left().or_else(penalty)?).ok()?;
    Some(wait.min(MAX_WAIT))
}

#[cfg(test)]
mod tests {
    use super::*;
    use Verdict::*;

    #[test]
    fn each_reply_gives_its_verdict_and_wait() {
        for (html, verdict, seconds) in [
            ("That's the right answer! <a href=\"/\">On</a>", Right, None),
            ("That&apos;s the <em>right</em>\n answer", Right, None),
            ("That's not the right answer. Please wait one minute.", Wrong, Some(60)),
            ("That's not the right answer; it is the right answer for another", Wrong, None),
            ("That's not the right answer (<code>That's the right answer</code>)", Wrong, None),
            ("That's not the right answer; your answer is too high.", TooHigh, None),
            (
                "That's not the right answer; your answer is too low; please wait 5 minutes now",
                TooLow,
                Some(300),
            ),
            (
                "You gave an answer too recently; you have to wait. You have 30s left to wait",
                TooSoon,
                Some(30),
            ),
            ("You gave an answer too recently. You have 3m 30s left to wait.", TooSoon, Some(210)),
            ("You don't seem to be solving the right level.", WrongLevel, None),
            ("Is that the right answer? Please wait patiently.", Unknown, None),
            ("Please wait 99999 years.", Unknown, Some(86_400)),
            ("Please wait 99999999999999999999999 minutes.", Unknown, None),
        ] {
            let page =
                format!("<p>That's the right answer</p><article id=a><p>{html}</p></article>");
            let reply = Reply::read(&page);
            assert_eq!(reply.verdict, verdict, "{html}");
            assert_eq!(reply.wait, seconds.map(Duration::from_secs), "{html}");
        }
    }
}
