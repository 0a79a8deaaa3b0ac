//! The crawler against a service that misbehaves.

use std::net::TcpListener;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use maze::Options;

use crate::mock::{Mock, Reply};
use crate::plain::{World, cell};
use crate::{ANSWERS, LETTERS, answers, crawl, options, run, run_with};

#[test]
fn every_kind_of_passing_failure_is_retried_on_every_route() {
    let failures = [
        Reply::new(408, ""),
        Reply::new(429, ""),
        Reply::new(500, ""),
        Reply::header(503, "Retry-After", "soon"),
        Reply::header(429, "Retry-After", "0.01"),
        Reply::Raw(""),
        Reply::Raw("HTTP/1.1 200 OK\r\nContent-Le"),
        Reply::Raw("HTTP/1.1 200 OK\r\nContent-Length: 90\r\n\r\n{\"letter\":"),
        Reply::Raw("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n5\r\n{\"le"),
        Reply::Raw("HTTP/1.0 200 OK\r\n\r\n{\"letter\":"),
    ];
    for failure in failures {
        let mock = Mock::faulty(move |request| {
            let is_chosen = request.place().is_none_or(|at| at == (2, 0));
            (is_chosen && request.repeats == 0).then(|| failure.clone())
        });
        run(&[&mock.url]).prints(ANSWERS);
        assert_eq!(mock.log().asked.values().filter(|&&times| times == 2).count(), 3);
    }
}

#[test]
fn one_request_in_ten_may_fail() {
    let count = AtomicUsize::new(0);
    let mock = Mock::faulty(move |_| match count.fetch_add(1, Ordering::SeqCst) % 30 {
        5 => Some(Reply::new(503, "")),
        15 => Some(Reply::Raw("")),
        25 => Some(Reply::new(429, "")),
        _ => None,
    });
    run(&[&mock.url]).prints(ANSWERS);
    run(&[&mock.url, "--lookahead"]).prints(ANSWERS);
}

#[test]
fn a_request_that_times_out_is_retried() {
    let mock = Mock::faulty(|request| {
        (request.place() == Some((2, 0)) && request.repeats == 0).then_some(Reply::Silence)
    });
    let hasty = options(|options| options.timeout = Duration::from_millis(200));
    assert_eq!(answers(&crawl(&mock.url, hasty).unwrap()).0, LETTERS);
}

#[test]
fn giving_up_names_the_request_and_the_cause() {
    // With less patience than a fifth of the timeout, there is never time for a second try.
    for (reply, patience, cause) in [
        (Reply::new(503, "resting"), 60_000, "status 503 Service Unavailable: `resting`; gave up"),
        (Reply::Silence, 1, "timed out; gave up"),
    ] {
        let impatient = options(|options| {
            options.timeout = Duration::from_secs(3600);
            options.patience = Duration::from_millis(patience);
        });
        let mock = Mock::new(move |_| reply.clone());
        let error = crawl(&mock.url, impatient).unwrap_err().to_string();
        assert!(error.starts_with(&format!("GET {}/start: {cause}", mock.url)), "{error}");
    }
}

#[test]
fn what_will_not_pass_ends_the_run_without_a_retry() {
    let huge = format!("{}{{}}", " ".repeat(1 << 20));
    for (reply, cause) in [
        (Reply::new(404, "gone"), "status 404 Not Found: `gone`"),
        (Reply::new(200, "Invalid request."), "not the maze protocol"),
        (Reply::new(200, ""), "not the maze protocol"),
        (Reply::new(200, "{\"letter\":\"a\"}"), "missing field `end`"),
        (Reply::new(200, "\x1b[2J"), "`␛[2J`"),
        (Reply::Raw("SSH-2.0\r\n\r\n"), "not the maze protocol"),
        (Reply::new(200, huge), "the limit is 1048576 bytes"),
        (Reply::new(302, ""), "status 302"),
        (Reply::header(429, "Retry-After", "3600"), "asks for a wait of 3"),
        (Reply::header(503, "Retry-After", "Fri, 31 Dec 9999 23:59:59 GMT"), "which is too long"),
        (Reply::header(429, "Retry-After", "18446744073709551000000"), "which is too long"),
    ] {
        let mock = Mock::broken_cell(reply);
        let request = "/step?s=1.10&x=2&y=0";
        run(&[&mock.url]).fails(1).says(request).says(cause);
        assert_eq!(mock.log().asked[request], 1);
    }
}

#[test]
fn a_reply_may_fill_its_limit_to_the_byte() {
    let crawl_padded = |length: usize| {
        let end = r#"{"letter":"a","end":true,"adjacent":[]}"#;
        let mock = Mock::broken_cell(Reply::new(200, " ".repeat(length - end.len()) + end));
        crawl(&mock.url, Options::default())
    };
    assert_eq!(answers(&crawl_padded(1 << 20).unwrap()).0, "pqa");
    assert!(crawl_padded((1 << 20) + 1).unwrap_err().to_string().contains("too large"));
}

#[test]
fn a_wrong_address_fails_at_once() {
    // A client's own port is in use, so nothing else can take it, but is not listening.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let socket = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let failed = run(&[&format!("http://user:secret@{}", socket.local_addr().unwrap())]);
    failed.fails(1).says("/start: cannot connect");
    assert!(!failed.err.contains("gave up") && !failed.err.contains("secret"));

    let not_a_maze = Mock::new(|_| Reply::new(200, "<html>"));
    run(&[&not_a_maze.url]).fails(1).says("expected a redirect");
}

#[test]
fn no_end_and_an_endless_maze_are_errors() {
    let dead_end = Mock::broken_cell(cell("k", false, &[(1, 0)]));
    run(&[&dead_end.url]).fails(1).says("maze 1.10: no end can be reached");

    let endless = Mock::new(|request| cell("a", false, &[(request.place().unwrap().0 + 1, 0)]));
    run(&[&endless.url, "--id", "1", "--max-cells", "50"]).fails(1).says("--max-cells");
    assert_eq!(endless.log().places.len(), 50);
}

#[test]
fn loopback_never_goes_through_a_proxy() {
    let proxy = Mock::new(|_| Reply::new(403, ""));
    let names = ["ALL_PROXY", "HTTP_PROXY", "http_proxy", "HTTPS_PROXY"];
    let mut environment = names.map(|name| (name, &*proxy.url)).to_vec();
    environment.extend([("NO_PROXY", ""), ("no_proxy", "")]);
    let mock = Mock::of(World::example());
    for arguments in [&*mock.url, &mock.url.replace("127.0.0.1", "localhost"), "--id=123456.5"] {
        run_with(&[arguments], "", &environment).prints(ANSWERS);
    }
    assert_eq!(proxy.log().connections, 0);
}
