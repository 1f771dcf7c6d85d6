//! Taking a lesson, writing one, and marking it. The lessons themselves are part of `document`.

mod editor;
mod marking;
mod menu;
mod outline;
mod player;
pub mod scorm;
mod standing;
mod start;

pub use editor::{LessonEdit, duplicate, edit_draft, new_lesson};
pub use marking::{Marker, Marking, StepMark};
pub use menu::{LessonCard, cards, find};
pub use outline::{StepOutlook, board_is_start, outline, outlook};
pub use player::{LessonMove, make_move, without_lesson};
pub use standing::{Standing, standing};

use crate::document::{Document, Lesson};
use std::rc::Rc;

/// The lesson that is being written in a document, or else the one that is taken there.
pub fn of(document: &Document) -> Option<Rc<Lesson>> {
    document.lesson_draft.clone().or_else(|| document.lesson.as_ref()?.lesson())
}

#[cfg(test)]
mod tests;
