//! The JSON of the replies: written strictly by the server, and read generously by the crawler.

mod json;

use gridgraph::Point;
use itertools::Itertools;
use tinyjson::JsonValue;

use crate::model::Cell;
use json::{Fault, Json};

/// The longest letter, in bytes: room for any one emoji.
const MAX_LETTER_BYTES: usize = 64;

/// The cell that a reply to `/step` describes, or what is wrong with the reply.
pub(crate) fn read_step(body: &[u8]) -> Result<Cell, String> {
    let [letter, end, adjacent] = read(body)?.fields(["letter", "end", "adjacent"])?;
    let letter: String = letter.scalar().ok_or("a letter must be a string of Unicode")?;
    if !(1..=MAX_LETTER_BYTES).contains(&letter.len()) {
        return Err(format!("a letter must be 1 to {MAX_LETTER_BYTES} bytes"));
    }
    // Go writes an empty list as `null`.
    let places = adjacent.items().or_else(|| adjacent.scalar().map(|()| Vec::new()));
    let places = places.ok_or("`adjacent` must be an array")?;
    Ok(Cell {
        letter,
        is_end: end.scalar().ok_or("`end` must be true or false")?,
        adjacent: places.into_iter().map(place).try_collect()?,
    })
}

/// The verdict in a reply to `/check`, or what is wrong with the reply.
pub(crate) fn read_check(body: &[u8]) -> Result<bool, String> {
    let [success] = read(body)?.fields(["success"])?;
    Ok(success.scalar().ok_or("`success` must be true or false")?)
}

/// Whether `body` ends in mid-JSON.
pub(crate) fn stops_short(body: &[u8]) -> bool {
    matches!(Json::new(body), Err(Fault::CutShort))
}

