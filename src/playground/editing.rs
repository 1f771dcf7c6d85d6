//! How a change to the run or to the choices is judged, remembered for undo, and put in place.

use super::draft::Draft;
use super::undo::Gesture;
use super::{Phase, Playground, Result};
use crate::document::Choices;
use std::rc::Rc;

impl Playground {
    /// Changes a copy of the run, which takes its place only if it is valid and allowed.
    pub(super) fn edit(
        &mut self,
        gesture: Gesture,
        change: impl FnOnce(&mut Draft) -> Result<()>,
    ) -> Result<()> {
        let mut draft = Draft::of(self.work(), self.data.clone(), self.locks());
        draft.groundwork = self.groundwork.clone();
        change(&mut draft)?;
        if !Rc::ptr_eq(&draft.run.board, &self.work().run.board) {
            draft.settle_parts(self.board(), &self.data)?;
        }
        self.commit(gesture, draft)
    }

    fn commit(&mut self, gesture: Gesture, draft: Draft) -> Result<()> {
        draft.run.check(&draft.data)?;
        let current = &self.work().run;
        if Rc::ptr_eq(&draft.run.board, &current.board)
            && draft.run.learner == current.learner
            && draft.choices == *self.choices()
        {
            return Ok(());
        }
        draft.locks.judge(self.work(), &draft)?;
        self.check_nothing_lost(&draft)?;
        let awaited_set_up = self.awaits_set_up();
        self.remember(gesture);
        self.install(draft);
        if awaited_set_up { self.count_from_set_up() } else { Ok(()) }
    }

    pub(super) fn install(&mut self, draft: Draft) {
        let made = draft.made_after(self.work().made);
        let Draft { run, data, choices, fresh_start, .. } = draft;
        self.fresh_start = fresh_start;
        if fresh_start.is_some() {
            self.phase = Phase::Ready;
        }
        if !Rc::ptr_eq(&data, &self.data) {
            self.put_data_away();
        }
        let open = &mut self.state.open;
        open.timeline.edited(&run);
        if let Some(curve) = &mut open.work.curve {
            curve.cut(run.step());
        }
        (open.work.run, open.work.choices, open.work.made) = (run, choices, made);
        self.set_data(data);
        self.player.forget_outcome();
        self.chores.forget();
        if matches!(self.phase, Phase::Learned(_)) {
            self.phase = Phase::Ready;
        }
    }

    pub(super) fn choose(
        &mut self,
        gesture: Gesture,
        change: impl FnOnce(&mut Choices),
    ) -> Result<()> {
        let choices = self.choices().with(change)?;
        if &choices != self.choices() {
            self.locks().judge_choices(self.choices(), &choices)?;
            self.remember(gesture);
            self.state.open.work.choices = choices;
        }
        Ok(())
    }

    /// A change of viewpoint, which is saved but is not worth an undo entry.
    pub(super) fn adjust(&mut self, change: impl FnOnce(&mut Choices)) -> Result<()> {
        self.adjust_view(change)?;
        self.chores.forget_views();
        Ok(())
    }

    /// The same, for one that leaves what is known of the network as it is.
    pub(super) fn adjust_view(&mut self, change: impl FnOnce(&mut Choices)) -> Result<()> {
        let choices = self.choices().with(change)?;
        if &choices != self.choices() {
            self.locks().judge_choices(self.choices(), &choices)?;
            self.state.open.work.choices = choices;
            self.history.touch();
        }
        self.revision = self.revision.wrapping_add(1);
        Ok(())
    }
}
