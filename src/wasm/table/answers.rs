//! Predictions and errors, in the table's own terms.

use super::super::Playground;
use super::super::convert::{give, take};
use super::ready;
use crate::boards::table::answers::{GroupErrors, Judged, RowPrediction, ValueErrors};
use crate::boards::table::download::Predictor;
use crate::boards::table::sheet::listed_labels;
use crate::data::{Name, Part, Task};
use crate::metrics::outputs;
use crate::playground::{self, Command, Result};
use crate::table::{CellValue, CsvWriter};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The row put to the models, or while there is none, a typical one.
#[derive(Serialize, Tsify)]
pub struct TableQuery {
    asked: bool,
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

fn network_outputs(core: &playground::Playground, raw: &[f64]) -> Vec<f32> {
    let trace = core.network().trace(&core.board().source().network_inputs(raw));
    trace.into_iter().next_back().map_or_else(Vec::new, |layer| layer.outputs)
}

#[wasm_bindgen]
impl Playground {
    /// `typed` is the row last given to `tableAsk`, if any.
    #[wasm_bindgen(js_name = tableQuery)]
    pub fn table_query(&self, typed: &[f64]) -> Option<Ts<TableQuery>> {
        let ready = ready(&self.core)?;
        let cells = ready.cells_of(self.core.query(), typed);
        let field = |column: usize| {
            let source = &ready.table.columns[column];
            QueryField { column, value: source.value(cells[column]), labels: listed_labels(source) }
        };
        let fields = ready.prepared.inputs.iter().map(|input| field(input.column)).collect();
        Some(give(&TableQuery { asked: self.core.query().is_some(), fields, cells }))
    }

    /// What the models say of that row.
    #[wasm_bindgen(js_name = tableAnswers)]
    pub fn table_answers(&self) -> Option<Ts<TableAnswers>> {
        let (ready, data) = (ready(&self.core)?, self.core.data());
        let raw = self.core.query().map_or_else(|| ready.query_of(ready.typical()), Vec::from);
        let outputs = network_outputs(&self.core, &raw);
        let network = RowPrediction::new(data, &outputs, self.core.choices().threshold);
        Some(give(&TableAnswers { network, neighbours: None }))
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
        let examples = data.parts.rows(request.part);
        let Some(ready) = ready(&self.core).filter(|_| !examples.is_empty()) else {
            return Ok(None);
        };
        let judged = Judged {
            data,
            examples,
            outputs: outputs(self.core.network(), data, examples),
            target: request.target.min(data.targets.columns() - 1),
            threshold: self.core.choices().threshold,
        };
        Ok(Some(give(&TableErrors {
            judged: examples.len(),
            values: (data.task == Task::Values).then(|| judged.value_errors()),
            groups: request.group.map(|at| ready.errors_by_group(at, &judged)).unwrap_or_default(),
        })))
    }

    #[wasm_bindgen(js_name = tablePredictionsCsv)]
    pub fn table_predictions_csv(&self, decimal_comma: bool) -> Option<String> {
        let network = |_, raw: &[f64]| network_outputs(&self.core, raw);
        let models: [Predictor; 1] = [("network", &network)];
        let (csv, threshold) = (CsvWriter::new(decimal_comma), self.core.choices().threshold);
        Some(ready(&self.core)?.predictions_csv(self.core.data(), threshold, &models, csv))
    }
}
