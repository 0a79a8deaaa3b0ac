//! The command line, and which flags make sense together.

use std::fmt::Display;
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::{NonEmptyStringValueParser, RangedU64ValueParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, value_parser};
use maze::{Address, MazeId, Options};
use puzzle_io::{Error, Flags, excerpt, note};

/// The number of open files that a crawl leaves for other uses. The standard streams and the
/// built-in server take about ten. The rest are for DNS lookups, certificates, and sockets that are
/// closing.
const SPARE_FILES: usize = 32;

const EXAMPLES: &str = "\
Examples:
  maze                                    Crawl a random maze on the built-in server
  maze --id 123456.5                      Crawl the challenge's own example
  maze --id 123456.5 --draw > mine.txt    Save what the crawl saw, as a drawing
  maze mine.txt --svg mine.svg            Solve a drawing, and make a picture of it
  maze --id 123456.5 --guess pqk          Ask /check about your own answer
  maze serve --latency-ms 20              Serve mazes, to practise against
  maze http://127.0.0.1:8080 --lookahead  Crawl a service in fewer round trips";

const SERVE_EXAMPLES: &str = "\
Examples:
  maze serve                       Serve on http://127.0.0.1:8080
  maze serve --listen 127.0.0.1:0  Take any free port
  maze serve --latency-ms 100      Act like a distant server";

/// The Flipboard maze: prints the letters of the shortest route, and its number of steps
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub(crate) struct Cli {
    /// A file with a maze drawn as text (`-` for standard input), or the URL of a maze service
    /// [default: crawl the built-in server]
    #[arg(value_name = "INPUT | URL")]
    input: Option<PathBuf>,

    /// The id of the maze to crawl, such as 123456.5 [default: the id in the URL, or a new maze
    /// from /start]
    #[arg(long, value_parser = NonEmptyStringValueParser::new())]
    pub(crate) id: Option<String>,

    /// Send these letters to /check instead of crawling; the exit code is 0 if they are accepted
    #[arg(long, value_name = "LETTERS")]
    #[arg(conflicts_with_all = ["draw", "svg", "json", "part", "time", "repeat"])]
    pub(crate) guess: Option<String>,

    /// The maximum number of requests in progress at the same time, up to 256
    #[arg(long, value_name = "N", default_value_t = Options::default().connections)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=256).try_map(NonZeroUsize::try_from))]
    connections: NonZeroUsize,

    /// Request nearby cells before they are needed, to save round trips
    #[arg(long)]
    lookahead: bool,

    /// Give up if the search has to reach more than this many cells
    #[arg(long, value_name = "N", default_value_t = Options::default().max_cells)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    max_cells: usize,

    /// Print the explored maze and its route as text, instead of the answers
    #[arg(long, conflicts_with = "json")]
    pub(crate) draw: bool,

    #[command(flatten)]
    pub(crate) flags: Flags,

    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Serve mazes as the original service did, until Ctrl-C
    #[command(after_help = SERVE_EXAMPLES)]
    Serve(Serve),
}

#[derive(Args)]
pub(crate) struct Serve {
    /// The host and port to listen on; use port 0 to get any free port
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = socket)]
    pub(crate) listen: SocketAddr,

    /// Delay every reply by this many milliseconds
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32))]
    pub(crate) latency_ms: u32,
}

/// Where the maze comes from.
pub(crate) enum Source<'a> {
    Drawing(&'a Path),
    Service(Address),
    BuiltIn,
}

impl Cli {
    /// Decides where the maze comes from. If the flags do not suit that source, this prints a usage
    /// error and exits the program.
    pub(crate) fn source(&self) -> Result<Source<'_>, Error> {
        let source = match &self.input {
            None => Source::BuiltIn,
            Some(path) => match path.to_str().filter(|text| text.contains("://")) {
                Some(url) => Source::Service(url.parse()?),
                None => Source::Drawing(path),
            },
        };
        match (&source, &self.id) {
            (Source::Drawing(_), id) if id.is_some() || self.guess.is_some() => {
                misuse("--id and --guess are for a service, not for a drawing")
            }
            (Source::Service(address), None) if address.id().is_some() => {}
            (_, None) if self.guess.is_some() => misuse("--guess needs --id, to say which maze"),
            (Source::BuiltIn, Some(id)) => {
                if let Err(fault) = id.parse::<MazeId>() {
                    misuse(format!("--id {:?} is {fault}", excerpt(id)));
                }
            }
            _ => {}
        }
        Ok(source)
    }

    /// Returns the options for a crawl. Call this only once, because it may print a note.
    pub(crate) fn options(&self) -> Options {
        let mut options = Options::default();
        options.connections = self.connections_that_fit();
        options.lookahead = self.lookahead;
        options.max_cells = self.max_cells;
        options
    }

    /// Returns the value of `--connections`. If the limit on open files cannot be raised enough for
    /// that many connections, it returns a smaller number.
    fn connections_that_fit(&self) -> NonZeroUsize {
        let asked = self.connections;
        // With the built-in server, both ends of a connection are in this process.
        let files_each = if self.input.is_none() { 2 } else { 1 };
        let needed = SPARE_FILES + files_each * asked.get();
        let limit = rlimit::increase_nofile_limit(needed as u64);
        let limit = limit.map_or(needed, |limit| limit.min(needed as u64) as usize);
        let fit = NonZeroUsize::new(limit.saturating_sub(SPARE_FILES) / files_each);
        let fit = fit.unwrap_or(NonZeroUsize::MIN);
        if fit < asked {
            note(format_args!("using {fit} of {asked} connections, as `ulimit -n` is {limit}"));
        }
        fit
    }
}

fn misuse(message: impl Display) -> ! {
    Cli::command().error(ErrorKind::ArgumentConflict, message).exit()
}

/// Resolves `text` to a socket address. A name such as `localhost` may have several addresses, and
/// then an IPv4 address is preferred.
fn socket(text: &str) -> Result<SocketAddr, String> {
    let advice = "expected a host and a port, such as 127.0.0.1:8080";
    let sockets = text.to_socket_addrs().map_err(|fault| format!("{fault}; {advice}"))?;
    sockets.min_by_key(SocketAddr::is_ipv6).ok_or_else(|| advice.to_owned())
}
