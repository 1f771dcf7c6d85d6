//! Marks one pupil's progress against the teacher's own copy, trusting as little of it as it can.

use crate::document::*;
use crate::playground::{Locks, Playground, Result};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Marking {
    /// One for each of the teacher's steps.
    pub steps: Vec<StepMark>,
    pub earned: usize,
    pub possible: usize,
    /// Every step is done, rightly or not.
    pub finished: bool,
    pub lesson_changed: bool,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StepMark {
    pub answer: Option<PupilAnswer>,
    /// Nothing for free text, and without an answer or a key.
    pub right: Option<bool>,
    /// Measured again. Nothing, if the step has no goal.
    pub goal: Option<bool>,
    /// The pupil's own tick.
    pub claimed: bool,
    pub done: bool,
    /// The pupil's copy of this step is not the teacher's.
    pub lesson_changed: bool,
    /// Hidden or locked, and changed all the same.
    pub changed: Vec<Control>,
    /// The examples are not those of the start, where that is allowed.
    pub own_data: bool,
    pub earned: usize,
    pub possible: usize,
    #[serde(skip)]
    pub work: Option<Work>,
}

/// Works out the starts and the keys once, for any number of pupils.
pub struct Marker {
    lesson: Rc<Lesson>,
    /// For each step, like the next.
    starts: Vec<Rc<Work>>,
    expected: Vec<Option<f64>>,
}

impl Lesson {
    /// The value that step `at` asks for, if it is tied to the run and the same for every pupil.
    pub fn expected(&self, at: usize) -> Result<Option<f64>> {
        let Some(NumberKey { of: Some(value), after: Some(steps), .. }) = self.steps[at].number
        else {
            return Ok(None);
        };
        let mut playground = Playground::with_work(self.start_of(at)?)?;
        Ok(playground.step(steps.into()).ok().and_then(|()| playground.value_of(value)))
    }

    /// What was forbidden all the way from the start to step `at`.
    fn locks_up_to(&self, at: usize) -> Locks {
        let throughout = |holds: &dyn Fn(usize, &Control) -> bool| {
            Control::such_that(&|control| (self.base_of(at)..=at).all(|at| holds(at, &control)))
        };
        let is_locked = |at: usize, control: &Control| self.steps[at].locked.contains(control);
        let is_forbidden =
            |at, one: &Control| is_locked(at, one) || self.hidden_in(at).contains(one);
        Locks::new(throughout(&is_forbidden), throughout(&is_locked))
    }

    /// A start is not compared: the work is, with the teacher's.
    fn has_step_of(&self, at: usize, other: &Self, other_at: usize) -> bool {
        let terms = |lesson: &Self, at: usize| {
            let step = lesson.steps[at].clone();
            let start = step.start.as_ref().map(|_| StepStart::default());
            LessonStep { start, shows: lesson.hidden_in(at), ..step }
        };
        terms(self, at) == terms(other, other_at) && self.words_of(at) == other.words_of(other_at)
    }
}

/// What was only on display is taken on the pupil's word.
fn meets(work: &Work, goal: &[Condition], is_claimed: bool) -> bool {
    let Ok(mut playground) = Playground::with_work(work.clone()) else { return false };
    goal.iter().all(|condition| match condition {
        Condition::Is(GoalFact::FirstStep(_)) => is_claimed && work.run.step() == 1,
        _ if condition.is_fleeting() => is_claimed,
        _ => playground.meets(condition),
    })
}

impl Marker {
    pub fn new(lesson: Rc<Lesson>) -> Result<Self> {
        let mut starts: Vec<Rc<Work>> = Vec::new();
        for at in 0..lesson.steps.len() {
            let earlier = starts.get(lesson.base_of(at)).cloned();
            starts.push(earlier.map_or_else(|| lesson.start_of(at).map(Rc::new), Ok)?);
        }
        let expected = (0..starts.len()).map(|at| lesson.expected(at)).collect::<Result<_>>()?;
        Ok(Self { lesson, starts, expected })
    }

    pub fn lesson(&self) -> &Rc<Lesson> {
        &self.lesson
    }

    pub fn start(&self, at: usize) -> &Work {
        &self.starts[at]
    }

    /// Nothing, if there is none or it depends on the pupil's work.
    pub fn key(&self, at: usize) -> Option<PupilAnswer> {
        self.lesson.steps[at].key(self.expected[at])
    }

    pub fn mark(&self, pupil: &Document) -> Marking {
        let theirs = pupil.lesson.as_ref().and_then(|progress| progress.lesson());
        let mark = |at| self.mark_step(at, pupil, theirs.as_deref());
        let steps: Vec<StepMark> = (0..self.starts.len()).map(mark).collect();
        let ids = |lesson: &Lesson| lesson.steps.iter().map(|step| step.id.clone()).collect();
        let order: Option<Vec<String>> = theirs.as_deref().map(ids);
        Marking {
            earned: steps.iter().map(|step| step.earned).sum(),
            possible: steps.iter().map(|step| step.possible).sum(),
            finished: steps.iter().all(|step| step.done),
            lesson_changed: order != Some(ids(&self.lesson))
                || steps.iter().any(|step| step.lesson_changed),
            steps,
        }
    }

    fn mark_step(&self, at: usize, pupil: &Document, theirs: Option<&Lesson>) -> StepMark {
        let (step, start) = (&self.lesson.steps[at], self.start(at));
        let their_at = theirs.and_then(|lesson| lesson.position(&step.id));
        let place = pupil.lesson.as_deref().zip(their_at);
        let noted = place.and_then(|(progress, at)| progress.steps.get(at));
        let noted = noted.cloned().unwrap_or_default();
        let is_open = place.is_some_and(|(progress, at)| progress.step == at);
        let [kept, proof, asked] =
            [noted.work, noted.proof, noted.asked].map(|one| one.as_ref().map(Snapshot::work));
        let work = if is_open { Some(pupil.open_work().clone()) } else { kept };

        // A pupil who may visit the other boards can have left one of them open.
        let locks = self.lesson.locks_up_to(at);
        let is_astray = |one: &Work| one.tab() != start.tab() && !locks.forbids(Control::Boards);
        let on_start_board = pupil.works.iter().find(|one| is_open && one.tab() == start.tab());
        let left = match work.as_ref().filter(|one| is_astray(one)) {
            Some(_) if locks.forbids(Control::Data) => on_start_board,
            _ => work.as_ref(),
        };
        let evidence: Vec<&Work> =
            [proof.as_ref(), left, asked.as_ref()].into_iter().flatten().collect();
        let breaches: Vec<Control> =
            evidence.iter().flat_map(|one| locks.breaches(start, one)).collect();
        let changed = Control::such_that(&|one| breaches.contains(&one));
        let has_other_data = |one: &Work| !start.run.board.has_examples_of(&one.run.board);

        let goal = step.has_goal().then(|| {
            // Without its photos, work can only be taken at the pupil's word.
            let shows = |one: &&Work| match one.lacks_photos() {
                true => noted.reached,
                false => meets(one, &step.goal, noted.reached),
            };
            let is_met = || evidence.iter().any(shows);
            (noted.reached || step.widget.is_none()) && (step.goal.is_empty() || is_met())
        });
        let answer = noted.answer.filter(|answer| step.accepts(answer));
        let own_value = step.number.and_then(|key| key.own_value());
        let read = |value| Playground::with_work(asked.clone()?).ok()?.value_of(value);
        let expected = own_value.map_or(self.expected[at], read);
        let right = answer.as_ref().and_then(|answer| step.judge(answer, expected));

        let is_fair = changed.is_empty();
        let answer_counts = step.marks_answer() && (is_fair || own_value.is_none());
        StepMark {
            done: goal.unwrap_or(is_open || noted.reached)
                && (answer.is_some() || step.question().is_none()),
            answer,
            right,
            goal,
            claimed: noted.reached,
            lesson_changed: !theirs
                .zip(their_at)
                .is_some_and(|(theirs, their_at)| self.lesson.has_step_of(at, theirs, their_at)),
            own_data: !locks.forbids(Control::Data) && evidence.into_iter().any(has_other_data),
            changed,
            earned: usize::from(is_fair && goal == Some(true))
                + usize::from(answer_counts && right == Some(true)),
            possible: usize::from(goal.is_some()) + usize::from(step.marks_answer()),
            work,
        }
    }
}
