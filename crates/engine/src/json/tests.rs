use super::{JsonError, from_json, reserve};
use crate::data::Name;
use crate::math::{Purpose, Random};
use serde::Deserialize;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sample {
    names: Vec<Name>,
    #[serde(default)]
    blots: Vec<Blot>,
    count: Option<u8>,
}

#[derive(Debug, PartialEq, Deserialize)]
enum Blot {
    Nothing,
    Spot([f32; 2]),
    Pair(i16, bool),
    Ring { radius: f64 },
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
            r#"{"names": [], "blots": [{"Spot": [1, 1e39]}]}"#,
            "blots[0].Spot[1]: number out of range",
        ),
        (r#"{"names": [], "blots": [{"Spot": [1, 2, 3]}]}"#, "blots[0].Spot: too many items"),
        (r#"{"names": [], "count": 256}"#, "count: invalid value: integer `256`"),
        (r#"{"names": [], "names": []}"#, "names: duplicate field `names`"),
        (r#"{"names": [], "colour": 1}"#, "colour: unknown field `colour`"),
        (r#"{"names": 1}"#, "names: invalid type: integer `1`, expected an array"),
        (r#"{"count": 0.5}"#, "count: invalid type: floating point `0.5`, expected a whole number"),
        (r#"{"blots": [3]}"#, "blots[0]: expected a name, or an object with one field"),
        (r#"{"blots": [{}]}"#, "blots[0]: expected a name, or an object with one field"),
        (r#"{"blots": [{"Nothing": null, "Spot": 1}]}"#, "blots[0]: expected a name, or an object"),
        (r#"{"blots": [{"Spot": [1]}]}"#, "blots[0].Spot: invalid length 1"),
        (
            r#"{"blots": ["Nothing", {"Spot": [1, null]}]}"#,
            "blots[1].Spot[1]: invalid type: null, expected a finite number",
        ),
        (r#"{"blots": [{"Ring": {}}]}"#, "blots[0].Ring: missing field `radius`"),
        (r#"{"blots": [,]}"#, "expected value at line 1 column 12"),
        ("[[], [], 1]", "invalid type: sequence, expected an object"),
        (
            r#"{"blots": [{"Ring": [1]}]}"#,
            "blots[0].Ring: invalid type: sequence, expected an object",
        ),
        (r#"{"blots": ["Ring"]}"#, "blots[0].Ring: invalid type: unit variant, expected an object"),
        (r#"{"names": []} 1"#, "trailing characters"),
        (&format!(r#"{{"count": "{}"}}"#, "é".repeat(100_000)), "count: invalid type: string"),
        (&format!(r#"{{"{}": 1}}"#, "é".repeat(100_000)), "ééé"),
        (&deep, "names[0][0][0]"),
    ] {
        let refusal = from_json::<Sample>(text).unwrap_err().to_string();
        assert!(refusal.starts_with(start) && refusal.len() < 2_000, "{refusal}");
    }
}

/// Asks for this many megabytes as it is read.
#[derive(Debug, Deserialize)]
#[serde(try_from = "usize")]
struct Bulky;

impl TryFrom<usize> for Bulky {
    type Error = &'static str;

    fn try_from(megabytes: usize) -> Result<Self, Self::Error> {
        // A reading inside another, as of a shipped table, has its own room.
        from_json::<u8>("1").unwrap();
        reserve(megabytes << 20).map(|()| Self)
    }
}

#[test]
fn each_reading_has_its_own_room() {
    let refusal = from_json::<Vec<Bulky>>("[30, 30, 30]");
    assert!(matches!(refusal, Err(JsonError::TooHeavy { megabytes: 64 })));
    assert!(from_json::<Vec<Bulky>>("[30, 30]").is_ok());
    assert!(reserve(usize::MAX).is_ok());
}

#[test]
fn values_weigh_what_their_type_takes() {
    #[derive(Debug, Deserialize)]
    #[serde(from = "u8")]
    struct Kilobyte(#[expect(dead_code)] [u8; 1024]);
    impl From<u8> for Kilobyte {
        fn from(byte: u8) -> Self {
            Self([byte; 1024])
        }
    }
    let zeros = format!(r#"{{"Ok": {{"in": [[{}0]]}}}}"#, "0,".repeat(100_000));
    type Nested<T> = Option<Result<std::collections::BTreeMap<String, (Vec<T>,)>, ()>>;
    assert!(from_json::<Nested<u8>>(&zeros).is_ok());
    assert!(matches!(from_json::<Nested<Kilobyte>>(&zeros), Err(JsonError::TooHeavy { .. })));
}
