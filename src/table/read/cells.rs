//! From texts to typed columns.

use super::grid::{Cell, Grid};
use super::layout::Layout;
use super::number::{self, Spelt};
use super::outcome::excerpt;
use super::spelling::{composed, folded};
use super::{CellSeparator, DecimalMark, Progress, ReadError, ReadNote, ReadOptions, ReadReport};
use crate::data::Name;
use crate::table::{Column, ColumnKind, GAP, Table};
use std::borrow::Cow;
use std::collections::HashMap;

const MOST_NOTES: usize = 12;

pub fn table(
    grid: &Grid,
    layout: &Layout,
    options: &ReadOptions,
    progress: Progress,
    report: &mut ReadReport,
) -> Result<Table, ReadError> {
    let source = |index: usize| Source { grid, layout, index };
    let mut columns = Vec::new();
    let mut undecided = Vec::new();
    let mut file_marks = Marks::default();
    for (index, name) in distinct_names(layout).into_iter().enumerate() {
        let kind = options.kinds.get(index).copied().flatten();
        let (labels, cells) = match source(index).numbers(kind, &mut report.notes) {
            Some(numbers) => {
                file_marks.0 |= numbers.marks.0;
                undecided.extend(numbers.has_either.then_some((index, numbers.marks)));
                (None, numbers.cells)
            }
            None => {
                let (labels, cells) =
                    source(index).texts(options.merge_spellings, &mut report.notes);
                (Some(labels), cells)
            }
        };
        columns.push(Column { name, labels, cells });
        progress((index + 1) as f32 / layout.columns.len() as f32);
    }
    report.notes.truncate(MOST_NOTES);
    report.decimal = options.decimal.or(file_marks.only());
    for (index, marks) in undecided {
        let known = options.decimal.or(if marks.0 == 0 { file_marks } else { marks }.only());
        source(index).settle(known, report, &mut columns[index].cells)?;
    }
    Ok(Table { columns })
}

/// A column with no name gets its spreadsheet letter, and a repeated name gets a number.
fn distinct_names(layout: &Layout) -> Vec<Name> {
    fn letters(index: usize) -> String {
        let before = (index / 26).checked_sub(1).map_or_else(String::new, letters);
        format!("{before}{}", char::from(b'A' + (index % 26) as u8))
    }
    let mut uses: HashMap<String, usize> = HashMap::new();
    let name = |(index, (_, name)): (usize, &(usize, String))| {
        let mut name = composed(name).split_whitespace().collect::<Vec<_>>().join(" ");
        if name.is_empty() {
            name = letters(index);
        }
        loop {
            let count = uses.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
            if *count == 1 {
                return Name::Text(name);
            }
            name = format!("{name} ({count})");
        }
    };
    layout.columns.iter().enumerate().map(name).collect()
}

/// The decimal marks seen so far, a bit each.
#[derive(Clone, Copy, Default)]
struct Marks(u8);

impl Marks {
    fn only(self) -> Option<DecimalMark> {
        [DecimalMark::Point, DecimalMark::Comma].into_iter().find(|&mark| self.0 == 1 << mark as u8)
    }
}

struct Numbers {
    cells: Vec<f64>,
    marks: Marks,
    /// Whether some cells wait for `settle`.
    has_either: bool,
}

/// One column of the layout.
struct Source<'a> {
    grid: &'a Grid,
    layout: &'a Layout,
    index: usize,
}

