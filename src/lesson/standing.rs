//! What the guide shows.

use crate::document::*;
use crate::playground::Playground;
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub lesson: String,
    /// Of a lesson that a teacher wrote: its title, and this step's words.
    pub words: Option<LessonWords>,
    /// In the course, from 0.
    pub number: Option<usize>,
    pub following: Option<String>,
    pub view: LessonView,
    pub at: usize,
    /// The step whose start is on the board.
    pub base: usize,
    /// For each step: whether its goal was reached, and whether its question is answered too.
    pub reached: Vec<bool>,
    pub done: Vec<bool>,
    /// Whether any step has a question.
    pub has_questions: bool,
    pub step: String,
    pub question: Option<QuestionKind>,
    pub asks_after: bool,
    /// How far from the key a number may be.
    pub within: Option<f64>,
    pub answer: Option<PupilAnswer>,
    /// Both only once the pupil has answered.
    pub right: Option<bool>,
    pub right_answer: Option<PupilAnswer>,
    pub goal: Vec<Condition>,
    pub points: Vec<ControlId>,
    pub selects: Option<SelectedPlace>,
    pub widget: Option<LessonWidget>,
    pub figures: Vec<LessonFigure>,
    pub reset_keeps_work: bool,
}

/// Nothing outside a lesson, or at a lesson or a step that this version does not have.
pub fn standing(playground: &Playground) -> Option<Standing> {
    let progress = playground.progress()?;
    let (lesson, at) = (progress.lesson()?, progress.step);
    let step = &lesson.steps[at];
    let course = course().ok().filter(|_| progress.written.is_none()).unwrap_or_default();
    let index = course.iter().position(|one| one.id == lesson.id);
    let answer = progress.answer(at).filter(|answer| step.accepts(answer));
    let expected = progress.steps.get(at).and_then(|noted| noted.expected);
    let words = lesson.words_of(at).map(|words| LessonWords {
        title: lesson.title().to_owned(),
        teaches: String::new(),
        steps: [(step.id.clone(), words.clone())].into(),
    });
    Some(Standing {
        lesson: lesson.id.clone(),
        words,
        number: index,
        following: index.and_then(|index| course.get(index + 1)).map(|next| next.id.clone()),
        view: lesson.view,
        at,
        base: lesson.base_of(at),
        reached: (0..lesson.steps.len()).map(|at| progress.is_reached(at)).collect(),
        done: lesson.steps.iter().enumerate().map(|(at, one)| progress.is_done(at, one)).collect(),
        has_questions: lesson.steps.iter().any(|step| step.question().is_some()),
        step: step.id.clone(),
        question: step.question(),
        asks_after: step.asks_after,
        within: step.number.map(|key| key.within),
        answer: answer.cloned(),
        right: answer.and_then(|answer| step.judge(answer, expected)),
        right_answer: answer.and(step.key(expected)),
        goal: step.goal.clone(),
        points: step.points.clone(),
        selects: step.selects,
        widget: step.widget,
        figures: step.figures.clone(),
        reset_keeps_work: step.reset.is_some(),
    })
}
