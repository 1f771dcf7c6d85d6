//! From the bytes of a file to a table: a grid of texts, then its layout, then typed columns.

mod cells;
mod grid;
mod layout;
mod number;
mod outcome;
mod separator;
mod spelling;
#[cfg(test)]
mod tests;
mod text;
mod workbook;

pub use outcome::{ReadError, ReadNote, ReadReport};
pub use spelling::folded;

use super::{ColumnKind, MOST_BYTES, Table};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum CellSeparator {
    Tab,
    Semicolon,
    Bar,
    /// Any run of spaces and tabs.
    Space,
    Comma,
    /// One cell a line.
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum DecimalMark {
    Point,
    Comma,
}

/// What to do with lines that have too few or too many cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum UnevenLines {
    /// Add empty cells at the end of the short ones.
    Pad,
    Skip,
}

/// Overrides. Whatever is left out is worked out from the file.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct ReadOptions {
    pub separator: Option<CellSeparator>,
    /// Settles numbers such as 1,234, which can be read in two ways.
    pub decimal: Option<DecimalMark>,
    pub header: Option<bool>,
    /// Counted from 0.
    pub sheet: Option<usize>,
    /// By column. In a column forced to numbers, texts become missing cells.
    #[tsify(type = "(ColumnKind | null)[]")]
    pub kinds: Vec<Option<ColumnKind>>,
    pub uneven: Option<UnevenLines>,
    /// Texts that differ only by case, accents or a final full stop take the commonest spelling.
    pub merge_spellings: bool,
}

/// The report tells how far reading got even when it failed, so that the user can override it.
pub struct Reading {
    pub table: Result<Table, ReadError>,
    pub report: ReadReport,
}

/// Told the share of the work that is done, from 0 to 1.
pub type Progress<'a> = &'a dyn Fn(f32);

pub fn read(bytes: &[u8], options: &ReadOptions, progress: Progress) -> Reading {
    let mut report = ReadReport::default();
    Reading { table: read_into(bytes, options, progress, &mut report), report }
}

fn read_into(
    bytes: &[u8],
    options: &ReadOptions,
    progress: Progress,
    report: &mut ReadReport,
) -> Result<Table, ReadError> {
    if bytes.len() > MOST_BYTES {
        return Err(ReadError::FileTooLarge { megabytes: MOST_BYTES >> 20 });
    }
    let first_half = |done: f32| progress(done / 2.0);
    let grid = if bytes.starts_with(b"PK\x03\x04") {
        workbook::grid(bytes, options.sheet, &first_half, report)?
    } else {
        text::grid(bytes, options.separator, &first_half, report)?
    };
    let layout = layout::find(&grid, options, report)?;
    cells::table(&grid, &layout, options, &|done| progress(0.5 + done / 2.0), report)
}
