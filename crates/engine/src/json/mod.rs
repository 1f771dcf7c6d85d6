//! Reads JSON into our types. A refusal says where the wrong value is, and comes before memory
//! runs out.

mod fault;
pub mod later;
mod parser;
mod reader;
mod room;
mod settings;

pub use room::reserve;
pub use settings::Settings;

use serde::de::{DeserializeOwned, IgnoredAny};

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
    let read = reader::read(text);
    room.check()?;
    read.map_err(|fault| refusal(text, &fault))
}

fn refusal(text: &str, fault: &fault::Fault) -> JsonError {
    let malformed = serde_json::from_str::<IgnoredAny>(text).err();
    JsonError::Wrong(malformed.map_or_else(|| fault.sentence(), |error| error.to_string()))
}

#[cfg(test)]
mod tests;
