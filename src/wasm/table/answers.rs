//! Predictions and errors, in the table's own terms.

use super::super::Playground;
use super::super::convert::{give, take};
use super::{ready, shown_query};
use crate::boards::table::answers::{GroupErrors, Judged, RowPrediction, ValueErrors};
use crate::boards::table::download::Predictor;
use crate::boards::table::sheet::listed_labels;
use crate::data::{Name, Part, Task};
use crate::document::Model;
use crate::playground::{self, Command, Result};
use crate::table::{CellValue, CsvWriter};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The row put to the models, or while there is none, a typical one.
#[derive(Serialize, Tsify)]
pub struct TableQuery {
    asked: bool,
    typical: bool,
    /// One for each column. NaN for a gap.
    cells: Vec<f64>,
    fields: Vec<QueryField>,
}

#[derive(Serialize, Tsify)]
pub struct QueryField {
    column: usize,
    value: Option<CellValue>,
    labels: Vec<Name>,
}

#[derive(Serialize, Tsify)]
pub struct TableAnswers {
    network: RowPrediction,
    neighbours: Option<RowPrediction>,
}

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct ErrorsRequest {
    part: Part,
    /// Else the network.
    neighbours: bool,
    /// Which of the targets, in a regression.
    target: usize,
    /// The column to group rows by.
    group: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct TableErrors {
    /// Fewer than the part has, while neighbours are still at work.
    judged: usize,
    values: Option<ValueErrors>,
    groups: Vec<GroupErrors>,
}

#[wasm_bindgen]
impl Playground {
    /// `typed` is the row last given to `tableAsk`, if any.
    #[wasm_bindgen(js_name = tableQuery)]
    pub fn table_query(&self, typed: &[f64]) -> Option<Ts<TableQuery>> {
        let ready = ready(&self.core)?;
        let cells = ready.cells_of(shown_query(&self.core).as_deref(), typed);
        let field = |column: usize| {
            let source = &ready.table.columns[column];
            QueryField { column, value: source.value(cells[column]), labels: listed_labels(source) }
        };
        let fields = ready.prepared.inputs.iter().map(|input| field(input.column)).collect();
        let (asked, typical) = (self.core.query().is_some(), shown_query(&self.core).is_none());
        Some(give(&TableQuery { asked, typical, fields, cells }))
    }

    /// What the models say of that row.
    #[wasm_bindgen(js_name = tableAnswers)]
    pub fn table_answers(&self) -> Option<Ts<TableAnswers>> {
        let (ready, data) = (ready(&self.core)?, self.core.data());
        let raw = shown_query(&self.core).unwrap_or_else(|| ready.query_of(ready.typical()));
        let outputs = self.core.network_outputs(&raw);
        let network = RowPrediction::new(data, &outputs, self.core.network_threshold());
        let vote = || self.core.neighbour_outputs(&raw);
        let vote = (self.core.choices().model != Model::Network).then(vote).flatten();
        let neighbours = vote.map(|outputs| RowPrediction::new(data, &outputs, 0.5));
        Some(give(&TableAnswers { network, neighbours }))
    }

    /// Sends a table row through the diagram, and returns its cells. Learn can then follow, if it
    /// is a training row.
    #[wasm_bindgen(js_name = tablePropagate)]
    pub fn table_propagate(&mut self, row: usize) -> Result<Vec<f64>> {
        let Some(ready) = ready(&self.core).filter(|ready| row < ready.table.rows()) else {
            return Err(playground::Error::bad_argument("the table has no such row"));
        };
        let cells = ready.table.cells(row);
        let example =
            ready.prepared.example_of(row).filter(|_| ready.part_of(row) == Some(Part::Train));
        self.table_ask(&cells)?;
        if let Some(example) = example {
            self.core.apply(Command::Choose(example as u32), None)?;
            self.core.apply(Command::Propagate, None)?;
        }
        Ok(cells)
    }

    #[wasm_bindgen(js_name = tableErrors)]
    pub fn table_errors(&self, request: Ts<ErrorsRequest>) -> Result<Option<Ts<TableErrors>>> {
        let (request, data) = (take(&request)?, self.core.data());
        let answers = self.core.answers(request.part, request.neighbours)?;
        let Some(ready) = ready(&self.core).filter(|_| !answers.rows.is_empty()) else {
            return Ok(None);
        };
        let judged = Judged { answers, target: request.target.min(data.targets.columns() - 1) };
        Ok(Some(give(&TableErrors {
            judged: judged.answers.rows.len(),
            values: (data.task == Task::Values).then(|| judged.value_errors()),
            groups: request.group.map(|at| ready.errors_by_group(at, &judged)).unwrap_or_default(),
        })))
    }

    /// The share of the rows that the models on display have answered.
    #[wasm_bindgen(js_name = tableAnswered)]
    pub fn table_answered(&self) -> f64 {
        let neighbours =
            (self.core.choices().model != Model::Network).then(|| self.core.neighbours());
        let Some(Ok(neighbours)) = neighbours else { return 1.0 };
        neighbours.survey().answered().len() as f64 / self.core.data().len() as f64
    }

    /// The answers of the models on display, once `tableAnswered` is 1.
    #[wasm_bindgen(js_name = tablePredictionsCsv)]
    pub fn table_predictions_csv(&self, decimal_comma: bool) -> Option<String> {
        let (ready, data, choices) = (ready(&self.core)?, self.core.data(), self.core.choices());
        let network = |_, raw: &[f64]| {
            Some(RowPrediction::new(
                data,
                &self.core.network_outputs(raw),
                self.core.network_threshold(),
            ))
        };
        let neighbours = |row, raw: &[f64]| {
            let neighbours = self.core.neighbours().ok()?;
            let survey = neighbours.survey();
            let outputs = match ready.prepared.example_of(row).filter(|_| survey.is_finished()) {
                Some(example) => survey.outputs().row(example).to_vec(),
                None => neighbours.model.outputs(raw).ok()?,
            };
            Some(RowPrediction::new(data, &outputs, 0.5))
        };
        let both: [Predictor; 2] = [("network", &network), ("neighbours", &neighbours)];
        let models = match choices.model {
            Model::Network => &both[..1],
            Model::Neighbours => &both[1..],
            Model::Both => &both,
        };
        Some(ready.predictions_csv(data, models, CsvWriter::new(decimal_comma)))
    }
}
