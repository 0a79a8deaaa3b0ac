//! Solving a day, whatever the types of its parsed input and its options.

use std::any::Any;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Command;

use super::command_line;
use super::flags::INPUT;
use super::solving::Solving;
use super::start::start;
use crate::answer::{Answer, Answers, ByPart, Outcome, Part, Parts};
use crate::input::{Input, MadeOf};
use crate::parse::ParseError;
use crate::picture::Picture;
use crate::report::Step;
use crate::terminal::{Error, exit, note};

type Model = dyn Any;
type Options = dyn Any;
type Parse = Box<dyn Fn(&'static str) -> Result<Box<Model>, ParseError>>;
type Work<Value> = Box<dyn Fn(&Model, &Options) -> Value>;
type WorkOnParts<Value> = Box<dyn Fn(&Model, &Options, Parts) -> Value>;
type IsAsked = Box<dyn Fn(&Options) -> bool>;
type List = Box<dyn Fn(&Model, &Options, Parts, &mut dyn Write) -> Outcome<()>>;

/// A day's parser, parts and other functions, with their types erased.
pub(super) struct Solver {
    name: &'static str,
    parse: Parse,
    parts: ByPart<Option<Work<Answer>>>,
    pub(super) made_of: Option<MadeOf>,
    pub(super) both_parts: Option<WorkOnParts<Answers>>,
    pub(super) note: Option<Work<Option<String>>>,
    pub(super) listings: Vec<(IsAsked, List)>,
    pub(super) picture: Option<WorkOnParts<Result<Picture, Error>>>,
}

impl Solver {
    pub(super) fn new(name: &'static str, parse: Parse) -> Self {
        Self {
            name,
            parse,
            parts: [None, None],
            made_of: None,
            both_parts: None,
            note: None,
            listings: Vec::new(),
            picture: None,
        }
    }

    pub(super) fn set_part(&mut self, part: Part, solve: Work<Answer>) {
        self.parts[part] = Some(solve);
    }

    /// Does what the command line asks. `own` defines the day's own flags, and `options` reads
    /// their values.
    pub(super) fn run(
        self,
        own: fn() -> Command,
        options: fn(&Solving) -> Box<Options>,
    ) -> ExitCode {
        let work = |solving: &mut Solving| self.run_with(&*options(solving), solving);
        match command_line::of_day(self.name, own(), self.picture.is_some()) {
            Ok(command) => with_deep_stack(|| start(command, &work)),
            Err(fault) => exit(Err(fault)),
        }
    }

    fn run_with(&self, options: &Options, solving: &mut Solving) -> Result<(), Error> {
        let parts = solving.flags.parts();
        let listing = self.listings.iter().find(|(is_asked, _)| is_asked(options));
        let input = self.read(solving.matches.get_one(INPUT))?;
        let once = |solving: &mut Solving| {
            let model = solving.parse(|| (self.parse)(input.text()));
            let model = model.map_err(|fault| input.explain(fault))?;
            if solving.only_parses() {
                return Ok(model);
            }
            let remark = self.note.as_ref().filter(|_| solving.is_first());
            if let Some(remark) = remark.and_then(|remark| remark(&*model, options)) {
                note(remark);
            }
            match listing {
                Some((_, list)) => solving.list(&|out| list(&*model, options, parts, out)),
                None => self.solve(&*model, options, parts, solving),
            }
            Ok(model)
        };
        solving.run(input.path(), once, |model, solving| {
            let model: &Model = &**model;
            // The picture's heading shows the answers, so they are needed even after a listing.
            if listing.is_some() {
                self.solve(model, options, parts, solving);
            }
            self.picture.as_ref().ok_or_else(|| Error::new("no picture"))?(model, options, parts)
        })
    }

    /// Reads the input. It is leaked, so that the parsed input can borrow from it for `'static`.
    fn read(&self, path: Option<&PathBuf>) -> Result<&'static Input, Error> {
        let mut input = Input::load(self.name, path.map(AsRef::as_ref))?;
        if let Some(made_of) = self.made_of {
            input = input.without_title(made_of, |first| (self.parse)(first.to_owned().leak()));
        }
        Ok(Box::leak(Box::new(input)))
    }

    /// Solves `parts`, and passes each answer to `solving` as soon as it is known.
    fn solve(&self, model: &Model, options: &Options, parts: Parts, solving: &mut Solving) {
        if let Some(solve) = &self.both_parts {
            let answers = solving.time(Step::Solve, || solve(model, options, parts));
            for (part, answer) in Part::BOTH.into_iter().zip(answers) {
                if let Some(answer) = answer {
                    solving.answer(part, answer);
                }
            }
            return;
        }
        for part in parts.iter() {
            let answer = match &self.parts[part] {
                Some(solve) => solving.time(Step::Part(part), || solve(model, options)),
                None if parts == Parts::Both => continue,
                None => Err("this puzzle has no such part".into()),
            };
            solving.answer(part, answer);
        }
    }
}

/// Runs `work` with 8 MiB of stack on Windows, to match Linux and macOS. Windows normally gives a
/// program 1 MiB, which overflows in a recursion through every cell of a real grid.
fn with_deep_stack<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(windows)]
    let work = || stacker::grow(8 << 20, work);
    work()
}
