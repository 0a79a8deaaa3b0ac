//! The server, as a client of the original sees it.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

use maze::{Maze, MazeId, Server};

use crate::{EXAMPLE, LETTERS, server};

/// The status, the head and the body of the reply to a request such as `GET /`.
fn send(url: impl ToString, request: &str) -> (u16, String, String) {
    let mut socket = TcpStream::connect(url.to_string().trim_start_matches("http://")).unwrap();
    let request = format!("{request} HTTP/1.1\r\nHost: maze\r\nConnection: close\r\n\r\n");
    socket.write_all(request.as_bytes()).unwrap();
    let mut reply = String::new();
    socket.read_to_string(&mut reply).unwrap();
    let (head, body) = reply.split_once("\r\n\r\n").unwrap();
    (head[9..12].parse().unwrap(), head.into(), body.into())
}

#[test]
fn an_id_builds_the_published_maze() {
    let id: MazeId = "123456.5".parse().unwrap();
    assert_eq!(Maze::from(id).draw(None).unwrap(), EXAMPLE);
    assert_eq!(Maze::from(id), maze::parse(EXAMPLE).unwrap());
}

#[test]
fn start_redirects_to_a_new_maze_with_the_id_first() {
    let server = server();
    let start = || {
        let (status, head, _) = send(server.address(), "GET /start");
        let location = head.lines().find_map(|line| line.strip_prefix("location: /step?s="));
        let id = location.unwrap().strip_suffix("&x=0&y=0").unwrap().to_owned();
        let size: u32 = id.split_once('.').unwrap().1.parse().unwrap();
        assert!(status == 302 && (5..=24).contains(&size) && id.parse::<MazeId>().is_ok());
        id
    };
    assert_ne!(start(), start());
}

#[test]
fn step_answers_in_one_line_however_it_is_asked() {
    let server = server();
    let end = r#"{"letter":"k","end":true,"adjacent":[{"x":0,"y":3},{"x":1,"y":4}]}"#;
    for request in [
        "GET /step?s=123456.5&x=0&y=4",
        "POST /step?s=123456.5&x=0&y=4",
        "GET /step?y=4&&x=0&extra&s=123456%2E5",
    ] {
        let (status, head, body) = send(server.address(), request);
        assert_eq!((status, &*body), (200, end));
        assert!(head.contains("content-type: application/json"));
    }
    assert_eq!(send(server.address(), "GET /step?s=1.1000&x=999&y=999").0, 200);
    assert!(send(server.address(), "GET /").2.contains("<h1>The letter maze"));
}

#[test]
fn check_accepts_just_the_walks_from_the_start_to_the_end() {
    let server = server();
    let accepts = |id: &str, guess: &str| match &*send(
        server.address(),
        &format!("GET /check?guess={guess}&s={id}"),
    )
    .2
    {
        r#"{"success":true}"# => true,
        body => {
            assert_eq!(body, r#"{"success":false}"#);
            false
        }
    };
    assert!(accepts("123456.5", LETTERS) && accepts("123456.5", &format!("{LETTERS}xk")));
    for guess in ["", "pqk", "k", &LETTERS[1..], &format!("{LETTERS}x"), "p%C3%A9"] {
        assert!(!accepts("123456.5", guess), "{guess}");
    }
}

#[test]
fn bad_parameters_get_a_400() {
    let server = server();
    for (query, fault) in [
        ("step", "x is missing"),
        ("step?x=0&y=0", "s is missing"),
        ("step?s=1.5&x=0&y=a", "y is not"),
        ("step?s=1.5&x=99999999999999999999&y=0", "x is not"),
        ("step?s=1&x=0&y=0", "SEED.SIZE"),
        ("step?s=-1.5&x=0&y=0", "SEED.SIZE"),
        ("step?s=1.5%FF&x=0&y=0", "SEED.SIZE"),
        ("step?s=1.1&x=0&y=0", "2 to 1000"),
        ("step?s=1.1001&x=0&y=0", "2 to 1000"),
        ("step?s=1.18446744073709551621&x=0&y=0", "2 to 1000"),
        ("step?s=9223372036854775808.5&x=0&y=0", "below 2^63"),
        ("check?s=1.5", "guess is missing"),
    ] {
        let (status, _, body) = send(server.address(), &format!("GET /{query}"));
        assert!(status == 400 && body.contains(fault), "{query}: {body}");
    }
    for place in ["x=5&y=0", "x=0&y=-1", "x=9223372036854775807&y=0"] {
        let (status, _, body) = send(server.address(), &format!("GET /step?s=1.5&{place}"));
        assert_eq!((status, &*body), (400, "Invalid request."));
    }
}

#[test]
fn an_unknown_route_gets_a_404_that_lists_the_routes() {
    let (status, _, body) = send(server().address(), "GET /m?s=1.5");
    assert_eq!(status, 404);
    assert!(["/start", "/step?s=", "/check?s="].iter().all(|route| body.contains(route)));
}

#[test]
fn a_client_that_half_closes_still_gets_a_reply_that_takes_a_while() {
    for (id, latency) in [("1.1000", 0), ("1.5", 50)] {
        let server =
            Server::start("127.0.0.1:0".parse().unwrap(), Duration::from_millis(latency)).unwrap();
        let url = server.address().to_string();
        let mut socket = TcpStream::connect(url.trim_start_matches("http://")).unwrap();
        write!(socket, "GET /step?s={id}&x=0&y=0 HTTP/1.1\r\nHost: maze\r\n\r\n").unwrap();
        socket.shutdown(Shutdown::Write).unwrap();
        let reply = std::io::read_to_string(socket).unwrap();
        assert!(reply.contains("\"letter\""), "{id}: {reply}");
    }
}

#[cfg(unix)]
mod signals {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpStream;
    use std::process::{Child, Command, Stdio};

    use crate::{ANSWERS, run};

    /// `nohup maze serve`, and the URL that it prints.
    fn serve() -> (Child, String) {
        let mut child = Command::new("nohup")
            .args([env!("CARGO_BIN_EXE_maze"), "serve", "--listen", "localhost:0"])
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next();
        (child, url.unwrap().unwrap())
    }

    fn signal(child: &Child, name: &str) {
        let kill = format!("kill -{name} {}", child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
    }

    #[test]
    fn serve_prints_its_url_and_stops_on_ctrl_c_despite_a_stalled_client() {
        let (mut child, url) = serve();
        let socket = url.trim_start_matches("http://");
        let mut stalled = TcpStream::connect(socket).unwrap();
        stalled.write_all(b"GET /sta").unwrap();
        let crawled = run(&[&url, "--id", "123456.5"]);
        let second = run(&["serve", "--listen", socket]);
        signal(&child, "INT");
        assert_eq!(child.wait().unwrap().code(), Some(0));
        crawled.prints(ANSWERS);
        second.fails(1).says("cannot listen on 127.0.0.1:");
    }

    #[test]
    fn under_nohup_serve_outlives_a_hang_up_but_not_a_termination() {
        let (mut child, url) = serve();
        signal(&child, "HUP");
        let crawled = run(&[&url, "--id", "123456.5"]);
        signal(&child, "TERM");
        assert_eq!(child.wait().unwrap().code(), Some(0));
        crawled.prints(ANSWERS);
    }
}
