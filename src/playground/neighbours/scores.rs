//! How well the neighbours do, in terms that the network's results can be set beside.

use super::Playground;
use crate::data::{Dataset, Part, Task};
use crate::metrics::is_right;
use crate::neighbours::{KCurve, NeighboursError};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PartResult {
    pub count: usize,
    /// Absent for regression.
    pub correct: Option<usize>,
    /// For regression: the mean absolute error, in the targets' own units.
    pub mean_error: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct NeighbourScores {
    /// For training, validation and test: the examples answered so far, if any.
    #[tsify(type = "(PartResult | undefined)[]")]
    pub parts: [Option<PartResult>; 3],
    pub curve: KCurve,
    /// The share of all examples that have been answered.
    pub progress: f64,
}

/// `answers` are rows with their outputs.
fn results(
    data: &Dataset,
    answers: &mut dyn Iterator<Item = (u32, &[f32])>,
    threshold: f32,
) -> [Option<PartResult>; 3] {
    let mut sums = [(0, 0, 0.0); 3];
    for (row, outputs) in answers {
        let row = row as usize;
        let (count, correct, error) = &mut sums[data.parts.of(row) as usize];
        *count += 1;
        *correct += usize::from(is_right(data.task, outputs, data.targets.row(row), threshold));
        let targets = data.raw_targets.row(row).iter().zip(&data.target_scales);
        for (&output, (target, scale)) in outputs.iter().zip(targets) {
            *error += (scale.undo(output.into()) - target).abs() / outputs.len() as f64;
        }
    }
    let is_regression = data.task == Task::Values;
    sums.map(|(count, correct, error)| {
        (count > 0).then(|| PartResult {
            count,
            correct: (!is_regression).then_some(correct),
            mean_error: is_regression.then_some(error / count as f64),
        })
    })
}

impl Playground {
    pub fn neighbour_scores(&self) -> Result<NeighbourScores, NeighboursError> {
        let neighbours = self.neighbours()?;
        let survey = neighbours.survey();
        let mut answers =
            survey.answered().iter().map(|&row| (row, survey.outputs().row(row as usize)));
        Ok(NeighbourScores {
            parts: results(&self.data, &mut answers, 0.5),
            curve: survey.curve(&neighbours.model),
            progress: survey.answered().len() as f64 / self.data.len() as f64,
        })
    }

    /// The network on each part, measured as the neighbours are.
    pub fn network_results(&self) -> [Option<PartResult>; 3] {
        if self.data.task != Task::Values {
            return self.scores().map(|score| {
                score.map(|score| PartResult {
                    count: score.count,
                    correct: score.correct,
                    mean_error: None,
                })
            });
        }
        let outputs = self.network().predict(&self.data.inputs);
        results(&self.data, &mut (0..outputs.rows()).map(|row| (row as u32, outputs.row(row))), 0.5)
    }

    /// `None` until every example is answered: on a large table, the first few are no verdict.
    pub fn neighbour_result(&self, part: Part) -> Option<PartResult> {
        self.neighbour_scores().ok().filter(|scores| scores.progress == 1.0)?.parts[part as usize]
    }
}
