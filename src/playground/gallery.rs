//! Examples listed with the model's answers.

use super::Playground;
use crate::data::{Dataset, Part, Task, class_of};
use crate::metrics::is_right;
use serde::Serialize;
use tsify::Tsify;

/// A row of the examples, with what the model makes of it.
#[derive(Debug, Serialize, Tsify)]
pub struct AnsweredRow {
    pub row: u32,
    pub part: Part,
    pub copy: bool,
    pub targets: Vec<f64>,
    /// Empty while the model has no answer.
    pub outputs: Vec<f32>,
    /// The true class, for a task with classes.
    pub class: Option<usize>,
    pub answer: Option<usize>,
    /// Absent for regression.
    pub right: Option<bool>,
}

impl AnsweredRow {
    fn new(data: &Dataset, row: u32, outputs: Option<&[f32]>, threshold: f32) -> Self {
        let (at, has_classes) = (row as usize, data.task == Task::Classes);
        let judge = |outputs| is_right(data.task, outputs, data.targets.row(at), threshold);
        Self {
            row,
            part: data.parts.of(at),
            copy: data.parts.original(row) != row,
            targets: data.raw_targets.row(at).to_vec(),
            outputs: outputs.unwrap_or_default().to_vec(),
            class: has_classes.then(|| data.class(at)),
            answer: outputs.filter(|_| has_classes).map(|outputs| class_of(outputs, threshold)),
            right: outputs.filter(|_| data.task != Task::Values).map(judge),
        }
    }
}

impl Playground {
    /// These rows in order, with the answers of the lead model.
    pub fn answered_rows(&self, data: &Dataset, rows: &[u32]) -> Vec<AnsweredRow> {
        let answers = self.predictor(self.lead_model()).ok().map(|model| model.answers(data, rows));
        let (known, threshold) = match &answers {
            Some(answers) => (answers.by_row(), answers.threshold),
            None => (vec![None; data.len()], 0.5),
        };
        rows.iter()
            .map(|&row| AnsweredRow::new(data, row, known[row as usize], threshold))
            .collect()
    }
}
