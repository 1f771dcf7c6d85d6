//! An activity: the short form of a lesson of one step, and all that format version 1 had.

use super::lesson::*;
use super::{DocumentError, Work};
use serde::Deserialize;
use std::rc::Rc;
use tsify::Tsify;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Activity {
    pub title: String,
    /// Plain text.
    pub instructions: String,
    /// Reached when all of these hold.
    pub goal: Vec<Condition>,
    pub hidden: Vec<Control>,
    pub locked: Vec<Control>,
    /// Set when it stands for a step of a built-in lesson.
    #[tsify(optional)]
    pub lesson: Option<LessonPlace>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct LessonPlace {
    id: String,
    step: usize,
    /// For each step, the choice that the pupil predicted.
    #[serde(default)]
    #[tsify(optional, type = "(number | null)[]")]
    guesses: Vec<Option<usize>>,
    #[serde(default)]
    #[tsify(optional)]
    reached: Vec<bool>,
}

/// The same words, in a text where these signs would format.
fn escaped(text: &str) -> String {
    let escape = |sign| "\\*{[".contains(sign).then_some('\\').into_iter().chain([sign]);
    text.chars().flat_map(escape).collect()
}

impl Activity {
    fn check(&self) -> Result<(), DocumentError> {
        let length = self.title.chars().count() + self.instructions.chars().count();
        let longest_list = self.goal.len().max(self.hidden.len()).max(self.locked.len());
        if length > MOST_CHARACTERS || longest_list > MOST_CONDITIONS {
            let (characters, conditions) = (MOST_CHARACTERS, MOST_CONDITIONS);
            return Err(DocumentError::ActivityTooLong { characters, conditions });
        }
        Ok(())
    }

    /// It starts from `work`.
    pub fn into_lesson(self, work: &Work) -> Result<Lesson, DocumentError> {
        self.check()?;
        // The title is all that the teacher's copy and an altered one are sure to have in common.
        let hash = self.title.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(31) ^ byte as u32);
        let step = LessonStep {
            id: "step-1".into(),
            start: Some(StepStart::at(work)),
            shows: Control::all_but(&self.hidden),
            locked: self.locked,
            goal: self.goal,
            ..LessonStep::default()
        };
        let text = StepWords { task: escaped(&self.instructions), ..StepWords::default() };
        let steps = [(step.id.clone(), text)].into();
        let words = LessonWords { title: self.title, teaches: String::new(), steps };
        Ok(Lesson::written(format!("own-activity-{hash:x}"), vec![step], words))
    }

    /// A step of a lesson that is no longer built in goes on as a lesson of its own.
    pub fn into_progress(self, work: &Work) -> Result<Progress, DocumentError> {
        self.check()?;
        let known = self.lesson.as_ref().and_then(|place| {
            Some((place, built_in(&place.id).filter(|lesson| place.step < lesson.steps.len())?))
        });
        let Some((place, lesson)) = known else {
            return Ok(Progress::of_written(Rc::new(self.into_lesson(work)?)));
        };
        let mut progress = Progress::of_built_in(&lesson, self.title.clone());
        progress.step = place.step;
        for (at, step) in lesson.steps.iter().enumerate() {
            let guess = place.guesses.get(at).copied().flatten();
            let noted = progress.noted_mut(at);
            noted.answer = guess.filter(|&guess| guess < step.choices).map(PupilAnswer::Choice);
            noted.reached = place.reached.get(at) == Some(&true);
        }
        Ok(progress)
    }
}
