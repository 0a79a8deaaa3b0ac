//! What the command makes of each reply from `/check`.

use maze::Client;

use crate::mock::{Mock, Reply};
use crate::plain::cell;
use crate::{options, run};

/// A corridor that spells `letters`, 50 characters to a cell, where `/check` gives `reply`.
fn corridor(letters: &str, reply: Reply) -> Mock {
    let letters = letters.to_owned();
    Mock::new(move |request| match request.place() {
        Some((x, _)) => {
            let rest = &letters[50 * x as usize..];
            cell(&rest[..50], rest.len() == 50, &[(x + 1, 0)])
        }
        None => reply.clone(),
    })
}

#[test]
fn success_false_is_a_rejection_under_any_status() {
    for status in [200, 302, 400, 403, 414, 429, 503] {
        let mock = corridor(&"a".repeat(9_000), Reply::new(status, r#"{"success":false}"#));
        run(&[&mock.url, "--id=1"]).fails(1).says("rejected `aaa");
        assert!(mock.log().asked.values().all(|&times| times == 1));
    }
}

#[test]
fn success_false_on_another_route_is_still_retried() {
    let busy = Reply::new(503, r#"{"success":false}"#);
    let mock = Mock::faulty(move |request| {
        (request.place() == Some((2, 0)) && request.repeats == 0).then(|| busy.clone())
    });
    run(&[&mock.url]).prints(crate::ANSWERS);
}

#[test]
fn a_route_too_long_for_a_url_is_printed_as_unchecked() {
    // The last would be an error if it were sent.
    for (length, status) in [(50, 413), (50, 414), (50, 431), (65_000, 403)] {
        let letters = "a".repeat(length);
        let mock = corridor(&letters, Reply::new(status, ""));
        let expected = format!("Part 1: {letters}\n");
        run(&[&mock.url, "--id=1", "--part=1"]).prints(&expected).says("unchecked");
    }
}

#[test]
fn any_other_failure_is_an_error_that_shows_all_the_letters_as_text() {
    let letters = "a".repeat(8_999);
    for (reply, cause) in [
        (Reply::new(403, ""), "status 403"),
        (Reply::new(400, r#"{"success":true}"#), "status 400"),
        (Reply::new(200, r#"{"success":"no"}"#), "not the maze protocol"),
    ] {
        let mock = corridor(&format!("{letters}\x1b"), reply);
        for flag in ["--part=1", "--json", "--draw"] {
            run(&[&mock.url, "--id=1", flag]).fails(1).says(cause).says(&format!("{letters}␛\n"));
        }
    }
}

#[test]
fn giving_up_on_a_long_guess_is_an_error() {
    // With less patience than a fifth of the timeout, there is never time for a second try.
    let impatient = options(|options| options.timeout = options.patience * 10);
    for reply in [Reply::Raw(""), Reply::new(503, "")] {
        let mock = corridor("", reply);
        let address = format!("{}/step?s=1", mock.url).parse().unwrap();
        let client = Client::connect(address, impatient).unwrap();
        let error = client.check(&"a".repeat(9_000)).unwrap_err();
        assert!(error.to_string().contains("gave up"), "{error}");
    }
}
