//! Merging and splitting ranges of numbers.
//!
//! The ranges are half-open: they include their start but not their end. This means that you need
//! no `+ 1` to find a length or to split a range. If an input's `3-7` includes the 7, convert it
//! with `first..last.strict_add(1)`. A half-open range cannot contain `i64::MAX` itself.

use std::ops::Range;

/// Merges ranges that overlap or touch, and drops empty ranges. The result is in ascending order,
/// and covers the same numbers with as few ranges as possible.
///
/// ```
/// assert_eq!(gridgraph::ranges::merge([9..12, 1..5, 2..3, 5..8, 20..20]), [1..8, 9..12]);
/// ```
pub fn merge(ranges: impl IntoIterator<Item = Range<i64>>) -> Vec<Range<i64>> {
    let mut merged: Vec<_> = ranges.into_iter().filter(|range| !range.is_empty()).collect();
    merged.sort_unstable_by_key(|range| range.start);
    merged.dedup_by(|next, kept| {
        let touches = next.start <= kept.end;
        if touches {
            kept.end = kept.end.max(next.end);
        }
        touches
    });
    merged
}

/// The parts of `range` that are below, inside and above `window`. An empty part is `None`.
///
/// ```
/// use gridgraph::ranges::split;
///
/// assert_eq!(split(&(0..10), &(3..5)), [Some(0..3), Some(3..5), Some(5..10)]);
/// assert_eq!(split(&(0..10), &(10..15)), [Some(0..10), None, None]);
/// ```
#[inline]
pub fn split(range: &Range<i64>, window: &Range<i64>) -> [Option<Range<i64>>; 3] {
    let low = window.start.max(range.start).min(range.end);
    let high = window.end.max(low).min(range.end);
    [range.start..low, low..high, high..range.end].map(|part| (!part.is_empty()).then_some(part))
}
