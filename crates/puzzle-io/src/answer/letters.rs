//! Reading the capital letters that some answers draw.

use itertools::Itertools;

use super::text::is_drawing;

/// The heights of the site's two fonts.
const HEIGHTS: [usize; 2] = [6, 10];
/// The width of the widest letter that is 10 high.
const WIDEST: usize = 6;

/// The letters that `answer` draws, unless it holds any other shape. `.` and a space are dark.
pub fn letters(answer: &str) -> Option<String> {
    let is_lit = |mark: char| mark != '.' && mark != ' ';
    let first = answer.find(|mark| is_lit(mark) && !"\r\n".contains(mark))?;
    let top = answer[..first].rfind('\n').map_or(0, |end| end + 1);
    let lines = answer[top..].trim_end_matches(['.', ' ', '\r', '\n']).lines();
    let rows = lines.map(|line| line.chars().map(is_lit).collect_vec()).collect_vec();
    if !HEIGHTS.contains(&rows.len()) {
        return None;
    }
    // The reader needs a rectangle that is wider than it is high.
    let width = rows.iter().map(Vec::len).max()? + rows.len();
    let rows = rows.into_iter().update(|row| row.resize(width, false)).collect_vec();
    // In the tall font it looks at only the last columns of a shape.
    let columns = (0..width).map(|x| rows.iter().any(|row| row[x])).collect_vec();
    if rows.len() == HEIGHTS[1] && columns.split(|lit| !lit).any(|shape| shape.len() > WIDEST) {
        return None;
    }
    advent_ocr::ocr(&rows).filter(|letters| !letters.contains('?'))
}

/// Whether `answer` is a drawing of something other than known letters.
pub fn is_unreadable(answer: &str) -> bool {
    is_drawing(answer) && letters(answer).is_none()
}

/// Whether two answers, in their normal form, are equal once any drawing is read.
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
    fn one_unknown_shape_leaves_all_unread() {
        let smudged = format!("##\n{}.######", ".#\n".repeat(8));
        let square = ["#####"; 5].join("\n");
        for drawing in ["", "HI", "..\n..", &HI.replacen('.', "#", 1), &smudged, &square] {
            assert_eq!(letters(drawing), None, "{drawing}");
        }
    }
}
