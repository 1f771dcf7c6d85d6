//! Steps, forwards and backwards in time.

use super::undo::Gesture;
use super::{Halt, Phase, PhaseName, Playground, Result};
use crate::data::Part;
use crate::document::Run;
use crate::metrics::{Curve, CurvePoint};
use crate::models::network::{NetworkError, Pass, Trainer};
use std::rc::Rc;

/// Multiplications that take about a millisecond: not worth a checkpoint.
const SMALL_WORK: u64 = 2_000_000;
/// Multiplications that the curve may cost for each step: a point a step on a classroom problem.
const SCORING_PER_STEP: u64 = 5_000;
/// There is a point at least once an epoch, or after training on this many slices of a large set.
const SLICES_PER_POINT: usize = 6;

/// One real step, with the buffers that it filled.
pub struct StepRecord {
    pub before: Trainer,
    pub pass: Pass,
    /// `None` if the step diverges.
    pub after: Option<Trainer>,
}

impl Playground {
    /// The step that comes next, taken on a copy. The real one leaves the same bits.
    pub fn next_step(&self) -> Result<Rc<StepRecord>> {
        let take = || {
            let (mut trainer, mut pass) = (self.trainer().clone(), Pass::default());
            trainer.propagate(&self.data, &mut pass)?;
            let after = trainer.learn(&mut pass).ok().map(|()| trainer);
            Ok(Rc::new(StepRecord { before: self.trainer().clone(), pass, after }))
        };
        self.derived.next_step.get_or_init(take).clone()
    }

    /// The step on display: the one just learnt, or else the next.
    pub fn shown_step(&self) -> Option<Rc<StepRecord>> {
        match &self.phase {
            Phase::Learned(record) => Some(record.clone()),
            _ => self.next_step().ok(),
        }
    }

    /// The same, only once it has been propagated or learnt.
    pub fn step_in_progress(&self) -> Option<Rc<StepRecord>> {
        matches!(self.phase(), PhaseName::Propagated | PhaseName::Learned)
            .then(|| self.shown_step())?
    }

    pub fn propagate(&mut self) -> Result<Rc<StepRecord>> {
        self.finish_rewind()?;
        self.check_examples()?;
        let record = self.next_step()?;
        self.set_phase(Phase::Propagated)?;
        Ok(record)
    }

    pub fn learn(&mut self) -> Result<Rc<StepRecord>> {
        self.begin_training()?;
        self.train_in_view()
    }

    pub fn step(&mut self, count: u64) -> Result<()> {
        if count == 0 {
            return Ok(());
        }
        self.begin_training()?;
        self.phase = Phase::Ready;
        self.train(count)
    }

    /// Like `step`, leaving the last step on display.
    pub(super) fn step_in_view(&mut self, count: u64) -> Result<()> {
        self.step(count.saturating_sub(1))?;
        if count > 0 { self.learn().map(drop) } else { Ok(()) }
    }

    pub(super) fn begin_training(&mut self) -> Result<()> {
        self.finish_rewind()?;
        self.check_examples()?;
        self.player.halt = None;
        self.history.remember(&self.state, Gesture::Training);
        Ok(())
    }

    pub(super) fn check_examples(&self) -> Result<()> {
        if !self.data.parts.rows(Part::Train).is_empty() {
            return Ok(());
        }
        Err(self.board().source().no_examples().map_or(NetworkError::NoExamples.into(), Into::into))
    }

    pub(super) fn train_in_view(&mut self) -> Result<Rc<StepRecord>> {
        let (record, data) = (self.next_step()?, self.data_revision);
        self.train(1)?;
        // The step may have led into new examples, or into an edit that was rewound past.
        let still_holds =
            data == self.data_revision && record.after.as_ref() == Some(self.trainer());
        self.phase = if still_holds { Phase::Learned(record.clone()) } else { Phase::Ready };
        Ok(record)
    }

    pub(super) fn set_phase(&mut self, phase: Phase) -> Result<()> {
        self.phase = phase;
        self.revision = self.revision.wrapping_add(1);
        Ok(())
    }

    /// Takes `count` steps, meeting again any edits that were rewound past.
    pub(super) fn train(&mut self, count: u64) -> Result<()> {
        let goal = self.work().run.step().saturating_add(count);
        let mut outcome = Ok(());
        while outcome.is_ok() && self.work().run.step() < goal {
            outcome = self.train_to_next_event(goal);
            self.changed();
        }
        let spacing = SMALL_WORK / self.work_of(self.trainer().training.batch);
        let open = &mut self.state.open;
        open.timeline.reached(&open.work.run, spacing);
        if outcome.as_ref().is_err_and(|error| error.is_divergence()) {
            self.player.stop(Halt::diverged(self.trainer().training.rate));
            self.trace_rise()?;
        }
        outcome
    }

