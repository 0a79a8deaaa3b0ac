//! The JSON in the replies. The server writes one exact format, and the crawler also accepts
//! variations of it.

use gridgraph::Point;
use serde::de::{self, DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::model::Cell;

/// The longest letter, in bytes: room for any one emoji.
const MAX_LETTER_BYTES: usize = 64;

/// The reply to `/step`. The fields are in the same order as the original service sent them.
#[derive(Deserialize, Serialize)]
#[serde(expecting = "an object with letter, end, adjacent")]
struct Step {
    letter: String,
    end: bool,
    /// A server written in Go may send an empty list as `null`. Without the attribute, serde would
    /// also accept a reply in which this field is missing.
    #[serde(deserialize_with = "Option::deserialize")]
    adjacent: Option<Vec<Place>>,
}

#[derive(Deserialize, Serialize)]
#[serde(expecting = "an object with x, y")]
struct Place {
    #[serde(deserialize_with = "coordinate")]
    x: i64,
    #[serde(deserialize_with = "coordinate")]
    y: i64,
}

/// The reply to `/check`.
#[derive(Deserialize, Serialize)]
#[serde(expecting = "an object with success")]
struct Check {
    success: bool,
}

/// The cell that a reply to `/step` describes, or what is wrong with the reply.
pub(crate) fn read_step(body: &[u8]) -> Result<Cell, String> {
    let Step { letter, end, adjacent } = read(body)?;
    if !(1..=MAX_LETTER_BYTES).contains(&letter.len()) {
        return Err(format!("a letter must be 1 to {MAX_LETTER_BYTES} bytes"));
    }
    let points = adjacent.into_iter().flatten().map(|Place { x, y }| Point::new(x, y));
    Ok(Cell { letter, is_end: end, adjacent: points.collect() })
}

/// Returns the `success` field of a reply to `/check`, or says what is wrong with the reply.
pub(crate) fn read_check(body: &[u8]) -> Result<bool, String> {
    read(body).map(|Check { success }| success)
}

/// Whether `body` is JSON that was cut off before its end.
pub(crate) fn stops_short(body: &[u8]) -> bool {
    let wants_more = |json: &[u8]| parse::<IgnoredAny>(json).is_err_and(|fault| fault.is_eof());
    // If a number is cut off after its `-`, `.` or `e`, serde_json reports an invalid number and
    // not an early end. So also try the body with a digit appended.
    wants_more(body) || wants_more(&[body, b"0"].concat())
}

/// The reply to `/step`.
pub(crate) fn write_step(Cell { letter, is_end, adjacent }: Cell) -> String {
    let places = adjacent.into_iter().map(|Point { x, y }| Place { x, y });
    write(&Step { letter, end: is_end, adjacent: Some(places.collect()) })
}

/// The reply to `/check`.
pub(crate) fn write_check(success: bool) -> String {
    write(&Check { success })
}

fn write(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("a reply has no map, whose keys could fail")
}

fn read<Reply: DeserializeOwned>(body: &[u8]) -> Result<Reply, String> {
    // Check the syntax first. Otherwise a stray bracket might be reported as a missing field.
    if parse::<IgnoredAny>(body).is_err() {
        let fault = if stops_short(body) { "the JSON stops short" } else { "expected JSON" };
        return Err(fault.into());
    }
    parse(body).map_err(|fault| {
        // Remove the position from the message. The crawler quotes the reply, which is usually only
        // one line long.
        let position = format!(" at line {} column {}", fault.line(), fault.column());
        fault.to_string().trim_end_matches(&position).to_owned()
    })
}

/// Parses all of `body` as one JSON value, after skipping any byte order mark.
fn parse<T: DeserializeOwned>(body: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body))
}

/// A whole number, whether it is sent as `3`, `"3"` or `3.0`.
fn coordinate<'de, Json: Deserializer<'de>>(json: Json) -> Result<i64, Json::Error> {
    // From 2^53 up, a float may have been rounded to another cell's coordinate.
    let is_exact = |float: &f64| float.fract() == 0.0 && float.abs() < (1_u64 << 53) as f64;
    let whole = match Value::deserialize(json) {
        Ok(Value::String(text)) => text.parse().ok(),
        Ok(Value::Number(number)) if number.is_i64() => number.as_i64(),
        Ok(Value::Number(number)) => number.as_f64().filter(is_exact).map(|float| float as i64),
        _ => None,
    };
    whole.ok_or_else(|| de::Error::custom("a coordinate must be a 64-bit whole number"))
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
        assert_eq!(with_x("9007199254740991.0"), Some((1 << 53) - 1));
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
    fn a_known_field_that_nests_deeply_is_an_error() {
        let deep = "[".repeat(100_000) + &"]".repeat(100_000);
        assert_eq!(with_x(&deep), None);
        assert!(read_step(deep.as_bytes()).is_err());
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

    #[test]
    fn a_reply_may_stop_short_anywhere_in_a_number_or_an_escape() {
        let body = r#"{"hint":[-1.5e+3,"\u00e9",null]}"#.as_bytes();
        for end in 0..body.len() {
            assert_eq!(read_check(&body[..end]), Err("the JSON stops short".into()), "{end}");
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
