//! Writing a lesson. After each edit it is one that can be handed out.

use crate::document::*;
use crate::playground::{Arrival, Error, Playground, PlaygroundError, Result};
use serde::Deserialize;
use std::rc::Rc;
use tsify::Tsify;

/// Steps go by their ids, which stay right when edits follow each other quickly.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum LessonEdit {
    About {
        title: String,
        teaches: String,
        #[tsify(optional)]
        level: Option<LessonLevel>,
        minutes: usize,
        view: LessonView,
    },
    /// All of a step but its start.
    Step {
        step: Box<LessonStep>,
        words: StepWords,
    },
    /// It has the same controls, and starts from the board as it is now.
    AddAfter(String),
    Remove(String),
    Move {
        step: String,
        to: usize,
    },
    /// From the board as it is now.
    StartHere(String),
    CarryOn(String),
    /// Cancels the last of the edits above.
    TakeBack,
    /// Puts the step's start on the board, and ends any trial.
    ShowStart(String),
    /// Takes the lesson as a pupil, from this step.
    Try(String),
}

fn document_with(work: Work, draft: Lesson) -> Result<String> {
    draft.check_written()?;
    let mut document = Document::new(work.tab(), vec![work]);
    document.lesson_draft = Some(draft.into());
    Ok(document.to_json())
}

/// A document in which to write a lesson, whose first step starts from the open board.
pub fn new_lesson(playground: &Playground, id: String) -> Result<String> {
    let step = LessonStep {
        id: "step-1".into(),
        start: Some(StepStart::at(playground.work())),
        // Pupils stay on the teacher's examples and model until the teacher says otherwise.
        shows: Control::all_but(&[Control::Boards, Control::Model]),
        locked: vec![Control::Data],
        asks_after: true,
        ..LessonStep::default()
    };
    let steps = [(step.id.clone(), StepWords::default())].into();
    let draft = Lesson::written(id, vec![step], LessonWords { steps, ..LessonWords::default() });
    document_with(draft.start_of(0)?, draft)
}

/// A document in which to edit a copy. `words` are those of a built-in lesson.
pub fn duplicate(lesson: &Lesson, id: String, words: Option<LessonWords>) -> Result<String> {
    let mut steps = lesson.steps.clone();
    for (at, step) in steps.iter_mut().enumerate() {
        if step.start.is_some() {
            step.start = Some(StepStart::at(&lesson.start_of(at)?));
        }
        step.shows = Control::all_but(&lesson.hidden_in(at));
    }
    let mut copy = Lesson::written(id, steps, words.or(lesson.words.clone()).unwrap_or_default());
    (copy.minutes, copy.level) = (lesson.minutes, lesson.level);
    (copy.view, copy.advice) = (lesson.view, lesson.advice);
    document_with(copy.start_of(0)?, copy)
}

pub fn draft_of(playground: &Playground) -> Result<Rc<Lesson>> {
    playground.draft().cloned().ok_or(Error::bad_argument("no lesson is being written"))
}

pub fn position(draft: &Lesson, step_id: &str) -> Result<usize> {
    draft.position(step_id).ok_or(Error::bad_argument("no such step"))
}

/// Says whether a goal or the key to a question had to go, for it could no longer be measured.
pub fn edit_draft(playground: &mut Playground, edit: LessonEdit) -> Result<bool> {
    let before = draft_of(playground)?;
    let (mut draft, at) = (Lesson::clone(&before), |id: &str| position(&before, id));
    let (mut words, here) = (draft.words.take().unwrap_or_default(), playground.work());
    let mut rewritten = None;
    match edit {
        LessonEdit::TakeBack => return playground.take_back_draft().map(|()| false),
        LessonEdit::ShowStart(id) => return show(playground, &before, at(&id)?, None),
        LessonEdit::Try(id) => {
            let step = at(&id)?;
            let progress = Progress { step, ..Progress::of_written(before.clone()) };
            return show(playground, &before, step, Some(progress));
        }
        LessonEdit::About { title, teaches, level, minutes, view } => {
            (words.title, words.teaches, draft.level) = (title, teaches, level);
            (draft.minutes, draft.view) = (minutes, view);
        }
        LessonEdit::Step { step, words: text } => {
            let at = *rewritten.insert(at(&step.id)?);
            let start = draft.steps[at].start.take();
            draft.steps[at] = LessonStep { start, choices: text.choices.len(), ..*step };
            words.steps.insert(draft.steps[at].id.clone(), text);
            free_what_is_needed(&mut draft.steps[at], &before.steps[at].goal);
        }
        LessonEdit::AddAfter(id) => {
            let LessonStep { shows, locked, .. } = draft.steps[at(&id)?].clone();
            let new = unused_id(&draft);
            words.steps.insert(new.clone(), StepWords::default());
            let (start, blank) = (Some(StepStart::at(here)), LessonStep::default());
            let step = LessonStep { id: new, start, shows, locked, asks_after: true, ..blank };
            draft.steps.insert(at(&id)? + 1, step);
        }
        LessonEdit::Remove(id) => {
            take_out(&mut draft, at(&id)?);
            words.steps.remove(&id);
        }
        LessonEdit::Move { step, to } => {
            let step = draft.steps.remove(at(&step)?);
            draft.steps.insert(to.min(draft.steps.len()), step);
            // Whichever comes first has nothing to carry on from.
            let was_at = at(&draft.steps[0].id)?;
            draft.steps[0].start.clone_from(&before.steps[before.base_of(was_at)].start);
        }
        LessonEdit::StartHere(id) => draft.steps[at(&id)?].start = Some(StepStart::at(here)),
        LessonEdit::CarryOn(id) => draft.steps[at(&id)?].start = None,
    }
    draft.words = Some(words);
    let mut has_lost = false;
    draft.steps.iter_mut().for_each(|step| has_lost |= settle(step));
    draft.check_written()?;
    match rewritten {
        Some(at) => check_measurable(&draft, at, &before.steps[at])?,
        None => has_lost |= drop_unmeasurable(&mut draft, &before)?,
    }
    playground.set_draft(Some(draft)).map(|()| has_lost)
}

