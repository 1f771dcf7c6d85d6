//! Lessons as data, and a pupil's way through them. docs/lesson-format.md describes the files.

mod course;
mod format;
mod names;
mod progress;
mod start;

pub use course::{LessonCard, cards, find};
pub use progress::{LessonMove, Standing, make_move, standing, without_lesson};

#[cfg(test)]
mod tests;
