//! The lines of a file that a person needs to see to check how it was read.

use super::cells::distinct_names;
use super::outcome::excerpt;
use super::{LineRole, Reading};
use ardoise_engine::data::Name;
use ardoise_engine::table::CellValue;
use serde::Serialize;
use tsify::Tsify;

const MOST_COLUMNS: usize = 200;
/// Lines shown where the data starts, and from a line that is asked for.
const FIRST_ROWS: usize = 8;
const ASKED_ROWS: usize = 50;
/// Stretches of lines with one role that are shown, from each end of the file.
const MOST_STRETCHES: usize = 20;

#[derive(Debug, Serialize, Tsify)]
pub struct ShownLine {
    pub line: u32,
    pub role: LineRole,
    /// As the file has them, by column. A line that is left out has only one.
    pub texts: Vec<String>,
    /// As they were read, for a row of the table.
    pub values: Vec<Option<CellValue>>,
    /// How many lines follow that are not shown.
    pub skipped: usize,
}

impl Reading {
    /// The names above `lines`. They are known even if the table was refused.
    pub fn names(&self) -> Vec<Name> {
        distinct_names(&self.layout).into_iter().take(MOST_COLUMNS).collect()
    }

    /// Both ends of each stretch of lines with one role, and the lines from each of `asked` on.
    pub fn lines(&self, asked: &[u32]) -> Vec<ShownLine> {
        let rows = &self.grid.rows;
        let changes = (1..rows.len()).filter(|&at| rows[at].role != rows[at - 1].role);
        let edges = changes.clone().take(MOST_STRETCHES).chain(changes.rev().take(MOST_STRETCHES));
        let uneven = rows.iter().position(|row| row.role == LineRole::Uneven);
        let mut shown: Vec<usize> = Vec::new();
        for at in edges.chain([0, rows.len()]).chain(uneven) {
            shown.extend(at.saturating_sub(1)..=at);
        }
        shown.extend(self.layout.rows.iter().take(FIRST_ROWS).map(|&at| at as usize));
        for line in asked {
            let at = rows.partition_point(|row| row.line < *line);
            shown.extend(at..at + ASKED_ROWS);
        }
        shown.retain(|&at| at < rows.len());
        shown.sort_unstable();
        shown.dedup();
        // A button in place of one or two lines would save no room.
        let short_gaps = shown.windows(2).filter(|pair| pair[1] - pair[0] <= 3);
        shown.extend(short_gaps.flat_map(|pair| pair[0] + 1..pair[1]).collect::<Vec<_>>());
        shown.sort_unstable();
        let nexts = shown.iter().skip(1).copied().chain([rows.len()]);
        shown.iter().zip(nexts).map(|(&at, next)| self.line(at, next - at - 1)).collect()
    }

    fn line(&self, at: usize, skipped: usize) -> ShownLine {
        let row = &self.grid.rows[at];
        let texts = if row.role.is_left_out() {
            vec![self.grid.excerpt(row)]
        } else {
            let columns = self.layout.columns.iter().take(MOST_COLUMNS);
            columns.map(|&(column, _)| excerpt(self.grid.cell(row, column).text)).collect()
        };
        let mut values = match (&self.table, self.layout.rows.binary_search(&(at as u32))) {
            (Ok(table), Ok(position)) => table.values(position),
            _ => Vec::new(),
        };
        values.truncate(MOST_COLUMNS);
        ShownLine { line: row.line, role: row.role, texts, values, skipped }
    }
}
