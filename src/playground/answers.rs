//! Either model's answers, to one row or to a part of the examples.

use super::Playground;
use crate::data::{Part, Scale, Task, class_of};
use crate::math::Matrix;
use crate::metrics::Answers;
use crate::models::neighbours::NeighboursError;

impl Playground {
    /// The output from which the network says 1. The user sets it only for a single output.
    pub fn network_threshold(&self) -> f32 {
        if self.network().outputs() == 1 { self.choices().threshold } else { 0.5 }
    }

    /// For a row like those of `Dataset::raw_inputs`.
    pub fn network_outputs(&self, raw: &[f64]) -> Vec<f32> {
        let mut trace = self.network().trace(&self.board().source().network_inputs(raw));
        trace.pop().map_or_else(Vec::new, |last| last.outputs)
    }

    pub fn neighbour_outputs(&self, raw: &[f64]) -> Option<Vec<f32>> {
        self.neighbours().ok()?.model.outputs(raw).ok()
    }

    /// The class alone; else the value of each output, in its own units.
    pub fn answer_of(&self, outputs: &[f32], threshold: f32) -> Vec<f64> {
        let value = |(&output, scale): (&f32, &Scale)| match self.data.task {
            Task::Bits => f64::from(output >= threshold),
            Task::Classes | Task::Values => scale.undo(output.into()),
        };
        match self.data.task {
            Task::Classes => vec![class_of(outputs, threshold) as f64],
            _ => outputs.iter().zip(&self.data.target_scales).map(value).collect(),
        }
    }

    pub fn answers(&self, part: Part, neighbours: bool) -> Result<Answers<'_>, NeighboursError> {
        if neighbours { self.neighbour_answers(part) } else { Ok(self.network_answers(part)) }
    }

    pub fn network_answers(&self, part: Part) -> Answers<'_> {
        let rows = self.data.parts.rows(part).to_vec();
        let outputs = self.network().predict_rows(&self.data.inputs, &rows);
        Answers { data: &self.data, rows, outputs, threshold: self.network_threshold() }
    }

    /// On a large table, only the examples that have been answered so far.
    fn neighbour_answers(&self, part: Part) -> Result<Answers<'_>, NeighboursError> {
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
