//! A day's command line: its own flags, the input's path and the shared flags.

use std::path::PathBuf;

use clap::builder::Resettable;
use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, value_parser};

use crate::flags::Flags;

pub(super) struct CommandLine {
    pub(super) input: Option<PathBuf>,
    pub(super) flags: Flags,
    /// Every value that was given, those of the day's own flags among them.
    pub(super) matches: ArgMatches,
}

impl CommandLine {
    /// Reads this process's arguments, or ends it with help or with status 2.
    pub(super) fn parse(puzzle: &str, own: Command, has_picture: bool) -> Self {
        let input = Arg::new("input").value_name("INPUT");
        let input = input.value_parser(value_parser!(PathBuf)).help(format!(
            "A file, a name in inputs/{puzzle}/, or - for standard input \
             [default: standard input, else input.txt]"
        ));
        // Adding the shared flags clears the description, so it is put back.
        let [about, long_about] =
            [own.get_about(), own.get_long_about()].map(|text| Resettable::from(text.cloned()));
        let mut command = Flags::augment_args(own.arg(input))
            .about(about)
            .long_about(long_about)
            .mut_arg("svg", |svg| svg.hide(!has_picture));

        let matches = command.get_matches_mut();
        let flags = Flags::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        if flags.wants_picture() && !has_picture {
            let message = format!("{puzzle} has no picture, so it takes no --svg");
            command.error(ErrorKind::UnknownArgument, message).exit();
        }
        Self { input: matches.get_one("input").cloned(), flags, matches }
    }
}
