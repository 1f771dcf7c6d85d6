//! Plain rows of numbers, used as given: a program's data, or a truth table.

mod truth_table;
mod views;

pub use truth_table::{MOST_BITS, RowsEdit, TruthTable};
pub use views::RowsView;

use super::{BoardError, Canvas, ExampleSource, Shared, Starter, Subject};
use crate::data::{Dataset, Name, NumberRows, Part, RawRows, RowFault, Shape, Task};
use crate::models::Predictor;
use crate::models::network::{Activation, Trainer};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RowsBoard {
    inputs: NumberRows,
    targets: NumberRows,
    pub task: Task,
    /// If each row of inputs is a picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shape: Option<Shape>,
    /// The test rows, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    held_out: Vec<usize>,
}

/// All for training, and used as given.
#[derive(Tsify)]
pub struct GivenData {
    pub inputs: NumberRows,
    pub targets: NumberRows,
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
    pub fn given(GivenData { inputs, targets, shape }: GivenData) -> Self {
        let one_class = |row: &[f64]| row.len() == 1 || row.iter().sum::<f64>() == 1.0;
        let task = match are_bits(&targets) {
            true if targets.rows().all(one_class) => Task::Classes,
            true => Task::Bits,
            false => Task::Values,
        };
        Self { inputs, targets, task, shape, held_out: Vec::new() }
    }

    fn check(&self) -> Result<(), RowsError> {
        let (inputs, targets) = (self.inputs.count(), self.targets.count());
        if inputs != targets {
            return Err(RowsError::UnevenRows { inputs, targets });
        }
        if self.held_out.iter().any(|&row| row >= inputs) {
            return Err(RowsError::NoSuchTableRow);
        }
        for (rows, list) in [(&self.inputs, "inputs"), (&self.targets, "targets")] {
            if rows.count() == 0 || rows.width() == 0 {
                return Err(RowsError::NoRows);
            }
            check_rows(rows, rows.width(), list)?;
        }
        let found = self.inputs.width();
        match self.shape.filter(|shape| shape.count() != found) {
            Some(Shape { height, width, channels }) => {
                Err(RowsError::RowShape { height, width, channels, found })
            }
            None => Ok(()),
        }
    }

    /// As many of the first rows as there are `parts`.
    fn examples(&self, parts: Vec<Part>) -> Dataset {
        let raw = |rows: &NumberRows, symbol| RawRows {
            names: (0..rows.width()).map(|column| Name::numbered(symbol, column)).collect(),
            values: rows.values()[..parts.len() * rows.width()].to_vec(),
        };
        let (inputs, targets) = (raw(&self.inputs, "x"), raw(&self.targets, "y"));
        let class_names = match (self.task, targets.columns()) {
            (Task::Classes, 1) => vec!["0".into(), "1".into()],
            (Task::Classes, _) => targets.names.clone(),
            _ => Vec::new(),
        };
        let plain = Dataset::unscaled(self.task, inputs, targets, parts.into());
        Dataset { class_names, picture: self.shape, ..plain }
    }
}

fn are_bits(rows: &NumberRows) -> bool {
    rows.values().iter().all(|&value| value == 0.0 || value == 1.0)
}

/// Checks that every row has `expected` usable numbers. `list` names the rows in the error.
pub fn check_rows(rows: &NumberRows, expected: usize, list: &'static str) -> Result<(), RowsError> {
    match rows.fault(expected) {
        Some((row, RowFault::Length(found))) => {
            Err(RowsError::RowLength { list, row, found, expected })
        }
        Some((row, RowFault::Value)) => Err(RowsError::RowValue { list, row }),
        None => Ok(()),
    }
}

pub fn check_query(query: &[f64], expected: usize) -> Result<(), RowsError> {
    let mut rows = NumberRows::default();
    rows.push(query);
    check_rows(&rows, expected, "query")
}

impl ExampleSource for RowsBoard {
    fn dataset(&self, _epoch: u32) -> Result<Dataset, BoardError> {
        self.check()?;
        let mut parts = vec![Part::Train; self.inputs.count()];
        self.held_out.iter().for_each(|&row| parts[row] = Part::Test);
        Ok(self.examples(parts))
    }

    fn columns(&self) -> Result<Dataset, BoardError> {
        self.check()?;
        Ok(self.examples(Vec::new()))
    }

    fn trainer(&self, data: &Dataset, seed: u32) -> Result<Trainer, BoardError> {
        // With fewer than eight, the parity of three bits sticks from some starts.
        let least = if self.bits().is_some_and(|[inputs, _]| inputs > 2) { 8 } else { 4 };
        let hidden = (2 * data.inputs.columns()).clamp(least, 10);
        Ok(Starter::usual(data, &[(hidden, Activation::Tanh)]).trainer(data, seed)?)
    }

    fn bytes(&self, _: Shared) -> usize {
        size_of_val(self.inputs.values()) + size_of_val(self.targets.values())
    }

    fn subject(&self) -> Subject {
        Subject::Rows
    }

    /// Of a truth table, its first rows.
    fn portrait(&self, data: &Dataset, canvas: &mut Canvas) {
        let Some([inputs, outputs]) = self.bits() else { return canvas.scatter(data) };
        let rows = self.inputs.rows().zip(self.targets.rows()).take(16);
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
