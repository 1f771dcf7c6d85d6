//! The memory that reading a text may take. WebAssembly cannot recover from running out, so what
//! the text needs is estimated first.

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

/// A type that is much larger than its JSON calls this before it takes the memory.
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
    pub fn for_reading(text: &str) -> Result<Self, JsonError> {
        let bytes = text.len().saturating_mul(GROWTH).saturating_add(LEAST).min(MOST);
        let room = Self { bytes, outer: LEFT.replace(Some(bytes as i64 - weight(text))) };
        room.check().map(|()| room)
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

/// Roughly the bytes that the values of `text` take once read: a place in a list that may be half
/// empty for each, and an allocation for each list, object and string.
fn weight(text: &str) -> i64 {
    let (mut weight, mut bytes) = (text.len() as i64, text.bytes());
    while let Some(byte) = bytes.next() {
        weight += match byte {
            b',' => 16,
            b'[' | b'{' => 48,
            b'"' => {
                while let Some(byte) = bytes.next().filter(|&byte| byte != b'"') {
                    if byte == b'\\' {
                        bytes.next();
                    }
                }
                16
            }
            _ => 0,
        };
    }
    weight
}
