//! `submit`: posting one answer, unless it is known to be wrong or the part already has its star.

mod answer;
mod examples;
mod submission;

use std::io::{self, IsTerminal};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use puzzle_io::ledger::{Guess, Ledger, Standing, Verdict, describe};
use puzzle_io::run::say;
use puzzle_io::{Error, Part, excerpt, note};

use crate::examples::files;
use crate::output::blocks;
use crate::outside::page::Page;
use crate::outside::site::client::Site;
use crate::outside::site::{countdown, download};
use crate::outside::writer::Writer;
use answer::Answer;
use submission::Submission;

pub(crate) fn submit(words: Vec<String>, part: Option<Part>, force: bool) -> Result<(), Error> {
    Submission::read(words, part, force)?.run()
}

impl Submission {
    fn run(&self) -> Result<(), Error> {
        let unsent = |error: Error| error.help("nothing was sent");
        if self.is_won()? {
            return self.answer().and_then(|answer| self.compare(&answer)).map_err(unsent);
        }
        let site = Site::new(self.day)?;
        let check_examples = |page: &Page| match &self.binary {
            Some(binary) => self.unless_forced(self.check_examples(&binary.launcher, page)),
            None => Ok(()),
        };
        self.unless_forced(files::check_none_is_the_input(&self.puzzle)).map_err(unsent)?;
        // The examples are checked first, because they are quick and their failures are easier to
        // understand.
        check_examples(self.page.as_ref().unwrap_or(&Page::default())).map_err(unsent)?;
        let answer = self.answer().map_err(unsent)?;
        self.check(&answer, &Ledger::open(&self.input)?).map_err(unsent)?;
        // If the day was started elsewhere, its web page is not saved here. Download the page,
        // because the part may already have been solved there.
        let fetched = self.page.is_none().then(|| self.fetch_page().unwrap_or_default());
        if self.is_won()? {
            return self.compare(&answer).map_err(unsent);
        }
        if let Some(page) =
            fetched.as_ref().filter(|_| !files::any_expects(&self.puzzle, self.part))
        {
            check_examples(page).map_err(unsent)?;
        }
        self.page.iter().chain(&fetched).for_each(|page| self.note_if_unchecked(page));
        self.wait_out_lockout().map_err(unsent)?;

        let (guess, remarks) = self.post(&site, &answer)?;
        match guess.verdict {
            Verdict::Right if self.part < self.day.last_part() => {
                self.say_what_is_next()?;
                self.fetch_page()
                    .map_or(Ok(()), |page| blocks::list(&self.puzzle, &page, Part::Two))
            }
            Verdict::Right => self.say_what_is_next(),
            Verdict::WrongLevel if self.fetch_page().is_some() && self.is_won()? => {
                self.compare(&answer)
            }
            _ => Err(remarks
                .iter()
                .fold(Error::new(format!("part {}: {guess}", self.part)), Error::help)),
        }
    }

    /// After part 1 has won its star, says how to get the day's second star.
    fn say_what_is_next(&self) -> Result<(), Error> {
        let url = self.day.url();
        match (self.part, self.day.last_part()) {
            (Part::One, Part::Two) => {
                say(format_args!("Read part 2 with `just read --part 2`, or at {url}#part2"))
            }
            (Part::One, Part::One) => say(format_args!(
                "Once you have every other star of {}, the last star takes a click at {url}",
                self.day.year
            )),
            (Part::Two, _) => Ok(()),
        }
    }

    fn is_won(&self) -> Result<bool, Error> {
        Ok(Ledger::open(&self.input)?.accepted(self.part).is_some())
    }

    /// Downloads the day's web page. `submit` can work without it, so a failure only prints a note.
    fn fetch_page(&self) -> Option<Page> {
        let warn = |fault: &Error| {
            note(format_args!("{}. To try again: just start {}", fault.message(), self.day))
        };
        download::page(self.day).and_then(Page::unless_flawed).inspect_err(warn).ok()
    }

    /// Counts down any wait that the site has asked for. If standard error is not a terminal, this
    /// returns an error instead of waiting.
    fn wait_out_lockout(&self) -> Result<(), Error> {
        let guesses = Ledger::open(&self.input)?.guesses;
        let until = guesses.iter().filter_map(|guess| guess.wait_until).max().unwrap_or(0);
        let left = Duration::from_secs(until.saturating_sub(UNIX_EPOCH.elapsed()?.as_secs()));
        if left.is_zero() {
            return Ok(());
        }
        let lockout =
            format!("the site asked you to wait for another {}", humantime::format_duration(left));
        match SystemTime::now().checked_add(left) {
            Some(end) if io::stderr().is_terminal() => {
                note(format_args!(
                    "{lockout}; the answer will be posted after that, unless you press Ctrl-C"
                ));
                countdown::wait_until(end);
                Ok(())
            }
            _ => Err(Error::new(lockout)),
        }
    }

    /// Handles a part that already has its star. Returns an error unless `answer` is the accepted
    /// answer.
    fn compare(&self, answer: &Answer) -> Result<(), Error> {
        let part = self.part;
        let ledger = Ledger::open(&self.input)?;
        if let Standing::Wrong(mismatch) = ledger.judge(&answer.run, part, Some(&answer.posted)) {
            return Err(Error::new(mismatch));
        }
        note(format_args!("part {part} of {} already has its star", self.day));
        say(format_args!("Part {part}: {} {}.", excerpt(&answer.posted), Verdict::Right.words()))?;
        if ledger.accepted(Part::Two).is_none() { self.say_what_is_next() } else { Ok(()) }
    }

    /// Posts `answer`, and saves the site's response. Returns the guess with its verdict, and any
    /// further remarks for the player.
    fn post(&self, site: &Site, answer: &Answer) -> Result<(Guess, Vec<String>), Error> {
        let part = self.part;
        let mut writer = Writer::open(&self.input)?;
        // Check again, because another process may have posted an answer since the first check.
        self.check(answer, &writer.ledger)?;
        if writer.ledger.accepted(part).is_some() {
            return Err(Error::new(format!("part {part} has just won its star")));
        }
        let place = writer.next_guess()?;
        let mut guess = Guess {
            part,
            answer: answer.posted.clone(),
            verdict: Verdict::Unknown,
            wait_until: None,
        };
        note(format_args!("posting {} for part {part} of {}", describe(&guess.answer), self.day));
        let reply =
            site.post_answer(part, &guess.answer, &|| place.set(&guess), &|| place.clear())?;

        guess.verdict = reply.verdict;
        if let Some(wait) = reply.wait {
            // Rounded up, so that the wait is never cut short.
            guess.wait_until = Some((UNIX_EPOCH.elapsed()? + wait).as_secs() + 1);
        }
        // The site's response is shown even if it cannot be saved.
        place.set(&guess).unwrap_or_else(|fault| fault.print());
        if guess.verdict == Verdict::Right {
            say(format_args!("Part {part}: {guess}."))?;
            if let Some(solved) = &answer.solved {
                if let Some(old) =
                    writer.ledger.recorded(&answer.run, part).find(|old| old != solved)
                {
                    note(format_args!("it replaces {} as the expected answer", describe(old)));
                }
                writer.record(&answer.run, part, solved).unwrap_or_else(|fault| fault.print());
            }
        }
        Ok((guess, reply.remarks))
    }
}
