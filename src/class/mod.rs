//! What a class has handed in, read against the teacher's own copy of the lesson.

mod copy;
mod examiner;
mod glance;

pub use copy::LessonCopy;
pub use examiner::{AnswerKeys, Examiner, HandIn};
pub use glance::{Glance, glance};

#[cfg(test)]
mod tests;
