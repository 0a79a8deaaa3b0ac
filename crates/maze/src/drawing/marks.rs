//! The characters that stand in a cell of a drawing.

/// Marks a cell of the route. It is for the eye alone: the route is found afresh.
pub(super) const ON_ROUTE: char = '.';
pub(super) const END: char = '*';
/// Marks the start, which is otherwise the top left cell.
pub(super) const START: char = '@';
pub(super) const START_AND_END: char = '&';
/// Stands for both the letter and the mark of an unseen cell.
pub(super) const UNSEEN: char = '?';

/// Whether a drawing can hold `letter`. Anything else there is more likely to be damage.
pub(super) fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric()
}
