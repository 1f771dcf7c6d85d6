//! Where a pupil is in a lesson, with their answers and the work of each step.

use super::*;
use crate::document::{DocumentError, damaged};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub id: String,
    /// As the pupil read it.
    pub title: String,
    /// Absent for a built-in lesson.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub written: Option<Rc<Lesson>>,
    pub step: usize,
    /// It may stop short of the last steps.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<StepProgress>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StepProgress {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<PupilAnswer>,
    /// What a number that is tied to the run was, to show to the pupil. Marking works it out again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub reached: bool,
    /// As the pupil left it. That of the present step is the open board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub work: Option<Snapshot>,
    /// The work that reached the goal, unless `work` still does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<Snapshot>,
    /// The work that the answer is about, if the question is on the pupil's own run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asked: Option<Snapshot>,
}

impl Progress {
    pub fn of_written(lesson: Rc<Lesson>) -> Self {
        let at_start = Self::of_built_in(&lesson, lesson.title().to_owned());
        Self { written: Some(lesson), ..at_start }
    }

    pub fn of_built_in(lesson: &Lesson, title: String) -> Self {
        Self { id: lesson.id.clone(), title, written: None, step: 0, steps: Vec::new() }
    }

    /// Nothing, at a lesson or a step that this version does not have.
    pub fn lesson(&self) -> Option<Rc<Lesson>> {
        let lesson = self.written.clone().or_else(|| built_in(&self.id));
        lesson.filter(|lesson| self.step < lesson.steps.len())
    }

    pub fn noted_mut(&mut self, at: usize) -> &mut StepProgress {
        self.steps.resize_with(self.steps.len().max(at + 1), StepProgress::default);
        &mut self.steps[at]
    }

    pub fn is_reached(&self, at: usize) -> bool {
        self.steps.get(at).is_some_and(|noted| noted.reached)
    }

    pub fn answer(&self, at: usize) -> Option<&PupilAnswer> {
        self.steps.get(at)?.answer.as_ref()
    }

    /// Whether all that step `at` asks for is there. One that only has to be read is done when seen.
    pub fn is_done(&self, at: usize, step: &LessonStep) -> bool {
        let is_answered = step.question().is_none() || self.answer(at).is_some();
        is_answered && (self.is_reached(at) || !step.has_goal() && at == self.step)
    }

    pub fn shared(&self, with_curves: bool) -> Self {
        let mut shared = self.clone();
        let works = shared.steps.iter_mut().flat_map(|noted| &mut noted.work);
        works.filter(|_| !with_curves).for_each(Snapshot::drop_curves);
        shared
    }

    pub fn check(&self) -> Result<(), DocumentError> {
        self.written.iter().try_for_each(|lesson| lesson.check_written())?;
        let check = || {
            check_length("id", &self.id)?;
            check_length("title", &self.title)?;
            within("steps.length", self.steps.len(), 0..=MOST_STEPS)?;
            if let Some(lesson) = &self.written {
                require(lesson.id == self.id, "id: it is not that of the lesson")?;
                within("step", self.step, 0..=lesson.steps.len() - 1)?;
            }
            self.steps.iter().flat_map(|noted| &noted.answer).try_for_each(PupilAnswer::check)
        };
        check().map_err(|fault| damaged(format!("lesson.{fault}")))
    }
}
