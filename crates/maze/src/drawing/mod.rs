//! Mazes as text.
//!
//! ```text
//! +--+--+--+
//! |p. q. k |     A cell is two characters: a letter, then a mark or a space.
//! +--+  +--+     Between cells is a wall, or spaces for a passage that goes both ways.
//! |?? z* v |
//! +--+--+--+
//! ```

mod marks;
mod read;
mod write;

pub use read::parse;
