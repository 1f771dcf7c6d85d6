//! Which rows name the columns, and the names that they make.

use super::profile::Profile;
use crate::grid::Row;
use crate::number::Spelt;
use std::ops::Range;

/// How far down the data may start.
const TOP: usize = 200;
const MOST_HEADER_ROWS: usize = 4;

impl Profile<'_> {
    /// Whether the row at `at` names the columns of numbers, with words, years or ranks.
    fn is_heading(&self, at: usize) -> bool {
        let rising = |row: &Row, range: Range<f64>| {
            let mut numbers = Vec::new();
            for number in self.among_numbers(row).filter_map(|cell| cell.figure()) {
                match number {
                    Spelt::Plain(value) if range.contains(&value) => numbers.push(value),
                    _ => return false,
                }
            }
            // The same years may come again under each group's name.
            let period = numbers.iter().skip(1).position(|value| *value == numbers[0]);
            let run = &numbers[..period.map_or(numbers.len(), |at| at + 1)];
            run.len() > 1
                && numbers.chunks(run.len()).all(|again| again == run)
                && (run.is_sorted_by(|a, b| a < b) || run.is_sorted_by(|a, b| a > b))
        };
        let row = &self.grid.rows[at];
        let words = self.among_numbers(row).filter(|cell| cell.is_word()).count();
        let numbers = self.among_numbers(row).filter_map(|cell| cell.figure()).count();
        let years = |row: &Row| rising(row, 1900.0..2100.0);
        self.fits(row)
            && ((words > 0 && (words >= numbers || rising(row, 0.0..2100.0)))
                || (years(row) && !self.grid.rows[at + 1..].iter().take(5).any(years)))
    }

    /// The first row of the table, and whether it looks like a header.
    pub fn top(&self, spaced: bool) -> (usize, bool) {
        let rows = &self.grid.rows[..self.grid.rows.len().min(TOP)];
        if !self.has_numbers() {
            let in_table = |row: &Row| self.fits(row) && row.filled * 2 > self.full;
            let top = self.grid.rows.iter().position(in_table).unwrap_or(0);
            // With no numbers to go by, a row is data if its texts come again in their columns.
            return (top, self.recurring(top) * 2 < self.full);
        }
        let is_data = |&at: &usize| {
            let row = &rows[at];
            let has_numbers = self.among_numbers(row).any(|cell| cell.figure().is_some());
            self.fits(row) && row.filled * 2 > self.full && has_numbers && !self.is_heading(at)
        };
        // Details such as "Rows;150" look like data, but a blank line parts them from the header.
        let is_parted = |at: usize| {
            rows[at].after_blank && rows[at].filled + 1 >= self.full && self.is_heading(at)
        };
        let from = (0..rows.len().min(30) / 2).find(|&at| is_parted(at)).filter(|&at| {
            !rows[..at].iter().any(|above| self.grid.cells(above).eq(self.grid.cells(&rows[at])))
        });
        let from = from.unwrap_or(0);
        let first_data = (from..rows.len()).find(is_data);
        let end = first_data.unwrap_or(rows.len().min(from + 30));
        let mut headings = Vec::new();
        for at in (from..end).rev() {
            let row = &rows[at];
            // A title further up may have as many words, or as many commas, by chance.
            let ends_search = match spaced {
                true => !headings.is_empty() || row.after_blank || at + 2 < end,
                false => headings.first() == Some(&(end - 1)),
            };
            if ends_search && !self.fits(row) {
                break;
            }
            let is_named = !self.is_remark(row) || row.used == self.width;
            if is_named && self.is_heading(at) && !self.grid.cell(row, 0).text.ends_with(':') {
                headings.push(at);
                if is_parted(at) {
                    break;
                }
            }
        }
        // Group names above the header, and units below it, are fewer or repeat themselves.
        if let Some(header) = headings.into_iter().max_by_key(|&at| self.variety(&rows[at..=at])) {
            return (header, true);
        }
        let in_table = |row: &Row| self.fits(row) && !self.is_remark(row);
        let top = match first_data.filter(|_| spaced) {
            Some(at) => at - rows[..at].iter().rev().take_while(|row| in_table(row)).count(),
            None => self.grid.rows.iter().position(in_table).unwrap_or(0),
        };
        (top, false)
    }

    /// The heading at `at`, with the rows next to it that group its names or tell them apart.
    pub fn header_rows(&self, at: usize) -> Range<usize> {
        let rows = &self.grid.rows;
        let mut header = at..at + 1;
        while header.len() < MOST_HEADER_ROWS {
            let variety = self.variety(&rows[header.clone()]);
            let adds_names = |wider: Range<usize>| self.variety(&rows[wider]) > variety;
            let Range { start, end } = header;
            let joins_above = start > 0 && !rows[start].after_blank && {
                let row = &rows[start - 1];
                let is_title = row.filled == 1 && row.used <= self.first_column(&rows[at..]) + 1;
                let is_detail =
                    self.grid.cells(row).next().is_some_and(|key| key.text.ends_with(':'));
                self.fits(row)
                    && !is_title
                    && !is_detail
                    && (row.has_groups || adds_names(start - 1..end))
            };
            let joins_below = end + 1 < rows.len()
                && self.is_heading(end)
                && !self.is_unmeasured(end)
                && adds_names(start..end + 1);
            match (joins_above, joins_below) {
                (true, _) => header.start -= 1,
                (_, true) => header.end += 1,
                _ => break,
            }
        }
        header
    }

    /// Where a table that is not in the corner of its sheet starts.
    fn first_column(&self, rows: &[Row]) -> usize {
        let is_used = |&column: &usize| {
            rows.iter().take(5).any(|row| !self.grid.cell(row, column).text.is_empty())
        };
        (0..self.width).find(is_used).unwrap_or(0)
    }

    /// A comment just above the data that is laid out as its header.
    pub fn commented_header(&self, first: &Row, spaced: bool) -> Option<Row> {
        let before = self.grid.asides.partition_point(|row| row.line < first.line);
        let is_heading = |row: &&Row| {
            let marked = spaced && self.starts_with_mark(row);
            !row.is_prose
                && row.filled - usize::from(marked) == self.width
                && self.grid.cells(row).all(|cell| cell.is_word())
        };
        let comments = self.grid.asides[..before].iter().rev();
        let last =
            comments.skip_while(|row| !self.grid.cells(row).any(|cell| has_letters(cell.text)));
        last.take_while(is_heading)
            .take(MOST_HEADER_ROWS)
            .max_by_key(|&&row| self.variety(&[row]))
            .copied()
    }

    fn starts_with_mark(&self, row: &Row) -> bool {
        self.grid.cell(row, 0).text.chars().all(|sign| "#%/".contains(sign))
    }

    /// How many different names `header` makes.
    fn variety(&self, header: &[Row]) -> usize {
        let mut names = self.names(header, false);
        names.retain(|name| !name.is_empty());
        names.sort_unstable();
        names.dedup();
        names.len()
    }

    /// For each column, its cells of `header` from the top down. `has_row_names` says that a short
    /// row lacks its first cell rather than its last.
    pub fn names(&self, header: &[Row], has_row_names: bool) -> Vec<String> {
        let text = |row: &Row, column: usize| {
            let skipped = usize::from(row.used == self.width + 1 && self.starts_with_mark(row));
            let lacking = usize::from(has_row_names && row.width + 1 == self.width);
            (column + skipped).checked_sub(lacking).map_or("", |at| self.grid.cell(row, at).text)
        };
        let mut left: Vec<&str> = Vec::new();
        let name = |column: usize| {
            let mut parts: Vec<&str> = header.iter().map(|row| text(row, column)).collect();
            // A group's name is written once, above its first column.
            let blanks = parts.iter().take_while(|part| part.is_empty()).count();
            if left.get(blanks).is_some_and(|sibling| !sibling.is_empty()) {
                parts[..blanks].copy_from_slice(&left[..blanks]);
            }
            left.clone_from(&parts);
            parts.retain(|part| !part.is_empty());
            parts.dedup();
            parts.join(" ")
        };
        (0..self.width).map(name).collect()
    }
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}
