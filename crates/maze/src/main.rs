//! The `maze` command: crawl a service, solve a drawing, or serve.

mod cli;
mod signals;

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use clap::CommandFactory;
use maze::{Address, Client, Maze, MazeId, Route, Server, Verdict};
use puzzle_io::report::Step;
use puzzle_io::run::{Solving, start};
use puzzle_io::{Error, Input, MadeOf, Progress, excerpt, note, printable, write_stdout};

use cli::{Cli, Command, Serve, Source};

fn main() -> ExitCode {
    start(Cli::command(), &|solving| run(&solving.options(), solving))
}

fn run(cli: &Cli, solving: &mut Solving) -> Result<(), Error> {
    if let Some(Command::Serve(flags)) = &cli.command {
        return serve(flags);
    }
    match cli.source()? {
        Source::Drawing(path) => solve_drawing(cli, path, solving),
        Source::Service(address) => use_service(cli, address, solving),
        Source::BuiltIn => {
            let server = listen((Ipv4Addr::LOCALHOST, 0).into(), Duration::ZERO)?;
            use_service(cli, server.address(), solving)
        }
    }
}

fn solve_drawing(cli: &Cli, path: &Path, solving: &mut Solving) -> Result<(), Error> {
    let input = Input::load("maze", Some(path))
        .map_err(|error| advise(error, &path.to_string_lossy()))?
        .without_title(MadeOf::Marks, maze::parse);
    let once = |solving: &mut Solving| {
        let maze = solving.parse(|| input.parse(maze::parse))?;
        let route = solving.time(Step::Solve, || maze.route())?;
        show(cli, &maze, &route, solving);
        Ok((maze, route))
    };
    solving
        .run(input.path(), once, |(maze, route), _| Ok(maze.picture("The Flipboard maze", route)?))
}

/// Adds advice to `error` if `argument`, which was treated as a file name, looks like a maze id or
/// like a host and port.
fn advise(error: Error, argument: &str) -> Error {
    let after_colon = argument.rsplit_once(':').unwrap_or_default().1;
    let quoted = excerpt(argument);
    if argument.parse::<MazeId>().is_ok() {
        error.help(format!("for the maze with that id, give --id {quoted}"))
    } else if after_colon.starts_with(|first: char| first.is_ascii_digit()) {
        error.help(format!("for a service, give http://{quoted}"))
    } else {
        error
    }
}

fn use_service(cli: &Cli, address: Address, solving: &mut Solving) -> Result<(), Error> {
    let address = match &cli.id {
        Some(id) => address.with_id(id),
        None => address,
    };
    let client = Client::connect(address, cli.options())?;
    let name = format!("maze {}", excerpt(client.id()));
    let unchecked = format!("{name}: unchecked, because the letters are too long for a URL");
    if let Some(guess) = &cli.guess {
        return match check(&client, &name, guess)? {
            Verdict::TooLong => Err(Error::new(unchecked)),
            _ => Ok(()),
        };
    }
    let once = |solving: &mut Solving| {
        let maze = solving.time(Step::Parse, || crawl(&client, &name))?;
        let route = solving.time(Step::Solve, || maze.route())?;
        if solving.is_first() && check(&client, &name, route.letters())? == Verdict::TooLong {
            note(&unchecked);
        }
        show(cli, &maze, &route, solving);
        Ok((maze, route))
    };
    solving.run(None, once, |(maze, route), _| {
        Ok(maze.picture(&format!("The Flipboard {name}"), route)?)
    })
}

fn crawl(client: &Client, name: &str) -> Result<Maze, Error> {
    let progress = Progress::new("cells seen");
    let crawled = client.crawl(|cells| progress.count(cells as u64));
    crawled.map_err(|cause| match cause {
        maze::Error::Request { .. } => Error::new(cause),
        maze::Error::TooManyCells(_) | maze::Error::TooManyPassages(_) => {
            Error::new(format!("{name}: {cause}")).help("raise --max-cells to crawl further")
        }
        _ => Error::new(format!("{name}: {cause}")),
    })
}

/// Sends `letters` to `/check`. Prints a note if they are accepted, and returns an error if they
/// are rejected.
fn check(client: &Client, name: &str, letters: &str) -> Result<Verdict, Error> {
    let quoted = excerpt(letters);
    let verdict = client.check(letters).inspect_err(|_| {
        // Print the letters directly, because an error or a note would shorten a long answer.
        let _ = writeln!(io::stderr(), "unchecked letters: {}", printable(letters));
    })?;
    match verdict {
        Verdict::Accepted => note(format_args!("{name}: accepted by /check")),
        Verdict::Rejected => return Err(Error::new(format!("{name}: /check rejected `{quoted}`"))),
        Verdict::TooLong => {}
    }
    Ok(verdict)
}

fn show(cli: &Cli, maze: &Maze, route: &Route, solving: &mut Solving) {
    if cli.draw {
        solving.list(&|out| {
            let advice = |cause| format!("{cause}; leave out --draw to get the answers");
            Ok(out.write_all(maze.draw(Some(route)).map_err(advice)?.as_bytes())?)
        });
    }
    // A line ending inside a letter would let the service forge a line of output, so control
    // characters are replaced. JSON output does not need this, because it escapes them.
    let letters = if cli.flags.wants_json() { str::to_owned } else { printable }(route.letters());
    let answers = [letters, route.steps().to_string()];
    for part in cli.flags.parts().iter() {
        solving.answer(part, Ok(answers[part].clone()));
    }
}

fn serve(flags: &Serve) -> Result<(), Error> {
    let wait_for_stop = signals::catch_stop()?;
    let server = listen(flags.listen, Duration::from_millis(flags.latency_ms.into()))?;
    write_stdout(|out| writeln!(out, "{}", server.address()))?;
    wait_for_stop();
    Ok(())
}

fn listen(socket: SocketAddr, latency: Duration) -> Result<Server, Error> {
    Server::start(socket, latency).map_err(|cause| {
        let error = Error::new(format!("cannot listen on {socket}: {cause}"));
        match socket.port() {
            0 => error,
            _ => error.help("`maze serve --listen 127.0.0.1:0` takes any free port"),
        }
    })
}