fn show(
    playground: &mut Playground,
    draft: &Lesson,
    at: usize,
    trial: Option<Progress>,
) -> Result<bool> {
    // What a trial made is not the teacher's work, and a start has its copy in the lesson.
    let is_a_start = |at| draft.saved_start(at).is_some_and(|it| it.shows(playground.work()));
    let is_safe = playground.progress().is_some() || (0..draft.steps.len()).any(is_a_start);
    let arrive = if is_safe { Arrival::Swap } else { Arrival::Replace };
    playground.set_progress(trial, arrive(draft.start_of(at)?.into())).map(|()| false)
}

fn unused_id(draft: &Lesson) -> String {
    let mut ids = (1..).map(|number| format!("step-{number}"));
    ids.find(|id| draft.position(id).is_none()).expect("the numbers never end")
}

/// A step that carried on from it gets its start.
fn take_out(draft: &mut Lesson, at: usize) {
    let LessonStep { start, .. } = draft.steps.remove(at);
    if let Some(next) = draft.steps.get_mut(at).filter(|next| next.start.is_none()) {
        next.start = start;
    }
}

/// A new goal of more examples would be out of reach with the data locked, as it is at first.
fn free_what_is_needed(step: &mut LessonStep, old_goal: &[Condition]) {
    let counts_examples = |one: &Condition| {
        matches!(one, Condition::Between { measure: GoalMeasure::TrainingExamples, .. })
    };
    if step.goal.iter().any(counts_examples) && !old_goal.iter().any(counts_examples) {
        step.locked.retain(|&control| control != Control::Data);
    }
}

/// Fits what depends on whether a step has a start, and says whether that cost it its key.
fn settle(step: &mut LessonStep) -> bool {
    step.reset = step.reset.filter(|_| step.start.is_none());
    let counts_from_nothing = |key: &&mut NumberKey| key.after.is_some() && step.start.is_none();
    let Some(key) = step.number.as_mut().filter(counts_from_nothing) else { return false };
    (key.of, key.after) = (None, None);
    true
}

fn has_key(draft: &Lesson, at: usize, start: &mut Playground) -> Result<bool> {
    Ok(match draft.steps[at].number {
        Some(NumberKey { of: Some(value), after: None, .. }) => start.has_value(value),
        Some(NumberKey { of: Some(_), .. }) => draft.expected(at)?.is_some(),
        _ => true,
    })
}

/// On the step's own start, whatever board is open.
fn check_measurable(draft: &Lesson, at: usize, old: &LessonStep) -> Result<()> {
    let step = &draft.steps[at];
    if (&step.goal, step.number) == (&old.goal, old.number) {
        return Ok(());
    }
    let mut start = Playground::with_work(draft.start_of(at)?)?;
    let is_sound = step.goal.iter().all(|one| old.goal.contains(one) || start.can_measure(one));
    if is_sound && has_key(draft, at, &mut start)? {
        return Ok(());
    }
    Err(PlaygroundError::NotMeasurable.into())
}

/// Goes through the steps whose start has changed, and says whether any of them lost something.
fn drop_unmeasurable(draft: &mut Lesson, before: &Lesson) -> Result<bool> {
    let mut has_lost = false;
    for at in 0..draft.steps.len() {
        let Some(was_at) = before.position(&draft.steps[at].id) else { continue };
        if draft.saved_start(at) == before.saved_start(was_at) {
            continue;
        }
        let mut old = Playground::with_work(before.start_of(was_at)?)?;
        let mut new = Playground::with_work(draft.start_of(at)?)?;
        let (same_examples, keeps_key) =
            (old.board().has_examples_of(new.board()), has_key(draft, at, &mut new)?);
        let step = &mut draft.steps[at];
        let count = step.goal.len();
        // A built-in step may ask for what the pupil has yet to set up on those very examples.
        step.goal.retain(|one| new.can_measure(one) || same_examples && !old.can_measure(one));
        has_lost |= step.goal.len() < count || !keeps_key;
        if let Some(key) = step.number.as_mut().filter(|_| !keeps_key) {
            (key.of, key.after) = (None, None);
        }
        if !same_examples {
            (step.points, step.selects, step.reset) = Default::default();
            step.widget = step.widget.filter(|&widget| widget != LessonWidget::Drawing);
        }
    }
    Ok(has_lost)
}
