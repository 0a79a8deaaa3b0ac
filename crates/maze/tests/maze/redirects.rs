//! The redirects that the crawler follows, and those that it will not.

use crate::mock::{Mock, Reply};
use crate::plain::{World, cell};
use crate::{ANSWERS, run};

#[test]
fn redirects_are_followed_within_the_service_and_the_id_stays_text() {
    let world = World::example();
    let mock = Mock::new(move |request| match request.route.strip_prefix("/v2") {
        None => Reply::header(301, "Location", "v2/start"),
        Some("/start") => Reply::header(303, "Location", "step?y=0&s=a%26b+%23.10&x=0"),
        Some(route) => {
            assert_eq!(request.query["s"], "a&b #.10");
            let mut moved = request.clone();
            moved.route = route.to_owned();
            world.reply(&moved)
        }
    });
    run(&[&mock.url]).prints(ANSWERS).says("maze a&b #.10: accepted");
}

#[test]
fn a_redirect_loop_or_a_redirect_elsewhere_is_an_error() {
    let circle = Mock::new(|_| Reply::header(302, "Location", "/start"));
    run(&[&circle.url]).fails(1).says("redirect loop");
    let circle = Mock::broken_cell(Reply::header(307, "Location", "?s=1.10&x=2&y=0"));
    run(&[&circle.url]).fails(1).says("redirect loop");

    let other = Mock::of(World::example());
    let away = Reply::header(302, "Location", &format!("{}/step?s=1&x=0&y=0", other.url));
    for mock in [Mock::broken_cell(away.clone()), Mock::new(move |_| away.clone())] {
        run(&[&mock.url]).fails(1).says("another host").says(&other.url);
    }
    assert_eq!(other.log().connections, 0);
}

#[test]
fn a_redirect_to_another_cell_or_maze_is_an_error_that_names_it() {
    for (location, named) in [
        ("/step?s=1.10&x=0&y=4", "/step?s=1.10&x=0&y=4"),
        ("/step?s=1.1&x=2&y=0", "/step?s=1.1&x=2&y=0"),
        ("/step?s=1.10", "/step?s=1.10"),
        ("/cell?x=3", "/cell?x=3"),
        ("/start", "/step?s=1.10&x=0&y=0"),
    ] {
        let mock = Mock::broken_cell(Reply::header(302, "Location", location));
        let message = format!("another maze, cell or guess: {}{named}", mock.url);
        run(&[&mock.url]).fails(1).says(&message);
        run(&[&mock.url, "--lookahead"]).fails(1).says(&message);
    }

    let mock = Mock::faulty(|request| {
        (request.query["guess"] == "a").then(|| Reply::header(302, "Location", "?s=1&guess=b"))
    });
    run(&[&mock.url, "--id=1", "--guess=a"]).fails(1).says("/check?s=1&guess=b");
}

#[test]
fn a_cell_may_be_redirected_to_another_spelling_of_itself() {
    for location in ["/v2/step?x=2&s=1%2E10&key=k", "/cache/f00d"] {
        let mock = Mock::faulty(move |request| match (&*request.route, request.place()) {
            ("/step", Some((2, 0))) => Some(Reply::header(307, "Location", location)),
            ("/v2/step" | "/cache/f00d", _) => Some(cell("k", false, &[(3, 0)])),
            _ => None,
        });
        run(&[&mock.url]).prints(ANSWERS);
    }
}

#[test]
fn an_absolute_redirect_on_the_same_host_keeps_the_password() {
    let mock = Mock::faulty(|request| {
        let header = |name| request.head.iter().find_map(|line| line.strip_prefix(name));
        if header("authorization: ") != Some("Basic bWU6c2VjcmV0") {
            return Some(Reply::new(401, ""));
        }
        let first_step = format!("http://{}/step?s=1.10&x=0&y=0", header("host: ")?);
        (request.route == "/start").then(|| Reply::header(302, "Location", &first_step))
    });
    run(&[&mock.url.replace("//", "//me:secret@")]).prints(ANSWERS);
}
