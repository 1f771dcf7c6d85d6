//! What is wrong with a JSON value, and where it is.

use serde::de::{Error, Expected, Unexpected};
use std::fmt::{self, Display};

/// Starts a message that has its own path, as a `Fault` that went through another error type does.
const PATH_MARK: char = '.';

/// Boxed, since every value that is read makes room for one.
#[derive(Debug)]
pub struct Fault(Box<Placed>);

#[derive(Debug)]
struct Placed {
    /// Such as `.layers[0].size`.
    path: String,
    cause: String,
}

impl Fault {
    /// The text is seldom laid out as its author wrote it, so a line and a column would mislead.
    pub(super) fn of_parser(error: &dyn Display) -> Self {
        let message = error.to_string();
        Self::new(message.rsplit_once(" at line ").map_or(&message, |(cause, _)| cause))
    }

    fn new(message: &str) -> Self {
        let placed = message.split_once(": ").filter(|_| message.starts_with(PATH_MARK));
        let (path, cause) = placed.unwrap_or(("", message));
        Self(Box::new(Placed { path: path.to_owned(), cause: in_plain_words(cause) }))
    }

    pub(super) fn in_field(mut self, name: &str) -> Self {
        self.0.path.insert_str(0, &format!("{PATH_MARK}{}", shortened(name, 200)));
        self
    }

    pub(super) fn in_item(mut self, index: usize) -> Self {
        self.0.path.insert_str(0, &format!("[{index}]"));
        self
    }

    /// Such as "layers[0]: missing field `size`".
    pub(super) fn sentence(&self) -> String {
        let Placed { path, cause } = &*self.0;
        match path.strip_prefix(PATH_MARK).unwrap_or(path) {
            "" => cause.clone(),
            path => format!("{}: {cause}", shortened(path, 200)),
        }
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Placed { path, cause } = &*self.0;
        if path.is_empty() { out.write_str(cause) } else { write!(out, "{path}: {cause}") }
    }
}

impl std::error::Error for Fault {}

impl Error for Fault {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(&message.to_string())
    }

    /// serde_json knows JSON's names for what was found.
    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::custom(serde_json::Error::invalid_type(found, expected))
    }
}

pub(super) const NOT_A_VARIANT: &str = "expected a name, or an object with one field";

/// serde speaks of Rust's types and of its own parser, which mean nothing to our readers.
fn in_plain_words(cause: &str) -> String {
    let Some((found, expected)) = cause.rsplit_once(", expected ") else {
        return match cause {
            "trailing comma" => NOT_A_VARIANT.to_owned(),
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
        _ if expected == "a map" || expected.starts_with("struct ") => "an object",
        other => other,
    };
    format!("{}, expected {}", shortened(found, 200), shortened(expected, 1_000))
}

/// Messages quote the text, which may be huge.
fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
