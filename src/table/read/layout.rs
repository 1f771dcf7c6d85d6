//! Where the table is in the grid: its header and rows, without titles, units, totals and notes.

use super::grid::{Grid, Row, TOO_MANY_CELLS, usual_width};
use super::number::Spelt;
use super::outcome::excerpt;
use super::{CellSeparator, ReadError, ReadNote, ReadOptions, ReadReport, UnevenLines};
use crate::table::MOST_CELLS;

/// How far down a header is looked for.
const TOP: usize = 30;
/// How many rows tell which columns hold numbers.
const SAMPLE: usize = 200;

pub struct Layout {
    /// The position in the grid and the name, which may be empty, of each column.
    pub columns: Vec<(usize, String)>,
    /// Positions in the grid.
    pub rows: Vec<u32>,
}

pub fn find(
    grid: &Grid,
    options: &ReadOptions,
    report: &mut ReadReport,
) -> Result<Layout, ReadError> {
    let padded = report.separator.is_none() || options.uneven == Some(UnevenLines::Pad);
    let shape = Shape::of(grid, padded).ok_or(ReadError::EmptyTable)?;
    let (top, looks_like_header) = shape.top();
    report.header = options.header.unwrap_or(looks_like_header);
    let mut header = report.header.then_some(top);
    let mut start = top + usize::from(report.header);
    let mut unnamed = 0;
    if let Some(above) = shape.misfit_header(top).filter(|_| !looks_like_header) {
        let expected = grid.rows[above].used;
        let spaced = matches!(report.separator, Some(CellSeparator::Space | CellSeparator::Tab));
        if spaced && expected + 1 == shape.width && options.header != Some(false) {
            // R writes no name above its row names.
            (header, start, unnamed, report.header) = (Some(above), top, 1, true);
        } else if options.header.is_none() && report.separator != Some(CellSeparator::Space) {
            let Row { line, width: found, .. } = grid.rows[top];
            return Err(ReadError::UnevenLine { line, found, expected });
        }
    }
    if header.is_some() && grid.rows.get(start).is_some_and(|row| shape.is_units(row)) {
        start += 1;
    }

    let mut rows = Vec::new();
    for at in start..shape.bottom(start) {
        let row = &grid.rows[at];
        let repeats_header = |header: usize| {
            shape.numeric.contains(&true) && grid.cells(row).eq(grid.cells(&grid.rows[header]))
        };
        if shape.fits(row) {
            rows.extend((!header.is_some_and(repeats_header)).then_some(at as u32));
        } else if options.uneven.is_none() && !shape.is_comment(row) {
            let (line, found) = (row.line, row.width);
            return Err(ReadError::UnevenLine { line, found, expected: shape.width });
        }
    }
    if rows.is_empty() {
        return Err(ReadError::EmptyTable);
    }
    report.notes.extend(lines_left_out(grid, header, &rows));
    if rows.len().saturating_mul(shape.width) > 2 * MOST_CELLS {
        return Err(TOO_MANY_CELLS);
    }

    let name = |column: usize| {
        let cell = header.zip(column.checked_sub(unnamed));
        cell.map_or("", |(header, column)| grid.cell(&grid.rows[header], column).text)
    };
    let has_cells =
        |column| rows.iter().any(|&at| !grid.cell(&grid.rows[at as usize], column).text.is_empty());
    let columns: Vec<_> = (0..shape.width)
        .filter(|&column| !name(column).is_empty() || has_cells(column))
        .map(|column| (column, name(column).to_owned()))
        .collect();
    if rows.len() * columns.len() > MOST_CELLS {
        return Err(TOO_MANY_CELLS);
    }
    Ok(Layout { columns, rows })
}

fn lines_left_out(grid: &Grid, header: Option<usize>, rows: &[u32]) -> Option<ReadNote> {
    let count = grid.rows.len() - rows.len() - usize::from(header.is_some());
    let mut kept = header.into_iter().chain(rows.iter().map(|&at| at as usize));
    let first = &grid.rows[(0..grid.rows.len()).find(|&at| kept.next() != Some(at))?];
    let text = grid.cells(first).take(8).map(|cell| cell.text).collect::<Vec<_>>().join(" ");
    Some(ReadNote::LinesLeftOut { count, line: first.line, text: excerpt(&text) })
}

/// What the body of the table looks like.
struct Shape<'a> {
    grid: &'a Grid,
    /// Whether a short row simply ends with empty cells.
    padded: bool,
    width: usize,
    /// The filled cells of a row with nothing missing.
    full: usize,
    numeric: Vec<bool>,
}

impl<'a> Shape<'a> {
    fn of(grid: &'a Grid, padded: bool) -> Option<Self> {
        let usual = usual_width(&grid.rows);
        let body = || grid.rows.iter().filter(|row| padded || row.width == usual);
        let width = body().map(|row| row.used).max()?;
        let full = body().map(|row| row.filled).max()?;
        let sample: Vec<_> = body().take(SAMPLE).collect();
        let lower_half = &sample[sample.len() / 2..];
        let numeric = |column| {
            let cells = lower_half.iter().map(|row| grid.cell(row, column));
            let numbers = cells.clone().filter(|cell| cell.number().is_some()).count();
            numbers > 0 && numbers >= cells.filter(|cell| cell.is_word()).count()
        };
        Some(Self { grid, padded, width, full, numeric: (0..width).map(numeric).collect() })
    }

    fn fits(&self, row: &Row) -> bool {
        self.padded || (row.used..=row.width).contains(&self.width)
    }

    fn is_comment(&self, row: &Row) -> bool {
        let start = self.grid.cell(row, 0).text;
        start.starts_with('#') || start.starts_with("```")
    }

