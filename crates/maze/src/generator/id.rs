//! Maze ids, such as `123456.5`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use nom::character::complete::{char, digit1};
use nom::combinator::all_consuming;
use nom::sequence::separated_pair;
use nom::{IResult, Parser};

use crate::error::Error;

const MAX_SEED: u64 = i64::MAX as u64;
const SIZES: RangeInclusive<usize> = 2..=1000;
/// The sizes of the mazes that the original service's `/start` chose.
const USUAL_SIZES: RangeInclusive<usize> = 5..=24;

/// The id of a square maze, written as `SEED.SIZE`.
///
/// An id looks like a number, but it is text: `1.10` and `1.1` are not the same id.
///
/// ```
/// let id: maze::MazeId = "5388978888286899186.6".parse()?;
/// assert_eq!(maze::Maze::from(id).route()?.letters(), "uoekk");
/// # Ok::<(), maze::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MazeId {
    pub(crate) seed: u64,
    pub(crate) size: usize,
}

impl MazeId {
    /// Creates the id of a maze that is `size` cells wide and high. It is an error unless `seed` is
    /// below 2^63 and `size` is from 2 to 1,000.
    pub fn new(seed: u64, size: usize) -> Result<Self, Error> {
        if seed > MAX_SEED {
            Err(Error::Id("the seed must be below 2^63".into()))
        } else if !SIZES.contains(&size) {
            let (least, most) = SIZES.into_inner();
            Err(Error::Id(format!("the size must be {least} to {most}")))
        } else {
            Ok(Self { seed, size })
        }
    }

    /// A random id, like the ids that the original service's `/start` chose.
    pub(crate) fn random() -> Self {
        Self { seed: fastrand::u64(..=MAX_SEED), size: fastrand::usize(USUAL_SIZES) }
    }
}

impl FromStr for MazeId {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parsed: IResult<&str, (&str, &str)> =
            all_consuming(separated_pair(digit1, char('.'), digit1)).parse(text);
        let Ok((_, (seed, size))) = parsed else {
            return Err(Error::Id("expected SEED.SIZE, such as 123456.5".into()));
        };
        // A string of digits can fail to parse only by overflowing. Use the maximum value then, so
        // that `new` reports the number as out of range.
        Self::new(seed.parse().unwrap_or(u64::MAX), size.parse().unwrap_or(usize::MAX))
    }
}

impl fmt::Display for MazeId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}.{}", self.seed, self.size)
    }
}
