//! The states of a search on a grid, and a table with one entry for each state.

use crate::grid::index_in;
use crate::{Direction, Grid, Point};

/// A state in a search on a grid. It is a cell, and optionally a little extra data, such as the
/// direction that you face or the number of steps that you have taken in a straight line.
///
/// Each value of the extra data has a number, called its *layer*. A search allocates one array, the
/// size of the grid, for each layer that it visits. If you need more than a few hundred layers, use
/// the searches of the `pathfinding` crate instead.
///
/// The trait is implemented for [`Point`] and for some tuples, which are enough for most puzzles.
/// For example, if a puzzle limits how far you may go in a straight line, use
/// `(Point, Direction, u8)` and count the steps in the `u8`. You can also implement the trait for
/// your own type:
///
/// ```
/// use gridgraph::{Point, GridState};
///
/// #[derive(Clone, Copy)]
/// struct Climber {
///     at: Point,
///     has_torch: bool,
/// }
///
/// impl GridState for Climber {
///     fn cell(self) -> Point {
///         self.at
///     }
///     fn layer(self) -> u16 {
///         self.has_torch.into()
///     }
/// }
/// ```
pub trait GridState: Copy {
    /// The cell that this state is on.
    fn cell(self) -> Point;

    /// A small number that identifies the extra data. A search treats two states as equal if they
    /// have the same cell and the same layer.
    fn layer(self) -> u16;
}

impl GridState for Point {
    #[inline]
    fn cell(self) -> Point {
        self
    }

    #[inline]
    fn layer(self) -> u16 {
        0
    }
}

impl GridState for (Point, Direction) {
    #[inline]
    fn cell(self) -> Point {
        self.0
    }

    #[inline]
    fn layer(self) -> u16 {
        self.1 as u16
    }
}

impl GridState for (Point, u8) {
    #[inline]
    fn cell(self) -> Point {
        self.0
    }

    #[inline]
    fn layer(self) -> u16 {
        self.1.into()
    }
}

impl GridState for (Point, Direction, u8) {
    #[inline]
    fn cell(self) -> Point {
        self.0
    }

    #[inline]
    fn layer(self) -> u16 {
        let (_, facing, count) = self;
        u16::from(count) * Direction::ALL.len() as u16 + facing as u16
    }
}

/// An entry for every state on a grid. A layer uses no memory until it is first used.
pub(super) struct Table<Entry> {
    width: usize,
    height: usize,
    blank: Entry,
    layers: Vec<Vec<Entry>>,
}

impl<Entry: Copy> Table<Entry> {
    /// A table for the states on `grid`, with `blank` in every entry.
    pub(super) fn new<T>(grid: &Grid<T>, blank: Entry) -> Self {
        Self { width: grid.width(), height: grid.height(), blank, layers: Vec::new() }
    }

    /// The entry for `state`, or `None` if it is outside the grid.
    #[inline]
    pub(super) fn entry(&mut self, state: impl GridState) -> Option<&mut Entry> {
        let index = index_in(self.width, self.height, state.cell())?;
        let layer = usize::from(state.layer());
        let is_missing = self.layers.get(layer).is_none_or(|entries| index >= entries.len());
        if is_missing {
            self.add(layer);
        }
        Some(&mut self.layers[layer][index])
    }

    #[cold]
    fn add(&mut self, layer: usize) {
        let layers = self.layers.len().max(layer + 1);
        self.layers.resize_with(layers, Vec::new);
        self.layers[layer] = vec![self.blank; self.width * self.height];
    }
}
