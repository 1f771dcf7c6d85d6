//! What the Table board shows. Each view is undefined while another board is open.

mod answers;
mod download;
mod open;
mod plot;

use super::Playground;
use super::convert::{give, take};
use crate::boards::Board;
use crate::boards::table::TableSource;
use crate::boards::table::sheet::{ColumnDetail, ColumnOutline, SheetRow};
use crate::models::neighbours::units;
use crate::playground::Result;
use crate::table::SampleTable;
use crate::table::prepare::TableSplit;
use serde::{Deserialize, Serialize};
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

/// Whose prepared values are wanted.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ReadBy {
    Network,
    Neighbours,
    ScaledNeighbours,
}

impl Playground {
    /// What the neighbours divide each input by, if they are the readers.
    fn units(&self, by: Option<Ts<ReadBy>>) -> Result<Option<Vec<f64>>> {
        Ok(match by.as_ref().map(take).transpose()? {
            None | Some(ReadBy::Network) => None,
            Some(ReadBy::Neighbours) => Some(units(self.core.data(), false)),
            Some(ReadBy::ScaledNeighbours) => Some(units(self.core.data(), true)),
        })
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
    pub fn table_columns(
        &self,
        first: usize,
        end: usize,
        by: Option<Ts<ReadBy>>,
    ) -> Result<Option<Ts<ColumnDetails>>> {
        let Some(ready) = self.core.ready_table() else { return Ok(None) };
        let units = self.units(by)?;
        let details = (first..end).map_while(|at| ready.detail(at, units.as_deref()));
        Ok(Some(give(&ColumnDetails(details.collect()))))
    }

    #[wasm_bindgen(js_name = tableWindow)]
    pub fn table_window(
        &self,
        first_row: usize,
        end_row: usize,
        first_column: usize,
        end_column: usize,
        by: Option<Ts<ReadBy>>,
    ) -> Result<Option<Ts<SheetWindow>>> {
        let Some(ready) = self.core.ready_table() else { return Ok(None) };
        let units = self.units(by)?;
        let rows = ready.window(first_row..end_row, first_column..end_column, units.as_deref());
        Ok(Some(give(&SheetWindow { first_column, rows })))
    }
}
