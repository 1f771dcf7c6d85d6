//! What the Table board shows. Each view is undefined while another board is open.

mod answers;
mod open;
mod plot;

use super::Playground;
use super::convert::give;
use crate::boards::Board;
use crate::boards::table::sheet::{ColumnDetail, ColumnOutline, SheetRow};
use crate::boards::table::{ReadyTable, TableSource};
use crate::document::Model;
use crate::playground;
use crate::table::prepare::TableSplit;
use crate::table::{CsvWriter, SampleTable};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TableScene {
    sample: Option<SampleTable>,
    file: Option<String>,
    rows: usize,
    /// For training, validation and test. The other rows were dropped.
    counts: [usize; 3],
    columns: Vec<ColumnOutline>,
    split: TableSplit,
    /// The columns worth plotting first.
    axes: [usize; 2],
    /// The columns that have few enough values to group errors by.
    groupable: Vec<usize>,
    /// Classes that no training row has.
    untrained: Vec<usize>,
}

#[derive(Serialize, Tsify)]
pub struct ColumnDetails(Vec<ColumnDetail>);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SheetWindow {
    first_column: usize,
    rows: Vec<SheetRow>,
}

fn ready(core: &playground::Playground) -> Option<&ReadyTable> {
    if let Board::Table(board) = core.board() { board.ready().ok() } else { None }
}

/// The row on display. Neighbours always have one to explain, even before the user asks.
fn shown_query(core: &playground::Playground) -> Option<Vec<f64>> {
    if core.choices().model == Model::Network {
        core.query().map(Vec::from)
    } else {
        Some(core.neighbour_query())
    }
}

#[wasm_bindgen]
impl Playground {
    #[wasm_bindgen(js_name = tableScene)]
    pub fn table_scene(&self) -> Option<Ts<TableScene>> {
        let Board::Table(board) = self.core.board() else { return None };
        let (ready, data) = (board.ready().ok()?, self.core.data());
        let (sample, file) = match board.source() {
            TableSource::Sample(sample) => (Some(*sample), None),
            TableSource::File { name, .. } => (None, Some(name.clone())),
        };
        let class_counts = data.class_counts();
        Some(give(&TableScene {
            sample,
            file,
            rows: ready.table.rows(),
            counts: data.parts.counts(),
            columns: ready.outline(),
            split: ready.plan.split,
            axes: ready.suggested_axes(data),
            groupable: (0..ready.table.columns.len())
                .filter(|&at| ready.groups(at).is_some())
                .collect(),
            untrained: (0..class_counts.len()).filter(|&class| class_counts[class] == 0).collect(),
        }))
    }

    /// From column `first` up to, but without, `end`.
    #[wasm_bindgen(js_name = tableColumns)]
    pub fn table_columns(&self, first: usize, end: usize) -> Option<Ts<ColumnDetails>> {
        let ready = ready(&self.core)?;
        Some(give(&ColumnDetails((first..end).map_while(|at| ready.detail(at)).collect())))
    }

    #[wasm_bindgen(js_name = tableWindow)]
    pub fn table_window(
        &self,
        first_row: usize,
        end_row: usize,
        first_column: usize,
        end_column: usize,
    ) -> Option<Ts<SheetWindow>> {
        let rows = ready(&self.core)?.window(first_row..end_row, first_column..end_column);
        Some(give(&SheetWindow { first_column, rows }))
    }

    #[wasm_bindgen(js_name = tablePreparedCsv)]
    pub fn table_prepared_csv(&self, decimal_comma: bool) -> Option<String> {
        Some(ready(&self.core)?.prepared_csv(self.core.data(), CsvWriter::new(decimal_comma)))
    }
}
