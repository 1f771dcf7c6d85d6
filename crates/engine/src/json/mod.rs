//! Reads JSON into our types. A refusal says where the wrong value is, and comes before memory
//! runs out.

mod metered;
mod room;
mod settings;

pub use room::reserve;
pub use settings::Settings;

use serde::de::{DeserializeOwned, IgnoredAny};
use std::fmt::Display;

#[derive(Debug, thiserror::Error)]
pub enum JsonError {
    /// Such as "layers[0]: missing field `size`".
    #[error("{0}")]
    Wrong(String),
    #[error("it takes over {megabytes} MB")]
    TooHeavy { megabytes: usize },
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, JsonError> {
    let room = room::Room::for_reading(text);
    let mut reader = serde_json::Deserializer::from_str(text);
    let read = serde_path_to_error::deserialize(metered::Metered(&mut reader));
    room.check()?;
    let value = read.map_err(|error| refusal(text, &error))?;
    reader.end().map_err(|error| JsonError::Wrong(error.to_string()))?;
    Ok(value)
}

fn refusal(text: &str, error: &serde_path_to_error::Error<serde_json::Error>) -> JsonError {
    let (path, error) = (error.path(), error.inner());
    if !error.is_data()
        && let Err(malformed) = serde_json::from_str::<IgnoredAny>(text)
    {
        return JsonError::Wrong(malformed.to_string());
    }
    // The text is seldom laid out as its author wrote it, so a line and a column would mislead.
    let position = format!(" at line {} column {}", error.line(), error.column());
    let cause = in_plain_words(error.to_string().trim_end_matches(&position));
    JsonError::Wrong(match cause.strip_prefix(settings::FIELD_MARK) {
        Some(field_and_cause) => format!("{}.{field_and_cause}", shortened(path, 200)),
        None if path.iter().len() == 0 => cause,
        None => format!("{}: {cause}", shortened(path, 200)),
    })
}

/// serde speaks of Rust's types and of its own parser, which mean nothing to our readers.
fn in_plain_words(cause: &str) -> String {
    let Some((found, expected)) = cause.rsplit_once(", expected ") else {
        return match cause {
            "expected value" => "expected a name, or an object with one field".to_owned(),
            "trailing characters" => "too many items".to_owned(),
            other => shortened(other, 200),
        };
    };
    let expected = match expected {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" | "usize" => "a whole number from 0 to 4294967295",
        "u64" => "a whole number, 0 or more",
        "f32" | "f64" => "a finite number",
        "a sequence" => "an array",
        "newtype variant" | "tuple variant" => "an object with this name as its field",
        _ if expected == "a map" || expected.starts_with("struct ") => "an object",
        other => other,
    };
    format!("{}, expected {}", shortened(found, 200), shortened(expected, 1_000))
}

/// Messages quote the text, which may be huge.
fn shortened(text: impl Display, most: usize) -> String {
    let text = text.to_string();
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

#[cfg(test)]
mod tests;
