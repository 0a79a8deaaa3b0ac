//! The crawler on every kind of maze, against a service that behaves.

use std::num::NonZeroUsize;
use std::sync::{Mutex, mpsc};

use itertools::Itertools;
use maze::{Client, Error, Options};

use crate::mock::{Mock, Reply};
use crate::plain::{World, cell};
use crate::{LETTERS, answers, crawl, options};

fn lookahead() -> Options {
    options(|options| options.lookahead = true)
}

fn solve(world: World) -> (String, usize) {
    answers(&crawl(&Mock::of(world).url, Options::default()).unwrap())
}

#[test]
fn any_maze_gets_the_plain_solvers_answer_and_its_drawing_does_too() {
    let mock = Mock::new(|request| {
        let seed: u64 = request.query["s"].parse().unwrap();
        World::random(seed, seed % 2 == 1).reply(request)
    });
    let mut solved = 0;
    let mut drawn = 0;
    for seed in 0..300 {
        let url = format!("{}/step?s={seed}", mock.url);
        let crawled = crawl(&url, options(|options| options.connections = NonZeroUsize::MIN));
        if seed < 60 {
            assert_eq!(crawl(&url, lookahead()), crawled, "seed {seed}");
        }
        let Some(expected) = World::random(seed, seed % 2 == 1).solve() else {
            assert_eq!(crawled, Err(Error::NoEnd), "seed {seed}");
            continue;
        };
        let maze = crawled.unwrap();
        assert_eq!(answers(&maze), expected, "seed {seed}");
        solved += 1;
        match maze.draw(Some(&maze.route().unwrap())) {
            Ok(drawing) => {
                assert_eq!(answers(&maze::parse(&drawing).unwrap()), expected, "{drawing}");
                drawn += 1;
            }
            Err(error) => assert_eq!(seed % 2, 1, "{error}"),
        }
    }
    assert!(solved > 200 && drawn > 100, "{solved} and {drawn}");
}

#[test]
fn a_slow_end_that_spells_an_earlier_word_is_waited_for() {
    let world = World::default()
        .with((0, 0), "s", false, &[(1, 0), (0, 1)])
        .with((1, 0), "b", true, &[])
        .with((0, 1), "a", true, &[]);
    let mock = Mock::new(move |request| {
        if request.place() == Some((0, 1)) {
            request.wait_until(|log| log.answered.contains(&(1, 0)));
        }
        world.reply(request)
    });
    for options in [Options::default(), lookahead()] {
        assert_eq!(answers(&crawl(&mock.url, options).unwrap()), ("sa".into(), 1));
    }
}

#[test]
fn letters_of_unequal_length_are_compared_as_whole_words() {
    let fork = |last| {
        World::default()
            .with((0, 0), "s", false, &[(1, 0), (0, 1)])
            .with((1, 0), "a", false, &[(1, 1)])
            .with((0, 1), "ab", false, &[(1, 1)])
            .with((1, 1), last, true, &[])
    };
    assert_eq!(solve(fork("z")), ("sabz".into(), 2));
    assert_eq!(solve(fork("a")), ("saa".into(), 2));
}

#[test]
fn the_start_may_be_the_end() {
    let world = World::default().with((0, 0), "z", true, &[(1, 0)]);
    assert_eq!(solve(world), ("z".into(), 0));
}

#[test]
fn coordinates_may_be_as_large_as_a_64_bit_number() {
    let (low, high) = ((i64::MIN, i64::MIN), (i64::MAX, i64::MAX));
    let world = World::default()
        .with((0, 0), "a", false, &[low])
        .with(low, "b", false, &[high])
        .with(high, "c", true, &[]);
    let maze = crawl(&Mock::of(world).url, lookahead()).unwrap();
    assert_eq!(answers(&maze), ("abc".into(), 2));
    let refusal = maze.picture("", &maze.route().unwrap()).unwrap_err();
    assert!(refusal.to_string().contains("spans 18446744073709551616 by"));
}

