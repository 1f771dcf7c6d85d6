//! A goal that asks for a set-up and for training counts only the steps taken with that set-up.
//!
//! The edit that completes the set-up also takes the run back to step 0, in the same undo entry.
//! So no state holds both the set-up and earlier steps, whether it is reached by Undo, Rewind or
//! loading, and every order of doing things ends on the same numbers.

use crate::document::Condition;
use crate::playground::draft::Draft;
use crate::playground::{FreshStart, Playground, Restart, Result};

impl Playground {
    pub(in crate::playground) fn awaits_set_up(&self) -> bool {
        let goal = self.conditions();
        goal.iter().any(Condition::counts_training)
            && goal.iter().any(|condition| condition.is_set_up() && !self.read(condition).met)
    }

    /// To be called after an edit that was made while the set-up was awaited.
    pub(in crate::playground) fn count_from_set_up(&mut self) -> Result<()> {
        if self.work().run.step() > 0 && !self.awaits_set_up() {
            let mut draft = Draft::of(self.work(), self.data.clone(), self.locks());
            draft.restart(Restart::Same)?;
            draft.fresh_start = Some(FreshStart { was_trained: true, offers_network: false });
            self.install(draft);
            self.changed();
        }
        Ok(())
    }
}
