//! Predictions and errors, in the table's own terms.

use super::written;
use crate::boards::WithCells;
use crate::boards::table::answers::{GroupErrors, RowPrediction, TargetAnswers, ValueErrors};
use crate::boards::table::sheet::listed_labels;
use crate::data::{Name, Part, Task};
use crate::export::Wording;
use crate::models::Model;
use crate::playground::{Playground, Result};
use crate::table::CellValue;
use crate::table::prepare::FittedColumn;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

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
pub struct TableAnswer {
    model: Model,
    prediction: RowPrediction,
}

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct ErrorsRequest {
    part: Part,
    model: Model,
    /// Which of the targets, in a regression.
    target: usize,
    /// The column to group rows by.
    group: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct TableErrors {
    /// Fewer than the part has, while a slow model is still at work.
    judged: usize,
    values: Option<ValueErrors>,
    groups: Vec<GroupErrors>,
}

pub fn query(playground: &Playground) -> Option<TableQuery> {
    let (ready, cells) = (playground.ready_table()?, playground.query_cells()?);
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
    Some(TableQuery { asked: playground.query().is_some(), fields })
}

pub fn to_query(playground: &Playground) -> Option<Vec<TableAnswer>> {
    let (data, raw) =
        (playground.data(), playground.ready_table()?.query_of(&playground.query_cells()?));
    let answer = |&model| {
        let predictor = playground.predictor(model).ok()?;
        let prediction = RowPrediction::new(data, &predictor.outputs(&raw)?, predictor.threshold());
        Some(TableAnswer { model, prediction })
    };
    Some(playground.shown_models().iter().filter_map(answer).collect())
}

pub fn errors(playground: &Playground, request: ErrorsRequest) -> Result<Option<TableErrors>> {
    let data = playground.data();
    let answers = playground.answers(request.model, request.part)?;
    let Some(ready) = playground.ready_table().filter(|_| !answers.rows.is_empty()) else {
        return Ok(None);
    };
    let judged = TargetAnswers { answers, target: request.target.min(data.targets.columns() - 1) };
    Ok(Some(TableErrors {
        judged: judged.answers.rows.len(),
        values: (data.task == Task::Values).then(|| judged.value_errors()),
        groups: request.group.map(|at| ready.errors_by_group(at, &judged)).unwrap_or_default(),
    }))
}

pub fn predictions_csv(playground: &Playground, wording: Wording) -> Option<String> {
    let (ready, models) = (playground.ready_table()?, playground.shown_predictors());
    Some(written(&wording, &|out| ready.predictions_csv(playground.data(), &models, out)))
}