#[test]
fn an_open_room_is_crawled_once_a_cell_over_a_few_connections() {
    for lookahead in [false, true] {
        let world = World::room(14);
        let mock = Mock::new(move |request| {
            // The two cells of the second layer must be asked for side by side.
            if matches!(request.place(), Some((0, 1) | (1, 0))) {
                request.wait_until(|log| log.most_in_flight >= 2);
            }
            world.reply(request)
        });
        let options = options(|options| {
            options.connections = NonZeroUsize::new(4).unwrap();
            options.lookahead = lookahead;
        });
        assert_eq!(answers(&crawl(&mock.url, options).unwrap()), ("a".repeat(27), 26));
        let log = mock.log();
        assert!(log.places.iter().all_unique());
        assert!(lookahead || log.places.len() == 14 * 14);
        assert!((2..=4).contains(&log.most_in_flight) && log.connections <= 4);
    }
}

#[test]
fn only_lookahead_asks_for_cells_that_no_reply_named() {
    let asked = |options: Options| {
        let mock = Mock::faulty(move |request| {
            if options.lookahead && request.place() == Some((4, 0)) {
                request.wait_until(|log| log.places.contains(&(5, 0)));
            }
            None
        });
        assert_eq!(answers(&crawl(&mock.url, options).unwrap()).0, LETTERS);
        mock.log().places.clone()
    };
    let plain = asked(Options::default());
    assert_eq!(plain.len(), 23);
    assert!(plain.iter().all(|at| World::example().0.contains_key(at)));
    let ahead = asked(lookahead());
    assert!(ahead.iter().any(|&(x, _)| x > 4) && ahead.iter().all_unique());
}

#[test]
fn a_service_that_refuses_or_ignores_guesses_gives_the_same_answers() {
    let refusals = [
        Reply::new(200, "Invalid request."),
        Reply::new(403, ""),
        Reply::new(500, ""),
        Reply::Raw(""),
    ];
    for refusal in refusals {
        // It is a corridor. No cell is answered until the next has been guessed, and refused.
        let mock = Mock::new(move |request| match request.place() {
            Some((x, 0)) if x == 0 || request.repeats > 0 => {
                request.wait_until(|log| x == 5 || log.places.contains(&(x + 1, 0)));
                cell("a", x == 5, &[(x + 1, 0)])
            }
            _ => refusal.clone(),
        });
        let maze = crawl(&format!("{}/step?s=1", mock.url), lookahead()).unwrap();
        assert_eq!(answers(&maze), ("aaaaaa".into(), 5));
        for (place, times) in mock.log().places.iter().counts() {
            assert!(times <= if place.1 == 0 { 2 } else { 1 }, "{place:?}");
        }
    }

    let mock = Mock::faulty(|request| {
        let (x, y) = request.place()?;
        (x > 4 || y > 4).then_some(Reply::Silence)
    });
    assert_eq!(answers(&crawl(&mock.url, lookahead()).unwrap()).0, LETTERS);
}

#[test]
fn the_limit_on_cells_is_exact_and_does_not_count_guesses() {
    let mock = Mock::of(World::example());
    for lookahead in [false, true] {
        let within = |most| {
            let limited =
                |options: &mut Options| (options.max_cells, options.lookahead) = (most, lookahead);
            crawl(&mock.url, options(limited)).map(|maze| answers(&maze).1)
        };
        assert_eq!(within(23), Ok(18));
        assert_eq!(within(22), Err(Error::TooManyCells(22)));
    }
}

#[test]
fn a_crawl_that_is_kept_waiting_reports_its_progress() {
    let (report, reports) = mpsc::channel();
    let reports = Mutex::new(reports);
    let mock = Mock::faulty(move |request| {
        if request.place() == Some((3, 0)) {
            reports.lock().unwrap().iter().find(|&cells| cells == 3);
        }
        None
    });
    let client = Client::connect(mock.url.parse().unwrap(), Options::default()).unwrap();
    // The fourth cell is held back until three have been reported, so only then can this succeed.
    let maze = client.crawl(|cells| report.send(cells).unwrap()).unwrap();
    assert_eq!(answers(&maze).0, LETTERS);
}
