//! Seeded cave systems of any size, for tests, benchmarks and stressing other solvers.

use std::iter;

use fastrand::Rng;
use itertools::{Itertools, iproduct};
use rustc_hash::FxHashSet;

use crate::caves::{END, START};

/// A connected system like the real inputs, which have 6 or 7 `small` caves.
///
/// It has about half as many big caves, never joined to each other, about two passages a
/// cave, and three at each of `start` and `end`.
pub fn random(small: usize, seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let small = small.max(1);
    let first_big = small + 2;
    let caves = first_big + small.div_ceil(2);
    let mut passages = Vec::new();
    let mut joined = FxHashSet::default();
    let mut join = |a: usize, b: usize| {
        let is_new = a != b && a.min(b) < first_big && joined.insert((a.min(b), a.max(b)));
        passages.extend(is_new.then_some((a, b)));
        is_new
    };
    let mut pick = |from: usize, to: usize| rng.u64(from as u64..to as u64) as usize;

    // A tree that reaches every inner cave, then more passages. Tries are limited, since a small
    // system may have no room for them all.
    for cave in 3..caves {
        join(cave, pick(2, cave.min(first_big)));
    }
    for (from, to, wanted) in [(START, END, 3), (END, 2, 3), (2, caves, caves - 4)] {
        let added = (0..20 * wanted).filter(|_| join(pick(from, to), pick(2, caves)));
        added.take(wanted).for_each(drop);
    }
    listed(passages, first_big, &mut rng)
}

/// `start`, `end` and `small` caves, all joined to each other and to each of `big` caves.
pub fn dense(small: usize, big: usize, seed: u64) -> String {
    let passages = (0..small + 2 + big).array_combinations().filter(|&[a, _]| a < small + 2);
    listed(passages.map(|[a, b]| (a, b)).collect(), small + 2, &mut Rng::with_seed(seed))
}

/// Small caves in a grid of at least 2 by 1, with `start` and `end` at opposite corners.
pub fn grid(width: usize, height: usize, seed: u64) -> String {
    let (width, height) = (width.max(2), height.max(1));
    let cave = |x: usize, y: usize| match y * width + x {
        0 => START,
        last if last == width * height - 1 => END,
        index => index + 1,
    };
    let across = iproduct!(1..width, 0..height).map(|(x, y)| (cave(x - 1, y), cave(x, y)));
    let down = iproduct!(0..width, 1..height).map(|(x, y)| (cave(x, y - 1), cave(x, y)));
    listed(across.chain(down).collect(), width * height, &mut Rng::with_seed(seed))
}

/// `start`, `end` and `small` caves in cliques that overlap, mostly in a row but with some forks.
///
/// Each clique has 2 to 8 caves of an earlier one, and 3 to 10 of its own.
pub fn cliques(small: usize, seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let mut unused = iter::once(START).chain(END + 1..small + 2).chain([END]).peekable();
    let mut cliques: Vec<Vec<usize>> = vec![unused.by_ref().take(8).collect()];
    while unused.peek().is_some() {
        let back = if rng.u8(..4) == 0 { rng.u32(..cliques.len() as u32) } else { 0 };
        let mut clique = cliques[cliques.len() - 1 - back as usize].clone();
        rng.shuffle(&mut clique);
        clique.truncate(rng.u8(2..=8).into());
        clique.extend(unused.by_ref().take(rng.u8(3..=10).into()));
        cliques.push(clique);
    }
    let pairs = cliques.iter().flat_map(|clique| clique.iter().array_combinations());
    let passages = pairs.map(|[&a, &b]| (a.min(b), a.max(b))).unique();
    listed(passages.collect(), small + 2, &mut rng)
}

/// The lines for `passages`, in random order and direction, with random names.
fn listed(mut passages: Vec<(usize, usize)>, first_big: usize, rng: &mut Rng) -> String {
    const PAIRS: usize = 26 * 26;
    let caves = passages.iter().map(|&(a, b)| a.max(b) + 1).max().unwrap_or(0);
    let mut codes: Vec<usize> = (0..caves.max(PAIRS)).collect();
    rng.shuffle(&mut codes);
    rng.shuffle(&mut passages);
    let name = |cave: usize| -> String {
        let a = if cave < first_big { b'a' } else { b'A' };
        let code = codes[cave];
        let [first, second] = [code / 26, code].map(|letter| char::from(a + (letter % 26) as u8));
        match cave {
            START => "start".into(),
            END => "end".into(),
            _ if code < PAIRS => format!("{first}{second}"),
            _ => format!("{first}{second}{}", code / PAIRS),
        }
    };
    let line = |(a, b): (usize, usize)| {
        let (a, b) = if rng.bool() { (a, b) } else { (b, a) };
        format!("{}-{}\n", name(a), name(b))
    };
    passages.into_iter().map(line).collect()
}
