//! The example on display, as each convolution and pooling sees it.

use super::Playground;
use crate::explain::{TakenStep, Trace};

impl Playground {
    /// Shows `read` the drawing or query on display or, with none, an example of the step on
    /// display. `example` is a position in its batch.
    pub fn inspect<T>(
        &self,
        example: usize,
        read: impl FnOnce(&Trace, Option<TakenStep>) -> T,
    ) -> Option<T> {
        if let Some(probe) = self.inputs_on_display() {
            return Some(read(&Trace::of_probe(self.network(), probe), None));
        }
        let record = self.shown_step()?;
        let step = self.step_of(&record, example);
        Some(read(&Trace::of_step(step), Some(step)))
    }
}
