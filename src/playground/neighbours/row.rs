//! The row that the Table board puts to both models.

use super::{Command, Playground};
use crate::boards::Board;
use crate::boards::table::ReadyTable;
use crate::playground::Result;
use crate::table::GAP;

impl Playground {
    pub fn ready_table(&self) -> Option<&ReadyTable> {
        if let Board::Table(board) = self.board() { board.ready().ok() } else { None }
    }

    /// A cell for each column, NaN for a gap. Until the user chooses a row, a typical one.
    pub fn table_row(&self) -> Option<Vec<f64>> {
        let ready = self.ready_table()?;
        let Some(query) = self.query() else { return Some(ready.typical().to_vec()) };
        let typed = self.choices().row.iter().flatten().map(|cell| cell.unwrap_or(GAP));
        let typed: Vec<f64> = typed.collect();
        let is_current =
            typed.len() == ready.table.columns.len() && ready.query_of(&typed) == query;
        Some(if is_current { typed } else { ready.cells_of(query) })
    }

    pub fn ask_row(&mut self, cells: &[f64]) -> Result<()> {
        let query = self.ready_table().map(|ready| ready.query_of(cells));
        self.apply(Command::Query(query), None)?;
        let row = cells.iter().map(|&cell| (!cell.is_nan()).then_some(cell)).collect();
        self.adjust(|choices| choices.row = Some(row))
    }
}
