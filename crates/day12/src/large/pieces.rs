//! Splits a branch into *pieces*, at each small cave that cuts the branch in two.
//!
//! ```text
//!                         f───g     a side piece, which hangs from d
//!                          ╲ ╱
//!           ╭─a─╮       ╭───d───╮
//!   start───┤   ├───c───┤       ├───end      the row: two pieces that share c
//!           ╰─b─╯       ╰───e───╯
//! ```
//!
//! The *row* is the chain of pieces that leads from `start` to `end`. A path crosses them in order
//! and can never go back to an earlier piece, so their counts multiply. If a path visits a shared
//! cave such as `c` twice, everything between the two visits lies in just one piece, and is counted
//! in that piece.
//!
//! Every other piece is a *side piece*. A path can only leave a side piece by a second visit to the
//! cave that the piece hangs from. So all that a side piece adds is a number of round trips from
//! that cave.

use gridgraph::{Block, blocks};
use itertools::Itertools;
use num_bigint::BigUint;

use super::choose::hardest_first;
use super::network::Network;
use super::number::{Counts, in_a_row};
use crate::caves::{END, Kind, Rule, START};
use crate::error::CountError;

/// A way to count the paths through a piece.
type Method<'a> = &'a dyn Fn(&Network, Rule) -> Result<Counts, CountError>;

/// Counts the paths through `branch` that `rule` allows.
pub(super) fn count(mut branch: Network, rule: Rule, method: Method) -> Result<Counts, CountError> {
    let (mut row, mut side_pieces) = cut(&branch);
    if rule == Rule::OneTwice {
        hardest_first(&mut side_pieces, |piece| piece.beyond.len(), |it| at_side(&branch, it));
        for piece in side_pieces {
            let trips = round_trips(&branch, &piece, method)?;
            branch.caves[piece.entrance].round_trips += trips;
        }
    }
    hardest_first(&mut row, |(piece, _)| piece.beyond.len(), |piece| in_row(&branch, piece));
    let counts: Vec<_> =
        row.iter().map(|piece| method(&in_row(&branch, piece), rule)).try_collect()?;
    // Multiply in pairs. Otherwise the time would grow with the square of the row's length.
    Ok(counts.into_iter().tree_reduce(in_a_row).unwrap_or_default())
}

/// The network of a piece of the row, which a path leaves by `exit`.
fn in_row(branch: &Network, &(Block { entrance, ref beyond }, exit): &(Block, usize)) -> Network {
    let inner = beyond.iter().copied().chain([entrance]).filter(|&cave| cave > END);
    let inner = inner.sorted().collect_vec();
    // Where the piece ends at a small cave, one passage joins that cave to a new mouth.
    let ways_to = |cave, limit| match limit {
        START | END => branch.ways(cave, limit),
        _ => u64::from(cave == limit),
    };
    let mut piece = branch.part(&inner, |cave| [ways_to(cave, entrance), ways_to(cave, exit)]);
    // The entrance's own round trips are counted with the piece before.
    if let Ok(index) = inner.binary_search(&entrance) {
        piece.caves[END + 1 + index].round_trips = BigUint::ZERO;
    }
    piece
}

/// The network of a side piece. The piece's entrance acts as both `start` and `end`, so each path
/// through this network is a round trip.
fn at_side(branch: &Network, piece: &Block) -> Network {
    branch.part(&piece.beyond, |cave| [branch.ways(cave, piece.entrance); 2])
}

/// The ways to go from the entrance of a side `piece` back to it, with no other revisit.
fn round_trips(branch: &Network, piece: &Block, method: Method) -> Result<BigUint, CountError> {
    let ways_in = |cave| branch.ways(cave, piece.entrance);
    let doors = piece.beyond.iter().copied().filter(|&cave| ways_in(cave) > 0);
    let is_small = |cave: usize| branch.caves[cave].kind == Kind::Small;
    if let Some((a, b)) = doors.collect_tuple()
        && is_small(a)
        && is_small(b)
    {
        // The piece is a ring, joined to its entrance at the caves `a` and `b`. A trip goes round
        // the ring in either direction, or steps into `a` or `b` and back. Counting the paths from
        // `a` to `b` opens the ring, which may then split into smaller pieces.
        let opened = branch.part(&piece.beyond, |cave| [a, b].map(|door| u64::from(cave == door)));
        let [around, _] = count(opened, Rule::Once, method)?;
        let (to_a, to_b) = (ways_in(a), ways_in(b));
        return Ok(around * (2 * to_a * to_b) + to_a * to_a + to_b * to_b);
    }
    method(&at_side(branch, piece), Rule::Once).map(|[trips, _]| trips)
}

/// The pieces of the row, each with the cave by which a path leaves it, and the side pieces.
fn cut(branch: &Network) -> (Vec<(Block, usize)>, Vec<Block>) {
    let mut pieces: Vec<Block> = Vec::new();
    let mut piece_of = vec![0; branch.caves.len()];
    for Block { entrance, beyond } in blocks(branch.caves.len(), |cave| branch.neighbours(cave)) {
        // A path can cross a big cave again and again, so the blocks around it stay together.
        let index = if branch.caves[entrance].kind == Kind::Big {
            piece_of[entrance]
        } else {
            pieces.push(Block { entrance, beyond: Vec::new() });
            pieces.len() - 1
        };
        beyond.iter().for_each(|&cave| piece_of[cave] = index);
        pieces[index].beyond.extend(beyond);
    }

    let mut exits = vec![None; pieces.len()];
    let mut cave = END;
    while cave != START {
        exits[piece_of[cave]] = Some(cave);
        cave = pieces[piece_of[cave]].entrance;
    }
    let (mut row, mut side_pieces) = (Vec::new(), Vec::new());
    for (mut piece, exit) in pieces.into_iter().zip(exits) {
        piece.beyond.sort_unstable();
        match exit {
            Some(exit) => row.push((piece, exit)),
            None => side_pieces.push(piece),
        }
    }
    (row, side_pieces)
}

#[cfg(test)]
mod tests {
    use super::super::branches;
    use super::super::testing::{Sketch, count_whole, for_seeds};
    use super::*;

    #[test]
    fn cutting_keeps_both_counts() {
        for_seeds(200, |rng| {
            let mut sketch = Sketch::new(rng);
            let [first, second] = [(); 2].map(|()| sketch.cave(Kind::Small));
            let mut caves = Vec::new();
            for limits in [["start", &first], [&first, &second], [&second, "end"]] {
                let (small, big) = (sketch.rng.u32(1..=2), sketch.rng.u32(0..=1));
                caves.extend(sketch.connected_tangle(&limits, small, big));
            }
            // Side pieces hang from any cave, even from each other.
            caves.retain(|cave| cave != "start" && cave != "end");
            for _ in 0..2 {
                let entrance = sketch.one_of(&caves);
                caves.extend(sketch.connected_tangle(&[&entrance], 2, 1));
            }

            let network = sketch.network();
            let branch = branches::split(&network).exactly_one().ok().unwrap();
            assert!(cut(&branch).0.len() >= 3);
            let counts = count(branch, Rule::OneTwice, &|piece, rule| Ok(count_whole(piece, rule)));
            assert_eq!(counts, Ok(sketch.plain_counts()), "{}", sketch.text());
        });
    }
}
