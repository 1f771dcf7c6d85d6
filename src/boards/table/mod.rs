//! The Table board: a file or a shipped table, and how it is prepared.

pub mod answers;
mod cut;
pub mod download;
mod edit;
pub mod plot;
mod row;
pub mod sheet;
mod start;
mod suggest;
mod views;

pub use edit::TableEdit;
pub use row::RowEdit;
pub use views::TableView;

use super::{
    BoardEdit, BoardError, Canvas, ExampleSource, GoalFact, Shared, Subject, Suggestions, WithCells,
};
use crate::data::{Bulk, BulkError, Dataset, Name, Recipe, Shares};
use crate::models::Predictor;
use crate::models::network::Trainer;
use crate::slices::Work;
use crate::table::prepare::{ColumnRole, PrepareError, Prepared, TablePlan, TableSplit, Useless};
use crate::table::{Column, SampleTable, Table};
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
    useless: OnceCell<Vec<Option<Useless>>>,
    /// For each column, the ends of its axis.
    ends: Vec<OnceCell<(f64, f64)>>,
}

impl ReadyTable {
    /// For each column, why it has nothing to teach.
    pub fn useless(&self) -> &[Option<Useless>] {
        self.useless.get_or_init(|| Useless::in_table(&self.table))
    }
}

impl BoardEdit {
    /// From what the reader module makes of a file: each column's name and labels, and all the
    /// cells, column after column.
    pub fn open_table(
        name: String,
        heads: Vec<(Name, Option<Vec<Name>>)>,
        cells: &[f64],
    ) -> Result<Self, String> {
        let rows = cells.len().checked_div(heads.len()).unwrap_or(0).max(1);
        let column =
            |((name, labels), cells): (_, &[f64])| Column { name, labels, cells: cells.to_vec() };
        let table = Table::new(heads.into_iter().zip(cells.chunks(rows)).map(column).collect());
        let table = Rc::new(table.map_err(|cause| cause.to_string())?);
        Ok(Self::Table(TableEdit::Open(TableSource::File { name, table })))
    }
}

impl TableSource {
    /// To be asked before `table`.
    fn check_fetched(&self) -> Result<(), BulkError> {
        let is_bulk = matches!(self, Self::Sample(SampleTable::BreastCancer));
        if is_bulk { Bulk::BreastCancer.bytes().map(drop) } else { Ok(()) }
    }

    fn table(&self) -> Rc<Table> {
        match self {
            Self::Sample(sample) => sample.table(),
            Self::File { table, .. } => table.clone(),
        }
    }
}

impl TableBoard {
    pub fn source(&self) -> &TableSource {
        &self.source
    }

    pub fn plan(&self) -> &TablePlan {
        &self.plan
    }

    pub fn with_plan(&self, plan: TablePlan) -> Self {
        Self { plan, source: self.source.clone(), ready: OnceCell::new() }
    }

    pub fn ready(&self) -> Result<&ReadyTable, PrepareError> {
        match self.ready.get() {
            Some(ready) => Ok(ready),
            None => Ok(self.made_ready(Prepared::new(&self.source.table(), &self.plan)?)),
        }
    }

    fn made_ready(&self, prepared: Prepared) -> &ReadyTable {
        let (table, plan) = (self.source.table(), self.plan.clone());
        let ready = ReadyTable {
            ends: vec![OnceCell::new(); table.columns.len()],
            table,
            plan,
            prepared,
            typical: OnceCell::new(),
            useless: OnceCell::new(),
        };
        self.ready.get_or_init(|| Rc::new(ready))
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
        self.source.check_fetched()?;
        let ReadyTable { table, prepared, .. } = self.ready()?;
        Ok(prepared.dataset(table))
    }

