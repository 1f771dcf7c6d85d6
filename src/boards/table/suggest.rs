//! Where to start looking at a table.

use super::ReadyTable;
use super::plot::thinned;
use crate::data::{Dataset, Part, Task};
use crate::table::prepare::{ColumnEncoding, ColumnRole, Treatment, statistics};

impl ReadyTable {
    /// The two inputs of numbers that tell most about the target, else any input against it.
    pub fn suggested_axes(&self, data: &Dataset) -> [usize; 2] {
        let inputs = &self.prepared.inputs;
        let target = self.prepared.targets[0].column;
        let mut first = 0;
        let mut numbers = Vec::new();
        for input in inputs {
            if self.table.columns[input.column].labels.is_none() {
                numbers.push((link_to_target(data, first), input.column));
            }
            first += input.features.len();
        }
        numbers.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut best = numbers
            .iter()
            .map(|&(_, column)| column)
            .chain(inputs.iter().map(|input| input.column));
        let across = best.next().unwrap_or(target);
        match best.find(|&column| column != across).filter(|_| data.task == Task::Classes) {
            Some(up) => [across.min(up), across.max(up)],
            None => [across, target],
        }
    }

    /// A cell for each column: for an input, its median or commonest text over the training rows.
    pub fn typical(&self) -> &[f64] {
        let typical = |(at, treatment): (usize, &Treatment)| {
            if treatment.role != ColumnRole::Input {
                return f64::NAN;
            }
            let column = &self.table.columns[at];
            let rows = self.prepared.rows.iter().zip(&self.prepared.parts);
            let cells = rows
                .filter(|(_, part)| **part == Part::Train)
                .map(|(&row, _)| column.cells[row as usize]);
            let cells: Vec<f64> = cells.filter(|&cell| !treatment.is_gap(cell)).collect();
            let is_category =
                column.labels.is_some() || treatment.encoding == ColumnEncoding::OneHot;
            let middle = if is_category { statistics::most_frequent } else { statistics::median };
            middle(&cells).unwrap_or(f64::NAN)
        };
        self.typical.get_or_init(|| self.plan.columns.iter().enumerate().map(typical).collect())
    }
}

/// The squared correlations of one raw input with the outputs, added up.
fn link_to_target(data: &Dataset, input: usize) -> f64 {
    let training = data.parts.rows(Part::Train);
    let rows: Vec<usize> = thinned(training.len()).map(|at| training[at] as usize).collect();
    let centred = |value: &dyn Fn(usize) -> f64| {
        let values: Vec<f64> = rows.iter().map(|&row| value(row)).collect();
        let mean = statistics::mean(&values).unwrap_or(0.0);
        values.into_iter().map(|value| value - mean).collect::<Vec<_>>()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let x = centred(&|row| data.raw_inputs.row(row)[input]);
    let squared_correlation = |output: usize| {
        let y = centred(&|row| data.raw_targets.row(row)[output]);
        dot(&x, &y) * dot(&x, &y) / (dot(&x, &x) * dot(&y, &y)).max(f64::MIN_POSITIVE)
    };
    (0..data.raw_targets.columns()).map(squared_correlation).sum()
}
