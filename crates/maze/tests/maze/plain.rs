//! Any maze that the protocol can describe, and a solver written from the definition.

use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, iproduct};

use crate::mock::{Mock, Place, Reply, Request};

#[derive(Clone, Debug, Default)]
pub(crate) struct World(pub(crate) BTreeMap<Place, (String, bool, Vec<Place>)>);

impl World {
    pub(crate) fn with(mut self, at: Place, letter: &str, is_end: bool, onward: &[Place]) -> Self {
        self.0.insert(at, (letter.to_owned(), is_end, onward.to_vec()));
        self
    }

    /// The maze `123456.5`, read off its drawing.
    pub(crate) fn example() -> Self {
        let rows: Vec<&str> = crate::EXAMPLE.lines().collect();
        let at = |x: i64, y: i64| &rows[y as usize][x as usize..=x as usize];
        iproduct!(0..5, 0..5).fold(Self::default(), |world, (x, y)| {
            let (column, row) = (3 * x + 1, 2 * y + 1);
            let sides = [(0, -1, 0), (0, 1, 0), (1, 0, 2), (-1, 0, -1)].into_iter();
            let open = sides.filter(|&(_, down, wall)| at(column + wall, row + down) == " ");
            let onward: Vec<Place> = open.map(|(right, down, _)| (x + right, y + down)).collect();
            world.with((x, y), at(column, row), at(column + 1, row) == "*", &onward)
        })
    }

    /// A square with no inner walls and `a` in every cell, which ends in the far corner.
    pub(crate) fn room(size: i64) -> Self {
        iproduct!(0..size, 0..size).fold(Self::default(), |world, (x, y)| {
            let mut onward = vec![(x, y - 1), (x, y + 1), (x + 1, y), (x - 1, y)];
            onward.retain(|(x, y)| (0..size).contains(x) && (0..size).contains(y));
            world.with((x, y), "a", (x, y) == (size - 1, size - 1), &onward)
        })
    }

    /// A small maze with loops and perhaps several ends or none, on both sides of the origin.
    /// An odd one also has passages that go one way or anywhere, and letters of any length.
    pub(crate) fn random(seed: u64, is_odd: bool) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let letters: &[&str] = match is_odd {
            true => &["a", "a", "aa", "ab", "b", "B", "é", "&", " ", "😀"],
            false => &["a", "a", "a", "b", "B", "é", "7"],
        };
        let places: Vec<Place> = iproduct!(-2..3, -1..3).collect();
        let mut world = Self::default();
        for &at in &places {
            world = world.with(at, random.choice(letters).unwrap(), random.u8(..8) == 0, &[]);
        }
        for (&a, &b) in iproduct!(&places, &places) {
            let mut join = |from, to| world.0.get_mut(&from).unwrap().2.push(to);
            if [(a.0 + 1, a.1), (a.0, a.1 + 1)].contains(&b) && random.u8(..10) < 7 {
                join(a, b);
                join(b, a);
            }
            if is_odd && random.u8(..25) == 0 {
                join(a, b);
            }
        }
        world
    }

    /// Lists every path, shortest first, and takes the least of the first that reach an end.
    pub(crate) fn solve(&self) -> Option<(String, usize)> {
        let mut paths = BTreeSet::from([vec![(0, 0)]]);
        while !paths.is_empty() {
            let ended = paths.iter().filter(|path| self.0[path.last().unwrap()].1);
            let spell = |path: &Vec<Place>| path.iter().map(|at| &*self.0[at].0).collect();
            if let Some(best) = ended.map(|path| (spell(path), path.len() - 1)).min() {
                return Some(best);
            }
            let longer = paths.iter().flat_map(|path| {
                let onward = self.0[path.last().unwrap()].2.iter();
                onward.filter(|at| !path.contains(at)).map(|&at| [&path[..], &[at]].concat())
            });
            paths = longer.collect();
        }
        None
    }

    /// What an honest service replies, except that it accepts any guess.
    pub(crate) fn reply(&self, request: &Request) -> Reply {
        match (&*request.route, request.place().and_then(|at| self.0.get(&at))) {
            ("/start", _) => Reply::header(302, "Location", "/step?s=1.10&x=0&y=0"),
            ("/check", _) => Reply::new(200, r#"{"success":true}"#),
            ("/step", Some((letter, is_end, onward))) => cell(letter, *is_end, onward),
            _ => Reply::new(400, "Invalid request."),
        }
    }
}

impl Mock {
    /// An honest service for `world`.
    pub(crate) fn of(world: World) -> Self {
        Self::new(move |request| world.reply(request))
    }

    /// A service for the example maze, except where `fault` gives a reply.
    pub(crate) fn faulty(
        fault: impl Fn(&Request) -> Option<Reply> + Send + Sync + 'static,
    ) -> Self {
        let world = World::example();
        Self::new(move |request| fault(request).unwrap_or_else(|| world.reply(request)))
    }

    /// The example maze, with `reply` for one cell of its route.
    pub(crate) fn broken_cell(reply: Reply) -> Self {
        Self::faulty(move |request| (request.place() == Some((2, 0))).then(|| reply.clone()))
    }
}

/// A reply to `/step`, with one coordinate as a string and fields that nobody knows.
pub(crate) fn cell(letter: &str, is_end: bool, onward: &[Place]) -> Reply {
    let place = |(x, y): &Place| format!(r#"{{ "x": {x}, "y": "{y}", "z": [] }}"#);
    let adjacent = onward.iter().map(place).join(",\n    ");
    let letter = serde_json::to_string(letter).unwrap();
    let cell = format!(
        r#"{{
  "adjacent": [
    {adjacent}
  ],
  "end": {is_end},
  "hint": {{}},
  "letter": {letter}
}}"#
    );
    Reply::new(200, cell)
}
