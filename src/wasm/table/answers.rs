//! Predictions and errors, in the table's own terms.

use super::super::Playground;
use super::super::convert::{give, take};
use super::super::results::model;
use crate::boards::table::answers::{GroupErrors, Judged, RowPrediction, ValueErrors};
use crate::boards::table::sheet::listed_labels;
use crate::data::{Name, Part, Task};
use crate::models::Model;
use crate::playground::{self, Command, Result};
use crate::table::CellValue;
use crate::table::prepare::FittedColumn;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The row put to the models, or while there is none, a typical one.
#[derive(Serialize, Tsify)]
pub struct TableQuery {
    asked: bool,
    fields: Vec<QueryField>,
}

#[derive(Serialize, Tsify)]
pub struct QueryField {
    column: usize,
    /// NaN for a gap.
    cell: f64,
    value: Option<CellValue>,
    /// What the models read instead of a gap.
    filled: Option<CellValue>,
    typical: f64,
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
    #[wasm_bindgen(js_name = tableQuery)]
    pub fn table_query(&self) -> Option<Ts<TableQuery>> {
        let (ready, cells) = (self.core.ready_table()?, self.core.table_row()?);
        let field = |input: &FittedColumn| {
            let (column, source) = (input.column, &ready.table.columns[input.column]);
            let is_gap = input.source_value(cells[column]).is_nan();
            QueryField {
                column,
                cell: cells[column],
                value: source.value(cells[column]),
                filled: source.value(ready.stand_in(input)).filter(|_| is_gap),
                typical: ready.typical()[column],
                labels: listed_labels(source),
            }
        };
        let fields = ready.prepared.inputs.iter().map(field).collect();
        Some(give(&TableQuery { asked: self.core.query().is_some(), fields }))
    }

    /// Changes one cell of that row. NaN leaves it missing.
    #[wasm_bindgen(js_name = tableAsk)]
    pub fn table_ask(&mut self, column: usize, cell: f64) -> Result<()> {
        let Some(mut cells) = self.core.table_row().filter(|cells| column < cells.len()) else {
            return Err(playground::Error::bad_argument("the table has no such column"));
        };
        cells[column] = cell;
        self.core.ask_row(&cells)
    }

    /// What the models say of that row.
    #[wasm_bindgen(js_name = tableAnswers)]
    pub fn table_answers(&self) -> Option<Ts<TableAnswers>> {
        let (data, raw) =
            (self.core.data(), self.core.ready_table()?.query_of(&self.core.table_row()?));
        let predict = |model| {
            let model = self.core.predictor(model).ok()?;
            Some(RowPrediction::new(data, &model.outputs(&raw)?, model.threshold()))
        };
        let network = predict(Model::Network)?;
        let is_shown = self.core.shown_models().contains(&Model::Neighbours);
        let neighbours = is_shown.then(|| predict(Model::Neighbours)).flatten();
        Some(give(&TableAnswers { network, neighbours }))
    }

    /// Sends a table row through the diagram. Learn can then follow, if it is a training row.
    #[wasm_bindgen(js_name = tablePropagate)]
    pub fn table_propagate(&mut self, row: usize) -> Result<()> {
        let Some(ready) = self.core.ready_table().filter(|ready| row < ready.table.rows()) else {
            return Err(playground::Error::bad_argument("the table has no such row"));
        };
        let cells = ready.table.cells(row);
        let example =
            ready.prepared.example_of(row).filter(|_| ready.part_of(row) == Some(Part::Train));
        self.core.ask_row(&cells)?;
        if let Some(example) = example {
            self.core.apply(Command::Choose(example as u32), None)?;
            self.core.apply(Command::Propagate, None)?;
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = tableErrors)]
    pub fn table_errors(&self, request: Ts<ErrorsRequest>) -> Result<Option<Ts<TableErrors>>> {
        let (request, data) = (take(&request)?, self.core.data());
        let answers = self.core.answers(model(request.neighbours), request.part)?;
        let Some(ready) = self.core.ready_table().filter(|_| !answers.rows.is_empty()) else {
            return Ok(None);
        };
        let judged = Judged { answers, target: request.target.min(data.targets.columns() - 1) };
        Ok(Some(give(&TableErrors {
            judged: judged.answers.rows.len(),
            values: (data.task == Task::Values).then(|| judged.value_errors()),
            groups: request.group.map(|at| ready.errors_by_group(at, &judged)).unwrap_or_default(),
        })))
    }
}
