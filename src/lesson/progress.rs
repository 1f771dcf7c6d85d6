//! Moving through a lesson. Each step is an activity, which also carries the pupil's progress.

use super::course::{course, find};
use super::format::{Lesson, SelectedPlace};
use super::names::{ControlId, LessonFigure, LessonView, LessonWidget};
use crate::boards::Tab;
use crate::document::{Activity, Condition, Control, LessonPlace, StopRules};
use crate::playground::{Command, Error, Playground, Result};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Steps and choices are counted from 0.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum LessonMove {
    /// A step that builds on an earlier one, whose work is not there, leads to that one.
    GoTo(usize),
    Reset,
    Guess {
        step: usize,
        choice: usize,
    },
    /// Ignored if the pupil has moved on.
    Reach(usize),
    /// Work that an earlier version saved gets today's goal and controls, and this title.
    Renew(String),
}

/// What the guide shows.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub lesson: String,
    /// In the course, from 0.
    pub number: usize,
    pub view: LessonView,
    pub following: Option<String>,
    pub at: usize,
    /// The step whose start is on the board.
    pub base: usize,
    /// For each step.
    pub reached: Vec<bool>,
    pub step: String,
    pub guess: Option<usize>,
    pub answer: usize,
    pub goal: Vec<Condition>,
    pub points: Vec<ControlId>,
    pub selects: Option<SelectedPlace>,
    pub widget: Option<LessonWidget>,
    pub figures: Vec<LessonFigure>,
    pub reset_keeps_work: bool,
}

fn place_of(playground: &Playground) -> Option<(&Activity, &LessonPlace)> {
    let activity = playground.activity()?;
    Some((activity, activity.lesson.as_ref()?))
}

/// Nothing outside a lesson, or at a lesson or a step that this version does not have.
pub fn standing(playground: &Playground) -> Option<Standing> {
    let (_, place) = place_of(playground)?;
    let course = course().ok()?;
    let index = course.iter().position(|lesson| lesson.id == place.id)?;
    let (lesson, at) = (&course[index], place.step);
    let step = lesson.steps.get(at)?;
    Some(Standing {
        lesson: lesson.id.clone(),
        number: index,
        view: lesson.view,
        following: course.get(index + 1).map(|next| next.id.clone()),
        at,
        base: lesson.base_of(at),
        reached: lesson.for_each_step(&place.reached),
        step: step.id.clone(),
        guess: place.guesses.get(at).copied().flatten().filter(|&guess| guess < step.choices),
        answer: step.answer - 1,
        goal: step.goal.clone(),
        points: step.points.clone(),
        selects: step.selects,
        widget: step.widget,
        figures: step.figures.clone(),
        reset_keeps_work: step.reset.is_some(),
    })
}

/// Outside a lesson it does nothing: the pupil may have left while the move was on its way.
pub fn make_move(playground: &mut Playground, wanted: LessonMove) -> Result<()> {
    let Some(now) = standing(playground) else { return Ok(()) };
    find(&now.lesson)?.make_move(playground, wanted)
}

/// A copy in which Play goes on, with every control and no pause.
pub fn without_lesson(playground: &Playground) -> Result<String> {
    let mut copy = Playground::load(&playground.save())?;
    copy.apply(Command::SetActivity(None), None)?;
    copy.apply(Command::SetStop(StopRules::default()), None)?;
    Ok(untouched(copy))
}

/// No one has made anything of a starting point yet.
fn untouched(mut playground: Playground) -> String {
    playground.note_kept(&Tab::ALL);
    playground.save()
}

impl Lesson {
    /// The document in which a pupil begins.
    pub fn opening(&self, title: String) -> Result<String> {
        let (guesses, reached) = Default::default();
        self.document_at(LessonPlace { id: self.id.clone(), step: 0, guesses, reached }, title)
    }

    fn base_of(&self, at: usize) -> usize {
        self.steps[..=at].iter().rposition(|step| step.start.is_some()).unwrap_or(0)
    }

    fn for_each_step<T: Copy + Default>(&self, noted: &[T]) -> Vec<T> {
        (0..self.steps.len()).map(|at| noted.get(at).copied().unwrap_or_default()).collect()
    }

    fn activity(&self, place: LessonPlace, title: String) -> Activity {
        let step = &self.steps[place.step];
        let is_hidden = |one: &Control| !self.shows.contains(one) && !step.shows.contains(one);
        let hidden = Control::ALL.into_iter().filter(is_hidden).collect();
        Activity {
            title,
            goal: step.goal.clone(),
            hidden,
            lesson: Some(place),
            ..Activity::default()
        }
    }

    /// The start that this place's step works on, at the step that it belongs to.
    fn document_at(&self, mut place: LessonPlace, title: String) -> Result<String> {
        place.step = self.base_of(place.step);
        let mut playground = Playground::first()?;
        if let Some(start) = &self.steps[place.step].start {
            if let Some(name) = &start.from {
                self.starts[name].apply(&mut playground, &format!("starts.{name}"))?;
            }
            start.apply(&mut playground, &format!("steps[{}].start", place.step))?;
        }
        playground.apply(Command::SetActivity(Some(self.activity(place, title))), None)?;
        Ok(untouched(playground))
    }

    /// The playground must be at one of this lesson's steps.
    pub(super) fn make_move(&self, playground: &mut Playground, wanted: LessonMove) -> Result<()> {
        let Some((activity, place)) = place_of(playground) else { return Ok(()) };
        let (mut title, mut place, at) = (activity.title.clone(), place.clone(), place.step);
        let step_at = |at: usize| self.steps.get(at).ok_or(Error::bad_argument("no such step"));
        let mut starts_afresh = false;
        match wanted {
            LessonMove::GoTo(step) => {
                step_at(step)?;
                starts_afresh = self.base_of(step) != self.base_of(at);
                place.step = step;
                playground.apply(Command::Pause, None)?;
            }
            LessonMove::Reset => {
                place.reached = self.for_each_step(&place.reached);
                playground.apply(Command::Pause, None)?;
                if let Some(reset) = &self.steps[at].reset {
                    playground.apply(reset.clone(), None)?;
                    place.reached[at] = false;
                } else {
                    starts_afresh = true;
                    for (other, is_reached) in place.reached.iter_mut().enumerate() {
                        *is_reached &= self.base_of(other) != self.base_of(at);
                    }
                }
            }
            LessonMove::Guess { step, choice } => {
                if choice >= step_at(step)?.choices {
                    return Err(Error::bad_argument("no such choice"));
                }
                place.guesses = self.for_each_step(&place.guesses);
                place.guesses[step] = Some(choice);
            }
            LessonMove::Reach(step) if step == at => {
                place.reached = self.for_each_step(&place.reached);
                place.reached[at] = true;
            }
            LessonMove::Reach(_) => {}
            LessonMove::Renew(new) => title = new,
        }
        let command = match starts_afresh {
            true => Command::Open(self.document_at(place, title)?),
            false => Command::SetActivity(Some(self.activity(place, title))),
        };
        playground.apply(command, None)
    }
}
