//! The line that the user is writing with a language model.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Writing {
    pub line: String,
    /// Whether the end of the line has come.
    pub ended: bool,
    /// Whether chance gave the last token.
    pub drawn: bool,
    pub temperature: f64,
    /// The draws so far, and the sets of samples: each has its own luck.
    pub draws: u32,
    pub resamples: u32,
}

impl Writing {
    pub const HOTTEST: f64 = 5.0;
    /// Of UTF-8.
    pub const MOST_BYTES: usize = 20_000;

    /// With an empty line.
    pub fn cleared(&self) -> Self {
        Self { line: String::new(), ended: false, drawn: false, ..*self }
    }
}

impl Default for Writing {
    fn default() -> Self {
        let line = String::new();
        Self { line, ended: false, drawn: false, temperature: 1.0, draws: 0, resamples: 0 }
    }
}