impl<'a> Source<'a> {
    /// Each with its line.
    fn cells(&self) -> impl Iterator<Item = (u32, Cell<'a>)> + use<'a> {
        let (grid, column) = (self.grid, self.layout.columns[self.index].0);
        self.layout.rows.iter().map(move |&at| {
            let row = &grid.rows[at as usize];
            (row.line, grid.cell(row, column))
        })
    }

    /// None for a column of text.
    fn numbers(&self, kind: Option<ColumnKind>, notes: &mut Vec<ReadNote>) -> Option<Numbers> {
        if kind == Some(ColumnKind::Text) {
            return None;
        }
        let rows = self.layout.rows.len();
        let mut numbers =
            Numbers { cells: Vec::with_capacity(rows), marks: Marks::default(), has_either: false };
        let (mut found, mut count, mut first_text, mut dashes) = (0, 0, None, false);
        for (line, cell) in self.cells() {
            let number = cell.number();
            found += usize::from(number.is_some());
            numbers.cells.push(match number {
                Some(Spelt::Plain(value)) => value,
                Some(Spelt::With(mark, value)) => {
                    numbers.marks.0 |= 1 << mark as u8;
                    value
                }
                Some(Spelt::Either { .. }) => {
                    numbers.has_either = true;
                    GAP
                }
                None if number::is_no_number(cell.text) => {
                    dashes |= !number::is_missing(cell.text);
                    GAP
                }
                None => {
                    count += 1;
                    first_text.get_or_insert((line, cell.text));
                    if count * 2 > rows && kind.is_none() {
                        return None;
                    }
                    GAP
                }
            });
        }
        if let Some((line, text)) = first_text.filter(|_| found >= count || kind.is_some()) {
            let (column, text) = (self.index, excerpt(text));
            notes.push(ReadNote::TextAmongNumbers { column, count, line, text });
        }
        (kind.is_some() || (count == 0 && (found > 0 || !dashes))).then_some(numbers)
    }

    /// Fills in numbers such as 1,234, now that the rest of the file has been seen.
    fn settle(
        &self,
        known: Option<DecimalMark>,
        report: &mut ReadReport,
        cells: &mut [f64],
    ) -> Result<(), ReadError> {
        // Only a table that could have had decimal commas may group thousands with points.
        let point_is_decimal = matches!(
            report.separator,
            Some(CellSeparator::Comma | CellSeparator::Space | CellSeparator::None)
        );
        for ((line, cell), value) in self.cells().zip(cells).filter(|(_, value)| value.is_nan()) {
            if let Some(Spelt::Either { mark, decimal, whole }) = cell.number() {
                let assumed = (mark == DecimalMark::Point && point_is_decimal).then_some(mark);
                let ambiguous = || ReadError::AmbiguousNumber { line, value: excerpt(cell.text) };
                let decimal_mark = known.or(assumed).ok_or_else(ambiguous)?;
                report.decimal.get_or_insert(decimal_mark);
                *value = if decimal_mark == mark { decimal } else { whole };
            }
        }
        Ok(())
    }

    /// The labels, in alphabetical order, and the cells.
    fn texts(&self, merge: bool, notes: &mut Vec<ReadNote>) -> (Vec<Name>, Vec<f64>) {
        let mut codes: HashMap<Cow<str>, usize> = HashMap::new();
        let mut labels: Vec<Label> = Vec::new();
        let mut cells = Vec::with_capacity(self.layout.rows.len());
        for (line, cell) in self.cells() {
            if number::is_missing(cell.text) {
                cells.push(GAP);
                continue;
            }
            let code = *codes.entry(composed(cell.text)).or_insert_with_key(|text| {
                let (key, code) = (folded(text), labels.len());
                labels.push(Label { key, text: text.to_string(), line, count: 0, code });
                code
            });
            labels[code].count += 1;
            cells.push(code as f64);
        }
        labels.sort_unstable();
        let mut names = Vec::new();
        let mut new_codes = vec![0.0; labels.len()];
        let mut noted = merge;
        for spellings in labels.chunk_by(|a, b| a.key == b.key) {
            let usual = spellings.iter().max_by_key(|label| label.count).unwrap_or(&spellings[0]);
            for (at, label) in spellings.iter().enumerate() {
                if at == 0 || !merge {
                    names.push(Name::from(if merge { usual } else { label }.text.as_str()));
                }
                new_codes[label.code] = (names.len() - 1) as f64;
                if label.code != usual.code && !std::mem::replace(&mut noted, true) {
                    let (text, usual) = (excerpt(&label.text), excerpt(&usual.text));
                    let (column, line) = (self.index, label.line);
                    notes.push(ReadNote::OtherSpelling { column, line, text, usual });
                }
            }
        }
        for cell in cells.iter_mut().filter(|cell| !cell.is_nan()) {
            *cell = new_codes[*cell as usize];
        }
        (names, cells)
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Label {
    key: String,
    text: String,
    line: u32,
    count: usize,
    code: usize,
}