    fn train_to_next_event(&mut self, goal: u64) -> Result<()> {
        let step = self.work().run.step();
        let next_point = self.extend_curve();
        let edit = self
            .state
            .open
            .timeline
            .edits_after(step)
            .next()
            .filter(|edit| edit.step() <= goal)
            .cloned();
        let mut count = goal.min(next_point).min(edit.as_ref().map_or(goal, Run::step)) - step;
        let renews = self.board().source().renews();
        if renews {
            count = count.min(self.trainer().steps_left_in_epoch(&self.data).max(1));
        }

        let learner = &mut self.state.open.work.run.learner;
        let epoch = learner.trainer.progress.epoch;
        learner.start.get_or_insert_with(|| Rc::new(learner.trainer.network.clone()));
        learner.trainer.step(&self.data, &mut self.pass, count)?;

        if let Some(edit) = edit.filter(|edit| edit.step() == step + count) {
            self.resume_from(edit)?;
        } else if renews && self.trainer().progress.epoch != epoch {
            self.set_data(Rc::new(self.work().run.dataset()?));
        }
        Ok(())
    }

    fn resume_from(&mut self, run: Run) -> Result<()> {
        self.fetch_data(&run)?;
        self.state.open.work.run = run;
        self.changed();
        Ok(())
    }

    /// Sets out for a step of the run. `advance` or `finish_rewind` gets there.
    pub(super) fn scrub(&mut self, step: u64) -> Result<()> {
        self.history.remember(&self.state, Gesture::Rewind);
        self.go_to(step)
    }

    pub(super) fn go_to(&mut self, step: u64) -> Result<()> {
        let timeline = &self.state.open.timeline;
        let target = step.clamp(timeline.first_step(), timeline.last_step());
        let checkpoint = timeline.at_or_before(target);
        if !(checkpoint.step()..=target).contains(&self.work().run.step()) {
            self.resume_from(checkpoint.clone())?;
        }
        self.player.set_out_for(target);
        self.set_phase(Phase::Ready)
    }

    pub fn finish_rewind(&mut self) -> Result<()> {
        match self.player.target.take() {
            Some(target) => self.train(target - self.work().run.step()),
            None => Ok(()),
        }
    }

    /// Multiplications in a pass over `rows` examples.
    pub(super) fn work_of(&self, rows: usize) -> u64 {
        (self.network().multiplications() as u64).saturating_mul(rows as u64).max(1)
    }

    /// Adds a point if one is due, and returns the step of the next.
    fn extend_curve(&mut self) -> u64 {
        let Some(curve) = &self.work().curve else { return u64::MAX };
        let examples = self.data.len().min(SLICES_PER_POINT * self.network().slice_size());
        let longest_gap = (examples / self.trainer().training.batch) as u64;
        let costly_steps = (self.work_of(examples) / SCORING_PER_STEP).min(longest_gap);
        let due = curve.next_step(costly_steps) <= self.work().run.step();
        let point = due.then(|| self.curve_point());
        if due && self.data.text.is_some() {
            let scoring = self.scoring().borrow().clone();
            self.player.scored = Some(scoring).filter(|scoring| scoring.progress() < 1.0);
        }
        let curve = self.state.open.work.curve.get_or_insert_default();
        point.into_iter().for_each(|point| curve.push(point));
        curve.next_step(costly_steps)
    }

    pub(super) fn curve_point(&self) -> CurvePoint {
        let progress = &self.trainer().progress;
        let rows = self.data.parts.rows(Part::Train).len().max(1);
        let errors = self
            .sampled_scores()
            .map(|score| score.map(|score| score.error).filter(|error| error.is_finite()));
        let epoch = progress.epoch as f32 + (progress.position as f32 / rows as f32).min(1.0);
        CurvePoint { step: progress.step, epoch, errors }
    }

    /// The curve up to and including the present step.
    pub fn curve_so_far(&self) -> Curve {
        let mut curve = self.work().curve.clone().unwrap_or_default();
        curve.cut(self.work().run.step());
        if self.lagging_scoring().is_none() {
            curve.push(self.curve_point());
        }
        curve
    }
}
