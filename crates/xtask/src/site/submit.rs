//! `submit`: posting one answer, unless it is known to be in vain.

use std::path::PathBuf;
use std::time::SystemTime;

use puzzle_io::tools::solver::{self, describe};
use puzzle_io::tools::{is_drawing, normal_form};
use puzzle_io::{Error, Part, excerpt, note};

use super::client::{self, Site};
use super::{example, guards, reply, stars};
use crate::arguments::{self, take_puzzle, unexpected};
use crate::binary::Binary;
use crate::day::Day;
use crate::judge::{Purpose, USE_FORCE, judge};
use crate::page::Page;
use crate::stored::answers::RecordedAnswers;
use crate::stored::guesses::{Guesses, Verdict};
use crate::workspace::{INPUT, edited_last, find_input};
use crate::{cargo, html, say, stored};

const NOT_SENT: &str = "nothing was sent";

struct Submission {
    day: Day,
    /// Whether the player named the day.
    is_named: bool,
    binary: Binary,
    input: PathBuf,
    part: Part,
    /// The answer that the player typed, if any.
    typed: Option<String>,
    force: bool,
}

/// One part's answer, in the two forms that differ when it is drawn.
struct Answer {
    /// What the site is sent.
    posted: String,
    /// What `verify` is to expect once the site accepts it. `None` if the solver does not give it.
    solved: Option<String>,
}

/// `words` are perhaps a puzzle, then perhaps a part, and after a part perhaps an answer.
pub(crate) fn submit(mut words: Vec<String>, force: bool) -> Result<(), Error> {
    // A small number is a part here, and never a day.
    let starts_with_part = words.first().is_some_and(|word| word.parse::<u8>().is_ok());
    let named = if starts_with_part { None } else { take_puzzle(&mut words)? };
    let chosen = words.first().map(|word| arguments::part(word)).transpose().map_err(|why| {
        Error::new(why).help("as in `just submit 2`, or with its day, `just submit 2023 7 2`")
    })?;
    if let Some(extra) = words.get(2) {
        return Err(unexpected(extra));
    }
    let is_named = named.is_some();
    let puzzle = named.map_or_else(edited_last, Ok)?;
    let day = Day::named(&puzzle)?;
    if chosen == Some(Part::Two) && !day.has_part_two() {
        return Err(Error::new("the last day of a year has no part 2 to submit"));
    }
    client::check_unlocked(day)?;
    let input = find_input(&puzzle, INPUT)?;

    let last = if day.has_part_two() { Part::Two } else { Part::One };
    let part = chosen.or(stars::next_part(day, &Guesses::open(&input)?)).unwrap_or(last);
    let binary = Binary::new(&puzzle, cargo::DEV);
    let typed = words.get(1).map(|answer| normal_form(answer));
    Submission { day, is_named, binary, input, part, typed, force }.run()
}

impl Submission {
    fn run(&self) -> Result<(), Error> {
        let unsent = |error: Error| error.help(NOT_SENT);
        if self.is_won()? {
            return self.answer().and_then(|answer| self.compare(&answer)).map_err(unsent);
        }
        let site = Site::new(self.day)?;
        let answer = self.guarded_answer().map_err(unsent)?;
        // A day that was started elsewhere may have been solved there too.
        if !Page::path(&self.binary.puzzle).exists() {
            self.fetch_page();
        }
        if self.is_won()? {
            return self.compare(&answer).map_err(unsent);
        }

        let (verdict, told) = self.post(&site, &answer)?;
        let opens_part_two = self.part == Part::One && self.day.has_part_two();
        if verdict == Verdict::Right && opens_part_two {
            if let Some(page) = self.fetch_page().filter(|page| page.flaw.is_none()) {
                example::list(self.day, &page, Part::Two)?;
            }
        } else if verdict == Verdict::WrongLevel && self.fetch_page().is_some() && self.is_won()? {
            return self.compare(&answer);
        }
        told
    }

    fn is_won(&self) -> Result<bool, Error> {
        Ok(Guesses::open(&self.input)?.accepted(self.part).is_some())
    }

    /// The day's page. Failing to get it costs only its help.
    fn fetch_page(&self) -> Option<Page> {
        let note_fault = |fault: &Error| {
            note(format_args!("the page was not fetched: {}", fault.message()));
            note(format_args!("`just start {}` tries again", self.day));
        };
        stars::fetch_page(self.day).inspect_err(note_fault).ok()
    }

    /// The answer, if nothing that is known here speaks against posting it.
    fn guarded_answer(&self) -> Result<Answer, Error> {
        self.binary.path()?;
        match guards::check_examples(&self.binary, &self.input, self.part) {
            Err(fault) if self.force => note(fault.message()),
            checked => checked?,
        }
        let answer = self.answer()?;
        if self.part == Part::Two {
            let forms: Vec<&String> = answer.solved.iter().chain([&answer.posted]).collect();
            guards::check_differs_from_part_one(&self.binary, &self.input, &forms)?;
        }
        self.open_for(&answer)?;
        Ok(answer)
    }

