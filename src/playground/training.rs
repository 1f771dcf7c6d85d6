//! Steps, forwards and backwards in time.

use super::chores::{Topic, Wait};
use super::undo::Gesture;
use super::{Halt, Phase, Playground, Result};
use crate::data::Part;
use crate::document::Run;
use crate::models::network::{NetworkError, Pass, Trainer};
use std::rc::Rc;

/// Multiplications that are done without a break: a few hundredths of a second.
pub(super) const SHORT_WORK: u64 = 300_000_000;
/// What reading, copying and moving a weight costs in a step, whatever the batch.
const WORK_PER_WEIGHT: u64 = 16;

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
        self.step_after(Wait::ToTheEnd).expect("it was waited for")
    }

    /// The same, for a view.
    pub fn coming_step(&self) -> Option<Rc<StepRecord>> {
        self.step_after(Wait::AsAsked)?.ok()
    }

    fn step_after(&self, wait: Wait) -> Option<Result<Rc<StepRecord>>> {
        let take = async |it: &Self| -> Result<_> {
            let (mut trainer, mut pass) = (it.trainer().clone(), Pass::default());
            let after = match trainer.long_step(&it.data, &mut pass).await {
                Err(NetworkError::Diverged) => None,
                outcome => outcome.map(|()| Some(trainer))?,
            };
            Ok(Rc::new(StepRecord { before: it.trainer().clone(), pass, after }))
        };
        self.chore(Topic::NextStep, wait, take).map(Rc::unwrap_or_clone)
    }

    /// The step on display: the one just learnt, or else the next.
    pub fn shown_step(&self) -> Option<Rc<StepRecord>> {
        match &self.phase {
            Phase::Learned(record) => Some(record.clone()),
            _ => self.coming_step(),
        }
    }

    /// The same, only once it has been propagated or learnt.
    pub fn step_in_progress(&self) -> Option<Rc<StepRecord>> {
        match &self.phase {
            Phase::Learned(record) => Some(record.clone()),
            Phase::Propagated if self.is_short(1) => self.next_step().ok(),
            Phase::Propagated => self.step_after(Wait::NotAtAll)?.ok(),
            _ => None,
        }
    }

    /// Does a slice of what the next step must wait for, and says whether it can now be taken.
    pub(super) fn prepare_step(&self) -> bool {
        self.prepare_curve_point()
            && (self.is_short(1) || self.step_after(Wait::OneSlice).is_some())
    }

    /// The steps that `prepare_step` holds for.
    pub(super) fn steps_without_waiting(&self) -> u64 {
        if self.is_short(1) { self.steps_to_curve_point() } else { 1 }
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
        if self.keeper.is_present {
            self.state.open.timeline.make_room();
        }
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
        self.shown_anew();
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
        // Any step is then a short way from a checkpoint, and keeping them costs little.
        let spacing = SHORT_WORK / 2 / self.step_work();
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

        let prepared = self.done::<Result<Rc<StepRecord>>>(&Topic::NextStep).filter(|_| count == 1);
        let learner = &mut self.state.open.work.run.learner;
        let epoch = learner.trainer.progress.epoch;
        learner.start.get_or_insert_with(|| Rc::new(learner.trainer.network.clone()));
        match prepared.map(Rc::unwrap_or_clone) {
            Some(record) => {
                learner.trainer = record?.after.clone().ok_or(NetworkError::Diverged)?
            }
            None => learner.trainer.step(&self.data, &mut self.pass, count)?,
        }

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
        self.chores.forget();
        self.shown_anew();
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

    /// The time that a step takes, counted in multiplications.
    pub(super) fn step_work(&self) -> u64 {
        let batch = self.trainer().training.batch.min(self.data.parts.rows(Part::Train).len());
        let network = self.network();
        3 * batch.max(1) as u64 * network.example_cost() as u64
            + WORK_PER_WEIGHT * network.parameter_count() as u64
    }

    pub(super) fn is_short(&self, steps: u64) -> bool {
        steps.saturating_mul(self.step_work()) <= SHORT_WORK
    }
}
