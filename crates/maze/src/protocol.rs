//! The JSON of the replies: written strictly by the server, and read generously by the crawler.

use gridgraph::Point;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::model::Cell;

/// The longest letter, in bytes: room for any one emoji.
const MAX_LETTER_BYTES: usize = 64;

/// The reply to `/step`.
#[derive(Deserialize, Serialize)]
#[serde(expecting = "an object with letter, end and adjacent")]
struct Step {
    letter: String,
    end: bool,
    /// It must be there, but Go writes an empty list as `null`.
    #[serde(deserialize_with = "Option::deserialize")]
    adjacent: Option<Vec<Place>>,
}

#[derive(Deserialize, Serialize)]
#[serde(expecting = "an object with x and y")]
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
    let step: Step = read(body)?;
    if !(1..=MAX_LETTER_BYTES).contains(&step.letter.len()) {
        return Err(format!("a letter must be 1 to {MAX_LETTER_BYTES} bytes"));
    }
    let places = step.adjacent.unwrap_or_default().into_iter();
    Ok(Cell {
        letter: step.letter,
        is_end: step.end,
        adjacent: places.map(|Place { x, y }| Point::new(x, y)).collect(),
    })
}

/// The verdict in a reply to `/check`, or what is wrong with the reply.
pub(crate) fn read_check(body: &[u8]) -> Result<bool, String> {
    read(body).map(|Check { success }| success)
}

pub(crate) fn write_step(cell: Cell) -> impl Serialize {
    let points = cell.adjacent.into_iter();
    Step {
        letter: cell.letter,
        end: cell.is_end,
        adjacent: Some(points.map(|Point { x, y }| Place { x, y }).collect()),
    }
}

pub(crate) fn write_check(success: bool) -> impl Serialize {
    Check { success }
}

fn read<Reply: DeserializeOwned>(body: &[u8]) -> Result<Reply, String> {
    let json = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    serde_json::from_slice(json).map_err(|fault| fault.to_string())
}

/// A whole number, whether it is sent as `3`, `"3"` or `3.0`.
fn coordinate<'de, Json: Deserializer<'de>>(json: Json) -> Result<i64, Json::Error> {
    // From 2^53 up, a float may have been rounded to another cell's coordinate.
    let is_exact = |float: &f64| float.fract() == 0.0 && float.abs() < (1_u64 << 53) as f64;
    let whole = match Value::deserialize(json)? {
        Value::String(text) => text.parse().ok(),
        Value::Number(number) if number.is_i64() => number.as_i64(),
        other => other.as_f64().filter(is_exact).map(|float| float as i64),
    };
    whole.ok_or_else(|| serde::de::Error::custom("a coordinate must be a 64-bit whole number"))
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
                let rewritten = serde_json::to_vec(&write_step(cell.clone())).unwrap();
                prop_assert_eq!(read_step(&rewritten), Ok(cell));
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
