//! Tests of the parsing helpers, and of where their errors point in the user's file.

use crate::{Input, ParseError, integers, parse_grid, parse_lines, parse_padded_grid, sections};

fn error<T>(saved: &str, parse: impl Fn(&str) -> Result<T, ParseError>) -> String {
    let input = Input::from_bytes("sums", "in.txt", saved.as_bytes()).unwrap();
    input.parse(parse).err().unwrap().to_string()
}

#[test]
fn an_error_made_from_a_slice_keeps_its_place_in_the_file() {
    let saved = "```\n1 2\n\n3 4\n5 256\n```";
    let second = |text: &str| parse_lines(sections(text).nth(1).unwrap(), integers::<u8>);
    assert!(error(saved, second).contains("in.txt:5:3"));
    let grid =
        |text: &str| parse_grid(sections(text).nth(1).unwrap(), "a digit", |c| c.to_digit(10));
    assert!(error(saved, grid).contains("in.txt:4:2"));
}

#[test]
fn the_question_mark_names_its_line_or_else_its_own_place() {
    let in_lines = error("1\nx", |text| parse_lines(text, |line| Ok(line.parse::<u8>()?)));
    assert!(in_lines.contains("in.txt:2:1"), "{in_lines}");
    let bare = error("x", |text| Ok(text.parse::<u8>()?));
    assert!(bare.contains("invalid digit") && bare.contains("tests.rs:"), "{bare}");
}

#[test]
fn the_question_mark_takes_a_message_a_conversion_or_an_outcome() {
    let message = error("x", |text| Ok(text.find('y').ok_or("no y")?));
    assert!(
        message.starts_with("error: in.txt: no y") && message.contains("tests.rs:"),
        "{message}"
    );
    let made = error("1\nx", |text| {
        parse_lines(text, |it| Ok(it.find('1').ok_or(format!("no 1 in {it}"))?))
    });
    assert!(made.contains("no 1 in x") && made.contains("in.txt:2:1"), "{made}");
    assert!(error("x", |_| Ok(u8::try_from(256)?)).contains("out of range"));
    let helper = |text: &str| -> crate::Outcome<Vec<u8>> { Ok(integers(text)?) };
    assert!(error("1 256", |text| Ok(helper(text)?)).contains("in.txt:1:3"));
}

#[test]
fn an_error_made_from_a_copy_of_a_line_points_at_no_other_line() {
    let copied = |text: &str| integers::<u8>(&text.lines().last().unwrap().replace(',', " "));
    assert!(error("10,20\n50,999", copied).starts_with("error: in.txt: cannot read"));
}

#[test]
fn a_dash_is_a_sign_only_where_it_joins_nothing() {
    assert_eq!(integers("-1--2 a-3 (-4) é-5 -"), Ok(vec![-1, -2, 3, -4, 5]));
    assert_eq!(integers::<u64>("x=-7").unwrap_err().span(), Some(2..4));
    assert_eq!(integers("-128"), Ok(vec![i8::MIN]));
}

#[cfg(feature = "nom")]
#[test]
fn what_a_nom_parser_leaves_is_an_error() {
    use crate::parse_all;
    use nom::bytes::complete::tag;
    use nom::character::complete::u8;
    use nom::multi::separated_list1;

    let lists =
        |text: &str| parse_lines(text, |line| parse_all(line, separated_list1(tag(","), u8)));
    assert!(error("1,2\n3;4", lists).contains("in.txt:2:2"));
    assert!(error("1,2\n300", lists).contains("a number that fits"));
    fn bare(text: &str) -> nom::IResult<&str, u8> {
        u8(&text[2..])
    }
    assert!(error("1,x", |text| Ok(bare(text)?.1)).contains("in.txt:1:3"));
}

#[test]
fn a_padded_grid_refuses_what_would_fill_memory() {
    let saved = format!("{}{}", "#".repeat(20_000), "\n#".repeat(20_000));
    assert!(error(&saved, |text| parse_padded_grid(text, "any", Some)).contains("too large"));
}
