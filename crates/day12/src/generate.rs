//! Generates cave systems of any size, for tests, benchmarks and stress-testing other solvers.
//!
//! Each function returns the text of a puzzle input. The same arguments always produce the same
//! text.

use std::iter;

use fastrand::Rng;
use itertools::{Itertools, iproduct};
use rustc_hash::FxHashSet;

use crate::caves::{END, START};

/// A connected system like the real inputs, with `small` small caves. Real inputs have 6 or 7.
///
/// There are about half as many big caves as small caves, and big caves are never joined to each
/// other. There are about two passages per cave. `start` and `end` have three passages each, if
/// there are enough caves.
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

    // First make a tree that reaches every cave except `start` and `end`, then add more passages.
    // The number of tries is limited, since a small system may have no room for all the passages.
    for cave in 3..caves {
        join(cave, pick(2, cave.min(first_big)));
    }
    for (from, to, wanted) in [(START, END, 3), (END, 2, 3), (2, caves, caves - 4)] {
        let added = (0..20 * wanted).filter(|_| join(pick(from, to), pick(2, caves)));
        added.take(wanted).for_each(drop);
    }
    listed(passages, first_big, &mut rng)
}

/// A system with `small` small caves and `big` big caves, in which every pair of caves is joined
/// unless both are big. That includes `start` and `end`.
pub fn dense(small: usize, big: usize, seed: u64) -> String {
    let passages = (0..small + 2 + big).array_combinations().filter(|&[a, _]| a < small + 2);
    listed(passages.map(|[a, b]| (a, b)).collect(), small + 2, &mut Rng::with_seed(seed))
}

/// A grid of small caves, with `start` and `end` at opposite corners. A `width` below 2 is raised
/// to 2, and a `height` of 0 is raised to 1.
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

/// A system of overlapping cliques, made of `start`, `end` and `small` small caves. A clique is a
/// group of caves that are all joined to each other.
///
/// Each new clique shares 2 to 8 caves with an earlier clique, and adds 3 to 10 new caves. The
/// earlier clique is usually the previous one, so the cliques form a chain with some forks.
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

/// Writes `passages` as lines of input, in random order and direction, with random cave names.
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
