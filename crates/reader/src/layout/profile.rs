//! What the body of the table looks like, and how well a row fits it.

use crate::grid::{Cell, CellGrid, Row, usual_width};

/// How many rows tell what the columns hold.
const SAMPLE: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Numbers,
    /// Dates, codes and the like.
    Digits,
    Words,
}

pub struct Profile<'a> {
    pub grid: &'a CellGrid,
    /// Whether a short row simply ends with empty cells.
    pub padded: bool,
    pub width: usize,
    /// The commonest width, with empty cells at the end.
    usual: usize,
    /// The filled cells of a row with nothing missing.
    pub full: usize,
    pub contents: Vec<Content>,
}

/// A row's cells in the columns of numbers or digits.
#[derive(Default)]
pub struct Tally {
    pub fitting: usize,
    pub misfits: usize,
}

impl<'a> Profile<'a> {
    pub fn of(grid: &'a CellGrid, rows: &[Row], padded: bool) -> Self {
        let usual = usual_width(rows);
        let body = || rows.iter().filter(|row| padded || row.width == usual);
        let width = body().map(|row| row.used).max().unwrap_or(0);
        let full = body().map(|row| row.filled).max().unwrap_or(0);
        let mut profile = Self { grid, padded, width, usual, full, contents: Vec::new() };
        let sample: Vec<_> = body().filter(|row| !profile.is_remark(row)).take(SAMPLE).collect();
        let lower_half = &sample[sample.len() / 2..];
        let content = |column| {
            let cells = lower_half.iter().map(|row| grid.cell(row, column));
            let numbers = cells.clone().filter(|cell| cell.figure().is_some()).count();
            if numbers > 0 && numbers >= cells.clone().filter(|cell| cell.is_word()).count() {
                return Content::Numbers;
            }
            let digits = cells.filter(|&cell| has_digits(cell)).count();
            if digits * 4 > lower_half.len() * 3 { Content::Digits } else { Content::Words }
        };
        profile.contents = (0..width).map(content).collect();
        profile
    }

    /// A column with a name is a column, even if it has no cell.
    pub fn make_room_for(&mut self, header: &[Row]) {
        let widths =
            header.iter().filter(|row| self.padded || row.width == self.usual).map(|row| row.used);
        self.width = widths.fold(self.width, usize::max);
        self.contents.resize(self.width, Content::Words);
    }

    pub fn has_numbers(&self) -> bool {
        self.contents.contains(&Content::Numbers)
    }

    pub fn fits(&self, row: &Row) -> bool {
        self.padded || (row.used..=row.width).contains(&self.width)
    }

    /// A lone text, as titles and footnotes are, or a sentence beside its number.
    pub fn is_remark(&self, row: &Row) -> bool {
        let Some(last) = (row.filled < self.full.min(3)).then(|| self.grid.cell(row, row.used - 1))
        else {
            return false;
        };
        last.is_word() && (row.filled == 1 || is_note(last.text))
    }

    /// What a row holds where numbers are expected.
    pub fn among_numbers(&self, row: &Row) -> impl Iterator<Item = Cell<'a>> + Clone {
        let columns = (0..self.width).filter(|&column| self.contents[column] == Content::Numbers);
        columns.map(move |column| self.grid.cell(row, column))
    }

    pub fn tally(&self, row: &Row) -> Tally {
        let mut tally = Tally::default();
        for (column, content) in self.contents.iter().enumerate() {
            let cell = self.grid.cell(row, column);
            let fits = match content {
                Content::Numbers => cell.figure().is_some(),
                Content::Digits => has_digits(cell),
                Content::Words => continue,
            };
            tally.fitting += usize::from(fits);
            tally.misfits += usize::from(!fits && cell.is_word());
        }
        tally
    }

    /// In how many columns the row at `at` has a word that comes again below.
    pub fn recurring(&self, at: usize) -> usize {
        let below = self.grid.rows[at + 1..].iter().take(SAMPLE);
        let recurs = |&column: &usize| {
            let cell = self.grid.cell(&self.grid.rows[at], column);
            cell.is_word() && below.clone().any(|row| self.grid.cell(row, column) == cell)
        };
        (0..self.width).filter(recurs).count()
    }

    /// Whether the row at `at` is an example with words in place of its numbers, as `x;abs;abs;no`.
    pub fn is_unmeasured(&self, at: usize) -> bool {
        const EXCUSES: [&str; 6] = ["abs", "absent", "absente", "missing", "unknown", "inconnu"];
        let (grid, row) = (self.grid, &self.grid.rows[at]);
        let is_excuse =
            |cell: Cell| EXCUSES.iter().any(|word| word.eq_ignore_ascii_case(cell.text));
        let near = grid.rows[at.saturating_sub(SAMPLE)..].iter().take(2 * SAMPLE);
        let mut near = near.filter(|other| other.line != row.line);
        let shares_a_word = |other: &Row| {
            let same = |column| grid.cell(row, column) == grid.cell(other, column);
            (0..self.width).any(|column| same(column) && grid.cell(row, column).is_word())
        };
        self.fits(row)
            && (self.among_numbers(row).any(is_excuse)
                || near.any(|other| shares_a_word(other) && self.is_example(other)))
    }

    /// For a row that starts with `#`: whether that is a mark rather than part of a label.
    pub fn is_commented_out(&self, row: &Row) -> bool {
        let hides_a_number =
            self.contents.first() == Some(&Content::Numbers) && self.grid.cell(row, 0).is_word();
        !self.fits(row) || hides_a_number
    }

    /// Whether a row stops early, in a table that only has numbers after its first column.
    pub fn is_unfinished(&self, row: &Row) -> bool {
        (2..self.width).contains(&row.width)
            && self.contents[1..].iter().all(|&content| content == Content::Numbers)
            && self.tally(row).misfits == 0
    }

    /// Whether a row is data beyond doubt.
    pub fn is_example(&self, row: &Row) -> bool {
        let Tally { fitting, misfits } = self.tally(row);
        self.fits(row) && fitting > misfits && !self.is_remark(row)
    }
}

fn has_digits(cell: Cell) -> bool {
    cell.text.contains(|c: char| c.is_ascii_digit()) && !is_note(cell.text)
}

/// Such as "Source: the town hall" or "(1) Estimated".
pub fn is_note(text: &str) -> bool {
    text.split(' ').nth(4).is_some()
        || text.contains(": ")
        || text.ends_with(':')
        || (text.starts_with(['(', '[', '*', '©']) && text.contains(' '))
}
