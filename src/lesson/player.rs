//! Moving through a lesson. Each step keeps its own work.

use crate::boards::{PadEdit, Tab};
use crate::document::*;
use crate::playground::{Arrival, Command, Error, Playground, PlaygroundError, Restart, Result};
use serde::Deserialize;
use std::rc::Rc;
use tsify::Tsify;

/// Steps and choices are counted from 0.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum LessonMove {
    /// A step that builds on an earlier one, whose work is not there, leads to that one.
    GoTo(usize),
    Reset,
    /// Only free text can be changed afterwards.
    Answer {
        step: usize,
        answer: PupilAnswer,
    },
    /// Ignored if the pupil has moved on, or has not met the goal.
    Reach(usize),
    /// Takes up answers and ticks that were kept without their work.
    Resume {
        step: usize,
        steps: Vec<ResumedStep>,
    },
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct ResumedStep {
    #[tsify(optional)]
    pub answer: Option<PupilAnswer>,
    pub reached: bool,
}

/// Outside a lesson it does nothing: the pupil may have left while the move was on its way.
pub fn make_move(playground: &mut Playground, wanted: LessonMove) -> Result<()> {
    let Some(progress) = playground.progress().map(|progress| Progress::clone(progress)) else {
        return Ok(());
    };
    let Some(lesson) = progress.lesson() else { return Ok(()) };
    let mut taker = Taker { lesson, progress, playground };
    let arrival = taker.make(wanted)?;
    taker.playground.set_progress(Some(taker.progress), arrival)
}

/// A copy in which Play goes on, with every control and no pause.
pub fn without_lesson(playground: &Playground) -> Result<String> {
    let mut document = playground.document();
    (document.lesson, document.lesson_draft) = (None, None);
    let mut copy = Playground::load(&document.to_json())?;
    copy.apply(Command::SetStop(StopRules::default()), None)?;
    copy.note_kept(&Tab::ALL);
    Ok(copy.save())
}

impl Lesson {
    /// The document in which a pupil begins a built-in lesson.
    pub fn opening(&self, title: String) -> Result<String> {
        let work = self.start_of(0)?;
        let mut document = Document::new(work.tab(), vec![work]);
        document.lesson = Some(Progress::of_built_in(self, title).into());
        Ok(document.to_json())
    }
}

/// Works on a copy of the progress, which the playground then takes or refuses whole.
struct Taker<'a> {
    lesson: Rc<Lesson>,
    progress: Progress,
    playground: &'a mut Playground,
}

