//! The `maze` command: crawl a service, solve a drawing, or serve.

mod cli;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::Duration;

use clap::Parser;
use maze::{Address, Client, Maze, MazeId, Route, Server, Verdict};
use puzzle_io::{Answers, Error, Input, Progress, note, shortened, write_stdout};

use cli::{Cli, Command, Serve, Source};

/// The most characters of a guess or an id that a message repeats.
const QUOTED: usize = 200;

fn main() -> ExitCode {
    puzzle_io::exit(run(&Cli::parse()))
}

fn run(cli: &Cli) -> Result<(), Error> {
    if let Some(Command::Serve(flags)) = &cli.command {
        return serve(flags);
    }
    match cli.source()? {
        Source::Drawing(path) => solve_drawing(cli, path),
        Source::Service(address) => use_service(cli, address),
        Source::BuiltIn => {
            let server: Server = listen((Ipv4Addr::LOCALHOST, 0).into(), Duration::ZERO)?;
            use_service(cli, server.address())
        }
    }
}

fn solve_drawing(cli: &Cli, path: &Path) -> Result<(), Error> {
    let input: Input = Input::load("maze", Some(path))
        .map_err(|error| advise(error, &path.to_string_lossy()))?
        .skip_title(maze::could_be_drawing);
    let (maze, route): (Maze, Route) =
        (cli.flags).solve(|| input.parse(maze::parse), |maze| Ok(maze.route()?))?;
    show(cli, "The Flipboard maze", &maze, &route)
}

/// `error`, with advice if the `argument` that was taken for a file looks like something else.
fn advise(error: Error, argument: &str) -> Error {
    let after_colon: &str = argument.rsplit_once(':').unwrap_or_default().1;
    if argument.parse::<MazeId>().is_ok() {
        error.help(format!("for the maze with that id, give --id {argument}"))
    } else if after_colon.starts_with(|first: char| first.is_ascii_digit()) {
        error.help(format!("for a service, give http://{argument}"))
    } else {
        error
    }
}

fn use_service(cli: &Cli, address: Address) -> Result<(), Error> {
    let address: Address = match &cli.id {
        Some(id) => address.with_id(id),
        None => address,
    };
    let client: Client = Client::connect(address, cli.options())?;
    let name: String = format!("maze {}", shortened(client.id(), QUOTED));
    if let Some(guess) = &cli.guess {
        return check(&client, &name, guess, |unchecked| {
            Err(Error::new(unchecked))
        });
    }
    let (maze, route): (Maze, Route) =
        (cli.flags).solve(|| crawl(&client, &name), |maze| Ok(maze.route()?))?;
    check(&client, &name, route.letters(), |unchecked| {
        note(unchecked);
        Ok(())
    })?;
    show(cli, &format!("The Flipboard {name}"), &maze, &route)
}

fn crawl(client: &Client, name: &str) -> Result<Maze, Error> {
    let progress: Progress = Progress::new("cells seen");
    let crawled = client.crawl(|cells| progress.count(cells as u64));
    crawled.map_err(|cause| match cause {
        maze::Error::Request { .. } => Error::new(cause),
        maze::Error::TooManyCells(_) | maze::Error::TooManyPassages(_) => {
            Error::new(format!("{name}: {cause}")).help("raise --max-cells to crawl further")
        }
        _ => Error::new(format!("{name}: {cause}")),
    })
}

/// Reports what `/check` makes of `letters`. If they are too long to ask about, `unchecked` does.
fn check(
    client: &Client,
    name: &str,
    letters: &str,
    unchecked: impl FnOnce(String) -> Result<(), Error>,
) -> Result<(), Error> {
    let quoted: String = shortened(letters, QUOTED);
    let verdict: Verdict = (client.check(letters))
        .map_err(|cause| Error::new(cause).help(format!("`{quoted}` is left unchecked")))?;
    match verdict {
        Verdict::Accepted => {
            note(format_args!("{name}: accepted by /check"));
            Ok(())
        }
        Verdict::Rejected => Err(Error::new(format!("{name}: /check rejected `{quoted}`"))),
        Verdict::TooLong => unchecked(format!(
            "{name}: unchecked, because the letters are too long for a URL"
        )),
    }
}

fn show(cli: &Cli, title: &str, maze: &Maze, route: &Route) -> Result<(), Error> {
    let (letters, steps) = (cli.flags.parts()).select(|| route.letters(), || route.steps());
    let answers: Answers = Answers::new(letters, steps);
    if cli.draw {
        let drawing: String = (maze.draw(Some(route)))
            .map_err(|cause| Error::new(cause).help("leave out --draw to get the answers"))?;
        write_stdout(|out| out.write_all(drawing.as_bytes()))?;
    } else {
        cli.flags.print(&answers)?;
    }
    // The picture comes last, so that a failure to save it does not waste a long crawl.
    cli.flags.draw(&answers, || Ok(maze.picture(title, route)?))
}

fn serve(flags: &Serve) -> Result<(), Error> {
    let (interrupt, interrupted) = mpsc::channel();
    ctrlc::set_handler(move || interrupt.send(()).unwrap_or_default())?;
    let server: Server = listen(flags.listen, Duration::from_millis(flags.latency_ms.into()))?;
    write_stdout(|out| writeln!(out, "{}", server.address()))?;
    Ok(interrupted.recv()?)
}

fn listen(socket: SocketAddr, latency: Duration) -> Result<Server, Error> {
    Server::start(socket, latency).map_err(|cause| {
        Error::new(format!("cannot listen on {socket}: {cause}"))
            .help("`maze serve --listen 127.0.0.1:0` takes any free port")
    })
}