    fn long_dataset(&self) -> Option<Work<'_, Result<Dataset, BoardError>>> {
        let TableSource::File { table, .. } = &self.source else { return None };
        let work = async {
            let ready = match self.ready.get() {
                Some(ready) => ready,
                None => self.made_ready(Prepared::in_slices(table, &self.plan).await?),
            };
            Ok(ready.prepared.dataset_in_slices(table).await)
        };
        Some(Box::pin(work))
    }

    fn columns(&self) -> Result<Dataset, BoardError> {
        self.source.check_fetched()?;
        let ReadyTable { table, prepared, .. } = self.ready()?;
        Ok(Prepared { rows: Vec::new(), parts: Vec::new(), ..prepared.clone() }.dataset(table))
    }

    fn trainer(&self, data: &Dataset, seed: u32) -> Result<Trainer, BoardError> {
        Ok(start::starter(data).trainer(data, seed)?)
    }

    fn suggestions(&self, data: &Dataset) -> Suggestions {
        start::suggestions(data)
    }

    fn bytes(&self, shared: Shared) -> usize {
        let rows = self.ready.get().map_or(0, |ready| ready.prepared.rows.len());
        let table = match (&self.source, shared) {
            (TableSource::Sample(_), _) => 0,
            (TableSource::File { table, .. }, Shared::Repeated) => table.bytes(),
            // Each board that shares a table holds it twice: in its source, and once it is ready.
            (TableSource::File { table, .. }, Shared::Split) => {
                2 * shared.count(table, table.bytes())
            }
        };
        table + 5 * rows + 2 * size_of_val(&self.plan.columns[..])
    }

    fn network_inputs(&self, raw: &[f64]) -> Vec<f32> {
        self.ready().map_or_else(|_| Vec::new(), |ready| ready.prepared.scaled(raw))
    }

    fn source_values(&self, _data: &Dataset, example: usize) -> Vec<f64> {
        let Ok(ReadyTable { table, prepared, .. }) = self.ready() else { return Vec::new() };
        prepared.source_values(&table.cells(prepared.rows[example] as usize))
    }

    fn recipe(&self, _data: &Dataset) -> Recipe {
        self.ready().map(|ready| ready.prepared.recipe(&ready.table)).unwrap_or_default()
    }

    fn is_prepared_by_hand(&self) -> bool {
        let suggested = TablePlan::suggested(&self.source.table());
        self.plan.columns.iter().zip(&suggested.columns).any(|(mine, usual)| {
            mine.role == ColumnRole::Input && usual.role == ColumnRole::Input && mine != usual
        })
    }

    fn portray_answers(&self, data: &Dataset, model: &dyn Predictor, canvas: &mut Canvas) {
        canvas.scatter_answers(data, model);
    }

    fn subject(&self) -> Subject {
        match &self.source {
            TableSource::Sample(sample) => Subject::Sample(*sample),
            TableSource::File { name, .. } => Subject::File(name.clone()),
        }
    }

    fn holding_nothing_out(&self) -> Option<BoardEdit> {
        let split = TableSplit { shares: Shares::NONE, ..self.plan.split };
        Some(BoardEdit::Table(TableEdit::Split(split)))
    }

    fn holds(&self, fact: &GoalFact) -> bool {
        let input =
            |at: usize| self.plan.columns.get(at).filter(|one| one.role == ColumnRole::Input);
        match *fact {
            GoalFact::Table(sample) => self.source == TableSource::Sample(sample),
            GoalFact::TableFromFile => matches!(self.source, TableSource::File { .. }),
            GoalFact::Encoded(at, encoding) => {
                input(at).is_some_and(|one| one.encoding == encoding)
            }
            GoalFact::Gaps(at, rule) => input(at).is_some_and(|one| one.gaps == rule),
            _ => false,
        }
    }

    fn first_query(&self) -> Option<Vec<f64>> {
        self.ready().ok().map(|ready| ready.query_of(ready.typical()))
    }

    fn with_cells(&self) -> Option<&dyn WithCells> {
        Some(self.ready().ok()?)
    }
}
