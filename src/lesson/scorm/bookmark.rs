//! A pupil's step, answers and points, small enough for `cmi.suspend_data`.

use crate::document::{Document, Lesson, LessonStep, PupilAnswer, Snapshot};
use crate::export::{pack_link, unpack_link};
use crate::lesson::player::ResumedStep;
use crate::lesson::{LessonMove, Marking, StepMark, make_move};
use crate::playground::{Playground, Result};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const MOST_CHARACTERS: usize = 4096;
/// Longer work is not worth compressing to see whether it fits.
const MOST_HANDED_BYTES: usize = 100_000;

/// Platforms keep these for years, so fields are only ever added.
#[derive(Clone, Serialize, Deserialize)]
pub struct Bookmark {
    lesson: String,
    /// By its id, like the steps below, since a teacher may replace the package with a new order.
    step: String,
    pub steps: Vec<StepRecord>,
    /// The whole work's id in the browser where it was done.
    pub work: Option<String>,
    handed: Option<Handed>,
}

/// The work that the open step carries on from, such as the pupil's own drawings.
#[derive(Clone, Serialize, Deserialize)]
struct Handed {
    step: String,
    document: String,
}

impl Handed {
    fn to(at: usize, lesson: &Lesson, marking: &Marking) -> Option<Self> {
        let kept = |from: usize| Some((from, marking.steps[from].work.as_ref()?));
        let (from, work) = (lesson.base_of(at)..at).rev().find_map(kept)?;
        let mut work = Snapshot::bare(work).work();
        // Photos stay on this computer, and the work is of no use without them.
        if work.withhold_photos() {
            return None;
        }
        let document = Document::new(work.tab(), vec![work]).to_json();
        let step = lesson.steps[from].id.clone();
        (document.len() <= MOST_HANDED_BYTES).then_some(Self { step, document })
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StepRecord {
    id: String,
    pub answer: Option<PupilAnswer>,
    /// The answer is only the beginning of what the pupil wrote.
    pub is_cut: bool,
    pub right: Option<bool>,
    reached: bool,
    pub goal_point: bool,
    answer_point: bool,
}

impl StepRecord {
    /// Work that stayed on another computer cannot be measured again, so its points stand.
    fn new(step: &LessonStep, mark: &StepMark, earlier: Option<&Self>) -> Self {
        let earned_goal = mark.goal == Some(true) && mark.changed.is_empty();
        let goal_stands = mark.claimed && earlier.is_some_and(|it| it.goal_point);
        let same = earlier.filter(|it| it.answer == mark.answer);
        let on_own_work = step.number.is_some_and(|key| key.own_value().is_some());
        let judged = same.filter(|_| on_own_work && mark.right.is_none());
        Self {
            id: step.id.clone(),
            answer: mark.answer.clone(),
            is_cut: same.is_some_and(|it| it.is_cut),
            right: judged.map_or(mark.right, |it| it.right),
            reached: mark.claimed || earned_goal,
            goal_point: earned_goal || step.has_goal() && goal_stands,
            answer_point: mark.earned > usize::from(earned_goal)
                || judged.is_some_and(|it| it.answer_point),
        }
    }

    fn shorten(&mut self, longest: usize) {
        let Some(PupilAnswer::Text(text)) = &mut self.answer else { return };
        if text.chars().count() > longest {
            *text = text.chars().take(longest - 1).chain(['…']).collect();
            self.is_cut = true;
        }
    }
}

impl Bookmark {
    pub fn new(
        lesson: &Lesson,
        at: usize,
        marking: &Marking,
        earlier: Option<&Self>,
        work: Option<String>,
    ) -> Self {
        let record = |(step, mark): (&LessonStep, _)| {
            StepRecord::new(step, mark, earlier.and_then(|it| it.record(step)))
        };
        let steps = lesson.steps.iter().zip(&marking.steps).map(record).collect();
        let handed = Handed::to(at, lesson, marking);
        Self { lesson: lesson.id.clone(), step: lesson.steps[at].id.clone(), steps, work, handed }
    }

    pub fn read(packed: &str, lesson: &Lesson) -> Option<Self> {
        let bookmark: Self = crate::json::from_json(&unpack_link(packed).ok()?).ok()?;
        (bookmark.lesson == lesson.id).then_some(bookmark)
    }

    fn fitted(&self) -> Option<String> {
        let packed = pack_link(&serde_json::to_string(self).ok()?).ok()?;
        (packed.len() <= MOST_CHARACTERS).then_some(packed)
    }

    /// The handed work gives way first. Also says whether answers then had to be shortened.
    pub fn packed(&self) -> (String, bool) {
        let mut bookmark = Self { handed: None, ..self.clone() };
        if let Some(packed) = self.fitted().or_else(|| bookmark.fitted()) {
            return (packed, false);
        }
        for longest in (1..50).rev().map(|twenties| 20 * twenties) {
            bookmark.steps.iter_mut().for_each(|step| step.shorten(longest));
            if let Some(packed) = bookmark.fitted() {
                return (packed, true);
            }
        }
        unreachable!("sixteen steps fit with their longest ids and answers of twenty characters")
    }

    fn record(&self, step: &LessonStep) -> Option<&StepRecord> {
        self.steps.iter().find(|record| record.id == step.id)
    }

    /// A step that builds on work that did not fit leads to the one where that work is made.
    pub fn resumed(&self, lesson: &Lesson, mut handout: Playground) -> Result<Document> {
        let resumed = |step| {
            let StepRecord { answer, reached, .. } = self.record(step).cloned().unwrap_or_default();
            ResumedStep { answer, reached }
        };
        let at = lesson.position(&self.step).unwrap_or(0);
        let handed = self.handed.as_ref().and_then(|Handed { step, document }| {
            let from =
                lesson.position(step).filter(|from| (lesson.base_of(at)..at).contains(from))?;
            Some((from, Playground::load(document).ok()?.work().clone()))
        });
        let step = if handed.is_some() { at } else { lesson.base_of(at) };
        let steps = lesson.steps.iter().map(resumed).collect();
        make_move(&mut handout, LessonMove::Resume { step, steps })?;
        let mut document = handout.document();
        if let Some(((from, work), progress)) = handed.zip(document.lesson.as_mut()) {
            Rc::make_mut(progress).noted_mut(from).work = Some(Snapshot::of(&work));
            (document.tab, document.works) = (work.tab(), vec![work]);
        }
        Ok(document)
    }

    pub fn is_begun(&self) -> bool {
        self.step != self.steps[0].id
            || self.steps.iter().any(|it| it.reached || it.answer.is_some())
    }

    pub fn is_finished(&self, lesson: &Lesson) -> bool {
        lesson.steps.iter().zip(&self.steps).all(|(step, record)| {
            (record.reached || !step.has_goal() && step.id == self.step)
                && (record.answer.is_some() || step.question().is_none())
        })
    }

    pub fn earned(&self) -> usize {
        self.steps.iter().map(|it| usize::from(it.goal_point) + usize::from(it.answer_point)).sum()
    }
}
