//! Reading answers that are ASCII art of capital letters.

use itertools::Itertools;

use super::text::{is_drawing, normal_form};

/// The heights, in rows, of the two fonts that Advent of Code uses for ASCII art.
const HEIGHTS: [usize; 2] = [6, 10];
/// The width of the widest letter in the font that is 10 rows high.
const WIDEST: usize = 6;

/// Reads the letters in the ASCII art `answer`. Returns `None` if any shape is not a known letter.
///
/// Each character is a pixel that is either lit or dark. At first, `.` and a space are read as
/// dark, and every other character as lit.
///
/// If that fails and the art uses exactly two different characters, each of the two is tried as the
/// lit pixel. The result is used if exactly one of these tries spells letters.
pub fn letters(answer: &str) -> Option<String> {
    let drawing = normal_form(answer);
    read(&drawing, &|mark| mark != '.' && mark != ' ').or_else(|| {
        let marks = drawing.lines().flat_map(str::chars).unique().collect_array::<2>()?;
        let readings = marks.into_iter().filter_map(|lit| read(&drawing, &|mark| mark == lit));
        readings.exactly_one().ok()
    })
}

/// Reads the letters in `drawing`. `is_lit` says which characters are lit pixels.
fn read(drawing: &str, is_lit: &dyn Fn(char) -> bool) -> Option<String> {
    let lines = drawing.lines().collect_vec();
    let top = lines.iter().position(|line| line.contains(is_lit))?;
    let bottom = lines.iter().rposition(|line| line.contains(is_lit))?;
    let lines = &lines[top..=bottom];
    if !HEIGHTS.contains(&lines.len()) {
        return None;
    }
    // Trailing spaces have been trimmed, so pad the lines to the same length again.
    let length = lines.iter().map(|line| line.chars().count()).max()?;
    let row = |line: &&str| line.chars().pad_using(length, |_| ' ').map(is_lit).collect_vec();
    let rows = lines.iter().map(row).collect_vec();
    // `advent_ocr` needs a rectangle that is wider than it is high.
    let width = length + rows.len();
    let rows = rows.into_iter().update(|row| row.resize(width, false)).collect_vec();
    // In the tall font, `advent_ocr` looks only at the last columns of a shape. It could mistake a
    // shape that is too wide for a letter, so reject such shapes here.
    let columns = (0..width).map(|x| rows.iter().any(|row| row[x])).collect_vec();
    if rows.len() == HEIGHTS[1] && columns.split(|lit| !lit).any(|shape| shape.len() > WIDEST) {
        return None;
    }
    advent_ocr::ocr(&rows).filter(|letters| !letters.contains('?'))
}

/// Whether `answer` is ASCII art that cannot be read as letters.
pub fn is_unreadable(answer: &str) -> bool {
    is_drawing(answer) && letters(answer).is_none()
}

/// Whether two answers are equal. ASCII art that can be read is compared by the letters that it
/// spells. Both answers must already have been trimmed with `normal_form`.
pub fn is_same(one: &str, other: &str) -> bool {
    let read = |answer: &str| letters(answer).unwrap_or_else(|| answer.to_owned());
    read(one) == read(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    const HI: &str = "#..#.###\n#..#..#.\n####..#.\n#..#..#.\n#..#..#.\n#..#.###";

    #[test]
    fn letters_are_read_whatever_marks_and_margins_they_have() {
        let framed = format!("....\n\n.{}\n....\n", HI.replace('\n', "..\n."));
        let blocks = HI.replace('#', "█").replace('.', " ").replace(" \n", "\r\n");
        for drawing in [HI, &framed, &blocks] {
            assert_eq!(letters(drawing).as_deref(), Some("HI"), "{drawing}");
            assert!(is_same(drawing, "HI") && is_same(HI, drawing) && !is_same(drawing, "IH"));
        }
        assert_eq!(letters("#\n#\n#\n#\n#\n####").as_deref(), Some("L"));
        assert_eq!(letters(&format!("{}######", "#\n".repeat(9))).as_deref(), Some("L"));
    }

    #[test]
    fn of_two_marks_the_lit_one_is_whichever_spells_letters() {
        for [lit, dark] in
            [["█", "░"], ["1", "0"], ["0", "1"], [".", "#"], ["⬜", "⬛"], [" ", "#"]]
        {
            let marked = |drawing: &str| -> String {
                let mark = |it| {
                    if it == '#' {
                        lit
                    } else if it == '.' {
                        dark
                    } else {
                        "\n"
                    }
                };
                drawing.chars().map(mark).collect()
            };
            let framed = format!("..........\n.{}.\n..........", HI.replace('\n', ".\n."));
            assert_eq!(letters(&marked(&framed)).as_deref(), Some("HI"), "{lit:?} on {dark:?}");
            assert_eq!(letters(&marked(&framed.replacen("##", "#.", 1))), None);
        }
        for drawing in ["█░░░\n".repeat(5) + "████", "1000 \r\n".repeat(5) + "1111"]
        {
            assert_eq!(letters(&drawing).as_deref(), Some("L"));
        }
        // A third mark may be part of the shape.
        assert_eq!(letters(&("1002\n".repeat(5) + "1111")), None);
    }

    #[test]
    fn one_unknown_shape_leaves_all_unread() {
        let smudged = format!("##\n{}.######", ".#\n".repeat(8));
        let square = ["#####"; 5].join("\n");
        for drawing in ["", "HI", "..\n..", &HI.replacen('.', "#", 1), &smudged, &square] {
            assert_eq!(letters(drawing), None, "{drawing}");
        }
    }
}
