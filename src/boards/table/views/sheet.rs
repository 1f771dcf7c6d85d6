//! The table itself, as it came and as it is prepared.

use super::written;
use crate::boards::table::sheet::{ColumnDetail, ColumnOutline, SheetRow};
use crate::boards::table::{TableBoard, TableSource};
use crate::export::Wording;
use crate::models::neighbours;
use crate::playground::Playground;
use crate::table::SampleTable;
use crate::table::prepare::TableSplit;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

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

/// What the neighbours divide each input by, if they are the readers.
fn units(playground: &Playground, by: Option<ReadBy>) -> Option<Vec<f64>> {
    match by? {
        ReadBy::Network => None,
        ReadBy::Neighbours => Some(neighbours::units(playground.data(), false)),
        ReadBy::ScaledNeighbours => Some(neighbours::units(playground.data(), true)),
    }
}

pub fn scene(playground: &Playground) -> Option<TableScene> {
    let board: &TableBoard = playground.board().get()?;
    let (ready, data) = (board.ready().ok()?, playground.data());
    let (sample, file) = match board.source() {
        TableSource::Sample(sample) => (Some(*sample), None),
        TableSource::File { name, .. } => (None, Some(name.clone())),
    };
    let class_counts = data.class_counts();
    Some(TableScene {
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
    })
}

pub fn columns(
    playground: &Playground,
    first: usize,
    end: usize,
    by: Option<ReadBy>,
) -> Option<Vec<ColumnDetail>> {
    let (ready, units) = (playground.ready_table()?, units(playground, by));
    Some((first..end).map_while(|at| ready.detail(at, units.as_deref())).collect())
}

pub fn window(
    playground: &Playground,
    top: usize,
    bottom: usize,
    left: usize,
    right: usize,
    by: Option<ReadBy>,
) -> Option<SheetWindow> {
    let (ready, units) = (playground.ready_table()?, units(playground, by));
    Some(SheetWindow {
        first_column: left,
        rows: ready.window(top..bottom, left..right, units.as_deref()),
    })
}

pub fn prepared_csv(
    playground: &Playground,
    wording: Wording,
    by: Option<ReadBy>,
) -> Option<String> {
    let (ready, units) = (playground.ready_table()?, units(playground, by));
    Some(written(&wording, &|out| ready.prepared_csv(playground.data(), units.as_deref(), out)))
}
