//! Reading and writing drawings. A *drawing* is a maze written as text:
//!
//! ```text
//! +--+--+--+
//! |p. q. k |     A cell is two characters: a letter, then a space or a symbol such as `*`.
//! +--+  +--+     Between cells is a wall, or spaces for a passage that goes both ways.
//! |?? z* v |
//! +--+--+--+
//! ```

mod marks;
mod read;
mod write;

pub use read::parse;
