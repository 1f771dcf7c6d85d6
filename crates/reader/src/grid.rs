//! The cells of a file as texts, before anything is known of their meaning.

use super::number::{self, Spelt};
use super::outcome::excerpt;
use super::{LineRole, ReadError, annotated};
use ardoise_engine::table::{MOST_CELLS, MOST_COLUMNS};

/// A workbook's markup takes about 40 bytes a cell, so it may be larger than a text file.
pub const MOST_UNZIPPED_BYTES: usize = 256 << 20;
pub const UNZIPPED_TOO_LARGE: ReadError =
    ReadError::UnzippedTooLarge { megabytes: MOST_UNZIPPED_BYTES >> 20 };
pub const TOO_MANY_CELLS: ReadError = ReadError::TooManyCells { most: MOST_CELLS };
/// Leaves room for titles and headers. The exact limit is checked once they are set aside.
pub const MOST_GRID_CELLS: usize = MOST_CELLS + 10 * MOST_COLUMNS;

/// What the file itself says that a cell is.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Form {
    #[default]
    Unknown = 0,
    /// Stored as a number, so its point is a decimal point.
    Number = 1,
    /// Quoted or declared as text. Only believed of an `Origin::Typed` file.
    Text = 2,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Cell<'a> {
    pub text: &'a str,
    pub form: Form,
}

impl Cell<'_> {
    pub fn number(self) -> Option<Spelt> {
        match self.form {
            Form::Number => self.text.parse().ok().map(Spelt::Plain),
            _ => number::parse(self.text),
        }
    }

    /// A number, with or without a flag.
    pub fn figure(self) -> Option<Spelt> {
        self.number().or_else(|| annotated::flagged(self.text))
    }

    /// Neither a number, nor a code in digits, nor a way of saying that a number is missing.
    pub fn is_word(self) -> bool {
        !self.text.bytes().all(|byte| byte.is_ascii_digit())
            && !number::is_no_number(self.text)
            && self.figure().is_none()
    }
}

#[derive(Clone, Copy)]
pub struct Row {
    pub line: u32,
    pub after_blank: bool,
    first: u32,
    /// The number of cells, counting the empty ones at the end.
    pub width: usize,
    /// The number of cells up to the last that is not empty.
    pub used: usize,
    /// Cells that are not empty. Never 0: blank rows are not kept.
    pub filled: usize,
    pub role: LineRole,
    /// A comment that reads as a sentence, not as cells.
    pub is_prose: bool,
    /// A workbook merged some of its cells across columns.
    pub has_groups: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Origin {
    #[default]
    Text,
    Workbook,
    /// Written by a program that tells texts from numbers, with names first and nothing around.
    Typed,
}

/// All texts share one buffer: ten million strings would not fit in a browser tab.
#[derive(Default)]
pub struct CellGrid {
    text: String,
    /// Where each cell ends in `text`, times four, plus its `Form`.
    ends: Vec<u32>,
    pub rows: Vec<Row>,
    /// Comments and rules, kept apart so that no guess sees them.
    pub asides: Vec<Row>,
    pub origin: Origin,
    /// This field and those below describe the row being built. This is where its cells start.
    first: usize,
    /// Empty cells that are stored only if a filled one follows.
    pending: usize,
    filled: usize,
    after_blank: bool,
}

impl CellGrid {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// The number of cells so far in the row being built.
    pub fn width(&self) -> usize {
        self.ends.len() - self.first + self.pending
    }

    pub fn push_empty(&mut self, count: usize) {
        self.pending += count;
    }

    pub fn push(&mut self, text: &str, form: Form) -> Result<(), ReadError> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\0' || c == '\u{feff}');
        if text.is_empty() {
            self.pending += 1;
            return Ok(());
        }
        if self.width() >= MOST_COLUMNS {
            return Err(ReadError::TooManyColumns { most: MOST_COLUMNS });
        }
        if self.ends.len() + self.pending >= MOST_GRID_CELLS {
            return Err(TOO_MANY_CELLS);
        }
        if self.text.len() + text.len() > MOST_UNZIPPED_BYTES {
            return Err(UNZIPPED_TOO_LARGE);
        }
        let pending = std::mem::take(&mut self.pending);
        self.ends.resize(self.ends.len() + pending, 4 * self.text.len() as u32);
        self.text.push_str(text);
        self.ends.push(4 * self.text.len() as u32 + form as u32);
        self.filled += 1;
        Ok(())
    }

    pub fn end_row(&mut self, line: u32) {
        let (width, filled) = (self.width(), std::mem::take(&mut self.filled));
        let after_blank = std::mem::replace(&mut self.after_blank, filled == 0);
        if filled > 0 {
            let (first, used) = (self.first as u32, self.ends.len() - self.first);
            let (role, is_prose, has_groups) = (LineRole::Data, false, false);
            self.rows.push(Row {
                line,
                after_blank,
                first,
                width,
                used,
                filled,
                role,
                is_prose,
                has_groups,
            });
        }
        (self.first, self.pending) = (self.ends.len(), 0);
    }

    /// Ends a row that is no part of the table.
    pub fn end_aside(&mut self, line: u32, role: LineRole, is_prose: bool) {
        let (count, after_blank) = (self.rows.len(), self.after_blank);
        self.end_row(line);
        self.asides.extend(self.rows.drain(count..).map(|row| Row { role, is_prose, ..row }));
        self.after_blank = after_blank;
    }

    /// Empty past the end of the row.
    #[inline]
    pub fn cell(&self, row: &Row, column: usize) -> Cell<'_> {
        if column >= row.used {
            return Cell::default();
        }
        let at = row.first as usize + column;
        let start = at.checked_sub(1).map_or(0, |before| self.ends[before] / 4);
        let end = self.ends[at];
        let form = match end % 4 {
            1 => Form::Number,
            2 if self.origin == Origin::Typed => Form::Text,
            _ => Form::Unknown,
        };
        Cell { text: &self.text[start as usize..end as usize / 4], form }
    }

    /// A row's cells that are not empty.
    pub fn cells(&self, row: &Row) -> impl Iterator<Item = Cell<'_>> {
        let row = *row;
        (0..row.used).map(move |at| self.cell(&row, at)).filter(|cell| !cell.text.is_empty())
    }

    /// The start of a row, for a message.
    pub fn excerpt(&self, row: &Row) -> String {
        let texts = self.cells(row).take(20).map(|cell| excerpt(cell.text));
        excerpt(&texts.collect::<Vec<_>>().join(" "))
    }

    /// Removes the empty cells of the rows that have `filled` others.
    pub fn close_up(&mut self, filled: usize) {
        for row in self.rows.iter_mut().filter(|row| row.filled == filled) {
            let first = row.first as usize;
            let mut end = first.checked_sub(1).map_or(0, |before| self.ends[before]);
            let mut kept = first;
            for at in first..first + row.used {
                if self.ends[at] / 4 != end / 4 {
                    end = self.ends[at];
                    self.ends[kept] = end;
                    kept += 1;
                }
            }
            (row.width, row.used) = (filled, filled);
        }
    }
}

/// The commonest width above 1 (the largest in a tie), or 1.
pub fn usual_width(rows: &[Row]) -> usize {
    let mut counts = vec![0_usize; MOST_COLUMNS + 1];
    for row in rows.iter().filter(|row| row.width > 1) {
        counts[row.width.min(MOST_COLUMNS)] += 1;
    }
    (2..counts.len()).filter(|&width| counts[width] > 0).max_by_key(|&at| counts[at]).unwrap_or(1)
}
