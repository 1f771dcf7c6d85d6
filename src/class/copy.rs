//! A lesson that a class could be marked against, as far as the table's headings need it.

use crate::document::{Condition, Document, LessonStep, LessonWords, QuestionKind};
use crate::lesson;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LessonCopy {
    id: String,
    /// The page has those of a built-in lesson.
    words: Option<LessonWords>,
    steps: Vec<MarkedStep>,
    is_draft: bool,
    /// The pupil who handed this document in.
    signed_by: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MarkedStep {
    id: String,
    question: Option<QuestionKind>,
    /// The question comes before the task, and earns nothing.
    is_guess: bool,
    goal: Vec<Condition>,
}

impl LessonCopy {
    pub fn of(document: &Document) -> Option<Self> {
        let lesson = lesson::of(document)?;
        let step = |step: &LessonStep| MarkedStep {
            id: step.id.clone(),
            question: step.question(),
            is_guess: !step.asks_after,
            goal: step.goal.clone(),
        };
        Some(Self {
            id: lesson.id.clone(),
            words: lesson.words.clone(),
            steps: lesson.steps.iter().map(step).collect(),
            is_draft: document.lesson_draft.is_some(),
            signed_by: document.signature.as_ref().map(|signature| signature.name.clone()),
        })
    }
}
