//! The characters that can appear in a cell of a drawing.

/// Marks a cell on the route. This is only for people to read: the solver ignores it and finds the
/// route again.
pub(super) const ON_ROUTE: char = '.';
pub(super) const END: char = '*';
/// Marks the start. If no cell is marked as the start, the start is the top left cell.
pub(super) const START: char = '@';
pub(super) const START_AND_END: char = '&';
/// An unseen cell is written as this character twice.
pub(super) const UNSEEN: char = '?';

/// Whether `letter` may be the letter of a cell in a drawing. Any other character in that position
/// probably means that the drawing is damaged.
pub(super) fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric()
}
