//! What a search over a grid moves between, and a table with an entry for each.

use crate::grid::index_in;
use crate::{Direction, Grid, Point};

/// Where a search stands: a cell, perhaps with a little more, such as a direction or a run length.
///
/// The little more is numbered, and the number is called its *layer*. A search keeps one array,
/// the size of the grid, for each layer that it meets. With more than a few hundred layers,
/// `pathfinding`'s searches are the better tool.
///
/// Tuples serve most puzzles: with a limit on straight runs, count the run in a
/// `(Point, Direction, u8)`. For a type of your own:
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
    /// The cell that it is on.
    fn cell(self) -> Point;

    /// A small number. Two states with the same cell and layer are taken to be the same.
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

/// An entry for every state on a grid. A layer takes no room until it is first used.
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
