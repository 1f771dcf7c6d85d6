//! Plain rows of numbers, used as given: a program's data, or a truth table.

mod truth_table;
mod views;

pub use truth_table::{MOST_BITS, RowsEdit, TruthTable};
pub use views::RowsView;

use super::{BoardError, Canvas, ExampleSource, Shared, Starter, Subject};
use crate::data::{Dataset, Name, Part, RawRows, Shape, Task};
use crate::models::Predictor;
use crate::models::network::{Activation, Trainer};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RowsBoard {
    pub inputs: Vec<Vec<f64>>,
    pub targets: Vec<Vec<f64>>,
    pub task: Task,
    /// If each row of inputs is a picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shape: Option<Shape>,
    /// The test rows, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    held_out: Vec<usize>,
}

/// All for training, and used as given.
#[derive(Deserialize, Tsify)]
pub struct GivenData {
    pub inputs: Vec<Vec<f64>>,
    pub targets: Vec<Vec<f64>>,
    /// For pictures, whose pixels are listed row by row, channels last.
    #[tsify(optional)]
    pub shape: Option<Shape>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum RowsError {
    #[error("the data needs at least one row, with at least one input and one target")]
    NoRows,
    #[error("there are {inputs} rows of inputs but {targets} rows of targets")]
    UnevenRows { inputs: usize, targets: usize },
    #[error("{list}[{row}] has {found} values where {expected} are expected")]
    RowLength { list: &'static str, row: usize, found: usize, expected: usize },
    #[error("{list}[{row}] has a value that is NaN, infinite or too large for 32 bits")]
    RowValue { list: &'static str, row: usize },
    #[error(
        "a picture of {height} x {width} x {channels} does not have the {found} values of a row of inputs"
    )]
    RowShape { height: usize, width: usize, channels: usize, found: usize },
    #[error("there is no such row or output")]
    NoSuchTableRow,
    #[error("these rows are not a truth table")]
    NotTruthTable,
    #[error("a truth table has from 1 to {most} input bits, and as many output bits")]
    BitCount { most: usize },
}

impl Default for RowsBoard {
    fn default() -> Self {
        TruthTable::HalfAdder.into()
    }
}

impl RowsBoard {
    /// The task is read off the targets. It changes how answers are scored, never the training.
    pub fn given(inputs: Vec<Vec<f64>>, targets: Vec<Vec<f64>>) -> Self {
        let all_bits = targets.iter().flatten().all(|&value| value == 0.0 || value == 1.0);
        let one_class = |row: &Vec<f64>| row.len() == 1 || row.iter().sum::<f64>() == 1.0;
        let task = match (all_bits, targets.iter().all(one_class)) {
            (true, true) => Task::Classes,
            (true, false) => Task::Bits,
            (false, _) => Task::Values,
        };
        Self { inputs, targets, task, shape: None, held_out: Vec::new() }
    }

    pub fn shaped(self, shape: Option<Shape>) -> Self {
        Self { shape, ..self }
    }
}

/// Checks that every row has `expected` usable numbers. `list` names the rows in the error.
pub fn check_rows(rows: &[Vec<f64>], expected: usize, list: &'static str) -> Result<(), RowsError> {
    for (row, values) in rows.iter().enumerate() {
        if values.len() != expected {
            return Err(RowsError::RowLength { list, row, found: values.len(), expected });
        }
        if !values.iter().all(|&value| (value as f32).is_finite()) {
            return Err(RowsError::RowValue { list, row });
        }
    }
    Ok(())
}

fn raw(rows: &[Vec<f64>], list: &'static str, symbol: &str) -> Result<RawRows, RowsError> {
    let columns = rows.first().map(Vec::len).filter(|&count| count > 0).ok_or(RowsError::NoRows)?;
    check_rows(rows, columns, list)?;
    let names = (0..columns).map(|column| Name::numbered(symbol, column)).collect();
    Ok(RawRows { names, values: rows.concat() })
}

impl ExampleSource for RowsBoard {
    fn dataset(&self, _epoch: u32) -> Result<Dataset, BoardError> {
        let (inputs, targets) = (self.inputs.len(), self.targets.len());
        if inputs != targets {
            return Err(RowsError::UnevenRows { inputs, targets }.into());
        }
        let mut parts = vec![Part::Train; inputs];
        for &row in &self.held_out {
            *parts.get_mut(row).ok_or(RowsError::NoSuchTableRow)? = Part::Test;
        }
        let (inputs, targets) =
            (raw(&self.inputs, "inputs", "x")?, raw(&self.targets, "targets", "y")?);
        let found = inputs.columns();
        if let Some(Shape { height, width, channels }) = self.shape.filter(|it| it.count() != found)
        {
            return Err(RowsError::RowShape { height, width, channels, found }.into());
        }
        let class_names = match (self.task, targets.columns()) {
            (Task::Classes, 1) => vec!["0".into(), "1".into()],
            (Task::Classes, _) => targets.names.clone(),
            _ => Vec::new(),
        };
        let plain = Dataset::unscaled(self.task, inputs, targets, parts.into());
        Ok(Dataset { class_names, picture: self.shape, ..plain })
    }

    fn trainer(&self, data: &Dataset, seed: u32) -> Result<Trainer, BoardError> {
        // With fewer than eight, the parity of three bits sticks from some starts.
        let least = if self.bits().is_some_and(|[inputs, _]| inputs > 2) { 8 } else { 4 };
        let hidden = (2 * data.inputs.columns()).clamp(least, 10);
        Ok(Starter::usual(data, &[(hidden, Activation::Tanh)]).trainer(data, seed)?)
    }

    fn bytes(&self, _: Shared) -> usize {
        self.inputs.iter().chain(&self.targets).map(|row| 12 + 8 * row.len()).sum()
    }

    fn subject(&self) -> Subject {
        Subject::Rows
    }

    /// Of a truth table, its first rows.
    fn portrait(&self, data: &Dataset, canvas: &mut Canvas) {
        let Some([inputs, outputs]) = self.bits() else { return canvas.scatter(data) };
        let rows = self.inputs.iter().zip(&self.targets).take(16);
        let levels: Vec<f64> =
            rows.flat_map(|(row, target)| row.iter().chain(target)).copied().collect();
        canvas.tile(0, 1, &levels, inputs + outputs);
    }

    fn portray_answers(&self, data: &Dataset, model: &dyn Predictor, canvas: &mut Canvas) {
        if self.bits().is_none() {
            canvas.scatter_answers(data, model);
        }
    }
}