    /// A lone text, as titles and footnotes are.
    fn is_remark(&self, row: &Row) -> bool {
        self.full > 1 && row.filled == 1 && self.grid.cells(row).all(|cell| cell.is_word())
    }

    /// What a row holds where numbers are expected: how many words, and which numbers.
    fn against_numbers(&self, row: &Row) -> (usize, Vec<Spelt>) {
        let columns = (0..self.width).filter(|&column| self.numeric[column]);
        let cells = columns.map(|column| self.grid.cell(row, column));
        let words = cells.clone().filter(|cell| cell.is_word()).count();
        (words, cells.filter_map(|cell| cell.number()).collect())
    }

    /// Whether the row at `at` names the columns of numbers, with words, years or ranks.
    fn is_heading(&self, at: usize) -> bool {
        let rising = |row: &Row, range: std::ops::Range<f64>| {
            let whole = |number| match number {
                Spelt::Plain(value) if range.contains(&value) => Some(value),
                _ => None,
            };
            let numbers = self.against_numbers(row).1.into_iter().map(whole);
            let numbers: Vec<f64> = numbers.collect::<Option<_>>().unwrap_or_default();
            numbers.len() > 1
                && (numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b))
        };
        let row = &self.grid.rows[at];
        let (words, numbers) = self.against_numbers(row);
        let years = |row: &Row| rising(row, 1900.0..2100.0);
        self.fits(row)
            && ((words > 0 && (words >= numbers.len() || rising(row, 0.0..2100.0)))
                || (years(row) && !self.grid.rows[at + 1..].iter().take(5).any(years)))
    }

    /// The first row of the table, and whether it looks like a header.
    fn top(&self) -> (usize, bool) {
        let rows = &self.grid.rows[..self.grid.rows.len().min(TOP)];
        let is_data = |at: usize| {
            let row = &rows[at];
            let has_numbers = !self.against_numbers(row).1.is_empty();
            self.fits(row) && row.filled * 2 > self.full && has_numbers && !self.is_heading(at)
        };
        let first_data = |from| (from..rows.len()).find(|&at| is_data(at)).unwrap_or(rows.len());
        // Details such as "Rows;150" look like data, but a blank line parts them from the header.
        let parted = |&at: &usize| rows[at].after_blank && self.is_heading(at);
        let from = (0..rows.len() / 2).find(parted).filter(|&at| {
            let repeated = |above| self.grid.cells(above).eq(self.grid.cells(&rows[at]));
            rows[at].filled + 1 >= self.full && !rows[..at].iter().any(repeated)
        });
        let from = from.unwrap_or(0);
        // Group names above the header, and units below it, are fewer or repeat themselves.
        let variety = |at: usize| {
            let mut names: Vec<_> = self.grid.cells(&rows[at]).map(|cell| cell.text).collect();
            names.sort_unstable();
            names.dedup();
            names.len()
        };
        let headings = (from..first_data(from)).filter(|&at| self.is_heading(at));
        let named = |&at: &usize| !self.is_remark(&rows[at]) || rows[at].used == self.width;
        if let Some(header) = headings.filter(named).rev().max_by_key(|&at| variety(at)) {
            return (header, true);
        }
        let all_text = !self.numeric.contains(&true);
        let in_table = |row: &Row| {
            self.fits(row)
                && if all_text { row.filled * 2 > self.full } else { !self.is_remark(row) }
        };
        let top = self.grid.rows.iter().position(in_table).unwrap_or(0);
        (top, all_text && !self.recurs_below(top))
    }

    /// With no numbers to go by, a row is data if its texts come again in their columns.
    fn recurs_below(&self, at: usize) -> bool {
        let below = self.grid.rows[at + 1..].iter().take(SAMPLE);
        let recurs = |&column: &usize| {
            let cell = self.grid.cell(&self.grid.rows[at], column);
            cell.is_word() && below.clone().any(|row| self.grid.cell(row, column) == cell)
        };
        (0..self.width).filter(recurs).count() * 2 >= self.full
    }

    /// The row just above `top`, if it would be a header but for its width.
    fn misfit_header(&self, top: usize) -> Option<usize> {
        top.checked_sub(1).filter(|&above| {
            let row = &self.grid.rows[above];
            row.filled > 1 && !self.grid.rows[top].after_blank && !self.is_comment(row)
        })
    }

    fn is_units(&self, row: &Row) -> bool {
        let (words, numbers) = self.against_numbers(row);
        let bracketed = self.grid.cells(row).all(|cell| cell.text.starts_with(['(', '[']));
        let dashes = self.grid.cells(row).filter(|cell| cell.text == "-").count();
        numbers.is_empty() && (words + dashes > 1 || (words == 1 && bracketed))
    }

    /// Where the rows end, before any footnotes and totals.
    fn bottom(&self, start: usize) -> usize {
        const TOTALS: [&str; 7] = ["total", "totaux", "somme", "sum", "moyenne", "mean", "average"];
        let rows = &self.grid.rows;
        let mut end = rows.len();
        for at in (start + 1..rows.len()).rev().take(TOP) {
            let row = &rows[at];
            let first = self.grid.cell(row, 0);
            if self.is_remark(row) {
                if !self.fits(row) || row.after_blank || self.against_numbers(row).0 > 0 {
                    end = at;
                }
                continue;
            }
            // "moyenne" may also be a category, which would then occur higher up too.
            let is_total = TOTALS.iter().any(|word| word.eq_ignore_ascii_case(first.text))
                && self.grid.cells(row).filter(|cell| cell.is_word()).count() == 1
                && !rows[..at].iter().any(|above| self.grid.cell(above, 0) == first);
            if !is_total || end != at + 1 {
                break;
            }
            end = at;
        }
        end
    }
}
