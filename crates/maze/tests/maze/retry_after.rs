//! Whom `Retry-After` holds back, and for how long. A wait of an hour ends a crawl at once, which
//! shows that it was honoured without anything being timed.

use crate::mock::{Mock, Reply};
use crate::{ANSWERS, run};

#[test]
fn a_date_is_measured_from_the_date_of_the_reply() {
    let busy_once = |now: &str, then: &str| {
        let headers = format!("Date: {now} GMT\r\nRetry-After: {then} GMT\r\n");
        Mock::faulty(move |request| {
            let is_first = request.route == "/start" && request.repeats == 0;
            is_first.then(|| Reply::Http(503, headers.clone(), String::new()))
        })
    };
    let slow_clock = busy_once("Mon, 01 Jan 2001 00:00:00", "Mon, 01 Jan 2001 01:00:00");
    run(&[&slow_clock.url]).fails(1).says("asks for a wait of 3");
    let fast_clock = busy_once("Fri, 31 Dec 9999 00:00:00", "Fri, 31 Dec 9999 00:00:00");
    run(&[&fast_clock.url]).prints(ANSWERS);
}

#[test]
fn a_wait_on_a_guess_does_not_hold_back_the_crawl() {
    for status in [400, 429, 503] {
        let mock = Mock::faulty(move |request| {
            let (x, y) = request.place()?;
            if (x, y) == (4, 0) {
                request.wait_until(|log| log.answered.iter().any(|&(x, y)| x > 4 || y > 4));
            }
            (x > 4 || y > 4).then(|| Reply::header(status, "Retry-After", "3600"))
        });
        run(&[&mock.url, "--lookahead"]).prints(ANSWERS);
    }
}

#[test]
fn a_service_that_is_too_busy_for_a_guess_gets_no_more_guesses() {
    // With two connections, one guess is in flight at a time.
    let mock = Mock::faulty(|request| match request.place()? {
        (0, 0) => {
            request.wait_until(|log| log.answered.contains(&(0, 1)));
            None
        }
        (0, 1) | (5.., _) | (_, 5..) => Some(Reply::header(429, "Retry-After", "3600")),
        _ => None,
    });
    run(&[&mock.url, "--lookahead", "--connections=2"]).prints(ANSWERS);
    // The 23 cells that a plain crawl asks for, and that one guess.
    assert_eq!(mock.log().places.len(), 24);
}
