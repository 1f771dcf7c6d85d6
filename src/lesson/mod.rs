//! Lessons.

mod control_id;

pub use control_id::ControlId;
