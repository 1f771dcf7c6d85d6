//! From texts to typed columns.

use super::grid::{Cell, CellGrid, Form};
use super::layout::Layout;
use super::number;
use super::numeric::Marks;
use super::outcome::excerpt;
use super::{OnProgress, ReadError, ReadNote, ReadOptions, ReadReport};
use ardoise_engine::data::Name;
use ardoise_engine::table::{Column, GAP, Table};
use ardoise_engine::table::{composed, folded};
use std::borrow::Cow;
use std::collections::HashMap;

const MOST_NOTES: usize = 200;

pub fn table(
    grid: &CellGrid,
    layout: &Layout,
    options: &ReadOptions,
    progress: OnProgress,
    report: &mut ReadReport,
) -> Result<Table, ReadError> {
    let source = |index: usize| ColumnCells { grid, layout, index };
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
pub fn distinct_names(layout: &Layout) -> Vec<Name> {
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

/// One column of the layout.
pub struct ColumnCells<'a> {
    pub grid: &'a CellGrid,
    pub layout: &'a Layout,
    pub index: usize,
}

impl<'a> ColumnCells<'a> {
    /// The column's cells, each with the number of its line.
    pub fn cells(&self) -> impl Iterator<Item = (u32, Cell<'a>)> + use<'a> {
        let (grid, column) = (self.grid, self.layout.columns[self.index].0);
        self.layout.rows.iter().map(move |&at| {
            let row = &grid.rows[at as usize];
            (row.line, grid.cell(row, column))
        })
    }

    /// The labels, in alphabetical order, and the cells.
    fn texts(&self, merge: bool, notes: &mut Vec<ReadNote>) -> (Vec<Name>, Vec<f64>) {
        let mut codes: HashMap<Cow<str>, usize> = HashMap::new();
        let mut labels: Vec<Label> = Vec::new();
        let mut cells = Vec::with_capacity(self.layout.rows.len());
        for (line, cell) in self.cells() {
            if cell.form != Form::Text && number::is_missing(cell.text) {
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
