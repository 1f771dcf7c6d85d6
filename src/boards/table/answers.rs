//! What a model answers, in the table's own terms.

use super::ReadyTable;
use super::plot::{thinned, with_margin};
use crate::data::{Dataset, Name, Part, Task, class_of};
use crate::math::sort_numbers;
use crate::metrics::{Answers, is_right};
use crate::table::prepare::statistics;
use crate::table::{CellValue, GAP};
use serde::Serialize;
use tsify::Tsify;

pub const MOST_GROUPS: usize = 12;

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct RowPrediction {
    /// None for a regression.
    pub class: Option<usize>,
    /// The probability or share of the votes of that class; else each target, in its own units.
    pub values: Vec<f64>,
}

impl RowPrediction {
    pub fn new(data: &Dataset, outputs: &[f32], threshold: f32) -> Self {
        if data.task == Task::Values {
            let values = outputs.iter().zip(&data.target_scales);
            let values = values.map(|(&output, scale)| scale.undo(output.into()));
            return Self { class: None, values: values.collect() };
        }
        let class = class_of(outputs, threshold);
        let share = match outputs {
            [single] if class == 0 => 1.0 - single,
            [single] => *single,
            _ => outputs[class],
        };
        Self { class: Some(class), values: vec![share.into()] }
    }
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GroupErrors {
    /// None for the rows that have no value in the grouping column.
    pub name: Option<Name>,
    /// Its rows in the training set, and among those judged.
    pub training: usize,
    pub judged: usize,
    /// For classes.
    pub wrong: usize,
    /// For a regression, in the target's units.
    pub mean_error: f64,
}

/// The errors of a regression, in the target's units.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ValueErrors {
    pub mean_absolute: f64,
    pub root_mean_square: f64,
    /// The mean absolute error of always answering the mean of the training rows.
    pub baseline: f64,
    /// Of both axes of the plot.
    pub range: (f64, f64),
    /// Actual then predicted, as places from 0 to 1, for each row drawn.
    pub spots: Vec<f32>,
}

pub struct TargetAnswers<'a> {
    pub answers: Answers<'a>,
    /// The one that is looked at, in a regression.
    pub target: usize,
}

impl TargetAnswers<'_> {
    fn actual_and_predicted(&self, at: usize) -> [f64; 2] {
        let actual = self.answers.data.raw_targets.row(self.answers.rows[at] as usize)[self.target];
        [
            actual,
            self.answers.data.target_scales[self.target]
                .undo(self.answers.outputs.row(at)[self.target].into()),
        ]
    }

    pub fn value_errors(&self) -> ValueErrors {
        let pairs: Vec<_> =
            (0..self.answers.rows.len()).map(|at| self.actual_and_predicted(at)).collect();
        let mean =
            |of: &dyn Fn(&[f64; 2]) -> f64| pairs.iter().map(of).sum::<f64>() / pairs.len() as f64;
        let training = self.answers.data.parts.rows(Part::Train).iter();
        let training: Vec<_> = training
            .map(|&row| self.answers.data.raw_targets.row(row as usize)[self.target])
            .collect();
        let usual = statistics::mean(&training).unwrap_or(0.0);
        // The actual values alone set the range, so that the axes keep still while it learns.
        let range = with_margin(&pairs.iter().map(|pair| pair[0]).collect::<Vec<_>>());
        let place = |value: f64| ((value - range.0) / (range.1 - range.0)).clamp(0.0, 1.0) as f32;
        ValueErrors {
            mean_absolute: mean(&|[actual, predicted]| (actual - predicted).abs()),
            root_mean_square: mean(&|[actual, predicted]| (actual - predicted).powi(2)).sqrt(),
            baseline: mean(&|[actual, _]| (actual - usual).abs()),
            range,
            spots: thinned(pairs.len()).flat_map(|at| pairs[at].map(place)).collect(),
        }
    }
}

impl ReadyTable {
    /// The different cells of a column, if they are few enough to make groups.
    pub fn groups(&self, column: usize) -> Option<Vec<f64>> {
        let mut groups = Vec::new();
        for cell in self.table.columns.get(column)?.present() {
            if !groups.contains(&cell) && !self.plan.columns[column].is_gap(cell) {
                if groups.len() == MOST_GROUPS {
                    return None;
                }
                groups.push(cell);
            }
        }
        sort_numbers(&mut groups);
        (groups.len() > 1).then_some(groups)
    }

    pub fn errors_by_group(&self, column: usize, judged: &TargetAnswers) -> Vec<GroupErrors> {
        let Some(cells) = self.groups(column) else { return Vec::new() };
        let column = &self.table.columns[column];
        let group_of = |example: u32| {
            let cell = column.cells[self.prepared.rows[example as usize] as usize];
            cells.iter().position(|&group| group == cell).unwrap_or(cells.len())
        };
        let empty = |&cell: &f64| {
            let name = column.value(cell).map(CellValue::into_name);
            GroupErrors { name, training: 0, judged: 0, wrong: 0, mean_error: 0.0 }
        };
        let mut groups: Vec<_> = cells.iter().chain(&[GAP]).map(empty).collect();
        let data = judged.answers.data;
        for &example in data.parts.rows(Part::Train) {
            groups[group_of(example)].training += 1;
        }
        for (at, &example) in judged.answers.rows.iter().enumerate() {
            let group = &mut groups[group_of(example)];
            group.judged += 1;
            if data.task == Task::Values {
                let [actual, predicted] = judged.actual_and_predicted(at);
                group.mean_error +=
                    ((actual - predicted).abs() - group.mean_error) / group.judged as f64;
            } else {
                let (answer, target) =
                    (judged.answers.outputs.row(at), data.targets.row(example as usize));
                group.wrong +=
                    usize::from(!is_right(data.task, answer, target, judged.answers.threshold));
            }
        }
        groups.retain(|group| group.training + group.judged > 0);
        groups
    }
}
