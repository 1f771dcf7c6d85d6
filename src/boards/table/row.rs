//! A row of cells as a query, and back. It has a cell for each column of the table.

use super::ReadyTable;
use crate::table::GAP;
use crate::table::prepare::FittedColumn;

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

    pub fn query_of(&self, cells: &[f64]) -> Vec<f64> {
        let values = self.prepared.inputs.iter().flat_map(|input| {
            let cell = cells.get(input.column).copied().unwrap_or(GAP);
            let is_gap = input.source_value(cell).is_nan();
            input.unscaled(if is_gap { self.stand_in(input) } else { cell })
        });
        values.collect()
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
