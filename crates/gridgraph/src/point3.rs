//! A position in three dimensions.

use std::array;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// A position in three dimensions, or a step between two positions. Points sort by `x`, then `y`,
/// then `z`.
///
/// Its operators and methods panic on overflow, in every build profile.
///
/// ```
/// use gridgraph::Point3;
///
/// let origin = Point3::default();
/// let probe = Point3::new(2, -3, 0) + Point3::new(0, 0, 2) * 3;
/// assert_eq!((probe.manhattan(origin), probe.distance_squared(origin)), (11, 49));
/// assert!(Point3::SIDES.map(|side| probe + side).contains(&Point3::new(2, -3, 7)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point3 {
    /// The first coordinate.
    pub x: i64,
    /// The second coordinate.
    pub y: i64,
    /// The third coordinate.
    pub z: i64,
}

impl Point3 {
    /// The steps to the six neighbours that share a face: forward and back along `x`, `y` and `z`.
    pub const SIDES: [Self; 6] = [
        Self::new(1, 0, 0),
        Self::new(-1, 0, 0),
        Self::new(0, 1, 0),
        Self::new(0, -1, 0),
        Self::new(0, 0, 1),
        Self::new(0, 0, -1),
    ];

    /// The point with these coordinates.
    #[inline]
    pub const fn new(x: i64, y: i64, z: i64) -> Self {
        Self { x, y, z }
    }

    /// The Manhattan distance to `other`.
    #[inline]
    pub fn manhattan(self, other: Self) -> u64 {
        self.gaps(other).into_iter().fold(0, u64::strict_add)
    }

    /// The square of the straight-line distance to `other`. Use it to compare distances without
    /// rounding errors.
    #[inline]
    pub fn distance_squared(self, other: Self) -> u128 {
        self.gaps(other).into_iter().map(|gap| u128::from(gap).pow(2)).fold(0, u128::strict_add)
    }

    /// The point after each of the 24 rotations of a cube about the origin. Reflections are not
    /// included.
    ///
    /// The rotations are in the same order for every point, so an index identifies a rotation. The
    /// rotation at index 0 leaves the point unchanged.
    ///
    /// ```
    /// use gridgraph::Point3;
    ///
    /// let turned = Point3::new(1, 2, 3).rotations();
    /// let which = turned.iter().position(|&to| to == Point3::new(-2, 1, 3)).unwrap();
    /// assert_eq!(Point3::new(5, 0, 0).rotations()[which], Point3::new(0, 5, 0));
    /// ```
    #[inline]
    pub fn rotations(self) -> [Self; 24] {
        // Turn any of the cube's six faces toward `x`, and then roll it about `x` in four ways.
        let Self { x, y, z } = self;
        let Self { x: minus_x, y: minus_y, z: minus_z } = -self;
        let faces =
            [[x, y, z], [minus_x, z, y], [y, z, x], [minus_y, x, z], [z, x, y], [minus_z, y, x]];
        let rolls = faces.map(|[x, y, z]| [[x, y, z], [x, -z, y], [x, -y, -z], [x, z, -y]]);
        array::from_fn(|index| {
            let [x, y, z] = rolls.as_flattened()[index];
            Self::new(x, y, z)
        })
    }

    /// How far `other` is along each axis.
    #[inline]
    fn gaps(self, other: Self) -> [u64; 3] {
        [self.x.abs_diff(other.x), self.y.abs_diff(other.y), self.z.abs_diff(other.z)]
    }

    /// The point made by calling `combine` on the two points' coordinates, one axis at a time.
    #[inline]
    fn zip_with(self, other: Self, combine: impl Fn(i64, i64) -> i64) -> Self {
        Self::new(combine(self.x, other.x), combine(self.y, other.y), combine(self.z, other.z))
    }
}

impl Add for Point3 {
    type Output = Self;

    #[inline]
    fn add(self, step: Self) -> Self {
        self.zip_with(step, i64::strict_add)
    }
}

impl Sub for Point3 {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip_with(other, i64::strict_sub)
    }
}

impl AddAssign for Point3 {
    #[inline]
    fn add_assign(&mut self, step: Self) {
        *self = *self + step;
    }
}

impl SubAssign for Point3 {
    #[inline]
    fn sub_assign(&mut self, step: Self) {
        *self = *self - step;
    }
}

impl Mul<i64> for Point3 {
    type Output = Self;

    #[inline]
    fn mul(self, times: i64) -> Self {
        self.zip_with(Self::new(times, times, times), i64::strict_mul)
    }
}

impl Neg for Point3 {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::default() - self
    }
}
