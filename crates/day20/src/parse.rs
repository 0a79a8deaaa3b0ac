//! Parsing text into a [`Track`]. The text is checked many bytes at a time. It is read character by
//! character only when that check fails, to find the error.

use std::iter;

use fearless_simd::{Level, dispatch};
use gridgraph::{Grid, Point};
use puzzle_io::{ParseError, data_lines, parse_grid};

use crate::tiles::{CHUNK, MAX_SIDE, Tiles, WALL};
use crate::track::Track;

/// Parses a track. `text` uses `#` for wall and `.` for track, and has one `S` and one `E`.
///
/// Blank lines, spaces around a row and lower-case `s` and `e` are accepted. Any other character is
/// an error. It is also an error if the rows differ in length, if `E` cannot be reached, or if a
/// side is longer than [`MAX_SIDE`].
pub fn parse(text: &str) -> Result<Track, ParseError> {
    let width = data_lines(text).next().map_or(0, str::len);
    let grid = padded(text, width).ok_or_else(|| fault_in_grid(text))?;
    let found = dispatch!(Level::new(), _ => markers(&grid));
    let [starts, ends] = found.ok_or_else(|| fault_in_grid(text))?;
    let start = only(&starts, text, b'S', "start")?;
    let end = only(&ends, text, b'E', "end")?;
    Track::new(Tiles { grid, width, start, end }).ok_or_else(|| {
        let end = nth_marker(text, b'E', 0);
        ParseError::at(text, end, "`E` cannot be reached from `S`")
            .help("savings are measured against a race with no cheat, so track must join S to E")
    })
}

fn is_tile(byte: u8) -> bool {
    b"#.SEse".contains(&byte)
}

/// The rows, padded with wall. Returns `None` if the text does not split into rows of `width`
/// bytes, or if the grid is too large.
///
/// This does not search for the end of each row. If a row is too short, the bytes taken for it
/// include white space, which [`markers`] then rejects.
fn padded(text: &str, width: usize) -> Option<Grid<u8>> {
    if !(1..=MAX_SIDE).contains(&width) {
        return None;
    }
    let stride = (width + 2).next_multiple_of(CHUNK);
    let most_rows = (text.len() / (width + 1) + 1).min(MAX_SIDE);
    let mut tiles = vec![WALL; (most_rows + 2) * stride];
    let mut rest = text.trim_start();
    let mut height = 0;
    while !rest.is_empty() {
        if height == most_rows {
            return None;
        }
        height += 1;
        let (row, after) = rest.split_at_checked(width)?;
        tiles[height * stride..][..width].copy_from_slice(row.as_bytes());
        rest = next_line(after)?;
    }
    tiles.truncate((height + 2) * stride);
    Grid::from_cells(stride, tiles)
}

/// Skips the white space after a row. Returns `None` if more text follows on the same line.
fn next_line(text: &str) -> Option<&str> {
    let rest = text.trim_start();
    let mut space = text.bytes().take(text.len() - rest.len());
    (rest.is_empty() || space.any(|byte| byte == b'\n' || byte == b'\r')).then_some(rest)
}

/// The positions of the first two `S` and the first two `E`. Returns `None` if any tile is invalid.
#[inline(always)]
fn markers(tiles: &Grid<u8>) -> Option<[Vec<Point>; 2]> {
    let mut found = [Vec::new(), Vec::new()];
    let is_plain = |byte: u8| byte == WALL || byte == b'.';
    for (number, chunk) in tiles.cells().as_chunks::<CHUNK>().0.iter().enumerate() {
        // `all` would stop early, which keeps the compiler from vectorising.
        if chunk.iter().fold(true, |all, &byte| all & is_plain(byte)) {
            continue;
        }
        for (at, &byte) in iter::zip(number * CHUNK.., chunk).filter(|&(_, &byte)| !is_plain(byte))
        {
            let kind = b"SE".iter().position(|marker| marker.eq_ignore_ascii_case(&byte))?;
            if found[kind].len() < 2 {
                found[kind]
                    .push(Point::new((at % tiles.width()) as i64, (at / tiles.width()) as i64));
            }
        }
    }
    Some(found)
}

/// Why `text` is not a valid grid.
fn fault_in_grid(text: &str) -> ParseError {
    let too_large = || {
        let message = format!("the track is too large: the limit is {MAX_SIDE} cells a side");
        ParseError::new(message).help("if it should be smaller, were its line ends lost?")
    };
    let mut rows = data_lines(text);
    if rows.next().is_some_and(|row| row.len() > MAX_SIDE && row.bytes().all(is_tile))
        || rows.nth(MAX_SIDE - 1).is_some()
    {
        return too_large();
    }
    let tile = |found: char| u8::try_from(found).is_ok_and(is_tile).then_some(());
    parse_grid(text, "`#`, `.`, `S` or `E`", tile).err().unwrap_or_else(too_large)
}

/// The only position in `found`. It is an error if `marker` is missing or appears more than once.
fn only(found: &[Point], text: &str, marker: u8, role: &str) -> Result<Point, ParseError> {
    let letter = char::from(marker);
    match found {
        &[point] => Ok(point),
        [] => Err(ParseError::new(format!("the track has no {role}: `{letter}` is missing"))
            .help("was the whole input copied?")),
        _ => {
            let message = format!("a second `{letter}`: a track has one {role}");
            Err(ParseError::at(text, nth_marker(text, marker, 1), message))
        }
    }
}

fn nth_marker(text: &str, marker: u8, n: usize) -> &str {
    let mut found = text.matches(|letter: char| letter.eq_ignore_ascii_case(&char::from(marker)));
    found.nth(n).unwrap_or(text)
}
