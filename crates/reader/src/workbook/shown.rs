//! A sheet as its author sees it: merged cells fill their range, and hidden ones are not there.

use super::sheet::Position;
use crate::grid::{Cell, CellGrid, Row};
use crate::{ReadError, ReadNote};
use ardoise_engine::table::MOST_COLUMNS;
use calamine::Dimensions;
use std::ops::Range;

/// Positions count from 0. Hidden rows are in order.
#[derive(Default)]
pub struct Looks {
    pub hidden_rows: Vec<Range<u32>>,
    pub hidden_columns: Vec<Range<u32>>,
    pub merged: Vec<Dimensions>,
}

impl Looks {
    pub fn hides(&self, (row, column): Position) -> bool {
        self.hides_row(row) || self.hides_column(column)
    }

    fn hides_row(&self, row: u32) -> bool {
        let next = self.hidden_rows.partition_point(|rows| rows.end <= row);
        self.hidden_rows.get(next).is_some_and(|rows| rows.contains(&row))
    }

    fn hides_column(&self, column: u32) -> bool {
        self.hidden_columns.iter().any(|columns| columns.contains(&column))
    }

    pub fn apply(
        mut self,
        stored: CellGrid,
        notes: &mut Vec<ReadNote>,
    ) -> Result<CellGrid, ReadError> {
        if self.hidden_rows.is_empty() && self.hidden_columns.is_empty() && self.merged.is_empty() {
            return Ok(stored);
        }
        self.merged.sort_unstable_by_key(|range| range.start);
        let width = stored.rows.iter().map(|row| row.used).max().unwrap_or(0).min(MOST_COLUMNS);
        let is_hidden: Vec<bool> = (0..width as u32).map(|at| self.hides_column(at)).collect();
        let first_of =
            |row: &Row| (0..row.used).position(|at| !stored.cell(row, at).text.is_empty());
        let margin = stored.rows.iter().filter(|row| row.filled > 1).filter_map(first_of).min();

        let mut grid = CellGrid::default();
        let mut merged = self.merged.iter().peekable();
        // For each column, the merged cell that covers it, and down to which row.
        let mut covers: Vec<Option<(Cell, u32)>> = vec![None; width];
        let (mut hidden_rows, mut lost_columns) = (0, vec![false; width]);
        for row in &stored.rows {
            let (index, mut has_groups) = (row.line - 1, false);
            while let Some(&Dimensions { start, end }) =
                merged.next_if(|range| range.start.0 <= index)
            {
                let columns = start.1 as usize..(end.1 as usize).saturating_add(1).min(width);
                let is_wide = columns.len() > 1;
                // A title or footnote merged across the table is still one text.
                let is_banner = is_wide && row.filled == 1 && Some(columns.start) <= margin;
                let cell = stored.cell(row, columns.start);
                if start.0 == index && !is_banner && !cell.text.is_empty() && !columns.is_empty() {
                    covers[columns].fill(Some((cell, end.0)));
                    has_groups |= is_wide;
                }
            }
            if row.after_blank {
                grid.end_row(row.line);
            }
            if self.hides_row(index) {
                hidden_rows += 1;
                continue;
            }
            for (column, cover) in covers.iter().enumerate() {
                let cover = cover.filter(|&(_, last)| index <= last);
                let cell = cover.map_or_else(|| stored.cell(row, column), |(cell, _)| cell);
                if is_hidden[column] {
                    lost_columns[column] |= !cell.text.is_empty();
                } else {
                    grid.push(cell.text, cell.form)?;
                }
            }
            grid.end_row(row.line);
            if let Some(shown) = grid.rows.last_mut().filter(|shown| shown.line == row.line) {
                shown.has_groups = has_groups;
            }
        }
        let columns = lost_columns.into_iter().filter(|&lost| lost).count();
        if hidden_rows + columns > 0 {
            notes.push(ReadNote::HiddenLeftOut { rows: hidden_rows, columns });
        }
        Ok(grid)
    }
}
