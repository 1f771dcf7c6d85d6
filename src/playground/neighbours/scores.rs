//! How well the neighbours do, in terms that the network and a constant answer can be set beside.

use super::Playground;
use crate::data::{Dataset, Part, Task, class_of};
use crate::metrics::is_right;
use crate::models::neighbours::{KCurve, NeighboursError};
use crate::models::network::{Activation, Loss};
use serde::Serialize;
use std::collections::BTreeMap;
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
    /// Even on the training examples, a constant answer would be right as often.
    pub outvoted: bool,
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

/// The best answer that ignores the inputs: the commonest in training, or the mean.
fn usual_outputs(data: &Dataset) -> Option<Vec<f32>> {
    let training = data.parts.rows(Part::Train).iter();
    let targets: Vec<&[f32]> = training.map(|&row| data.targets.row(row as usize)).collect();
    if data.task == Task::Values {
        let sum = |at: usize| targets.iter().map(|target| f64::from(target[at])).sum::<f64>();
        let mean = |at| (sum(at) / targets.len() as f64) as f32;
        return Some((0..targets.first()?.len()).map(mean).collect());
    }
    // For each answer, how often it occurs and where it first does.
    let mut tally = BTreeMap::new();
    for (at, target) in targets.iter().enumerate() {
        let answer = match data.task {
            Task::Classes => vec![class_of(target, 0.5)],
            _ => target.iter().map(|&bit| usize::from(bit >= 0.5)).collect(),
        };
        tally.entry(answer).or_insert((0, at)).0 += 1;
    }
    // The lowest in a tie, as in scikit-learn.
    let (_, first) = tally.into_values().rev().max_by_key(|&(count, _)| count)?;
    Some(targets[first].to_vec())
}

impl Playground {
    pub fn neighbour_scores(&self) -> Result<NeighbourScores, NeighboursError> {
        let neighbours = self.neighbours()?;
        let survey = neighbours.survey();
        let mut answers =
            survey.answered().iter().map(|&row| (row, survey.outputs().row(row as usize)));
        let parts = results(&self.data, &mut answers, 0.5);
        let is_outvoted = |(own, constant): (PartResult, PartResult)| {
            own.correct.is_some_and(|correct| correct < own.count)
                && own.correct <= constant.correct
        };
        let constant = *neighbours.baseline.get_or_init(|| self.baseline_results()[0]);
        Ok(NeighbourScores {
            parts,
            curve: survey.curve(&neighbours.model),
            progress: survey.answered().len() as f64 / self.data.len() as f64,
            outvoted: survey.is_finished() && parts[0].zip(constant).is_some_and(is_outvoted),
        })
    }

    /// The commonest training answer or the mean, as `answer_of` gives it.
    pub fn baseline_answer(&self) -> Option<Vec<f64>> {
        Some(self.answer_of(&usual_outputs(&self.data)?, 0.5))
    }

    /// How always giving that answer does on each part.
    pub fn baseline_results(&self) -> [Option<PartResult>; 3] {
        let Some(outputs) = usual_outputs(&self.data) else { return [None; 3] };
        results(&self.data, &mut (0..self.data.len() as u32).map(|row| (row, &outputs[..])), 0.5)
    }

    /// For a regression, the error that a network would have if it always gave the mean.
    pub fn baseline_errors(&self) -> [Option<f64>; 3] {
        let (data, loss) = (&self.data, self.trainer().training.loss);
        // Cross-entropy is worked out from a neuron's sums, which a constant does not have.
        let applies = data.task == Task::Values && loss != Loss::CrossEntropy;
        let mean = applies.then(|| usual_outputs(data)).flatten();
        Part::ALL.map(|part| {
            let (mean, rows) = (mean.as_ref()?, data.parts.rows(part));
            let error = |&row: &u32| {
                f64::from(loss.error(
                    Activation::Identity,
                    mean,
                    mean,
                    data.targets.row(row as usize),
                ))
            };
            (!rows.is_empty()).then(|| rows.iter().map(error).sum::<f64>() / rows.len() as f64)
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
