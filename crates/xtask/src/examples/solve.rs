//! Choosing which parts to solve for each example, and solving them with the debug output captured.

use std::path::{Path, PathBuf};

use puzzle_io::answer::{is_same, is_unreadable};
use puzzle_io::input::is_players_own;
use puzzle_io::launch::{Launcher, Order, Output, Trial};
use puzzle_io::ledger::{Ledger, Run};
use puzzle_io::{ByPart, Error, Part, Parts};

use super::files;
use crate::outside::page::Page;
use crate::outside::stars::Stars;

/// A puzzle's examples, with everything that decides how they are solved and judged.
pub(crate) struct Examples<'a> {
    pub(crate) puzzle: &'a str,
    pub(crate) page: &'a Page,
    pub(crate) stars: Stars,
    launcher: &'a Launcher,
}

/// One input with one set of flags.
pub(crate) struct Case {
    input: PathBuf,
    pub(crate) run: Run,
    /// For each part, whether it has an expected answer with these flags.
    expected: ByPart<bool>,
    /// For each part, whether it has an expected answer with any of the input's sets of flags.
    expected_with_any_flags: ByPart<bool>,
}

/// What the player has named on the command line.
#[derive(Clone, Copy)]
pub(crate) enum Asked {
    Nothing,
    File,
    Part(Part),
}

impl Case {
    /// A case for each of the `runs` of `input`.
    pub(crate) fn all(input: &Path, ledger: &Ledger, runs: &[Run]) -> Vec<Self> {
        let any = Part::BOTH.map(|part| runs.iter().any(|run| ledger.knows(run, part)));
        let case = |run: &Run| Self {
            input: input.to_owned(),
            run: run.clone(),
            expected: Part::BOTH.map(|part| ledger.knows(run, part)),
            expected_with_any_flags: any,
        };
        runs.iter().map(case).collect()
    }
}

impl<'a> Examples<'a> {
    pub(crate) fn new(
        puzzle: &'a str,
        page: &'a Page,
        launcher: &'a Launcher,
    ) -> Result<Self, Error> {
        Ok(Self { puzzle, page, stars: Stars::of(puzzle)?, launcher })
    }

