//! Lessons and a pupil's progress, as data. docs/lesson-format.md describes them.

mod course;
mod format;
mod names;
mod progress;
mod question;
mod snapshot;
mod start;
mod terms;

pub use course::*;
pub use format::*;
pub use names::*;
pub use progress::*;
pub use question::*;
pub use snapshot::Snapshot;
pub use start::*;
pub use terms::*;

use std::ops::RangeInclusive;

/// What is wrong, after the path of its field.
type Checked = Result<(), String>;

fn require(holds: bool, fault: &str) -> Checked {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

fn within(field: &str, count: usize, range: RangeInclusive<usize>) -> Checked {
    let (least, most) = (range.start(), range.end());
    require(range.contains(&count), &format!("{field}: {count} is not from {least} to {most}"))
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
