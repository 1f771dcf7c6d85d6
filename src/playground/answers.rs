//! Either model's answers, for the confusion matrix.

use super::Playground;
use crate::data::Part;
use crate::metrics::{Answers, outputs};

impl Playground {
    pub fn network_answers(&self, part: Part) -> Answers<'_> {
        let rows = self.data.parts.rows(part).to_vec();
        let outputs = outputs(self.network(), &self.data, &rows);
        Answers { data: &self.data, rows, outputs, threshold: self.choices().threshold }
    }
}
