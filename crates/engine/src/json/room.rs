//! The memory that reading a text may take. WebAssembly cannot recover from running out, so values
//! ask for their memory before they take it.

use super::JsonError;
use std::cell::Cell;

/// Reading may take this much and `GROWTH` times the text, up to `MOST`. Generated points make
/// saved work larger than its text, and Rewind saves up to 48 MB of them.
const LEAST: usize = 64 << 20;
const GROWTH: usize = 16;
const MOST: usize = 768 << 20;

thread_local! {
    /// The bytes left to the reading under way, negative once it has asked for too many. serde
    /// has no way to hand such a value down to the types that it builds.
    static LEFT: Cell<Option<i64>> = const { Cell::new(None) };
}

/// Every value that is read asks for its own size. A type that goes on to make much more, as a
/// plane makes its points, must ask for that too.
#[inline(never)]
pub fn reserve(bytes: usize) -> Result<(), &'static str> {
    let left = LEFT.get().map(|left| left.saturating_sub_unsigned(bytes as u64));
    LEFT.set(left);
    if left.is_some_and(i64::is_negative) { Err("too heavy to read") } else { Ok(()) }
}

/// While it lives, `reserve` draws on it.
pub(super) struct Room {
    bytes: usize,
    /// What was left to a reading that this one interrupts.
    outer: Option<i64>,
}

impl Room {
    pub fn for_reading(text: &str) -> Self {
        let bytes = text.len().saturating_mul(GROWTH).saturating_add(LEAST).min(MOST);
        Self { bytes, outer: LEFT.replace(Some(bytes as i64 - text.len() as i64)) }
    }

    pub fn check(&self) -> Result<(), JsonError> {
        reserve(0).map_err(|_| JsonError::TooHeavy { megabytes: self.bytes >> 20 })
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        LEFT.set(self.outer);
    }
}