/// The reply to `/step`, with its keys in the original's order, which a map would not keep.
pub(crate) fn write_step(Cell { letter, is_end, adjacent }: Cell) -> String {
    let letter = JsonValue::String(letter).stringify().expect("only a number can fail");
    let places = adjacent.iter().map(|Point { x, y }| format!(r#"{{"x":{x},"y":{y}}}"#)).join(",");
    format!(r#"{{"letter":{letter},"end":{is_end},"adjacent":[{places}]}}"#)
}

/// The reply to `/check`.
pub(crate) fn write_check(success: bool) -> String {
    format!(r#"{{"success":{success}}}"#)
}

fn read(body: &[u8]) -> Result<Json<'_>, String> {
    Json::new(body).map_err(|fault| fault.to_string())
}

fn place(json: Json) -> Result<Point, String> {
    let [x, y] = json.fields(["x", "y"])?.map(coordinate);
    let (x, y) = x.zip(y).ok_or("a coordinate must be a 64-bit whole number")?;
    Ok(Point::new(x, y))
}

/// A whole number, whether it is sent as `3`, `"3"` or `3.0`.
fn coordinate(json: Json) -> Option<i64> {
    // From 2^53 up, a float may have been rounded to another cell's coordinate.
    let is_exact = |float: &f64| float.fract() == 0.0 && float.abs() < (1_u64 << 53) as f64;
    let from_string = || json.scalar::<String>()?.parse().ok();
    let from_float = || json.scalar().filter(is_exact).map(|float| float as i64);
    json.text()?.parse().ok().or_else(from_string).or_else(from_float)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const REPLY: &str = r#"{"letter":"p","end":false,"adjacent":[{"x":1,"y":-20}]}"#;

    fn with_x(x: &str) -> Option<i64> {
        let cell = read_step(REPLY.replace(":1,", &format!(":{x},")).as_bytes());
        cell.ok().map(|cell| cell.adjacent[0].x)
    }

    #[test]
    fn a_coordinate_is_read_exactly_or_not_at_all() {
        assert_eq!(with_x("\"-7\""), Some(-7));
        assert_eq!(with_x("3.0"), Some(3));
        assert_eq!(with_x("9223372036854775807"), Some(i64::MAX));
        for x in ["9223372036854775808", "9007199254740993.0", "1.5", "null", "\"x\""] {
            assert_eq!(with_x(x), None, "{x}");
        }
    }

    #[test]
    fn a_null_list_is_empty_but_no_field_may_be_missing() {
        let dead_end = read_step(br#"{"letter":"p","end":true,"adjacent":null}"#);
        assert_eq!(dead_end.unwrap().adjacent, []);
        for field in ["letter", "end", "adjacent", "x"] {
            let fault = read_step(REPLY.replace(field, "other").as_bytes()).unwrap_err();
            assert!(fault.contains(&format!("missing field `{field}`")), "{fault}");
        }
    }

    #[test]
    fn an_empty_or_endless_letter_and_deep_nesting_are_errors() {
        for letter in [String::new(), "p".repeat(65)] {
            assert!(read_step(REPLY.replace('p', &letter).as_bytes()).is_err());
        }
        assert_eq!(with_x(&"[".repeat(100_000)), None);
    }

    #[test]
    fn an_unknown_field_may_hold_anything_that_is_well_formed() {
        let with_hint =
            |hint: &[u8]| read_step(&[b"{\"hint\":", hint, b",", &REPLY.as_bytes()[1..]].concat());
        let deep = "[".repeat(20_000) + &"]".repeat(20_000);
        for hint in
            [deep.as_bytes(), b"1e999", br#""\ud83d\\""#, b"\"\xff]\\\"\"", br#"{"x":1,"x":2}"#]
        {
            assert_eq!(with_hint(hint), read_step(REPLY.as_bytes()));
        }
        for hint in ["[[1,]]", "[}", "1[]", "01", "{[]:1}", r#""\u 0041""#, "\"\n\"", "1}"] {
            assert_eq!(with_hint(hint.as_bytes()), Err("expected JSON".into()), "{hint}");
        }
    }

    #[test]
    fn a_field_may_not_be_given_twice_but_all_may_be_listed_in_order() {
        let twice = REPLY.replace(r#""y""#, r#""\u0078":2,"y""#);
        assert_eq!(read_step(twice.as_bytes()), Err("duplicate field `x`".into()));
        let cell = read_step(br#"["p", false, [[1, -20]]]"#).unwrap();
        assert_eq!(write_step(cell), REPLY);
    }

    #[test]
    fn only_the_beginning_of_a_reply_stops_short() {
        assert!((0..REPLY.len()).all(|end| stops_short(&REPLY.as_bytes()[..end])));
        for body in [REPLY, "Invalid request.", "<p>{", "{]", "{oops [", "{} {"] {
            assert!(!stops_short(body.as_bytes()), "{body}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(5),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_bytes_are_an_error_or_a_cell_that_survives_rewriting(
            at in 0..REPLY.len(),
            cut in prop_oneof![0..3_usize, Just(REPLY.len())],
            junk in prop_oneof![
                prop::collection::vec(any::<u8>(), 0..40),
                r#"[-0-9e."\\u{}\[\],: ]{0,4}"#.prop_map(String::into_bytes),
            ],
        ) {
            let mut body = REPLY.as_bytes().to_vec();
            body.splice(at..REPLY.len().min(at + cut), junk);
            if let Ok(cell) = read_step(&body) {
                prop_assert_eq!(read_step(write_step(cell.clone()).as_bytes()), Ok(cell));
            }
        }

        #[test]
        fn a_verdict_is_read_only_from_a_boolean_called_success(
            key in "success|Success|succes",
            value in r#"true|false|"true"|1|0|null|\[true\]|tru"#,
        ) {
            let body = format!(r#"{{"other":true,"{key}":{value}}}"#);
            let expected = value.parse().ok().filter(|_| key == "success");
            prop_assert_eq!(read_check(body.as_bytes()).ok(), expected);
        }
    }
}
