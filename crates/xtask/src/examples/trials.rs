//! Which parts an example gets, and solving it with its prints captured.

use std::path::{Path, PathBuf};

use puzzle_io::input::is_players_own;
use puzzle_io::launch::{Launcher, Order, Output, Trial};
use puzzle_io::ledger::{Ledger, Run};
use puzzle_io::{ByPart, Error, Part, Parts};

use super::files;
use crate::page::Page;
use crate::stars::Stars;

/// A puzzle's examples, with all that bears on how they are tried.
pub(crate) struct Examples<'a> {
    pub(crate) puzzle: &'a str,
    pub(crate) page: &'a Page,
    pub(crate) stars: Stars,
    pub(super) launcher: &'a Launcher,
}

/// One run of one input.
pub(crate) struct Case {
    pub(super) input: PathBuf,
    pub(super) run: Run,
    /// Whether the ledger knows of each part.
    pub(crate) known: ByPart<bool>,
}

/// The most that the player has said about what to solve.
#[derive(Clone, Copy)]
pub(crate) enum Asked {
    Nothing,
    File,
    Part(Part),
}

impl Case {
    pub(crate) fn new(input: &Path, ledger: &Ledger, run: Run) -> Self {
        Self {
            input: input.to_owned(),
            known: Part::BOTH.map(|part| ledger.knows(&run, part)),
            run,
        }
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

    /// Every run of every example. An example that is damaged gives its error instead.
    pub(crate) fn cases(&self) -> Result<Vec<Result<Case, Error>>, Error> {
        let mut cases = Vec::new();
        for example in files::all(self.puzzle)? {
            let ledger = Ledger::open(&example);
            match ledger.and_then(|it| Ok((self.launcher.runs(&example, &it)?, it))) {
                Ok((runs, ledger)) => {
                    cases.extend(runs.into_iter().map(|run| Ok(Case::new(&example, &ledger, run))));
                }
                Err(fault) => cases.push(Err(fault)),
            }
        }
        Ok(cases)
    }

    /// The parts that `case` gets, if any. Every recipe goes by this.
    pub(crate) fn parts(&self, case: &Case, asked: Asked) -> Option<Parts> {
        let is_for_part_two = case.known[Part::Two] || self.is_from_part_two(&case.input);
        Parts::such_that(|part| match asked {
            Asked::Part(only) => part == only,
            _ if case.known[part] || is_players_own(&case.input) => true,
            // An example for part two alone often makes part one panic.
            _ if part == Part::One && is_for_part_two => false,
            Asked::File => true,
            Asked::Nothing => self.stars.is_open(part),
        })
    }

    /// Whether the page first shows `example` in part two.
    fn is_from_part_two(&self, example: &Path) -> bool {
        let block = self.page.blocks.iter().find(|block| files::holds(example, &block.text));
        block.is_some_and(|block| block.part == Part::Two)
    }

    /// Solves `parts` of `case`. One with no known answer may never end, so its time is limited.
    pub(crate) fn solve(&self, case: &Case, parts: Parts) -> Result<Trial, Error> {
        self.capture(case, parts, case.known.map(|is_known| !is_known))
    }

    /// Solves `part` of `case` as a bare `run` does: after any earlier part that the case gets,
    /// which may leave it something in a static. Nothing waits long for that earlier part.
    pub(crate) fn solve_for(&self, case: &Case, part: Part) -> Result<Trial, Error> {
        let usual = self.parts(case, Asked::Nothing);
        let follows_one = part == Part::Two && usual.is_some_and(|parts| parts.has(Part::One));
        let parts = if follows_one { Parts::Both } else { part.into() };
        self.capture(case, parts, Part::BOTH.map(|it| it != part || !case.known[it]))
    }

    fn capture(&self, case: &Case, parts: Parts, limited: ByPart<bool>) -> Result<Trial, Error> {
        let output = Output::Captured { limited };
        self.launcher.solve(&Order { output, ..Order::new(&case.input, &case.run, parts) })
    }
}
