//! The lesson under way and the one being written, as the playground holds them.

use super::locks::Locks;
use super::timeline::Timeline;
use super::{GoalReading, Playground, Result, State, Workspace};
use crate::boards::Tab;
use crate::document::{Condition, Control, Lesson, Progress, Snapshot, Work};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// What the present step asks and allows.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct StepRules {
    pub lesson: String,
    pub step: usize,
    /// The lesson's.
    pub title: String,
    pub goal: Vec<Condition>,
    pub hidden: Vec<Control>,
    pub locked: Vec<Control>,
    pub advice: bool,
}

pub struct Taking {
    progress: Rc<Progress>,
    rules: Option<StepRules>,
    home: Option<Tab>,
    /// Scores waver during Play, and may have dropped by the time the page says "reached".
    first_met: Option<Snapshot>,
}

/// What a move in a lesson does to the board.
pub enum Arrival {
    Stay,
    /// The work that leaves is in the progress, or elsewhere.
    Swap(Box<Work>),
    /// The work that leaves is lost, so what the user made of it must be kept first.
    Replace(Box<Work>),
}

impl Taking {
    pub fn of(progress: Rc<Progress>) -> Self {
        let rules = progress.lesson().map(|lesson| StepRules {
            lesson: progress.id.clone(),
            step: progress.step,
            title: progress.title.clone(),
            goal: lesson.steps[progress.step].goal.clone(),
            hidden: lesson.hidden_in(progress.step),
            locked: lesson.steps[progress.step].locked.clone(),
            advice: lesson.advice,
        });
        let home = progress.lesson().and_then(|lesson| lesson.home_of(progress.step));
        Self { progress, rules, home, first_met: None }
    }
}

impl Playground {
    pub fn progress(&self) -> Option<&Rc<Progress>> {
        Some(&self.taking.as_ref()?.progress)
    }

    pub fn rules(&self) -> Option<&StepRules> {
        self.taking.as_ref()?.rules.as_ref()
    }

    /// The step's own tab, while the pupil is only visiting another.
    pub fn way_home(&self) -> Option<Tab> {
        self.taking.as_ref()?.home.filter(|&home| home != self.work().tab())
    }

    pub fn draft(&self) -> Option<&Rc<Lesson>> {
        self.draft.as_ref()
    }

    pub fn set_draft(&mut self, draft: Option<Lesson>) -> Result<()> {
        draft.iter().try_for_each(Lesson::check_written)?;
        self.earlier_draft = std::mem::replace(&mut self.draft, draft.map(Rc::new));
        self.history.touch();
        self.edited_lesson();
        Ok(())
    }

    pub fn take_back_draft(&mut self) -> Result<()> {
        let Some(earlier) = self.earlier_draft.take() else { return Ok(()) };
        self.set_draft(Some(Rc::unwrap_or_clone(earlier)))?;
        self.earlier_draft = None;
        Ok(())
    }

    /// Neither Undo nor Rewind may lead to another step's work, or to before a control was taken away.
    pub fn set_progress(&mut self, progress: Option<Progress>, arrival: Arrival) -> Result<()> {
        progress.iter().try_for_each(Progress::check)?;
        if matches!(arrival, Arrival::Stay) && progress.as_ref() == self.progress().map(Rc::as_ref)
        {
            return Ok(());
        }
        let taking = progress.map(|progress| Taking::of(progress.into()));
        let old = self.locks();
        let new = Locks::of(taking.as_ref().and_then(|taking| taking.rules.as_ref()));
        let locks_more = new.locks_more_than(&old);
        if locks_more {
            self.check_kept(self.state.all().filter(|one| one.hides_made_examples()))?;
        }
        match arrival {
            Arrival::Stay if locks_more || new.hides_more_than(&old) => self.history.forget(),
            Arrival::Stay => {}
            Arrival::Swap(work) => self.put_on_board(*work, false)?,
            Arrival::Replace(work) => self.put_on_board(*work, true)?,
        }
        if locks_more {
            for one in self.state.all_mut() {
                one.timeline = Timeline::of([one.work.run.clone()].into_iter());
            }
        }
        self.taking = taking;
        self.history.touch();
        self.edited_lesson();
        Ok(())
    }

    /// The boards of the other tabs stay.
    fn put_on_board(&mut self, mut work: Work, loses_open: bool) -> Result<()> {
        let (open, tab) = (&self.state.open, work.tab());
        let (replaced, mut others): (Vec<_>, Vec<_>) =
            self.state.others.iter().cloned().partition(|other| other.work.tab() == tab);
        let stays = loses_open && self.draft.is_some() && open.work.tab() != tab;
        if stays {
            others.push(Rc::new(open.clone()));
        }
        let is_made = |one: &&Workspace| !one.work.made.is_nothing();
        let lost = Some(open).filter(|_| !stays && (loses_open || open.hides_later_edits()));
        self.check_kept(replaced.iter().map(Rc::as_ref).chain(lost).filter(is_made))?;
        if open.work.curve.is_some() {
            work.curve.get_or_insert_default();
        }
        self.restore(State { open: work.into(), others })?;
        self.history.forget();
        Ok(())
    }

    /// Like `goal`, and remembers the first work that meets it.
    pub fn follow_goal(&mut self) -> Vec<GoalReading> {
        let readings = self.goal();
        if let Some(taking) = &mut self.taking
            && !taking.progress.is_reached(taking.progress.step)
            && !readings.is_empty()
            && readings.iter().all(|reading| reading.met)
        {
            taking.first_met.get_or_insert_with(|| Snapshot::bare(&self.state.open.work));
        }
        readings
    }

    /// The open work, if it meets the step's goal.
    pub fn proof_now(&mut self) -> Option<Snapshot> {
        let goal = self.rules()?.goal.clone();
        goal.iter().all(|condition| self.meets(condition)).then(|| Snapshot::bare(self.work()))
    }

    /// The same, or else the work that met it a moment ago.
    pub fn proof(&mut self) -> Option<Snapshot> {
        self.proof_now().or_else(|| self.taking.as_ref()?.first_met.clone())
    }

    /// Whether the network is the very one with which the step was reached.
    pub(super) fn is_as_reached(&self) -> bool {
        let noted = self.progress().and_then(|progress| progress.steps.get(progress.step));
        noted
            .and_then(|noted| noted.proof.as_ref())
            .is_some_and(|it| it.trainer() == self.trainer())
    }
}
