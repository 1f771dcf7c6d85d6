//! A row of cells as a query, and back. It has a cell for each column of the table.

use super::ReadyTable;
use super::plot::Plot;
use crate::boards::WithCells;
use crate::data::{Dataset, Name};
use crate::table::GAP;
use crate::table::prepare::{ColumnRole, FittedColumn, Useless};
use serde::Deserialize;
use tsify::Tsify;

/// Changes the row that is put to the models.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum RowEdit {
    /// With no value, the cell is a gap.
    Cell { column: usize, value: Option<f64> },
    /// Moves to a place on the plot of two columns, from 0 to 1 across and up.
    Place { axes: [usize; 2], at: [f64; 2] },
    /// Copies this row of the table.
    Take(usize),
}

impl WithCells for ReadyTable {
    fn query_of(&self, cells: &[f64]) -> Vec<f64> {
        let values = self.prepared.inputs.iter().flat_map(|input| {
            let cell = cells.get(input.column).copied().unwrap_or(GAP);
            let is_gap = input.source_value(cell).is_nan();
            input.unscaled(if is_gap { self.stand_in(input) } else { cell })
        });
        values.collect()
    }

    fn cells(&self, query: Option<&[f64]>, typed: &[f64]) -> Vec<f64> {
        let Some(query) = query else { return self.typical().to_vec() };
        let is_current = typed.len() == self.table.columns.len() && self.query_of(typed) == query;
        if is_current { typed.to_vec() } else { self.cells_of(query) }
    }

    fn edit_cells(&self, mut cells: Vec<f64>, edit: RowEdit, data: &Dataset) -> Option<Vec<f64>> {
        match edit {
            RowEdit::Cell { column, value } => {
                *cells.get_mut(column)? = value.unwrap_or(GAP);
                Some(cells)
            }
            RowEdit::Place { axes, at } => Some(Plot::new(self, data, axes, cells)?.cells_at(at)),
            RowEdit::Take(row) => (row < self.table.rows()).then(|| self.table.cells(row)),
        }
    }

    fn source_values(&self, cells: &[f64]) -> Vec<f64> {
        self.prepared.source_values(cells)
    }

    fn cells_of_example(&self, example: usize) -> Vec<f64> {
        self.table.cells(self.row_of(example as u32))
    }

    fn name_of(&self, row: usize) -> Option<Name> {
        let is_names = |&at: &usize| self.useless()[at] == Some(Useless::Names);
        let column = &self.table.columns[self.plan.having(ColumnRole::Ignored).find(is_names)?];
        Some(column.value(column.cells[row])?.into_name())
    }

    fn row_of(&self, example: u32) -> usize {
        self.prepared.rows[example as usize] as usize
    }

    fn example_of(&self, row: usize) -> Option<usize> {
        self.prepared.example_of(row)
    }
}

impl ReadyTable {
    /// A row that `query` could have come from.
    pub fn cells_of(&self, mut query: &[f64]) -> Vec<f64> {
        let mut cells = self.typical().to_vec();
        for input in &self.prepared.inputs {
            let Some((values, rest)) = query.split_at_checked(input.features.len()) else { break };
            cells[input.column] = input.cell_of(values);
            query = rest;
        }
        cells
    }

    /// The cell that takes a gap's place: the plan's, or else a typical one. Categories need none.
    pub fn stand_in(&self, input: &FittedColumn) -> f64 {
        match input.fill_cell() {
            Some(cell) => cell,
            None if input.unscaled(GAP).any(f64::is_nan) => self.typical()[input.column],
            None => GAP,
        }
    }
}
