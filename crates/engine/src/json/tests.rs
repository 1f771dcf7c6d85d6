use super::from_json;
use crate::data::Name;
use crate::math::{Purpose, Random};
use serde::Deserialize;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sample {
    names: Vec<Name>,
    #[serde(default)]
    shapes: Vec<Shape>,
    count: Option<u8>,
}

#[derive(Debug, PartialEq, Deserialize)]
enum Shape {
    Nothing,
    Spot([f32; 2]),
    Pair(i16, bool),
    Ring { radius: f64 },
}

const SAMPLE: &str = r#" { "names": ["é\n\u00e9", {"word": "ring"}], "count": 200, "shapes":
    ["Nothing", {"Spot": [-0.0, 1e-7]}, {"Pair": [-3, true]}, {"Ring": {"radius": 0.1}}] } "#;

#[test]
fn it_accepts_and_refuses_what_serde_json_does() {
    assert!(from_json::<Sample>(SAMPLE).is_ok());
    let letters: Vec<char> = SAMPLE.chars().collect();
    let mut random = Random::new(1, Purpose::Examples, 0);
    let mut accepted = 0;
    for _ in 0..5_000 {
        let mut changed = letters.clone();
        changed[random.below(letters.len())] = letters[random.below(letters.len())];
        let text: String = changed.into_iter().collect();
        let expected = serde_json::from_str::<Sample>(&text).ok();
        accepted += usize::from(expected.is_some());
        assert_eq!(from_json(&text).ok(), expected, "{text}");
    }
    assert!(accepted > 500);
}

#[test]
fn numbers_come_back_to_the_bit() {
    let mut random = Random::new(2, Purpose::Examples, 0);
    let singles = (0..20_000).map(|_| f32::from_bits(random.bits()));
    for single in singles.chain([-0.0]).filter(|single| single.is_finite()) {
        let pair = (single, f64::from(single) / 3.0);
        let read: (f32, f64) = from_json(&serde_json::to_string(&pair).unwrap()).unwrap();
        assert_eq!((read.0.to_bits(), read.1.to_bits()), (pair.0.to_bits(), pair.1.to_bits()));
    }
}

#[test]
fn a_refusal_says_where_and_why() {
    let deep = format!(r#"{{"names": [{}{}]}}"#, "[".repeat(100_000), "]".repeat(100_000));
    for (text, start) in [
        (
            r#"{"names": [], "shapes": [{"Spot": [1, 1e39]}]}"#,
            "shapes[0].Spot[1]: expected a finite",
        ),
        (r#"{"names": [], "shapes": [{"Spot": [1, 2, 3]}]}"#, "shapes[0].Spot: invalid length 3"),
        (r#"{"names": [], "count": 256}"#, "count: invalid value: integer `256`"),
        (r#"{"names": [], "names": []}"#, "duplicate field `names`"),
        (r#"{"names": [], "colour": 1}"#, "unknown field `colour`"),
        (&deep, "names[0][0][0]"),
    ] {
        let refusal = from_json::<Sample>(text).unwrap_err().to_string();
        assert!(refusal.starts_with(start), "{refusal}");
    }
}
