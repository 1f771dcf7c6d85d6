//! Which character separates the cells.

use crate::CellSeparator::{self, Aligned, Bar, Comma, Semicolon, Space, Tab};
use crate::grid::{Cell, CellGrid, Row, usual_width};

/// The separator that splits the most rows alike. Commas come late in a tie: they may be decimal.
pub fn guess(text: &str) -> CellSeparator {
    let tried = rows_tried(text);
    let first_rows = |separator| first_rows(text, separator, tried);
    let mut best = (CellSeparator::None, 0);
    let mut is_crammed = false;
    for separator in [Tab, Semicolon, Bar, Space, Comma, Aligned] {
        let grid = first_rows(separator);
        let score = score(&grid, separator);
        if separator == Aligned && crams_numbers(&grid) {
            continue;
        }
        if score > best.1 || (score > 0 && score == best.1 && is_crammed && separator.is_spaces()) {
            best = (separator, score);
            is_crammed = separator == Tab && crams_numbers(&grid);
        }
    }
    let lines = first_rows(CellSeparator::None);
    let is_number = |row| lines.cell(row, 0).number().is_some();
    // "1,5" under a name, or next to "2", is one number rather than two cells.
    let one_column_of_numbers = lines.rows.split_first().is_some_and(|(first, rest)| {
        best.1 < 2 * lines.rows.len()
            && (is_number(first) || !lines.cell(first, 0).text.contains(','))
            && rest.iter().any(is_number)
            && rest.iter().all(|row| !lines.cell(row, 0).is_word())
    });
    if one_column_of_numbers { CellSeparator::None } else { best.0 }
}

/// Enough to get past a long preface, but fewer if they are wide.
fn rows_tried(text: &str) -> usize {
    let start = text.bytes().take(1 << 17);
    if text.len() <= start.len() {
        300
    } else {
        start.filter(|&byte| byte == b'\n').count().clamp(50, 300)
    }
}

fn first_rows(text: &str, separator: CellSeparator, count: usize) -> CellGrid {
    let mut grid = CellGrid::default();
    // An error ends the trial; the real reading reports it.
    let _ = super::split(text, 0, separator, count, &|_| (), &mut grid);
    if grid.width() > 1 {
        grid.end_row(0);
    }
    grid
}

/// Whether most rows have a cell of several numbers, which spaces would have made columns of.
fn crams_numbers(grid: &CellGrid) -> bool {
    let is_crammed = |cell: Cell| {
        let parts = cell.text.split_whitespace().map(|text| Cell { text, ..cell });
        cell.is_word() && parts.filter(|part| part.number().is_some()).count() > 1
    };
    grid.rows.iter().filter(|row| grid.cells(row).any(is_crammed)).count() * 2 > grid.rows.len()
}

/// Two points for each row of the usual width, less one if it looks badly cut.
fn score(grid: &CellGrid, separator: CellSeparator) -> usize {
    let width = usual_width(&grid.rows);
    // Half a quoted cell, or an unused separator between spaces, betrays a wrong guess.
    let badly_cut = |row: &Row| {
        grid.cells(row).any(|cell| {
            let half_quoted = cell.text.contains('"')
                && (cell.text.ends_with('"')
                    || [",\"", "\",", ";\"", "\";"].iter().any(|pair| cell.text.contains(pair)));
            half_quoted
                || (separator.is_spaces() && cell.text.contains([',', ';']) && cell.is_word())
        })
    };
    let is_alike = |row: &Row| {
        row.width > 1 && (row.width == width || row.filled == width || separator == Tab)
    };
    let alike = grid.rows.iter().filter(|row| is_alike(row));
    let count = alike.clone().count();
    let numbers = |row: &Row| grid.cells(row).filter(|cell| cell.figure().is_some()).count();
    // A block of figures is a table, however much prose surrounds it.
    let has_block = |rows: usize, least: usize| {
        let mut blocks = grid.rows.split(|row| !is_alike(row) || numbers(row) < least);
        blocks.any(|block| block.len() >= rows)
    };
    let from_first = grid.rows.iter().skip_while(|row| row.width != width);
    let convincing = if separator.is_spaces() && count < grid.rows.len() {
        // Any sentence has spaces. Where some rows differ in width, spaces only count as the
        // separator if the rows that agree hold numbers.
        let with_numbers = from_first.filter(|row| numbers(row) > 0);
        (count * 2 > grid.rows.len() && with_numbers.count() * 2 >= count)
            || has_block(4, width / 2 + 1)
    } else {
        from_first.clone().filter(|row| row.width > 1).count() * 2 >= from_first.count()
            || has_block(3.max(grid.rows.len() / 8), 1)
    };
    if convincing { 2 * count - alike.filter(|row| badly_cut(row)).count() } else { 0 }
}
