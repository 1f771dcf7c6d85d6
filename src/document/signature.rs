//! Who handed a document in.

use super::DocumentError;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const MOST_CHARACTERS: usize = 80;
/// The last moment that JavaScript has a date for.
const LATEST: f64 = 8.64e15;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Signature {
    pub name: String,
    /// Milliseconds since 1970, by the pupil's clock.
    pub at: f64,
}

impl Signature {
    pub fn check(&self) -> Result<(), DocumentError> {
        if self.name.trim().is_empty() || self.name.chars().count() > MOST_CHARACTERS {
            return Err(DocumentError::PupilName { characters: MOST_CHARACTERS });
        }
        if !(0.0..=LATEST).contains(&self.at) {
            return Err(DocumentError::ChoiceRange { setting: "at", least: 0.0, most: LATEST });
        }
        Ok(())
    }
}
