//! A puzzle's command line: its own flags, the input's path and the shared flags.

use std::path::PathBuf;
use std::process;

use clap::builder::Resettable;
use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, value_parser};

use super::flags::{Flags, is_shared_flag};
use super::words;
use crate::terminal::Error;
use crate::tools::facts::Question;

/// The name of the argument that says where the input is.
pub(super) const INPUT: &str = "input";

/// The arguments that this process was given.
pub struct CommandLine {
    pub(crate) command: Command,
    pub(crate) matches: ArgMatches,
    pub(super) flags: Flags,
}

impl CommandLine {
    /// Reads the arguments as `command` says, which must have the shared [`Flags`].
    ///
    /// The process ends here if they are wrong, or if all that is asked for is help, or what they come to.
    pub fn read(mut command: Command) -> Self {
        if Question::Flags.is_asked() {
            process::exit(words::tell(&command).is_err().into());
        }
        let matches = command.get_matches_mut();
        let flags = Flags::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        Self { command, matches, flags }
    }

    /// The puzzle's own view of the arguments.
    pub fn options<Options: FromArgMatches>(&self) -> Options {
        Options::from_arg_matches(&self.matches).unwrap_or_else(|error| error.exit())
    }

    /// Reads the arguments of the day `puzzle`, whose own flags are those of `own`.
    pub(super) fn of_day(puzzle: &str, own: Command, has_picture: bool) -> Result<Self, Error> {
        let input = Arg::new(INPUT).value_name("INPUT");
        let input = input.value_parser(value_parser!(PathBuf)).help(format!(
            "A file, a name in inputs/{puzzle}/, or - for standard input \
             [default: standard input, else input.txt]"
        ));
        let command = with_shared_flags(own)?.arg(input);
        let mut line = Self::read(command.mut_arg("svg", |svg| svg.hide(!has_picture)));
        if line.flags.svg.is_some() && !has_picture {
            let message = format!("{puzzle} has no picture, so it takes no --svg");
            line.command.error(ErrorKind::UnknownArgument, message).exit();
        }
        Ok(line)
    }

    pub(super) fn input(&self) -> Option<&PathBuf> {
        self.matches.get_one(INPUT)
    }
}

/// A day's `own` command with the shared flags added.
pub(crate) fn with_shared_flags(own: Command) -> Result<Command, Error> {
    if let Some(name) = own.get_arguments().find_map(|flag| taken_name(&own, flag)) {
        return Err(Error::new(format!("this day has an option `{name}`, but every day has that"))
            .help("in `Options`, rename the field, the `long` or the `short` that has this name"));
    }
    // Adding them clears the description, so it is put back.
    let [about, long_about] =
        [own.get_about(), own.get_long_about()].map(|text| Resettable::from(text.cloned()));
    // A flag may be given twice, and the later wins.
    Ok(Flags::augment_args(own).about(about).long_about(long_about).args_override_self(true))
}

/// A name of `flag` that the runner or clap needs for itself, if it has one.
fn taken_name(own: &Command, flag: &Arg) -> Option<String> {
    let is_taken = |name: &String| match name.as_str() {
        "help" | "-h" => !own.is_disable_help_flag_set(),
        "version" | "-V" => !own.is_disable_version_flag_set(),
        INPUT => flag.get_id() == INPUT,
        name => is_shared_flag(name),
    };
    let names = [flag.get_id().as_str()].into_iter().chain(flag.get_long());
    let names = names.chain(flag.get_all_aliases().into_iter().flatten()).map(str::to_owned);
    names.chain(flag.get_short().map(|letter| format!("-{letter}"))).find(is_taken)
}
