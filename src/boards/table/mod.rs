//! The Table board: a file or a shipped table, and how it is prepared.

pub mod answers;
pub mod download;
mod edit;
pub mod plot;
pub mod sheet;
mod suggest;
mod votes;

pub use edit::TableEdit;

use super::{BoardError, ExampleSource, Starter, share_of};
use crate::data::{Dataset, Recipe, Task};
use crate::network::{Activation, Trainer};
use crate::table::prepare::{PrepareError, Prepared, TablePlan};
use crate::table::{SampleTable, Table};
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum TableSource {
    Sample(SampleTable),
    File { name: String, table: Rc<Table> },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableBoard {
    plan: TablePlan,
    source: TableSource,
    /// Follows from the other two.
    #[serde(skip)]
    ready: OnceCell<Rc<ReadyTable>>,
}

/// A table with its plan carried out: what the board's views are made from.
#[derive(Debug)]
pub struct ReadyTable {
    pub table: Rc<Table>,
    pub plan: TablePlan,
    pub prepared: Prepared,
    typical: OnceCell<Vec<f64>>,
}

impl TableSource {
    fn table(&self) -> Rc<Table> {
        match self {
            Self::Sample(sample) => Rc::new(sample.table()),
            Self::File { table, .. } => table.clone(),
        }
    }
}

impl TableBoard {
    pub fn source(&self) -> &TableSource {
        &self.source
    }

    pub fn ready(&self) -> Result<&ReadyTable, PrepareError> {
        if let Some(ready) = self.ready.get() {
            return Ok(ready);
        }
        let (table, plan) = (self.source.table(), self.plan.clone());
        let prepared = Prepared::new(&table, &plan)?;
        let ready = ReadyTable { table, plan, prepared, typical: OnceCell::new() };
        Ok(self.ready.get_or_init(|| Rc::new(ready)))
    }
}

impl Default for TableBoard {
    fn default() -> Self {
        Self::new(TableSource::Sample(SampleTable::Iris))
    }
}

impl PartialEq for TableBoard {
    fn eq(&self, other: &Self) -> bool {
        self.plan == other.plan && self.source == other.source
    }
}

impl ExampleSource for TableBoard {
    fn dataset(&self, _epoch: u32) -> Result<Dataset, BoardError> {
        if let TableSource::Sample(sample) = self.source {
            sample.check_fetched()?;
        }
        let ready = self.ready()?;
        Ok(ready.prepared.dataset(&ready.table))
    }

    fn trainer(&self, data: &Dataset, seed: u32) -> Result<Trainer, BoardError> {
        // Six neurons can all be seen in the diagram, but many classes need more.
        let hidden = if data.targets.columns() <= 6 { 6 } else { 32 };
        let mut starter = Starter::usual(data, &[(hidden, Activation::Tanh)]);
        starter.training.rate = if data.task == Task::Values { 0.01 } else { 0.03 };
        Ok(starter.trainer(data, seed)?)
    }

    fn bytes(&self) -> usize {
        let Some(ready) = self.ready.get() else { return 0 };
        // Each board that shares a table holds it twice: in its source, and once it is ready.
        let holds = if matches!(self.source, TableSource::File { .. }) { 2 } else { 1 };
        let table = holds * share_of(&ready.table, ready.table.bytes());
        table + 5 * ready.prepared.rows.len() + 2 * size_of_val(&self.plan.columns[..])
    }

    fn network_inputs(&self, raw: &[f64]) -> Vec<f32> {
        self.ready().map_or_else(|_| Vec::new(), |ready| ready.prepared.scaled(raw))
    }

    fn source_values(&self, _data: &Dataset) -> Vec<f64> {
        let Ok(ReadyTable { table, prepared, .. }) = self.ready() else { return Vec::new() };
        prepared
            .rows
            .iter()
            .flat_map(|&row| prepared.source_values(&table.cells(row as usize)))
            .collect()
    }

    fn recipe(&self, _data: &Dataset) -> Recipe {
        self.ready().map(|ready| ready.prepared.recipe(&ready.table)).unwrap_or_default()
    }
}