    /// The solver's answer, or the one that the player typed.
    fn answer(&self) -> Result<Answer, Error> {
        let Self { day, part, .. } = *self;
        let solved = self.binary.solve(&self.input, &[], part.into())?;
        let found = solved.answers[part].clone().filter(|found| !found.is_empty());
        let refusal = |why: &str| Error::new(format!("part {part} {why}"));
        match (self.typed.clone(), found) {
            (None, None) => Err(solver::with_remarks(refusal("has no answer"), &solved.prints)),
            (None, Some(drawing)) if is_drawing(&drawing) => {
                Err(solver::quoting(refusal("gave several lines"), drawing.lines()).help(format!(
                    "if they draw letters, post those: just submit {day} {part} LETTERS"
                )))
            }
            (None, Some(found)) => Ok(Answer { posted: found.clone(), solved: Some(found) }),
            (Some(posted), Some(found)) if found == posted || is_drawing(&found) => {
                Ok(Answer { posted, solved: Some(found) })
            }
            (Some(typed), Some(found)) if !self.force => {
                // This comes first, or the player might answer with --force and never see it.
                judge(part, &typed, Purpose::Post, None)?;
                Err(refusal(&format!("gave {}, not {}", describe(&found), describe(&typed)))
                    .help(USE_FORCE))
            }
            // `just submit 2 1` may well be meant as a day and a part.
            (Some(typed), None) if !self.is_named && !self.force => {
                let why = format!("has no answer, so {} may be a slip", describe(&typed));
                Err(refusal(&why)
                    .help("to post it, name the day: just submit YEAR DAY PART ANSWER"))
            }
            (Some(posted), _) => Ok(Answer { posted, solved: None }),
        }
    }

    /// The two files that a verdict goes into, if `answer` may be posted and they can take it.
    fn open_for(&self, answer: &Answer) -> Result<(Guesses, RecordedAnswers), Error> {
        let recorded = RecordedAnswers::open(&self.binary, &self.input, &[])?;
        let guesses = Guesses::open(&self.input)?;
        let purpose = if self.force { Purpose::PostByForce } else { Purpose::Post };
        judge(self.part, &answer.posted, purpose, Some(&guesses))?;
        if let Some(solved) = &answer.solved {
            judge(self.part, solved, Purpose::Record, None)?;
        }
        guesses.check_wait(SystemTime::now())?;
        Ok((guesses, recorded))
    }

    /// For a part that has its star: an error unless `answer` is the one that the site accepted.
    fn compare(&self, answer: &Answer) -> Result<(), Error> {
        let part = self.part;
        let _lock = stored::lock()?;
        judge(part, &answer.posted, Purpose::Check, Some(&Guesses::open(&self.input)?))?;
        let mut recorded = RecordedAnswers::open(&self.binary, &self.input, &[])?;
        if let Some(solved) = &answer.solved {
            judge(part, solved, Purpose::Record, None)?;
            match recorded.set(part, solved) {
                // Letters from the page give way to their drawing, which is what the solver gives.
                None => recorded.file.save()?,
                Some(old) if old == answer.posted => recorded.file.save()?,
                // The site never saw a drawing, so its verdict is no reason to trust a new one.
                Some(_) if is_drawing(solved) => {
                    let fault = format!("part {part} no longer gives the answer that is recorded");
                    return Err(Error::new(fault).help(
                        "`just verify` shows both, and `just record` with --replace keeps the new one",
                    ));
                }
                Some(old) => note(format_args!(
                    "{} is still recorded; `just record` with --replace mends that",
                    describe(&old)
                )),
            }
        }
        note(format_args!("part {part} of {} already has its star", self.day));
        say(format_args!("Part {part}: {} {}.", excerpt(&answer.posted), Verdict::Right.words()))
    }

    /// Posts `answer` and stores the verdict. It gives that, and an error unless it is right.
    fn post(&self, site: &Site, answer: &Answer) -> Result<(Verdict, Result<(), Error>), Error> {
        let part = self.part;
        let _lock = stored::lock()?;
        // Another chore may have posted since the guards were passed.
        let (guesses, recorded) = self.open_for(answer).map_err(|error| error.help(NOT_SENT))?;
        note(format_args!("posting {} for part {part} of {}", describe(&answer.posted), self.day));
        let reply = site.post_answer(part, &answer.posted)?;
        let page = String::from_utf8_lossy(&reply.body);
        let article = html::article(&page);
        let verdict = article.as_deref().map_or(Verdict::Unknown, Verdict::of);
        if verdict == Verdict::Unknown && html::is_logged_out(&page) {
            return Err(site.cookie.refused("asked you to log in"));
        }
        let wait = article.as_deref().and_then(reply::wait);
        let wait_until = wait.map(|wait| SystemTime::now() + wait);
        let remembered = guesses.add(part, &answer.posted, verdict, wait_until);
        if verdict == Verdict::Right {
            return Ok((verdict, accept(recorded, part, answer).and(remembered)));
        }

        let posted = excerpt(&answer.posted);
        let mut error = Error::new(format!("part {part}: {posted} {}", verdict.words()));
        if verdict == Verdict::Unknown {
            error = site.quoting(error, &reply);
        }
        if let Some(wait) = wait {
            let wait = humantime::format_duration(wait);
            error = error.help(format!("wait {wait} before the next answer"));
        }
        // The verdict is told even if it could not be saved.
        if let Err(unsaved) = remembered {
            unsaved.print();
        }
        Ok((verdict, Err(error)))
    }
}

/// Tells the player that `answer` is right, and records it for `verify`.
fn accept(mut recorded: RecordedAnswers, part: Part, answer: &Answer) -> Result<(), Error> {
    let posted = excerpt(&answer.posted);
    say(format_args!("Part {part}: {posted} {}.", Verdict::Right.words()))?;
    let Some(solved) = &answer.solved else {
        note("the solver does not give this answer, so it is not recorded for `just verify`");
        return Ok(());
    };
    if let Some(old) = recorded.set(part, solved) {
        note(format_args!("it replaces {}, which was recorded before", excerpt(&old)));
    }
    recorded.file.save()
}
