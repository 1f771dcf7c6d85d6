//! The example on display, for the panels that look inside convolutions and poolings.

use super::Playground;
use crate::explain::{TakenStep, Trace};

impl Playground {
    /// Shows `read` the drawing or query on display or, with none or if `learning`, an example of
    /// the step on display. `example` is a position in its batch.
    pub fn inspect<T>(
        &self,
        example: usize,
        learning: bool,
        read: impl FnOnce(&Trace, Option<TakenStep>) -> Option<T>,
    ) -> Option<T> {
        if let Some(probe) = self.inputs_on_display().filter(|_| !learning) {
            return read(&Trace::of_probe(self.network(), probe), None);
        }
        let record = self.shown_step()?;
        let step = self.step_of(&record, example);
        read(&Trace::of_step(step), Some(step))
    }
}
