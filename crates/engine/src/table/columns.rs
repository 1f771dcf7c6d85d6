//! A table in memory, column by column, and its saved form.

use super::{MOST_CELLS, MOST_COLUMNS};
use crate::data::Name;
use crate::json::later::Joined;
use crate::json::reserve;
use serde::{Deserialize, Serialize};
use std::fmt::Write;
use tsify::Tsify;

/// The cell of a missing value.
pub const GAP: f64 = f64::NAN;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ColumnKind {
    Number,
    Text,
}

/// A cell as the user sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum CellValue {
    Number(f64),
    Text(Name),
}

impl CellValue {
    pub fn into_name(self) -> Name {
        match self {
            Self::Number(number) => Name::Text(number.to_string()),
            Self::Text(name) => name,
        }
    }
}

/// Every cell is an `f64`: the number itself, the position of its label in a text column, or
/// [`GAP`]. So one piece of code counts, fills and encodes both kinds.
#[derive(Clone, Debug)]
pub struct Column {
    pub name: Name,
    /// The different texts of a text column.
    pub labels: Option<Vec<Name>>,
    pub cells: Vec<f64>,
}

impl Column {
    pub fn kind(&self) -> ColumnKind {
        if self.labels.is_some() { ColumnKind::Text } else { ColumnKind::Number }
    }

    /// Whether this column could hold `cell`.
    pub fn admits(&self, cell: f64) -> bool {
        match &self.labels {
            Some(labels) => cell >= 0.0 && cell < labels.len() as f64 && cell.fract() == 0.0,
            None => cell.is_finite(),
        }
    }

    pub fn value(&self, cell: f64) -> Option<CellValue> {
        self.admits(cell).then(|| match &self.labels {
            Some(labels) => CellValue::Text(labels[cell as usize].clone()),
            None => CellValue::Number(cell),
        })
    }

    pub fn present(&self) -> impl Iterator<Item = f64> + '_ {
        self.cells.iter().copied().filter(|cell| !cell.is_nan())
    }
}

/// Columns of one length.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<SavedColumn>")]
pub struct Table {
    pub columns: Vec<Column>,
}

impl Table {
    /// Checks columns that come from outside.
    pub fn new(columns: Vec<Column>) -> Result<Self, String> {
        let table = Self { columns };
        check_size(table.rows(), table.columns.len())?;
        let is_whole = |column: &Column| {
            column.cells.len() == table.rows() && column.present().all(|cell| column.admits(cell))
        };
        match table.columns.iter().position(|column| !is_whole(column)) {
            Some(at) => Err(format!("column {} has a bad cell or length", at + 1)),
            None => Ok(table),
        }
    }

    /// Roughly the memory held.
    pub fn bytes(&self) -> usize {
        let labels = self.columns.iter().filter_map(|column| column.labels.as_ref());
        8 * self.rows() * self.columns.len() + 48 * labels.map(Vec::len).sum::<usize>()
    }

    pub fn rows(&self) -> usize {
        self.columns.first().map_or(0, |column| column.cells.len())
    }

    pub fn cells(&self, row: usize) -> Vec<f64> {
        self.columns.iter().map(|column| column.cells[row]).collect()
    }

    pub fn values(&self, row: usize) -> Vec<Option<CellValue>> {
        self.columns.iter().map(|column| column.value(column.cells[row])).collect()
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.name.as_str() == name)
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        let same_cell = |(a, b): (&f64, &f64)| a == b || (a.is_nan() && b.is_nan());
        let same = |(a, b): (&Column, &Column)| {
            (&a.name, &a.labels) == (&b.name, &b.labels)
                && a.cells.iter().zip(&b.cells).all(same_cell)
        };
        (self.rows(), self.columns.len()) == (other.rows(), other.columns.len())
            && self.columns.iter().zip(&other.columns).all(same)
    }
}

/// Lets `Rc` see at once that a table equals itself.
impl Eq for Table {}

/// Cells are saved, not the file: a document opens the same whatever the reader learns later.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedColumn<Cells = String> {
    name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    labels: Option<Vec<Name>>,
    /// Joined by commas, with nothing for a gap.
    cells: Cells,
}

fn joined(cells: &[f64]) -> String {
    let mut text = String::new();
    for cell in cells {
        if !cell.is_nan() {
            let _ = write!(text, "{cell}");
        }
        text.push(',');
    }
    text.pop();
    text
}

impl Serialize for Table {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.columns.iter().map(|column| {
            let cells = Joined(&column.cells, joined);
            SavedColumn { name: column.name.clone(), labels: column.labels.clone(), cells }
        }))
    }
}

impl TryFrom<Vec<SavedColumn>> for Table {
    type Error = String;

    fn try_from(saved: Vec<SavedColumn>) -> Result<Self, String> {
        let rows = saved.first().map_or(0, |column| column.cells.split(',').count());
        check_size(rows, saved.len())?;
        reserve(size_of::<f64>() * rows * saved.len())?;
        // No column admits infinity, so a cell that is not a number is refused with the rest.
        let cell =
            |text: &str| if text.is_empty() { GAP } else { text.parse().unwrap_or(f64::INFINITY) };
        let column = |SavedColumn { name, labels, cells }: SavedColumn| {
            let mut read = Vec::with_capacity(rows);
            read.extend(cells.split(',').take(rows + 1).map(cell));
            Column { name, labels, cells: read }
        };
        Self::new(saved.into_iter().map(column).collect())
    }
}

fn check_size(rows: usize, columns: usize) -> Result<(), String> {
    if columns > MOST_COLUMNS || !(1..=MOST_CELLS).contains(&rows.saturating_mul(columns)) {
        return Err(format!(
            "a table has 1 to {MOST_CELLS} cells, in up to {MOST_COLUMNS} columns"
        ));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_saved_form_keeps_every_cell() {
        let json = r#"[{"name":"x","cells":"0.30000000000000004,,-2"},{"name":"y","labels":["a","b"],"cells":"1,0,"}]"#;
        let table: Table = serde_json::from_str(json).unwrap();
        assert_eq!(table.values(1), [None, Some(CellValue::Text("a".into()))]);
        assert_eq!(table.columns[0].cells[0], 0.1 + 0.2);
        assert_eq!(serde_json::to_string(&table).unwrap(), json);
    }

    #[test]
    fn a_damaged_saved_table_is_refused() {
        for json in [
            "[]",
            r#"[{"name":"x","cells":"1,inf"}]"#,
            r#"[{"name":"x","labels":["a"],"cells":"0,1"}]"#,
            r#"[{"name":"x","cells":"1,2"},{"name":"y","cells":"1"}]"#,
        ] {
            assert!(serde_json::from_str::<Table>(json).is_err(), "{json}");
        }
    }
}