    /// The answer that the puzzle text highlights for `part`, as long as nothing better is known:
    /// the part has no star, and no example has an expected answer for it.
    pub(crate) fn highlighted(&self, part: Part) -> Option<&'a str> {
        let answer = self.page.highlighted[part].as_deref()?;
        (self.stars.is_open(part) && !files::any_expects(self.puzzle, part)).then_some(answer)
    }

    /// The parts to solve for `case`, if there are any.
    pub(crate) fn parts(&self, case: &Case, asked: Asked) -> Option<Parts> {
        let is_for_part_two = case.expected[Part::Two] || self.is_from_part_two(&case.input);
        Parts::such_that(|part| match asked {
            Asked::Part(only) if part != only => false,
            _ if case.expected[part] || is_players_own(&case.input) => true,
            // The part has an expected answer only with other flags, so it needs those flags.
            _ if case.expected_with_any_flags[part] => false,
            Asked::Part(_) => true,
            // An example that is only meant for part 2 often makes part 1 panic.
            _ if part == Part::One && is_for_part_two => false,
            Asked::File => true,
            Asked::Nothing => self.stars.is_open(part),
        })
    }

    /// Solves every example. An example whose answer file cannot be read gives an error instead.
    pub(crate) fn solve_all(&self, asked: Asked) -> Result<Vec<Result<Trial, Error>>, Error> {
        let solve = |case: Result<Case, Error>| {
            let case = case?;
            let limited = case.expected.map(|is_expected| !is_expected);
            self.parts(&case, asked).map(|parts| self.solve(&case, parts, limited)).transpose()
        };
        Ok(self.cases()?.into_iter().map(solve).filter_map(Result::transpose).collect())
    }

    /// Solves `part` of every example that has an expected answer for it.
    pub(crate) fn solve_expected(&self, part: Part) -> Result<Vec<Trial>, Error> {
        let cases: Vec<Case> = self.cases()?.into_iter().collect::<Result<_, _>>()?;
        let cases = cases.iter().filter(|case| case.expected[part]);
        cases.map(|case| self.solve_part(case, part)).collect()
    }

    /// For each part that was tried on an example in `trials`, [searches](Self::seek_highlighted)
    /// the other examples for the highlighted answer.
    pub(crate) fn solve_others(&self, trials: &[Trial]) -> Result<Vec<Trial>, Error> {
        let mut others = Vec::new();
        for part in Part::BOTH {
            let has_tried = |trial: &Trial| {
                let attempt = trial.attempt(part).filter(|_| !is_players_own(&trial.input));
                attempt.is_some_and(|it| it.answer().is_some() || it.ending.died())
            };
            if trials.iter().any(has_tried) {
                others.extend(self.seek_highlighted(part, trials)?);
            }
        }
        Ok(others)
    }

    /// Solves `part` of one example after another, until an example gives the
    /// [highlighted](Self::highlighted) answer. `made` holds earlier trials, which are not
    /// repeated.
    pub(crate) fn seek_highlighted(&self, part: Part, made: &[Trial]) -> Result<Vec<Trial>, Error> {
        let mut trials: Vec<Trial> = Vec::new();
        let Some(highlighted) = self.highlighted(part) else { return Ok(trials) };
        let gives_it = |trial: &Trial| may_give(trial, part, highlighted);
        if made.iter().any(gives_it) {
            return Ok(trials);
        }
        // An example whose answer file cannot be read is left out.
        for case in self.cases()?.into_iter().flatten() {
            let is_of_case = |it: &Trial| it.input == case.input && it.run.is(&case.run.flags);
            if !made.iter().any(|trial| is_of_case(trial) && trial.attempt(part).is_some()) {
                trials.push(self.solve_part(&case, part)?);
            }
            if trials.last().is_some_and(gives_it) {
                break;
            }
        }
        Ok(trials)
    }

    /// Every example with each of its sets of flags, or the error in its answer file.
    fn cases(&self) -> Result<Vec<Result<Case, Error>>, Error> {
        let mut cases = Vec::new();
        for example in files::all(self.puzzle)? {
            let ledger = Ledger::open(&example);
            match ledger.and_then(|it| Ok((self.launcher.runs(&example, &it)?, it))) {
                Ok((runs, ledger)) => {
                    cases.extend(Case::all(&example, &ledger, &runs).into_iter().map(Ok));
                }
                Err(fault) => cases.push(Err(fault)),
            }
        }
        Ok(cases)
    }

    /// Whether the puzzle text first shows `example` in part 2.
    fn is_from_part_two(&self, example: &Path) -> bool {
        let block = self.page.blocks.iter().find(|block| files::holds(example, &block.text));
        block.is_some_and(|block| block.part == Part::Two)
    }

    /// Solves `part` of `case`. Part 1 is solved before part 2 whenever `just run` would do so,
    /// because part 1 may leave something in a static variable.
    fn solve_part(&self, case: &Case, part: Part) -> Result<Trial, Error> {
        let usual = self.parts(case, Asked::Nothing);
        let follows_one = part == Part::Two && usual.is_some_and(|parts| parts.has(Part::One));
        let parts = if follows_one { Parts::Both } else { part.into() };
        self.solve(case, parts, Part::BOTH.map(|it| it != part || !case.expected[it]))
    }

    /// Solves `parts` of `case`. The `limited` parts are stopped after a few seconds, because a
    /// part may run for ever on an example that is not meant for it.
    fn solve(&self, case: &Case, parts: Parts, limited: ByPart<bool>) -> Result<Trial, Error> {
        let output = Output::Captured { limited };
        self.launcher.solve(&Order { output, ..Order::new(&case.input, &case.run, parts) })
    }
}

/// Whether `part` of `trial` gave the `highlighted` answer, or ASCII art that might spell it.
pub(super) fn may_give(trial: &Trial, part: Part, highlighted: &str) -> bool {
    trial.answer(part).is_some_and(|answer| is_same(answer, highlighted) || is_unreadable(answer))
}
