//! Either model's answers, for the confusion matrix.

use super::Playground;
use crate::data::Part;
use crate::math::Matrix;
use crate::metrics::{Answers, outputs};
use crate::neighbours::NeighboursError;

impl Playground {
    pub fn network_answers(&self, part: Part) -> Answers<'_> {
        let rows = self.data.parts.rows(part).to_vec();
        let outputs = outputs(self.network(), &self.data, &rows);
        Answers { data: &self.data, rows, outputs, threshold: self.choices().threshold }
    }

    /// On a large table, only the examples that have been answered so far.
    pub fn neighbour_answers(&self, part: Part) -> Result<Answers<'_>, NeighboursError> {
        let neighbours = self.neighbours()?;
        let survey = neighbours.survey();
        let mut rows = survey.answered().to_vec();
        rows.retain(|&row| self.data.parts.of(row as usize) == part);
        let all = survey.outputs();
        let outputs = Matrix::from_fn(rows.len(), all.columns(), |at, output| {
            all.row(rows[at] as usize)[output]
        });
        Ok(Answers { data: &self.data, rows, outputs, threshold: 0.5 })
    }
}
