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
/// The sizes that the original `/start` handed out.
const USUAL_SIZES: RangeInclusive<usize> = 5..=24;

/// `SEED.SIZE`, which names a square maze. It looks like a number but is text: `1.10` is not `1.1`.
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
    /// The id with a `seed` below 2^63, and a `size` from 2 to 1,000 cells a side.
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

    /// An id such as the original `/start` gave.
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
        // Digits fail to parse only by overflowing, which is out of range too.
        Self::new(seed.parse().unwrap_or(u64::MAX), size.parse().unwrap_or(usize::MAX))
    }
}

impl fmt::Display for MazeId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}.{}", self.seed, self.size)
    }
}
