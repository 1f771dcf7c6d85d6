//! What taking, writing and marking a lesson need.

use super::{About, views};
use crate::document::{Lesson, LessonWords, PupilAnswer};
use crate::lesson::scorm::{self, ScormReport, ScormResume, ScormState};
use crate::lesson::{self, LessonCard, Marker, Marking, Standing, StepOutlook};
use crate::playground::{Error, GoalReading, Playground, Result};
use std::rc::Rc;

views! {
    LessonView {
        /// Where each condition of the step's goal stands.
        Goal() -> Vec<GoalReading> = Playground::follow_goal;
        /// The positions that brute force looks at in Connect Four, with 7 columns at each move.
        ConnectFourPositions(moves: u32) -> Option<u128> =
            |_, moves| 7_u64.checked_pow(moves).map(u128::from);
        /// The menu of lessons, in the order of the course.
        Lessons() -> Vec<LessonCard> = |_| lesson::cards();
        /// The document that a lesson starts from.
        LessonOpening(id: String, title: String) -> String = opening;
        LessonStanding() -> Option<Standing> = lesson::standing;
        WithoutLesson() -> String = lesson::without_lesson;
        /// The open work, marked against its own lesson.
        LessonMarking() -> Option<Marking> = marking;
        /// A built-in lesson or, with no id, the open draft or lesson.
        LessonOutline(id: Option<String>) -> Option<Lesson> = outline;
        /// For each step of the same, the right answer if it is the same for every pupil.
        LessonKeys(id: Option<String>) -> Vec<Option<PupilAnswer>> = keys;
        /// A document in which to write a lesson with this id.
        NewLesson(id: String) -> String = lesson::new_lesson;
        /// The same for a copy of a built-in lesson in these words, or of the open one.
        LessonCopy(id: String, from: Option<String>, words: Option<LessonWords>) -> String = copy;
        StepOutlook(step: String) -> StepOutlook = lesson::outlook;
        /// What a step of the draft starts from.
        AboutStart(step: String) -> Option<About> = about_start;
        BoardIsStart(step: String) -> bool = lesson::board_is_start;
        ScormManifest(lesson: String, title: String, language: String) -> String = manifest;
        /// What to tell the platform about the open lesson.
        ScormReport(state: ScormState) -> ScormReport = scorm::report;
        /// How to take the open lesson up where this `cmi.suspend_data` left it.
        ScormResume(bookmark: String) -> Option<ScormResume> = scorm::resume;
    }
}

fn named(playground: &Playground, id: Option<String>) -> Result<Option<Rc<Lesson>>> {
    let open = || playground.draft().cloned().or_else(|| playground.progress()?.lesson());
    Ok(id.map(|id| lesson::find(&id)).transpose()?.or_else(open))
}

fn opening(_: &Playground, id: String, title: String) -> Result<String> {
    lesson::find(&id)?.opening(title)
}

fn marking(playground: &Playground) -> Result<Option<Marking>> {
    let Some(lesson) = playground.progress().and_then(|it| it.lesson()) else { return Ok(None) };
    Ok(Some(Marker::new(lesson)?.mark(&playground.document())))
}

fn outline(playground: &Playground, id: Option<String>) -> Result<Option<Lesson>> {
    Ok(named(playground, id)?.as_deref().map(lesson::outline))
}

fn keys(playground: &Playground, id: Option<String>) -> Result<Vec<Option<PupilAnswer>>> {
    let Some(lesson) = named(playground, id)? else { return Ok(Vec::new()) };
    (0..lesson.steps.len()).map(|at| Ok(lesson.steps[at].key(lesson.expected(at)?))).collect()
}

fn copy(
    playground: &Playground,
    id: String,
    from: Option<String>,
    words: Option<LessonWords>,
) -> Result<String> {
    let original = named(playground, from)?.ok_or(Error::bad_argument("no lesson is open"))?;
    lesson::duplicate(&original, id, words)
}

fn about_start(playground: &Playground, step: String) -> Result<Option<About>> {
    let start = playground.draft().and_then(|draft| draft.saved_start(draft.position(&step)?));
    start.map(|start| Ok((&Playground::with_work(start.work())?).into())).transpose()
}

fn manifest(_: &Playground, lesson: String, title: String, language: String) -> String {
    scorm::manifest(&lesson, &title, &language)
}
