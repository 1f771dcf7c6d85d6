//! A model's answers to some examples: all that the other metrics need to know of it.

use crate::data::{Dataset, Part, Scale, Task, class_of};
use crate::math::Matrix;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::Tsify;

/// One row of `outputs` for each of `rows`.
pub struct Answers<'a> {
    pub data: &'a Dataset,
    pub rows: Vec<u32>,
    pub outputs: Matrix,
    pub threshold: f32,
}

/// How well a model with an error to lower does on some examples.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Score {
    pub count: usize,
    /// The mean loss. Infinite when the sums overflow, and never NaN, so that errors can be ranked.
    pub error: f32,
    /// Absent for regression.
    pub correct: Option<usize>,
}

/// How good answers are, in terms that suit every model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PartResult {
    pub count: usize,
    /// Absent for regression.
    pub correct: Option<usize>,
    /// For regression: the mean absolute error, in the targets' own units.
    pub mean_error: Option<f64>,
}

impl<'a> Answers<'a> {
    pub fn none(data: &'a Dataset) -> Self {
        let outputs = Matrix::zeros(0, data.targets.columns());
        Self { data, rows: Vec::new(), outputs, threshold: 0.5 }
    }

    /// The same outputs for every example of a part.
    pub fn constant(data: &'a Dataset, part: Part, outputs: &[f32]) -> Self {
        let rows = data.parts.rows(part).to_vec();
        let outputs = Matrix::from_fn(rows.len(), outputs.len(), |_, output| outputs[output]);
        Self { data, rows, outputs, threshold: 0.5 }
    }

    /// Each row, with its outputs.
    pub fn each(&self) -> impl Iterator<Item = (usize, &[f32])> {
        self.rows.iter().enumerate().map(|(at, &row)| (row as usize, self.outputs.row(at)))
    }

    /// The outputs for every row of the data set that has some.
    pub fn by_row(&self) -> Vec<Option<&[f32]>> {
        let mut all = vec![None; self.data.len()];
        self.each().for_each(|(row, outputs)| all[row] = Some(outputs));
        all
    }

    /// `None` without rows.
    pub fn result(&self) -> Option<PartResult> {
        let (data, count) = (self.data, self.rows.len());
        let (mut correct, mut error) = (0, 0.0);
        for (row, outputs) in self.each() {
            let target = data.targets.row(row);
            correct += usize::from(is_right(data.task, outputs, target, self.threshold));
            let targets = data.raw_targets.row(row).iter().zip(&data.target_scales);
            for (&output, (target, scale)) in outputs.iter().zip(targets) {
                error += (scale.undo(output.into()) - target).abs() / outputs.len() as f64;
            }
        }
        let is_regression = data.task == Task::Values;
        (count > 0).then(|| PartResult {
            count,
            correct: (!is_regression).then_some(correct),
            mean_error: is_regression.then_some(error / count as f64),
        })
    }
}

/// A regression is never simply right.
pub fn is_right(task: Task, answer: &[f32], target: &[f32], threshold: f32) -> bool {
    match task {
        Task::Classes => class_of(answer, threshold) == class_of(target, 0.5),
        Task::Bits => {
            answer.iter().zip(target).all(|(&answer, &bit)| (answer >= threshold) == (bit >= 0.5))
        }
        Task::Values => false,
    }
}

/// The class alone; else the value of each output, in its own units.
pub fn answer_of(data: &Dataset, outputs: &[f32], threshold: f32) -> Vec<f64> {
    let value = |(&output, scale): (&f32, &Scale)| scale.undo(output.into());
    match data.task {
        Task::Classes => vec![class_of(outputs, threshold) as f64],
        Task::Bits => outputs.iter().map(|&output| f64::from(output >= threshold)).collect(),
        Task::Values => outputs.iter().zip(&data.target_scales).map(value).collect(),
    }
}

/// The best answer that ignores the inputs: the commonest in training, or the mean.
pub fn usual_outputs(data: &Dataset) -> Option<Vec<f32>> {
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
