//! A puzzle's command line: its own flags, the input's path and the shared flags.

use std::path::PathBuf;

use clap::builder::Resettable;
use clap::{Arg, Args, Command, value_parser};

use super::flags::{Flags, INPUT, is_shared_flag};
use crate::terminal::Error;

/// Builds the full command line of the day `puzzle`. `own` defines the day's own flags.
pub(super) fn of_day(
    puzzle: &'static str,
    own: Command,
    has_picture: bool,
) -> Result<Command, Error> {
    if let Some(name) = own.get_arguments().find_map(|flag| taken_name(&own, flag)) {
        return Err(Error::new(format!("this day has an option `{name}`, but that name is taken"))
            .help("every day already has a flag with that name, so rename yours in `Options`"));
    }
    let input = Arg::new(INPUT).value_name("INPUT").value_parser(value_parser!(PathBuf));
    let input = input.help(format!(
        "A path, the name of a file in inputs/{puzzle}/, or - for standard input \
         [default: what is piped in, or else input.txt]"
    ));
    // Adding the shared flags clears the description, so it is put back.
    let [about, long_about] =
        [own.get_about(), own.get_long_about()].map(|text| Resettable::from(text.cloned()));
    let command =
        Flags::augment_args(own.name(puzzle)).about(about).long_about(long_about).arg(input);
    if has_picture {
        return Ok(command);
    }
    let refusal = format!("{puzzle} has no picture");
    let refuse = move |_: &str| Err::<PathBuf, _>(refusal.clone());
    Ok(command.mut_arg("svg", |svg| svg.hide(true).value_parser(refuse)))
}

/// Returns a name of `flag` that clashes with a shared argument or with one of clap's own flags.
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