impl Taker<'_> {
    fn make(&mut self, wanted: LessonMove) -> Result<Arrival> {
        match wanted {
            LessonMove::GoTo(step) => return self.go_to(step),
            LessonMove::Reset => return self.reset(),
            LessonMove::Resume { step, steps } => return self.resume(step, steps),
            LessonMove::Answer { step, answer } => self.answer(step, answer)?,
            LessonMove::Reach(step) => self.reach(step),
        }
        Ok(Arrival::Stay)
    }

    fn step(&self, at: usize) -> Result<&LessonStep> {
        self.lesson.steps.get(at).ok_or(Error::bad_argument("no such step"))
    }

    /// The nearest work that step `at` can carry on from.
    fn handed_to(&self, at: usize) -> Option<(usize, &Snapshot)> {
        let kept = |from: usize| Some((from, self.progress.steps.get(from)?.work.as_ref()?));
        (self.lesson.base_of(at)..at).rev().find_map(kept)
    }

    /// What is kept or measured for a step is its own board, and not one that was visited.
    fn come_home(&mut self) -> Result<()> {
        let home = self.playground.way_home();
        home.map_or(Ok(()), |tab| self.playground.apply(Command::Show(tab), None))
    }

    /// Work that was only carried through is not kept, so the step follows changes made before it.
    fn leave(&mut self) -> Result<()> {
        self.come_home()?;
        self.playground.apply(Command::Pause, None)?;
        let (at, work) = (self.progress.step, self.playground.work());
        let is_as_handed = self.handed_to(at).is_some_and(|(_, handed)| handed.shows(work));
        let step = &self.lesson.steps[at];
        let noted = self.progress.noted_mut(at);
        if !is_as_handed || noted.reached && step.has_goal() {
            noted.work = Some(Snapshot::of(work));
        }
        noted.reached |= !step.has_goal();
        let is_fleeting = step.goal.iter().any(Condition::is_fleeting);
        if noted.proof.is_some() && !is_fleeting && self.playground.proof_now().is_some() {
            noted.proof = None;
        }
        Ok(())
    }

    fn go_to(&mut self, mut to: usize) -> Result<Arrival> {
        self.step(to)?;
        let from = self.progress.step;
        if to == from {
            return Ok(Arrival::Stay);
        }
        self.leave()?;
        let is_kept = self.progress.noted_mut(to).work.is_some();
        let handed = self.handed_to(to).map(|(_, handed)| handed.work());
        if !is_kept && handed.is_none() {
            to = self.lesson.base_of(to);
        }
        self.progress.step = to;
        let noted = self.progress.noted_mut(to);
        let kept = noted.work.take().map(|kept| kept.work());
        if noted.reached && noted.proof.is_none() && self.lesson.steps[to].has_goal() {
            noted.proof = kept.as_ref().map(Snapshot::bare);
        }
        let work = kept.or(handed).map_or_else(|| self.lesson.start_of(to), Ok)?;
        let is_carried = self.lesson.base_of(to) == self.lesson.base_of(from)
            && Snapshot::bare(&work).shows(self.playground.work());
        Ok(if is_carried { Arrival::Stay } else { Arrival::Swap(work.into()) })
    }

    fn reset(&mut self) -> Result<Arrival> {
        self.playground.apply(Command::Pause, None)?;
        let at = self.progress.step;
        let noted = self.progress.noted_mut(at);
        (noted.reached, noted.proof) = (false, None);
        let command = match self.lesson.steps[at].reset {
            Some(StepReset::Restart(_)) => Command::Restart(Restart::Same),
            Some(StepReset::Pad(_)) => Command::Pad(PadEdit::Clear),
            None => {
                let handed = self.handed_to(at).map(|(_, handed)| handed.work());
                let work = handed.map_or_else(|| self.lesson.start_of(at), Ok)?;
                return Ok(Arrival::Replace(work.into()));
            }
        };
        self.playground.apply(command, None).map(|()| Arrival::Stay)
    }

    fn reach(&mut self, at: usize) {
        if at != self.progress.step || self.progress.is_reached(at) {
            return;
        }
        if let Some(proof) = self.playground.proof() {
            let noted = self.progress.noted_mut(at);
            noted.reached = true;
            noted.proof = Some(proof).filter(|_| !self.lesson.steps[at].goal.is_empty());
        }
    }

    fn answer(&mut self, at: usize, answer: PupilAnswer) -> Result<()> {
        let step = self.step(at)?.clone();
        if !step.accepts(&answer) {
            return Err(Error::bad_argument("the step asks for no such answer"));
        }
        let is_given = self.progress.answer(at).is_some_and(|given| step.accepts(given));
        let own_value = step.number.and_then(|key| key.own_value());
        if is_given && !step.free_text || own_value.is_some() && at != self.progress.step {
            return Ok(());
        }
        if own_value.is_some() {
            self.come_home()?;
        }
        let noted = self.progress.noted_mut(at);
        if let Some(value) = own_value {
            let expected = self.playground.value_of(value).ok_or(PlaygroundError::NotMeasurable)?;
            noted.expected = Some(expected);
            noted.asked = Some(Snapshot::bare(self.playground.work()));
        } else {
            noted.expected = self.lesson.expected(at)?;
        }
        let is_blank = matches!(&answer, PupilAnswer::Text(text) if text.trim().is_empty());
        noted.answer = (!is_blank).then_some(answer);
        Ok(())
    }

    fn resume(&mut self, to: usize, steps: Vec<ResumedStep>) -> Result<Arrival> {
        self.step(to)?;
        self.progress.steps.clear();
        for (at, ResumedStep { answer, reached }) in steps.into_iter().enumerate() {
            let step = self.step(at)?;
            let answer = answer.filter(|answer| step.accepts(answer));
            let expected = self.lesson.expected(at)?;
            self.progress.steps.push(StepProgress {
                answer,
                reached,
                expected,
                ..Default::default()
            });
        }
        self.progress.step = to;
        Ok(Arrival::Replace(self.lesson.start_of(to)?.into()))
    }
}
