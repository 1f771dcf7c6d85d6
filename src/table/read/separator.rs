//! Which character separates the cells.

use super::CellSeparator::{self, Bar, Comma, Semicolon, Space, Tab};
use super::grid::{Grid, Row, usual_width};
use super::text;

const ROWS_TRIED: usize = 100;

/// The separator that splits the most rows alike. Commas come last in a tie: they may be decimal.
pub fn guess(text: &str) -> CellSeparator {
    let mut best = (CellSeparator::None, 0);
    for separator in [Tab, Semicolon, Bar, Space, Comma] {
        let score = score(&first_rows(text, separator), separator);
        if score > best.1 {
            best = (separator, score);
        }
    }
    let lines = first_rows(text, CellSeparator::None);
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

fn first_rows(text: &str, separator: CellSeparator) -> Grid {
    let mut grid = Grid::default();
    // An error ends the trial; the real reading reports it.
    let _ = text::split(text, separator, ROWS_TRIED, &|_| (), &mut grid);
    if grid.width() > 1 {
        grid.end_row(0);
    }
    grid
}

/// Two points for each row of the usual width, less one if it looks badly cut.
fn score(grid: &Grid, separator: CellSeparator) -> usize {
    let width = usual_width(&grid.rows);
    // Half a quoted cell, or an unused separator between spaces, betrays a wrong guess.
    let badly_cut = |row: &Row| {
        grid.cells(row).any(|cell| {
            let half_quoted = cell.text.ends_with('"')
                || [",\"", "\",", ";\"", "\";"].iter().any(|pair| cell.text.contains(pair));
            half_quoted || (separator == Space && cell.text.contains([',', ';']) && cell.is_word())
        })
    };
    let several = grid.rows.iter().filter(|row| row.width > 1);
    let alike = |row: &&Row| row.width == width || row.filled == width || separator == Tab;
    let alike = several.filter(alike);
    let count = alike.clone().count();
    let from_first = grid.rows.iter().skip_while(|row| row.width != width);
    let convincing = match separator {
        // Any sentence has spaces, so they need numbers to vouch for them, or no exception.
        Space if count < grid.rows.len() => {
            let has_number = |row: &&Row| grid.cells(row).any(|cell| cell.number().is_some());
            count * 2 > grid.rows.len() && from_first.filter(has_number).count() * 2 >= count
        }
        _ => from_first.clone().filter(|row| row.width > 1).count() * 2 >= from_first.count(),
    };
    if convincing { 2 * count - alike.filter(|row| badly_cut(row)).count() } else { 0 }
}
